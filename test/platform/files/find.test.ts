import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { findFiles } from '../../../src/platform/files/find.js';
import { pathsMatching } from '../../../src/platform/files/glob.js';
import { readTextFile } from '../../../src/platform/files/read.js';
import { binOf, cleanEnv, folderWith } from '../../support/run.js';

const found = async (root, typed) => (await findFiles([`${root}/${typed}`], 'en')).map((path) => relative(root, path));

describe('a glob', () => {
  const files = {
    'Club (2026)/a.json': '',
    'Club (2026)/week (1).json': '',
    '[old]/b.json': '',
    'club/x/c.json': '',
    'club/d.json': '',
  };

  it.each([
    ['Club (2026)/*.json', ['Club (2026)/a.json', 'Club (2026)/week (1).json']],
    ['Club (20*/week (1)*', ['Club (2026)/week (1).json']],
    ['[old]/*', ['[old]/b.json']],
    ['club/**/[cd].json', ['club/d.json', 'club/x/c.json']],
    ['{club,none}/d.*', ['club/d.json']],
  ])('finds %s', async (pattern, paths) => expect(await found(folderWith(files), pattern)).toEqual(paths));

  it.each([
    ['win32', ['club/d.json']],
    ['darwin', ['club/d.json']],
    ['linux', []],
  ])('on %s, in capitals, finds %j', (platform, paths) => {
    const root = folderWith(files);
    for (const pattern of ['CLU?/D*.json', 'club/d*.JSON', 'c*/[D].Json']) {
      expect(pathsMatching(`${root}/${pattern}`, platform)).toEqual(paths.map((path) => `${root}/${path}`));
    }
  });

  it('takes a backslash for a separator on Windows', () => {
    const root = folderWith(files);
    expect(pathsMatching(`${root}\\club\\*.json`, 'win32')).toEqual([`${root}/club/d.json`]);
  });
});

it('folders that link to each other are each walked once', async () => {
  const root = folderWith(Object.fromEntries(range(7).map((n) => [`${n}/${n === 3 ? 'a.json' : 'note'}`, ''])));
  for (const from of range(7)) for (const to of range(7)) symlinkSync(`../${to}`, join(root, `${from}/to-${to}`));
  expect([await found(root, ''), await found(root, '**/*.json')]).toEqual([['3/a.json'], ['3/a.json']]);
});

// macOS and Windows keep no name that is not Unicode.
it.runIf(process.platform === 'linux')('a name in Windows-1250 is shown as it was meant, and opens', async () => {
  const root = folderWith();
  for (const byte of [0x8e, 0x8a])
    writeFileSync(
      Buffer.concat([Buffer.from(`${root}/`), Buffer.from([byte]), Buffer.from('ofie.json')]),
      String(byte),
    );
  expect([await found(root, ''), await found(root, '*.json')]).toEqual(Array(2).fill(['Šofie.json', 'Žofie.json']));
  expect(readTextFile(`${root}/Žofie.json`).value.text).toBe('142');
});

describe.skipIf(process.platform === 'win32')('a named pipe', () => {
  function folderWithPipe() {
    const root = folderWith({ 'club/a.json': '' });
    execFileSync('mkfifo', [join(root, 'pipe.json')]);
    return root;
  }

  it('is passed over in a folder', async () => {
    const root = folderWithPipe();
    symlinkSync('../pipe.json', join(root, 'club/b.json'));
    expect(await found(root, 'club')).toEqual(['club/a.json']);
  });

  it('is read when it is named', () => {
    const script = '"$0" "$1" check --json <(cat fixtures/examples/ann.json)';
    const output = execFileSync('bash', ['-c', script, process.execPath, binOf('home')], { env: cleanEnv() });
    expect(JSON.parse(output).status).toBe('legal');
  });

  it.each(['SIGINT', 'SIGTERM'])('is given up on %s', async (signal) => {
    const cwd = folderWithPipe();
    const child = spawn(process.execPath, [binOf('home'), 'check', 'pipe.json'], { cwd, env: cleanEnv() });
    // It opens for writing only once the command reads it.
    const writer = await vi.waitFor(
      () => openSync(join(cwd, 'pipe.json'), constants.O_WRONLY | constants.O_NONBLOCK),
      60_000,
    );
    child.kill(signal);
    expect((await once(child, 'exit'))[0]).toBe(130);
    closeSync(writer);
  });
});
