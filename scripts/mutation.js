// Mutation testing of the engine and both games' rules: makes one small change at a time, and lists the changes that no
// test notices. `npm run mutation -- trail los/rules/card` takes only such paths, and `--survivors` only the changes
// that survived the last run. Stryker makes the mutants. They all go into one bundle with the tests, each behind a
// switch, because starting Vitest for each would take hours.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { compileFunction, createContext, runInContext } from 'node:vm';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { expect, vi } from 'vitest';

const SOURCES = globSync(['src/engine/*.ts', 'src/*/rules/*.ts'], { ignore: '**/*words.ts' }).sort();
/** Quick, synchronous, and writing no files. */
const TESTS = globSync(['test/engine/*.test.ts', 'test/*/rules/*.test.ts'], { ignore: '**/adding.test.ts' }).sort();
/** A test that passes more switches than this is too slow to run for every mutant. */
const MAX_STEPS = 1_500_000;
const STRYKER = '9.6.1';
const CACHE = resolve('node_modules/.cache/mutation');

const require = createRequire(import.meta.url);
const { values, positionals } = parseArgs({ options: { survivors: { type: 'boolean' } }, allowPositionals: true });
process.env.REFEREE_TEST_RUNS ??= '0.05';
require('fast-check').configureGlobal({ endOnFailure: true });

/** Stryker is installed on first use, so that nobody else has to wait for it. */
async function instrument(name, content) {
  const folder = join(CACHE, STRYKER);
  const entry = join(folder, 'node_modules/@stryker-mutator/instrumenter/dist/src/index.js');
  if (!existsSync(entry)) {
    mkdirSync(folder, { recursive: true });
    const command = `npm install --prefix . --ignore-scripts --no-audit @stryker-mutator/instrumenter@${STRYKER}`;
    execSync(command, { cwd: folder, stdio: 'inherit' });
  }
  const { Instrumenter } = await import(pathToFileURL(entry));
  const silent = { debug() {}, info() {}, isDebugEnabled: () => false };
  const options = { plugins: null, ignorers: [], excludedMutations: ['StringLiteral'] };
  const { files, mutants } = await new Instrumenter(silent).instrument([{ name, content, mutate: true }], options);
  return { code: files[0].content, mutants };
}

const mutants = [];
const sources = new Map();
for (const name of SOURCES) {
  const content = readFileSync(name, 'utf8');
  const path = join(CACHE, `${createHash('sha1').update(`${STRYKER}${content}`).digest('hex')}.json`);
  const record = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : await instrument(name, content);
  const save = () => writeFileSync(path, JSON.stringify(record));
  save();
  const code = record.code
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, (_, id) => `isMutated(${mutants.length + Number(id)})`)
    .replace(/stryCov_9fa48\("[^)]*\)/g, '0');
  sources.set(name, { code, save, lines: content.split('\n'), first: mutants.length, own: record.mutants });
  mutants.push(...record.mutants);
}

const { outputFiles } = await build({
  stdin: { contents: `module.exports = [${TESTS.map((name) => `() => require('./${name}')`)}]`, resolveDir: '.' },
  bundle: true,
  write: false,
  platform: 'node',
  packages: 'external',
  define: { 'import.meta.dirname': JSON.stringify(resolve('test/support')) },
  plugins: [
    {
      name: 'mutants',
      setup: ({ onLoad }) =>
        onLoad({ filter: /\.ts$/ }, ({ path }) => {
          const source = sources.get(relative('.', path).replaceAll('\\', '/'));
          return source && { contents: source.code, loader: 'ts' };
        }),
    },
  ],
});
const bundle = compileFunction(outputFiles[0].text, ['module', 'require', 'isMutated']);

let active = -1;
let stepsLeft = 0;
/** The mutants whose switches are passed, while that is being recorded. */
let reached;

function isMutated(id) {
  if (--stepsLeft < 0) throw new Error('An endless loop');
  if (reached) reached[id] = 1;
  return id === active;
}

function passes(run, mutant = -1, steps = MAX_STEPS) {
  [active, stepsLeft] = [mutant, steps];
  try {
    run();
    return true;
  } catch {
    return false;
  }
}

/** Loads the code anew. Gives a function that returns the tests of a file, and loads it when first asked. */
function loadSuite() {
  let found;
  const declaring = (declare) =>
    Object.assign(declare, {
      each: (rows) => (title, body) => {
        for (const row of rows) declare(title, () => (rows.every(Array.isArray) ? body(...row) : body(row)));
      },
    });
  const it = declaring((title, run) => found.push({ title, run }));
  const vitest = { expect, vi, it, test: it, describe: declaring((_, body) => body()) };
  const module = {};
  bundle(module, (name) => (name === 'vitest' ? vitest : require(name)), isMutated);
  const files = [];
  return (file) => {
    if (!files[file]) {
      found = files[file] = [];
      module.exports[file]();
    }
    return files[file];
  };
}

function recorded(run, steps) {
  reached = new Uint8Array(mutants.length);
  const record = { hasPassed: passes(run, -1, steps), steps: steps - stepsLeft, reached };
  reached = undefined;
  return record;
}

const loadFiles = (testsOf) => [...TESTS.keys()].map(testsOf);
let suite = loadSuite();
const loading = recorded(() => loadFiles(suite), Number.MAX_SAFE_INTEGER);
if (!loading.hasPassed) throw new Error('The tests do not load. Do they use more of Vitest than this script has?');
const tests = [];
for (const [file, name] of TESTS.entries()) {
  for (const [index, { title, run }] of suite(file).entries()) {
    const record = recorded(run, MAX_STEPS);
    if (record.hasPassed) tests.push({ ...record, file, index });
    else if (record.steps > MAX_STEPS) console.log(`Too slow, left out: ${name}: ${title}`);
    else throw new Error(`This fails with no mutant: ${name}: ${title}`);
  }
}
tests.sort((one, other) => one.steps - other.steps);

const passesIn = (testsOf, { file, index, steps }, id) =>
  passes(() => testsOf(file), id, 10 * loading.steps) &&
  passes(() => testsOf(file)[index].run(), id, 10 * steps + 100_000);

function isNoticed(id) {
  const covering = tests.filter((test) => test.reached[id]);
  const failing = covering.find((test) => !passesIn(suite, test, id));
  if (failing && passesIn(suite, failing)) return true;
  // If it fails without the mutant too, some mutant has left a wrong value in a cache.
  if (failing) {
    suite = loadSuite();
    passes(() => loadFiles(suite), -1, 10 * loading.steps);
  }
  // What is worked out on loading, or once and then remembered, changes only in code that is loaded anew.
  const fresh = loadSuite();
  return [...new Set([...covering, ...tests])].some((test) => !passesIn(fresh, test, id));
}

if (isNoticed(-1)) throw new Error('With no mutant, the tests fail in another order.');

const context = createContext();

/** A loop that passes no switch can be ended only from outside. */
function isNoticedOrHangs(id) {
  try {
    context.run = () => isNoticed(id);
    return runInContext('run()', context, { timeout: 120_000 });
  } catch (error) {
    if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    return true;
  }
}

let [noticed, total] = [0, 0];
for (const [name, { own, first, lines, save }] of sources) {
  if (positionals.length > 0 && !positionals.some((part) => name.includes(part))) continue;
  for (const [index, mutant] of own.entries()) {
    if (mutant.status === 'Ignored') continue;
    if (!(values.survivors && mutant.isNoticed)) mutant.isNoticed = isNoticedOrHangs(first + index);
    total++;
    if (mutant.isNoticed) noticed++;
    else {
      const { start, end } = mutant.location;
      const original = lines[start.line].slice(start.column, end.line === start.line ? end.column : undefined);
      console.log(`${name}:${start.line + 1}  ${original}  →  ${mutant.replacement.replace(/\s+/g, ' ')}`);
    }
  }
  save();
}
console.log(`\n${tests.length} tests notice ${noticed} of ${total} mutants: ${((100 * noticed) / total).toFixed(1)}%`);
