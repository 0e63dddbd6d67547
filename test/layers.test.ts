import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';

// Lints a made-up source tree in which every room imports every other, and compares what is refused with the layers.

const ROOMS = ['rules', 'solver', 'referee', 'bots', 'formats', 'content', 'words', 'views', 'screens'];
const upTo = (room) => ROOMS.slice(0, ROOMS.indexOf(room) + 1);
const shared = (room) => ['engine', ...upTo(room).map((one) => `common/${one}`)];
const inGame = (game, room) => [...shared(room), ...upTo(room).map((one) => `${game}/${one}`)];

const MAY_IMPORT = {
  engine: [],
  terminal: shared('screens'),
  server: [...shared('screens'), 'terminal'],
  browser: shared('screens'),
  common: shared('views'),
  '.': [...inGame('home', 'views'), ...inGame('los', 'views'), 'common', 'home', 'los'],
};
for (const room of ROOMS) MAY_IMPORT[`common/${room}`] = shared(room);
for (const game of ['home', 'los']) {
  for (const room of ROOMS) MAY_IMPORT[`${game}/${room}`] = inGame(game, room);
  MAY_IMPORT[game] = [...inGame(game, 'views'), 'common'];
  MAY_IMPORT[`${game}/commands`] = [...inGame(game, 'screens'), 'terminal', 'server'];
  MAY_IMPORT[`${game}/pages`] = [...inGame(game, 'screens'), 'browser'];
}

const FOLDERS = Object.keys(MAY_IMPORT);
/** The one file that stands outside the rooms. */
const fileIn = (folder) => (folder === '.' ? 'index' : ['common', 'home', 'los'].includes(folder) ? 'library' : 'it');

const root = mkdtempSync(join(tmpdir(), 'layers-'));
let refused;

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

const isRefused = (rule, path, line = 1) => refused.has(`${rule} ${posix.join('src', path)}:${line}`);

beforeAll(() => {
  write('biome.json', JSON.stringify({ ...JSON.parse(readFileSync('biome.json', 'utf8')), vcs: { enabled: false } }));
  for (const from of FOLDERS) {
    const paths = FOLDERS.map((to) => posix.relative(`/${from}`, `/${to}/${fileIn(to)}.js`).replace(/^(?!\.)/, './'));
    write(`src/${from}/imports.ts`, paths.map((path) => `import '${path}';\n`).join(''));
    write(`src/${from}/node.ts`, "import 'node:fs';\nexport const now = Date.now();\n");
  }
  write('src/engine/hen.ts', "import type { Egg } from './egg.js';\nexport type Hen = Egg[];\n");
  write('src/engine/egg.ts', "import type { Hen } from './hen.js';\nexport type Egg = Hen[];\n");
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  const found = stdout.replaceAll('\\', '/').matchAll(/title=lint\/\w+\/(\w+),file=[^,]*?(src\/[^,]+),line=(\d+)/g);
  refused = new Set([...found].map(([, rule, path, line]) => `${rule} ${path}:${line}`));
});

afterAll(() => rmSync(root, { recursive: true }));

it('knows every folder of the source', () => {
  const within = (path) =>
    readdirSync(join('src', path), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => posix.join(path, name));
  expect(FOLDERS).toEqual(expect.arrayContaining(['.', 'common', 'home', 'los'].flatMap(within)));
});

it('refuses every import that points the wrong way, and no other', () => {
  const allowed = FOLDERS.map((from) => [
    from,
    FOLDERS.filter((to, index) => to !== from && !isRefused('noRestrictedImports', `${from}/imports.ts`, index + 1)),
  ]);
  const meant = FOLDERS.map((from) => [from, FOLDERS.filter((to) => to !== from && MAY_IMPORT[from].includes(to))]);
  expect(Object.fromEntries(allowed)).toEqual(Object.fromEntries(meant));
});

it('keeps Node to the terminal and the server, and the clock to those and the browser', () => {
  const mayUse = (rule, line) => FOLDERS.filter((folder) => !isRefused(rule, `${folder}/node.ts`, line));
  expect(mayUse('noNodejsModules', 1)).toEqual(['terminal', 'server']);
  expect(mayUse('noRestrictedGlobals', 2)).toEqual(['terminal', 'server', 'browser', 'home/pages', 'los/pages']);
});

it('refuses a circle of imports, even of types alone', () => {
  expect(isRefused('noImportCycles', 'engine/hen.ts')).toBe(true);
});
