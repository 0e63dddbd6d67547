import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { STANDARD } from '../../../src/home/content/sets.js';
import { parseRules, readRulesFile, rulesText } from '../../../src/home/formats/house-rules.js';
import { planJson } from '../../../src/home/formats/write-plan.js';
import { changesIn, LITERAL, PRESETS } from '../../../src/home/rules/house-rules.js';
import { sharedSettings } from '../../../src/home/tables/files.js';
import { bungalow, planOf, readPlanJson, tableOf } from '../../support/plans.js';
import { holds } from '../../support/properties.js';
import { anyRules } from '../../support/random-rules.js';

const SENSIBLE = { hall: 'entrance', entrance: 'day-room', wcDoor: 'needs-wc' };

const rulesIn = (rules) => changesIn(planOf(bungalow({ rules })).rules);
const errorsIn = (rules) => readPlanJson(bungalow({ rules })).problems.map(({ code, path }) => [code, path.join('.')]);

describe("a file's rules", () => {
  it('are literal unless given, and each preset is what it is promised to be', () => {
    expect(planOf(bungalow()).rules).toBe(LITERAL);
    expect(rulesIn('literal')).toEqual({});
    expect(rulesIn('Sensible')).toEqual(SENSIBLE);
    expect(rulesIn('pohodlná')).toEqual({ ...SENSIBLE, bedrooms: 'quiet', windows: 'on-plot' });
  });

  it('take points as people type them', () => {
    expect(rulesIn({ Points: { 'Wish 1': '0', unused: -9, perimeter: 4 } })).toEqual({
      points: { 'wish-1': 0, unused: -9, perimeter: [4] },
    });
    expect(rulesIn({ points: { perimeter: [3, 1, 0, 0] } })).toEqual({});
    expect(rulesIn({ points: { perimeter: [0, 0] } })).toEqual({ points: { perimeter: [0] } });
  });

  it.each([
    ['sensibel', 'unknown-word', 'rules'],
    [{ hall: 'yes' }, 'unknown-word', 'rules.hall'],
    [{ halls: 'built' }, 'unknown-key', 'rules.halls'],
    [{ points: { garage: 10 } }, 'out-of-range', 'rules.points.garage'],
    [{ points: { garage: -1 } }, 'out-of-range', 'rules.points.garage'],
    [{ points: { 'no-wc': 1 } }, 'out-of-range', 'rules.points.no-wc'],
    [{ points: { perimeter: [] } }, 'wrong-count', 'rules.points.perimeter'],
    [{ points: { perimeter: [1, 1, 1, 1, 1, 1, 1] } }, 'wrong-count', 'rules.points.perimeter'],
    [{ points: { perimeter: [3, 1, 2] } }, 'awards-rise', 'rules.points.perimeter.2'],
  ])('are refused as %j', (rules, code, path) => expect(errorsIn(rules)).toEqual([[code, path]]));

  it('stand once in a table', () => {
    const table = tableOf(bungalow(), bungalow({ rules: 'sensible' }));
    expect(readPlanJson(table).problems).toMatchObject([{ code: 'unknown-key', key: 'rules' }]);
  });

  it('agree between plans once they are spelled out', () => {
    const [preset, spelled, other] = ['sensible', { ...SENSIBLE, mostTie: 'nobody', points: { beds: 2 } }, {}].map(
      (rules) => unwrap(readPlanJson(bungalow({ rules }))),
    );
    expect(sharedSettings(spelled)).toEqual(sharedSettings(preset));
    expect(sharedSettings(other).rules).not.toBe(sharedSettings(preset).rules);
  });

  it('give way to the ones asked for', () => {
    expect(planOf(bungalow({ rules: 'liveable' }), { rules: LITERAL }).rules).toBe(LITERAL);
  });
});

describe('rules on one line', () => {
  it.each([
    ['sensible,mostTie=all,points.garage=3', { ...SENSIBLE, mostTie: 'all', points: { garage: 3 } }],
    [' sensible , hall = built, ', { entrance: 'day-room', wcDoor: 'needs-wc' }],
    ['points.perimeter=5,3,1,points.dislike=-3', { points: { perimeter: [5, 3, 1], dislike: -3 } }],
    ['Points.Perimeter=[4, 2];MOST-TIE=ALL', { mostTie: 'all', points: { perimeter: [4, 2] } }],
  ])('are read from %s', (typed, changes) => expect(changesIn(unwrap(parseRules(typed)))).toEqual(changes));

  it('name each part that is wrong', () => {
    expect(parseRules('sensibel,hall=maybe,points.perimeter=,mostTie=all').problems).toMatchObject([
      { code: 'unknown-rules', meant: 'sensible' },
      { code: 'unknown-word', source: 'hall=maybe' },
      { code: 'wrong-count', source: 'points.perimeter=' },
    ]);
    expect(parseRules('garage=3,hall=3').problems).toMatchObject([
      { meant: 'points.garage' },
      { meant: 'points.hall' },
    ]);
    expect(parseRules('').problems).toMatchObject([{ code: 'unknown-rules' }]);
  });
});

it('takes rules from a file of rules, a preset in quotes, a plan or a table', () => {
  for (const json of [
    { ...SENSIBLE, note: 'ours' },
    'sensible',
    bungalow({ rules: 'sensible' }),
    { houses: [], rules: SENSIBLE },
  ]) {
    expect(unwrap(readRulesFile(json))).toEqual(PRESETS.sensible);
  }
  expect(unwrap(readRulesFile(bungalow()))).toEqual(LITERAL);
});

it('reads back any rules from a line, a plan and a file of their own', () => {
  const plan = planOf(bungalow());
  const asFile = (json) => JSON.parse(JSON.stringify(json));
  holds(
    fc.property(anyRules, (rules) => {
      expect(unwrap(parseRules(rulesText(rules)))).toEqual(rules);
      expect(planOf(asFile(planJson({ ...plan, rules }, { game: null, set: STANDARD }))).rules).toEqual(rules);
      expect(unwrap(readRulesFile(asFile(rules)))).toEqual(rules);
    }),
    100,
  );
});
