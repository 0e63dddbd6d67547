import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

export const NODE_BUNDLE = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
  // jsonc-parser's `main` cannot be bundled.
  mainFields: ['module', 'main'],
};

/** Node 20 cannot run TypeScript by itself. */
export async function importTypeScript(path, ...plugins) {
  const outfile = `node_modules/.cache/referee/${path.replace(/\W/g, '-')}.mjs`;
  // Bundled CommonJS libraries require Node's own modules.
  const js =
    "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";
  await build({ ...NODE_BUNDLE, entryPoints: [path], outfile, plugins, banner: { js } });
  return import(pathToFileURL(outfile).href);
}
