// Builds the library with its types, the JSON Schemas and each game that package.json lists under `bin`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { buildGame, buildHostLibraries } from './build-game.js';
import { importTypeScript, NODE_BUNDLE } from './bundle.js';
import { noticesOf } from './notices.js';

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

for (const folder of ['dist', 'schemas']) rmSync(folder, { recursive: true, force: true });
const library = await buildLibrary();
await buildSchemas();
await buildHostLibraries();
const commands = [];
for (const game of Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).bin))
  commands.push(await buildGame(`src/${game}`, 'dist'));
// Beside the bundles, so that no start has to read them. Last, because `setup.js` takes it as the sign of a whole build.
writeFileSync(
  'dist/NOTICES.txt',
  `The files in this folder include these packages.\n\n\n${noticesOf(library, ...commands)}`,
);
