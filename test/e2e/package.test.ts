import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { seated } from '../support/client.js';
import { startHost } from '../support/host.js';
import { cleanEnv, folderWith, ROOT } from '../support/run.js';
import { IS_THOROUGH } from '../support/thorough.js';

const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
const LICENCES = { zod: 'LICENSE', commander: 'LICENSE', chalk: 'license' };
const LIBRARY_EXAMPLE = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/reference/library.md'), 'utf8'))[1];

function exec(program, args, cwd) {
  // The settings that `npm test` exports would point a nested npm back at this checkout.
  const env = Object.fromEntries(
    Object.entries(cleanEnv({ NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS })).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
    ),
  );
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

/** The sources as they are now, committed or not, with nothing installed or built. */
function freshRepository() {
  const folder = folderWith();
  const ignored = /^(\.git|node_modules|dist|schemas|coverage)$/;
  for (const name of readdirSync(ROOT).filter((entry) => !ignored.test(entry)))
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  const git = (...args) =>
    exec(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
      folder,
    );
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Sources');
  return folder;
}

function expectWorkingInstall(...source) {
  const project = folderWith({
    'package.json': { type: 'module', private: true },
    'example.js': LIBRARY_EXAMPLE,
    // Without Node's types, which the package's own must not need.
    'example.ts': LIBRARY_EXAMPLE.replace(
      /import (\{.*\}) from 'node:fs';/,
      'declare const $1: Record<"readFileSync", (path: string) => Uint8Array>;',
    ),
  });
  exec('npm', [...INSTALL, ...source], project);
  const installed = join(project, 'node_modules/game-night-referee');
  cpSync(join(installed, 'fixtures/examples'), project, { recursive: true });

  const bin = (name, ...args) =>
    JSON.parse(exec(join(project, 'node_modules/.bin', name), [...args, '--json'], project));
  expect(bin('los', 'score', '--cards', 'BU/_:+3', 'bucd').players[0].points).toBe(3);
  const { total } = bin('home', 'check', 'ann.json');
  expect(exec(process.execPath, ['example.js'], project)).toContain(`legal ${total}`);
  expect(existsSync(join(installed, 'schemas/home-plan.schema.json'))).toBe(true);
  const notices = readFileSync(join(installed, 'dist/NOTICES.txt'), 'utf8');
  for (const bundled of Object.keys(LICENCES)) {
    expect(notices).toContain(readFileSync(join(ROOT, 'node_modules', bundled, LICENCES[bundled]), 'utf8').trim());
    expect(existsSync(join(project, 'node_modules', bundled))).toBe(false);
  }
  return project;
}

async function expectWorkingPhones(game, project) {
  const { joinUrl } = await startHost(game, [], { bin: join(project, 'node_modules/.bin', game), cwd: project });
  for (const path of [joinUrl, '/page.js', '/page.css']) expect((await fetch(new URL(path, joinUrl))).ok).toBe(true);
  expect((await seated(joinUrl, 'Ann')).state.lobby.seats).toMatchObject([{ name: 'Ann' }]);
}

describe('the package', { timeout: 600_000 }, () => {
  it('installs from npm pack, and its types check a script', async () => {
    const repository = freshRepository();
    // npm 12 prints an object by package name, and earlier ones a list.
    const [{ filename }] = Object.values(JSON.parse(exec('npm', ['pack', '--json'], repository)));
    const project = expectWorkingInstall(join(repository, filename));
    for (const game of ['home', 'los']) await expectWorkingPhones(game, project);

    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext'];
    writeFileSync(
      join(project, 'wrong.ts'),
      "import { checkPlan } from 'game-night-referee';\ncheckPlan('{}').total;\n",
    );
    const { stdout } = spawnSync(process.execPath, [...tsc, 'example.ts', 'wrong.ts'], {
      cwd: project,
      encoding: 'utf8',
    });
    expect(stdout.match(/^\S+\(\d+/gm)).toEqual(['wrong.ts(2']);
  });

  it.runIf(IS_THOROUGH)('installs from a git URL', async () => {
    const project = expectWorkingInstall('--allow-git=root', `git+file://${freshRepository()}`);
    for (const game of ['home', 'los']) await expectWorkingPhones(game, project);
  });

  it.runIf(IS_THOROUGH)('sets itself up and shows itself on npm start in a fresh clone', () => {
    expect(exec('npm', ['start', '--prefer-offline'], freshRepository())).toMatch(
      /BANG!.*Ann: (rabbit|moose).*The house is legal/s,
    );
  });
});
