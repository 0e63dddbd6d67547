import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GuardedFile, lockFile } from '../../../src/platform/files/guarded-file.js';
import { OWNER_ONLY, retrying, saveFile, startTimeOf } from '../../../src/platform/files/write.js';
import { UTF_8 } from '../../../src/shared/json/encoding.js';
import { folderWith } from '../../support/run.js';

const textOf = (path) => readFileSync(path, 'utf8');
const deadPid = () => spawnSync(process.execPath, ['-e', '0']).pid;
const onPosix = it.skipIf(process.platform === 'win32');

describe('saving a file', () => {
  onPosix.each([0o664, 0o600, 0o755])('keeps the mode %i', (mode) => {
    const path = join(folderWith({ 'a.json': 'old' }), 'a.json');
    chmodSync(path, mode);
    saveFile(path, 'new');
    expect([textOf(path), statSync(path).mode & 0o777]).toEqual(['new', mode]);
  });

  onPosix('makes a file of secrets private, whatever it was', () => {
    const path = join(folderWith({ 'a.json': 'old' }), 'a.json');
    saveFile(path, 'new', OWNER_ONLY);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  onPosix('keeps the owner', () => {
    const path = join(folderWith({ 'a.json': 'old' }), 'a.json');
    if (process.getuid() === 0) chownSync(path, 1234, 5678);
    const { uid, gid } = statSync(path);
    saveFile(path, 'new');
    expect(statSync(path)).toMatchObject({ uid, gid });
  });

  onPosix('writes through links, even to nothing yet, and refuses a loop of them', () => {
    const folder = folderWith();
    for (const [link, target] of Object.entries({ first: 'second', second: 'deep/game.json', loop: 'loop' })) {
      symlinkSync(target, join(folder, link));
    }
    saveFile(join(folder, 'first'), 'new');
    expect([lstatSync(join(folder, 'first')).isSymbolicLink(), textOf(join(folder, 'deep/game.json'))]).toEqual([
      true,
      'new',
    ]);
    expect(saveFile(join(folder, 'loop'), 'new').problems).toEqual(['ELOOP']);
  });

  it("sweeps away what a killed process left, and nobody else's files", () => {
    const kept = [`.a.json.${process.ppid}.tmp`, '.a.json.tmp', `.b.json.${deadPid()}.tmp`];
    const folder = folderWith(Object.fromEntries([...kept, `.a.json.${deadPid()}.tmp`].map((name) => [name, ''])));
    saveFile(join(folder, 'a.json'), 'new');
    expect(readdirSync(folder).sort()).toEqual([...kept, 'a.json'].sort());
  });

  it.each([
    ['win32', 'EBUSY', 3],
    ['win32', 'ENOSPC', 'ENOSPC'],
    ['linux', 'EPERM', 'EPERM'],
  ])('on %s, a rename that fails twice with %s ends in %s', (platform, code, outcome) => {
    let result = 0;
    try {
      retrying(() => {
        if (++result < 3) throw Object.assign(new Error(code), { code });
      }, platform);
    } catch (error) {
      result = error.code;
    }
    expect(result).toBe(outcome);
  });
});

describe('a lock', () => {
  const locked = (pid, birth) => folderWith({ 'a.json': '', [`.a.json.${pid}.lock`]: birth });

  onPosix('of a running process keeps us out, by any name of the file', () => {
    const folder = locked(process.ppid, startTimeOf(process.ppid));
    symlinkSync('a.json', join(folder, 'link.json'));
    expect(() => lockFile(join(folder, 'link.json'), 'en')).toThrow('is open in another window');
    expect(readdirSync(folder)).toHaveLength(3);
  });

  it('of a killed process does not, and nothing is left behind', () => {
    const folder = locked(deadPid(), '1');
    lockFile(join(folder, 'a.json'), 'en')();
    expect(readdirSync(folder)).toEqual(['a.json']);
  });

  it.skipIf(process.platform !== 'linux')('whose number a later process has does not either', () => {
    const folder = locked(process.ppid, 'before a restart');
    lockFile(join(folder, 'a.json'), 'en')();
    expect(readdirSync(folder)).toEqual(['a.json']);
  });
});

describe('a file changed from outside', () => {
  it.each([
    ['that we opened', { text: 'ours', encoding: UTF_8 }],
    ['that took the name of a new game', undefined],
  ])('is left alone, and our version is kept at once: one %s', (_, source) => {
    const folder = folderWith({ 'a.json': 'theirs' });
    const [path, spare] = [join(folder, 'a.json'), join(folder, 'spare.json')];
    expect(new GuardedFile(path, source, () => spare, 'en').save('newer')).toContain('changed by another program');
    expect([textOf(path), textOf(spare)]).toEqual(['theirs', 'newer']);
  });

  it('is saved again once it is put back, and the copy goes', () => {
    const folder = folderWith({ 'a.json': 'theirs' });
    const [path, spare] = [join(folder, 'a.json'), join(folder, 'spare.json')];
    const file = new GuardedFile(path, { text: 'ours', encoding: UTF_8 }, () => spare, 'en');
    file.save('newer');
    writeFileSync(path, 'ours');
    expect([file.save('newest'), textOf(path), existsSync(spare)]).toEqual([undefined, 'newest', false]);
  });
});
