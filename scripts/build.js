// Builds the library with its types, the JSON Schemas and the two commands.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { QUICK_COMMANDS } from '../bin/launch.js';
import { importTypeScript, NODE_BUNDLE } from './bundle.js';
import { noticesOf } from './notices.js';
import { buildPhones, hostLibrariesApart } from './phones.js';

const WARM_UPS = [
  ['los', 'score', '--cards', 'RABBIT:x2 MOOSE:-2 BU/_:+3 xD/xD:+1 TONGUE:+1 FLIP', 'Ann=BU/CD+T', 'bush'],
  ['home', 'check', 'fixtures/examples/ann.json'],
  ['home', 'check', 'fixtures/home/rules/wishes.json'],
  ['home', 'check', '--json', 'fixtures/home/rules'],
];

/** Parts of libraries that we never use, and whose imports alone cost milliseconds at every start. */
const UNUSED_IMPORTS = { commander: 'node:child_process', chalk: '#supports-color' };

const withoutUnusedImports = {
  name: 'without-unused-imports',
  setup(bundler) {
    for (const [library, name] of Object.entries(UNUSED_IMPORTS)) {
      bundler.onResolve({ filter: new RegExp(`^${name}$`) }, ({ importer }) =>
        importer.split(/[\\/]node_modules[\\/]/)[1]?.startsWith(library)
          ? { path: name, namespace: 'unused' }
          : undefined,
      );
    }
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'export default {}' }));
  },
};

async function buildLibrary() {
  const { metafile } = await build({ ...NODE_BUNDLE, entryPoints: ['src/index.ts'], outdir: 'dist', metafile: true });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
    stdio: ['ignore', 2, 2],
  });
  return metafile;
}

async function buildSchemas() {
  const { SCHEMAS } = await importTypeScript('src/schemas.ts');
  mkdirSync('schemas');
  for (const [name, schema] of Object.entries(SCHEMAS))
    writeFileSync(`schemas/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
}

/** esbuild leaves letters outside ASCII in regular expressions, and one of them makes Node read the whole file slowly. */
function inAscii(source) {
  return source.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Needs `withoutUnusedImports`. */
const withOnly = (command) => ({
  name: 'with-one-command',
  setup(bundler) {
    bundler.onResolve({ filter: /command\.js$/ }, ({ path, importer, kind }) =>
      kind === 'dynamic-import' && importer.endsWith('main.ts') && path !== `./${command}/command.js`
        ? { path, namespace: 'unused' }
        : undefined,
    );
  },
});

/** What a command imports on demand is still evaluated only on demand. */
async function bundleCommands(entryPoints, ...plugins) {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { outputFiles, metafile } = await build({
    ...NODE_BUNDLE,
    entryPoints,
    format: 'cjs',
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    banner: { js: '"use strict";' },
    plugins: [...plugins, withoutUnusedImports, hostLibrariesApart],
    // The glob library passes its own URL to createRequire, which takes a path too.
    define: { PACKAGE_VERSION: JSON.stringify(version), 'import.meta.url': '__filename' },
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) writeFileSync(path, inAscii(text));
  return metafile;
}

async function buildCommands() {
  const mainOf = (game) => `src/${game}/main.ts`;
  for (const [game, command] of Object.entries(QUICK_COMMANDS))
    await bundleCommands({ [`${game}-${command}`]: mainOf(game) }, withOnly(command));
  const metafile = await bundleCommands({ los: mainOf('los'), home: mainOf('home') });
  const warmUp = (...args) => spawnSync(process.execPath, ['scripts/warm-up.cjs', ...args], { stdio: 'ignore' });
  for (const [game, ...args] of WARM_UPS) {
    warmUp(game, ...args);
    // With an option first, the same command runs from the whole bundle.
    warmUp(game, '--lang', 'en', ...args);
  }
  return metafile;
}

for (const folder of ['dist', 'schemas']) rmSync(folder, { recursive: true, force: true });
const library = await buildLibrary();
await buildSchemas();
await buildPhones();
const commands = await buildCommands();
// Beside the bundles, so that no start has to read them. Last, because `setup.js` takes it as the sign of a whole build.
writeFileSync(
  'dist/NOTICES.txt',
  `The files in this folder include these packages.\n\n\n${noticesOf(library, commands)}`,
);
