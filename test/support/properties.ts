import fc from 'fast-check';

/** Checks a property on the same cases in every run. */
export const holds = (property, numRuns = 300) => fc.assert(property, { seed: 2014, numRuns });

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
