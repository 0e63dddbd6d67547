// Runs the benchmarks in test/bench: all of them, or those named, as in `npm run bench -- speed`.
import { availableParallelism, cpus } from 'node:os';
import { importTypeScript } from './bundle.js';

const BENCHMARKS = ['speed', 'season', 'doors', 'solver', 'proofs', 'tables', 'balance', 'bots', 'phones', 'cards'];

const named = process.argv.slice(2);
const unknown = named.filter((name) => !BENCHMARKS.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(', ')}. Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`);
for (const name of named.length > 0 ? named : BENCHMARKS) {
  const { default: measure } = await importTypeScript(`test/bench/${name}.ts`);
  console.log(`\n## ${name}\n\n${await measure()}`);
}
