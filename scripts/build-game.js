// Builds one game from its folder: the command from main.ts, the pages from page.tsx, and what game.ts asks for.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { importTypeScript, NODE_BUNDLE } from './bundle.js';
import { withNotices } from './notices.js';

/** Only --phones needs these, so they are kept in files of their own, which other commands never read. */
const HOST_LIBRARIES = ['ws', 'uqr'];

/** Parts of libraries that we never use, and whose imports alone cost milliseconds at every start. */
const UNUSED_IMPORTS = { commander: 'node:child_process', chalk: '#supports-color' };

/** An esbuild plugin that replaces the imports that `isUnused` picks with empty modules. */
const without = (name, filter, isUnused) => ({
  name,
  setup(bundler) {
    bundler.onResolve({ filter }, (found) => (isUnused(found) ? { path: found.path, namespace: name } : undefined));
    bundler.onLoad({ filter: /./, namespace: name }, () => ({ contents: 'export default {}' }));
  },
});

const withoutUnusedImports = Object.entries(UNUSED_IMPORTS).map(([library, name]) =>
  without(`unused-by-${library}`, new RegExp(`^${name}$`), ({ importer }) =>
    importer.split(/[\\/]node_modules[\\/]/)[1]?.startsWith(library),
  ),
);

const withOnly = (command) =>
  without(
    'other-commands',
    /command\.js$|\/platform\//,
    ({ path, importer, kind }) =>
      kind === 'dynamic-import' && importer.endsWith('game.ts') && path !== `./${command}/command.js`,
  );

const hostLibrariesApart = {
  name: 'host-libraries-apart',
  setup(bundler) {
    // The path is relative to bin/launch.js, whose `require` the bundle is given.
    bundler.onResolve({ filter: new RegExp(`^(${HOST_LIBRARIES.join('|')})$`) }, ({ path }) => ({
      path: `../dist/host/${path}.cjs`,
      external: true,
    }));
  },
};

/** esbuild leaves letters outside ASCII in regular expressions, and one of them makes Node read the whole file slowly. */
function inAscii(source) {
  return source.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function writeOutput(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** What a command imports on demand is still evaluated only on demand. */
async function bundleCommand(entry, outfile, ...plugins) {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { outputFiles, metafile } = await build({
    ...NODE_BUNDLE,
    entryPoints: [entry],
    format: 'cjs',
    outfile,
    banner: { js: '"use strict";' },
    plugins: [...plugins, ...withoutUnusedImports, hostLibrariesApart],
    // The glob library passes its own URL to createRequire, which takes a path too.
    define: { PACKAGE_VERSION: JSON.stringify(version), 'import.meta.url': '__filename' },
    minifyWhitespace: true,
    minifySyntax: true,
    metafile: true,
    write: false,
  });
  for (const { path, text } of outputFiles) writeOutput(path, inAscii(text));
  return metafile;
}

async function buildWithNotices(options) {
  const { outputFiles, metafile } = await build({ ...options, minify: true, metafile: true, write: false });
  for (const { path, text } of outputFiles)
    writeOutput(path, path.endsWith('.css') ? text : withNotices(text, metafile));
}

export async function buildHostLibraries() {
  for (const name of HOST_LIBRARIES) {
    await buildWithNotices({
      ...NODE_BUNDLE,
      stdin: { contents: `export * from '${name}';`, resolveDir: '.' },
      format: 'cjs',
      outfile: `dist/host/${name}.cjs`,
      // Native helpers that ws does without.
      define: { 'process.env.WS_NO_BUFFER_UTIL': '"1"', 'process.env.WS_NO_UTF_8_VALIDATE': '"1"' },
    });
  }
}

function buildPages(entry, outdir, title) {
  return buildWithNotices({
    entryPoints: { page: entry },
    outdir,
    bundle: true,
    format: 'iife',
    target: ['chrome110', 'safari16.4', 'ios16.4', 'firefox115'],
    jsx: 'automatic',
    jsxImportSource: 'preact',
    define: { GAME_TITLE: JSON.stringify(title) },
    charset: 'utf8',
    logLevel: 'warning',
  });
}

/** Returns esbuild's metafile of the command, which tells what packages it includes. */
export async function buildGame(folder, dist) {
  const withoutLazyParts = without('lazy', /^\./, ({ kind }) => kind === 'dynamic-import');
  const { name, title, quickStart } = (await importTypeScript(`${folder}/game.ts`, withoutLazyParts)).GAME;
  const main = `${folder}/main.ts`;
  await buildPages(`${folder}/page.tsx`, `${dist}/pages/${name}`, title);
  const metafile = await bundleCommand(main, `${dist}/${name}.cjs`);
  if (quickStart === undefined) return metafile;

  const { command, warmUps } = quickStart;
  await bundleCommand(main, `${dist}/${name}-${command}.cjs`, withOnly(command));
  // With an option first, the same command runs from the whole bundle.
  const runs = warmUps.flatMap((args) => [[], ['--lang', 'en']].map((first) => [...first, command, ...args]));
  for (const args of runs)
    spawnSync(process.execPath, ['scripts/warm-up.cjs', name, dist, ...args], { stdio: 'ignore' });
  return metafile;
}
