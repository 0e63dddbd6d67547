import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';

// Lints a made-up source tree in which every file imports every other, and compares what is refused with the layers.

const ENGINE = ['engine/it.ts'];
const SHARED = [...ENGINE, 'shared/text/it.ts'];
const SHARED_TERMINAL = 'shared/lobby/terminal.ts';
const NODE = ['cli', 'files', 'tty', 'server'].map((folder) => `platform/${folder}/it.ts`);
const BROWSER = 'platform/browser/it.ts';

const MAY_IMPORT = {
  'engine/it.ts': [],
  'shared/text/it.ts': ENGINE,
  [SHARED_TERMINAL]: SHARED,
  [BROWSER]: SHARED,
  'index.ts': [...SHARED],
};
for (const file of NODE) MAY_IMPORT[file] = [...SHARED, SHARED_TERMINAL, ...NODE];
for (const game of ['home', 'los']) {
  const own = (...files) => files.map((file) => `${game}/${file}`);
  const lower = [...SHARED, ...own('rules/it.ts', 'rules/words.ts', 'solver/it.ts', 'solver/model/it.ts')];
  lower.push(...own('formats/it.ts', 'content/it.ts', 'play/rulebook/it.ts'));
  const pure = [...lower, ...own('art/it.ts', 'bots/it.ts', 'feature/model.ts', 'feature/words.ts', 'library.ts')];
  const terminal = [...pure, SHARED_TERMINAL, ...own('feature/terminal.ts', 'feature/x.terminal.ts')];
  const command = [...terminal, ...NODE, ...own('feature/command.ts', 'feature/x.command.ts', 'main.ts')];
  const allow = (files, imports) => {
    for (const file of own(...files)) MAY_IMPORT[file] = imports;
  };
  allow(['rules/it.ts'], ENGINE);
  allow(['solver/it.ts', 'solver/model/it.ts'], [...ENGINE, ...lower.filter((file) => /rules\/|solver/.test(file))]);
  allow(
    ['rules/words.ts', 'formats/it.ts', 'content/it.ts', 'art/it.ts', 'bots/it.ts'],
    lower.filter((file) => !file.includes('/model/')),
  );
  allow(['play/rulebook/it.ts', 'feature/model.ts', 'feature/words.ts', 'library.ts'], pure);
  allow(['feature/terminal.ts', 'feature/x.terminal.ts'], terminal);
  allow(['feature/command.ts', 'feature/x.command.ts', 'main.ts'], command);
  allow(['feature/page.tsx'], [...pure, BROWSER]);
  MAY_IMPORT['index.ts'].push(...pure);
}

const FILES = Object.keys(MAY_IMPORT);
/** An import names a page with `.js`, so there it is the type checker that refuses. */
const TARGETS = FILES.filter((file) => !file.endsWith('.tsx'));

const root = mkdtempSync(join(tmpdir(), 'layers-'));
const require = createRequire(import.meta.url);
let refused;

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

const isRefused = (rule, path, line = 1) => refused.has(`${rule} src/${path}:${line}`);

beforeAll(() => {
  write('biome.json', JSON.stringify({ ...JSON.parse(readFileSync('biome.json', 'utf8')), vcs: { enabled: false } }));
  for (const from of FILES) {
    const paths = TARGETS.map((to) => posix.relative(posix.dirname(`/${from}`), `/${to.replace(/ts$/, 'js')}`));
    const imports = paths.map((path) => `import '${path.replace(/^(?!\.)/, './')}';\n`);
    write(`src/${from}`, `import 'node:fs';\nexport const now = Date.now();\n${imports.join('')}`);
  }
  write('src/engine/hen.ts', "import type { Egg } from './egg.js';\nexport type Hen = Egg[];\n");
  write('src/engine/egg.ts', "import type { Hen } from './hen.js';\nexport type Egg = Hen[];\n");
  const args = [require.resolve('@biomejs/biome/bin/biome'), 'lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8', maxBuffer: 2 ** 26 });
  const found = stdout.replaceAll('\\', '/').matchAll(/title=lint\/\w+\/(\w+),file=[^,]*?(src\/[^,]+),line=(\d+)/g);
  refused = new Set([...found].map(([, rule, path, line]) => `${rule} ${path}:${line}`));
});

afterAll(() => rmSync(root, { recursive: true }));

it.each(FILES)('lets %s import what lies below it, and nothing else', (from) => {
  const allowed = TARGETS.filter((to, index) => to !== from && !isRefused('noRestrictedImports', from, index + 3));
  expect(allowed).toEqual(TARGETS.filter((to) => to !== from && MAY_IMPORT[from].includes(to)));
});

it('keeps Node to the platform, and the clock to that and the pages', () => {
  const mayUse = (rule, line) => FILES.filter((file) => !isRefused(rule, file, line));
  expect(mayUse('noNodejsModules', 1)).toEqual(NODE);
  expect(mayUse('noRestrictedGlobals', 2)).toEqual([BROWSER, ...NODE, 'home/feature/page.tsx', 'los/feature/page.tsx']);
});

it('lets only a page import a page', () => {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  write('typed/tsconfig.json', JSON.stringify({ compilerOptions: { ...compilerOptions, types: [] } }));
  write('typed/src/page.tsx', 'export const page = 1;\n');
  write('typed/src/model.ts', "export { page } from './page.js';\n");
  const tsc = join(dirname(require.resolve('typescript/package.json')), 'bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc], { cwd: join(root, 'typed'), encoding: 'utf8' });
  expect(stdout).toMatch(/model\.ts.*'--jsx' is not set/);
});

it('refuses a circle of imports, even of types alone', () => {
  expect(isRefused('noImportCycles', 'engine/hen.ts')).toBe(true);
});
