import { expect, it } from 'vitest';
import { jsonFileOf } from '../../../src/common/formats/json-file.js';
import { inputFile } from '../../../src/common/library.js';
import { fail, unwrap } from '../../../src/engine/result.js';
import { disagreement, gameOfPlan } from '../../../src/home/formats/seating.js';
import { bungalow, familyWishing, readPlanJson, tableOf } from '../../support/plans.js';

it.each([
  [bungalow({ Game: ' May ' }), 'May'],
  [bungalow({ game: 2014 }), '2014'],
  [bungalow(), null],
  ['{ "game": "May" "rooms": [', 'May'],
  [{ ...tableOf(bungalow(), bungalow()), game: 'May' }, undefined],
  [{ game: 'May' }, undefined],
])('finds the game of a plan: case %#', (json, game) => expect(gameOfPlan(inputFile(json))).toBe(game));

it('a missing file belongs to no game', () => {
  expect(gameOfPlan(jsonFileOf('gone.json', fail({ code: 'file-not-found' })))).toBeUndefined();
});

const BOX = { tiles: [{ code: 'A', kind: 'wc', size: '1x1' }] };
const HALL = { size: '12x10', road: 'east', hall: { size: '1x1', at: 'A9' } };

it.each([
  [{}, { family: ['daughter', 'son', 'father', { role: 'mother', name: 'Eva' }] }, undefined],
  [{ family: familyWishing({ item: 'tv' }) }, { family: familyWishing({ item: 'TV', text: 'Telly!' }) }, undefined],
  [{ set: BOX }, { set: structuredClone(BOX) }, undefined],
  [{ family: familyWishing({ text: 'Sun' }) }, { family: familyWishing({ text: 'Shade' }) }, 'family'],
  [{}, { set: BOX }, 'set'],
  [{}, { variant: 'first', plot: HALL, rooms: [], doors: [] }, 'variant'],
])('plans with %j and %j disagree in: %s', (one, other, key) => {
  expect(disagreement(unwrap(readPlanJson(bungalow(one))), unwrap(readPlanJson(bungalow(other))))).toBe(key);
});
