import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { unwrap } from '../../../src/engine/result.js';
import { rulesFile } from '../../../src/home/formats/house-rules.js';
import { planFile, tableFile } from '../../../src/home/formats/plan-schema.js';
import { setFile } from '../../../src/home/formats/set.js';
import * as homeSave from '../../../src/home/play/rulebook/save.js';
import { STANDARD_DECK } from '../../../src/los/content/deck.js';
import { RECORD_SCHEMA } from '../../../src/los/formats/record.js';
import * as losSave from '../../../src/los/play/save.js';
import { quickParser, REFUSED } from '../../../src/shared/json/read.js';
import { dictionary, fields, list, name } from '../../../src/shared/json/schema.js';
import { readPlanJson } from '../../support/plans.js';
import { holds, withOneValueReplaced } from '../../support/properties.js';
import { anyPlan } from '../../support/random-plans.js';
import { anyRules } from '../../support/random-rules.js';
import { IS_THOROUGH } from '../../support/thorough.js';

function expectAgreement(schema, json) {
  const { success, data } = schema.safeParse(json);
  expect(quickParser(schema)(json)).toEqual(success ? data : REFUSED);
  return success;
}

const jsonAt = (path) => JSON.parse(readFileSync(path, 'utf8'));
const asWritten = (json) => JSON.parse(JSON.stringify(json));

const releasedSaves = (game) =>
  readdirSync(`fixtures/saves/${game}`)
    .filter((file) => file.endsWith('.json'))
    .map((file) => jsonAt(`fixtures/saves/${game}/${file}`))
    .filter(({ play }) => play !== undefined);

const SAVED_TODAY = {
  home: (json) => homeSave.saveJson(unwrap(homeSave.readSave(json, unwrap(readPlanJson(json))))),
  los: (json) => losSave.saveJson(unwrap(losSave.readSave(json, STANDARD_DECK)), STANDARD_DECK),
};

/** The `play` of a save, with a few of its moves: a schema does not ask whether they can be made. */
const anyPlay = (saves) =>
  fc.tuple(fc.constantFrom(...saves), fc.nat()).map(([{ play }, choice]) => {
    const from = choice % (play.moves.length + 1);
    return asWritten({ ...play, moves: play.moves.slice(from, from + 8) });
  });

const fixture = (path) => fc.constant(jsonAt(`fixtures/${path}.json`));

it.each([
  ['plans', planFile, () => fc.oneof(anyPlan, fixture('home/czech/wish-words'))],
  ['tables', tableFile, () => fixture('home/house-rules/ties')],
  ['sets', setFile, () => fixture('home/set/cottage-set')],
  ['house rules', rulesFile, () => anyRules],
  ['game records', RECORD_SCHEMA, () => fixture('los/game-1')],
  ['saves of home, version 1', homeSave.PLAY_SCHEMA, () => anyPlay(releasedSaves('home'))],
  ['saves of home', homeSave.PLAY_SCHEMA, () => anyPlay(releasedSaves('home').map(SAVED_TODAY.home))],
  ['saves of los, version 1', losSave.V1_PLAY_SCHEMA, () => anyPlay(releasedSaves('los'))],
  ['saves of los', losSave.PLAY_SCHEMA, () => anyPlay(releasedSaves('los').map(SAVED_TODAY.los))],
])('agrees with zod on %s, valid or not', (_, schema, makeFiles) => {
  const files = makeFiles();
  const verdicts = new Set();
  holds(
    fc.property(fc.oneof(files, withOneValueReplaced(files)), (json) => {
      verdicts.add(expectAgreement(schema, json));
    }),
    IS_THOROUGH ? 1500 : 200,
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

it('leaves to zod what it does not know', () => {
  const schema = z.strictObject({
    a: z.string().default('x'),
    b: z.object({}).optional(),
    c: z.string().min(2).optional(),
  });
  for (const json of [{}, { a: 'y', b: { extra: 1 } }, { a: 'y', c: 'z' }]) expectAgreement(schema, json);
});

it('keeps to the limits of lists and finds keys repeated in another spelling', () => {
  for (const json of [[], ['a'], ['a', 'b', 'c'], 'a']) expectAgreement(list(name, 1, 2), json);
  for (const json of [{ a: 'x' }, { a: 'x', A: 'y' }, { a: [] }, []]) expectAgreement(dictionary(name), json);
});

it('reads a frequent object alike before and after its parser is compiled', () => {
  const schema = fields({ who: name, 'a "b"': name.optional() }, { isFrequent: true });
  const cases = [{ who: ' Ann' }, { WHO: 1, 'a "b"': 'x' }, {}, { who: '' }, { who: 'Ann', other: 1 }, [], null, 'Ann'];
  for (let round = 0; round < 20; round++) {
    for (const json of cases) expect(quickParser(schema)(json)).toEqual(schema.safeParse(json).data ?? REFUSED);
  }
});
