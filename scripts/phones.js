// Builds what only --phones needs: each game's pages, and the host's libraries.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { NODE_BUNDLE } from './bundle.js';
import { withNotices } from './notices.js';

const HOST_LIBRARIES = ['ws', 'uqr'];

/** Keeps the host's libraries in files of their own, which other commands never read. `require` is the launcher's. */
export const hostLibrariesApart = {
  name: 'host-libraries-apart',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${HOST_LIBRARIES.join('|')})$`) }, ({ path }) => ({
      path: `../dist/host/${path}.cjs`,
      external: true,
    }));
  },
};

async function buildWithNotices(options) {
  const { outputFiles, metafile } = await build({ ...options, minify: true, metafile: true, write: false });
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, path.endsWith('.css') ? text : withNotices(text, metafile));
  }
}

export function buildPages(entry, folder) {
  return buildWithNotices({
    entryPoints: { page: entry },
    outdir: folder,
    bundle: true,
    format: 'iife',
    target: ['chrome110', 'safari16.4', 'firefox115'],
    jsx: 'automatic',
    jsxImportSource: 'preact',
    charset: 'utf8',
    logLevel: 'warning',
  });
}

export async function buildPhones() {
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
  for (const game of ['los', 'home']) {
    const entry = `src/${game}/page.tsx`;
    if (existsSync(entry)) await buildPages(entry, `dist/pages/${game}`);
  }
}
