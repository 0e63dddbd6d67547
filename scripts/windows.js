// Runs test/windows with Windows' own Node under wine, in a wine prefix that is made for the run and then removed.
// An argument chooses tests by name, as in `npm run windows -- glob`.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startVitest } from 'vitest/node';

const exe = process.env.REFEREE_WINDOWS_NODE ?? '';
const lacks = (program, flag) => spawnSync(program, [flag]).error !== undefined;
const missing = [
  lacks('wine', '--version') && 'Install wine. On Debian: apt-get install --no-install-recommends wine wine64',
  lacks('tmux', '-V') && 'Install tmux. On Debian: apt-get install tmux',
  !(/\.exe$/i.test(exe) && existsSync(exe)) &&
    "Unpack Node for 64-bit Windows, from Node's own zip or conda-forge's nodejs, and set REFEREE_WINDOWS_NODE to its node.exe.",
].filter(Boolean);
if (missing.length > 0) {
  console.error(missing.join('\n'));
  process.exit(2);
}

// A prefix links to the root folder, so it must lie where nothing walks.
const prefix = mkdtempSync(join(tmpdir(), 'referee-wine-'));
Object.assign(process.env, {
  REFEREE_WINDOWS_NODE: resolve(exe),
  WINEPREFIX: prefix,
  WINEDEBUG: '-all',
  // Otherwise wine offers to download Mono and Gecko, and adds entries to the desktop's menus.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
});
const quietly = (program, ...args) => spawnSync(program, args, { stdio: 'ignore' });
// Vitest exits by itself on Ctrl-C.
process.on('exit', () => {
  quietly('wineserver', '--kill');
  quietly('wineserver', '--wait');
  rmSync(prefix, { recursive: true, force: true });
});

// Without this the server, and Windows' services with it, would start anew for each command.
quietly('wineserver', '--persistent');
if (quietly('wine', 'winecfg', '-v', 'win10').status !== 0) {
  console.error('wine could not make a 64-bit prefix. On Debian it needs the package wine64.');
  process.exit(2);
}
const options = { config: false, watch: false, include: ['test/windows/*.wine.ts'], testTimeout: 300_000 };
await (await startVitest('test', [], { ...options, reporters: ['verbose'], testNamePattern: process.argv[2] })).close();
