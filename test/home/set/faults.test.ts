import { join } from 'node:path';
import { expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { openSet } from '../../../src/home/check/open-plan.command.js';
import { STANDARD } from '../../../src/home/content/sets.js';
import { faultsOf } from '../../../src/home/set/faults.js';
import { faultDiagnostic } from '../../../src/home/set/faults.words.js';
import { folderWith } from '../../support/run.js';

const setOf = (json, others = {}) => unwrap(openSet(join(folderWith({ 'a.json': json, ...others }), 'a.json')));
const ours = (pieces) => ({ extends: 'standard-1', ...pieces });
const card = (lines) => ({ clients: [{ code: 'X', role: 'son', ...lines }] });
const found = (json, variant = 'full') =>
  faultsOf(setOf(json), variant).map(({ code, isCertain }) => (isCertain ? code : `${code}?`));

const WALLED = { code: 'X', kind: 'wc', size: '2x2', windows: ['north'], furniture: ['south', 'east', 'west'] };

it('finds no fault in our set', () => {
  expect([...faultsOf(STANDARD, 'full'), ...faultsOf(STANDARD, 'first')]).toEqual([]);
});

it.each([
  [['no-door'], { tiles: [WALLED] }],
  [['fits-no-plot'], { tiles: [{ code: 'X', kind: 'special', size: '14x3' }] }],
  [[], { tiles: [{ code: 'X', kind: 'special', size: '3x12' }] }],
  [['fits-no-tile'], { plots: [{ code: 'X', size: '1x1', road: 'south' }] }],
  [['hall-off-plot'], { plots: [{ code: 'X', size: '9x9', road: 'south', hall: { size: '2x2', at: 'I9' } }] }],
  [['too-few'], card({ wishes: [{ item: 'plant', atLeast: 38 }] })],
  [[], card({ wishes: [{ item: 'plant', atLeast: 37 }] })],
  [['too-few'], card({ wishes: [{ room: 'garage', with: 'piano' }] })],
  [['unknown-code'], card({ wishes: [{ room: 'any', codes: ['NOPE-1'] }] })],
  [[], card({ wishes: [{ room: 'any', codes: ['NOPE-1', 'kit2'] }] })],
  [['unknown-item?'], card({ wishes: [{ most: 'jacuzzi' }, { most: 'area' }] })],
  [['never-holds'], card({ wishes: [{ room: 'any', atMost: 0 }] })],
  [['always-holds'], card({ dislike: { room: 'any' } })],
  [['always-holds'], card({ wishes: [{ room: 'garage', atMost: 4 }] })],
  [[], card({ wishes: [{ text: 'a view' }], dislike: { room: 'any', facing: 'north' } })],
])('finds %j in %j', (codes, pieces) => {
  expect(found(ours(pieces))).toEqual(codes);
});

it('goes by the variant', () => {
  const json = ours({ tiles: [WALLED], ...card({ wishes: [{ room: 'garage' }, { room: 'hall' }] }) });
  expect([found(json), found(json, 'first')]).toEqual([['no-door'], ['too-few']]);
});

it('is sure of no shortage in a box that is half typed', () => {
  const tiles = [{ code: 'MY-1', kind: 'wc', size: '2x2', items: { plant: 1 } }];
  const wishes = [{ item: 'piano' }, { item: 'plant', atLeast: 3 }];
  expect(found({ tiles, ...card({ wishes, dislike: { item: 'plant', atMost: 1 } }) })).toEqual([
    'unknown-item?',
    'too-few?',
  ]);
});

it('points into the file that gives the piece', () => {
  const set = setOf({ extends: 'base.json' }, { 'base.json': ours(card({ dislike: { room: 'any' } })) });
  expect(faultDiagnostic(faultsOf(set, 'full')[0], set, 'en')).toMatchObject({
    piece: 'X',
    file: expect.stringContaining('base.json'),
    position: { line: 7 },
    message: expect.stringMatching(/no house avoids\.\n./),
  });
});
