// Builds the commands, the library with its types, and the JSON Schemas.
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { importTypeScript, NODE_BUNDLE } from './bundle.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

for (const folder of ['dist', 'schemas']) rmSync(folder, { recursive: true, force: true });

await build({ ...NODE_BUNDLE, entryPoints: ['src/index.ts'], outdir: 'dist' });
execSync('node node_modules/typescript/bin/tsc -p tsconfig.types.json', { stdio: ['ignore', 2, 2] });

mkdirSync('schemas');
const { SCHEMAS } = await importTypeScript('src/schemas.ts');
for (const [name, schema] of Object.entries(SCHEMAS))
  writeFileSync(`schemas/${name}`, `${JSON.stringify(schema, null, 2)}\n`);

// Last, because `setup.js` takes dist/los.js as the sign of a finished build. Split, so that a command loads only its own code.
await build({
  ...NODE_BUNDLE,
  entryPoints: { los: 'src/los/commands/main.ts', home: 'src/home/commands/main.ts' },
  outdir: 'dist',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  external: ['inquirer'],
  define: { PACKAGE_VERSION: JSON.stringify(version) },
  minifyWhitespace: true,
  minifySyntax: true,
});
