// Bundles the commands, split so that each loads only its own code, and builds the library with its types.
import { readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const shared = { bundle: true, platform: 'node', format: 'esm', target: 'node20', outdir: 'dist', logLevel: 'warning' };

rmSync('dist', { recursive: true, force: true });

await build({
  ...shared,
  entryPoints: { los: 'src/los/commands/main.ts', home: 'src/home/commands/main.ts' },
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  external: ['inquirer'],
  define: { PACKAGE_VERSION: JSON.stringify(JSON.parse(readFileSync('package.json', 'utf8')).version) },
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  // commander is CommonJS and requires Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
