import { expect, it } from 'vitest';
import { filesWithErrors } from '../../support/compile.js';
import { IS_THOROUGH } from '../../support/thorough.js';

const ruling = (group) => ['rules/house-rules.ts', `const ${group} = {`, "extra: ['off', 'on'],"];
const filter = (group, type) => ['rules/filters.ts', `interface ${group} {`, `extra: ${type};`];

const RULING_WORDS = ['rules/house-rules.words.ts', 'house-rules/words.ts'];
const ANY_FILTER = ['formats/client.ts', 'rules/wishes.words.ts'];

// Formats, `--rules` and `home rules` follow from the list of rulings itself. The solver settles ties by the rules' own
// functions, and both it and the bots ask the rules whether a tile passes a filter.
it.runIf(IS_THOROUGH).each([
  ['a ruling on legality', ruling('ON_LEGALITY'), ['rules/legality.ts', 'solver/', ...RULING_WORDS]],
  [
    'a ruling on a line',
    ruling('ON_LINES'),
    ['rules/requirements.ts', 'solver/', 'bots/', 'rules/scoring.words.ts', ...RULING_WORDS],
  ],
  ['a ruling on ties', ruling('ON_TIES'), ['rules/ties.ts', ...RULING_WORDS]],
  ['a filter on tiles', filter('TileFilters', 'number'), ['rules/filters.ts', ...ANY_FILTER]],
  ['a filter on the layout', filter('LayoutFilters', 'Side'), ['rules/wishes.ts', 'solver/', 'bots/', ...ANY_FILTER]],
  [
    'a move',
    ['play/rulebook/moves.ts', 'export type Action =', "| { readonly move: 'extra' }"],
    ['play/rulebook/moves.ts', 'play/words.ts'],
  ],
  [
    'a key of a saved move',
    ['play/rulebook/moves.ts', 'interface SavedValues {', 'extra: number;'],
    ['play/rulebook/move-format.ts'],
  ],
])('%s does not compile until each place handles it', (_, addition, places) => {
  const files = filesWithErrors('home', ...addition);
  expect(places.filter((place) => !files.some((file) => file.startsWith(place)))).toEqual([]);
});
