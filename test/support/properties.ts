import fc from 'fast-check';

const { REFEREE_TEST_SEED: asked, REFEREE_TEST_RUNS: times = '1' } = process.env;
if (!/^(random|-?\d*)$/.test(asked ?? '')) throw new Error('REFEREE_TEST_SEED must be a whole number or "random".');
if (!(Number(times) > 0)) throw new Error('REFEREE_TEST_RUNS must be a number above 0, such as 10.');
const chosenSeed = asked === 'random' ? Math.floor(Math.random() * 2 ** 31) : asked;
if (asked === 'random') console.log(`REFEREE_TEST_SEED=${chosenSeed}`);

/** The same cases in every run, unless REFEREE_TEST_SEED chooses others. REFEREE_TEST_RUNS multiplies their number. */
export const cases = (count, seed = 2014) => ({
  seed: Number(chosenSeed || seed),
  numRuns: Math.ceil(count * Number(times)),
});

export const holds = (property, count = 300) => fc.assert(property, cases(count));

/** Names that tend to break tables, markup, terminals and objects. */
export const AWKWARD_NAMES = [
  'O\'Brien, "Bo"; x',
  '=SUM(A1)',
  '<b>&amp;]]>',
  '\u001b[2Jred\u0007\u009b',
  '🦌 Žofie 日本',
  '__proto__',
  'constructor',
  '$(touch x)`y`',
];

const pathsIn = (value, path = []) => [
  path,
  ...(value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
];

/** A file's JSON with any one of its values removed, or replaced by any other. */
export function withOneValueReplaced(files) {
  const odd = fc.constantFrom(undefined, { toString: 1 }, 1e21, '2', 2, 'Sever', ...AWKWARD_NAMES);
  return fc.tuple(files, fc.nat(), fc.oneof(fc.jsonValue({ maxDepth: 2 }), odd)).map(([file, choice, replacement]) => {
    const json = structuredClone(file);
    const paths = pathsIn(json).slice(1);
    const path = paths[choice % paths.length];
    path.slice(0, -1).reduce((parent, key) => parent[key], json)[path.at(-1)] = replacement;
    return JSON.parse(JSON.stringify(json));
  });
}
