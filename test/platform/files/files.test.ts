import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { GuardedFile } from '../../../src/platform/files/guarded-file.js';
import { FileLock } from '../../../src/platform/files/lock.js';
import { HELD_OPEN, startTimeOf } from '../../../src/platform/files/side-files.js';
import { OWNER_ONLY, retrying, saveFile } from '../../../src/platform/files/write.js';
import { UTF_8 } from '../../../src/shared/json/encoding.js';
import { folderWith } from '../../support/run.js';

// Spied on, to stand in for the file systems of Windows and macOS.
vi.mock('node:fs', { spy: true });

const textOf = (path) => readFileSync(path, 'utf8');
const deadPid = () => spawnSync(process.execPath, ['-e', '0']).pid;
function lockOf(path) {
  const lock = new FileLock(path, 'en');
  onTestFinished(lock.release);
  return lock;
}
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
    expect(() => new FileLock(join(folder, 'link.json'), 'en')).toThrow('is open in another window');
    expect(readdirSync(folder)).toHaveLength(3);
  });

  it('of a killed process does not, and nothing is left behind', () => {
    const folder = locked(deadPid(), '1');
    new FileLock(join(folder, 'a.json'), 'en').release();
    expect(readdirSync(folder)).toEqual(['a.json']);
  });

  it.skipIf(process.platform !== 'linux')('whose number a later process has does not either', () => {
    const folder = locked(process.ppid, 'before a restart');
    new FileLock(join(folder, 'a.json'), 'en').release();
    expect(readdirSync(folder)).toEqual(['a.json']);
  });

  it.runIf(process.platform === 'linux')(
    'that Windows held open counts only while it cannot be read, whoever has its number',
    () => {
      const path = join(locked(process.ppid, HELD_OPEN), 'a.json');
      // The first read is of our own start time.
      readFileSync
        .mockImplementationOnce(() => '')
        .mockImplementationOnce(() => {
          throw Object.assign(new Error(), { code: 'EBUSY' });
        });
      onTestFinished(() => readFileSync.mockReset());
      expect(() => lockOf(path)).toThrow('is open in another window');
      expect(() => lockOf(path)).not.toThrow();
    },
  );

  it.runIf(existsSync('/bin/ps'))("holds on macOS the start time that ps gives, and '' for no process", () => {
    expect(startTimeOf(process.pid, 'darwin')).toMatch(/^\w{3} \w{3} +\d+ \d\d:\d\d:\d\d \d{4}$/);
    expect(startTimeOf(deadPid(), 'darwin')).toBe('');
  });

  it.runIf(process.platform === 'linux')('ignores letter case only where the file system does', async () => {
    const path = join(locked(process.ppid, ''), 'A.JSON');
    new FileLock(path, 'en').release();
    const actual = await vi.importActual('node:fs');
    for (const [name, spy] of Object.entries({ existsSync, readFileSync })) {
      spy.mockImplementation((file, ...rest) => actual[name](file.replace('A.JSON', 'a.json'), ...rest));
      onTestFinished(() => spy.mockReset());
    }
    expect(() => lockOf(path)).toThrow('is open in another window');
  });

  onPosix('that was deleted with its folder comes back with the next save, unless another window was first', () => {
    const root = folderWith();
    const [folder, spare] = [join(root, 'saves'), join(root, 'spare.json')];
    const file = new GuardedFile(lockOf(join(folder, 'a.json')), undefined, () => spare, 'en');
    rmSync(folder, { recursive: true });
    expect(file.save('one')).toBeUndefined();
    expect(readdirSync(folder).sort()).toEqual([`.a.json.${process.pid}.lock`, 'a.json']);

    rmSync(join(folder, `.a.json.${process.pid}.lock`));
    writeFileSync(join(folder, `.a.json.${process.ppid}.lock`), '');
    expect(file.save('two')).toContain('open in another window');
    expect([textOf(join(folder, 'a.json')), textOf(spare)]).toEqual(['one', 'two']);
  });
});

describe('a file changed from outside', () => {
  it.each([
    ['that we opened', { text: 'ours', encoding: UTF_8 }],
    ['that took the name of a new game', undefined],
  ])('is left alone, and our version is kept at once: one %s', (_, source) => {
    const folder = folderWith({ 'a.json': 'theirs' });
    const [path, spare] = [join(folder, 'a.json'), join(folder, 'spare.json')];
    expect(new GuardedFile(lockOf(path), source, () => spare, 'en').save('newer')).toContain(
      'changed by another program',
    );
    expect([textOf(path), textOf(spare)]).toEqual(['theirs', 'newer']);
  });

  it('is saved again once it is put back, and the copy goes', () => {
    const folder = folderWith({ 'a.json': 'theirs' });
    const [path, spare] = [join(folder, 'a.json'), join(folder, 'spare.json')];
    const file = new GuardedFile(lockOf(path), { text: 'ours', encoding: UTF_8 }, () => spare, 'en');
    file.save('newer');
    writeFileSync(path, 'ours');
    expect([file.save('newest'), textOf(path), existsSync(spare)]).toEqual([undefined, 'newest', false]);
  });
});
