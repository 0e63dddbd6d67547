import { expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { offeredKinds, offeredPlots, spareTiles, tileQuestions } from '../../../src/home/box/model.js';
import { doorwaysOf, openingBest } from '../../../src/home/build/doors.js';
import { buildModel, pieceFromBox, problemsWhileMoving, takeAwayEdit } from '../../../src/home/build/model.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { finish } from '../../../src/home/solver/search.js';
import { readJson } from '../play/games.js';

const room = (id, kind, at, more) => ({ id, kind, size: '2x2', at, ...more });
const ROW = [room('hall', 'hall', 'A1'), room('den', 'living-room', 'C1'), room('loo', 'wc', 'E1')];

function houseOf(rooms, more = {}) {
  const json = { plot: { size: '12x9', road: 'south' }, family: ['mother', 'father', 'son', 'aunt'], rooms };
  const { plan } = unwrap(readJson(json, true)).houses[0];
  return { plan, lang: 'en', box: undefined, isBlind: false, isFrozen: false, earlier: [], ...more };
}

it('says that it is counting until it has the best doors, and never to a blind builder', () => {
  const house = houseOf(ROW);
  expect(buildModel(house, undefined, 'id').legal).toMatchObject({ points: undefined, counting: 'counting…' });
  const { legal, sheet } = buildModel(house, finish(openingBest(house.plan)), 'id');
  expect(legal).toMatchObject({ points: `${sheet.total} points`, counting: undefined });
  expect(buildModel({ ...house, isBlind: true }, undefined, 'id')).toMatchObject({
    legal: { points: undefined, counting: undefined },
    sheet: undefined,
  });
});

it('words a remedy for someone who turns tiles by hand, not for a file', () => {
  const house = houseOf([ROW[0], room('car', 'garage', 'C1', { gate: 'north' })]);
  expect(buildModel(house, undefined, 'id').problems.map(({ remedy }) => remedy)).toEqual([
    'Turn the garage until its gate faces the road.',
  ]);
});

it('tells first what is wrong with the room that is being moved', () => {
  const house = houseOf([ROW[0], room('den', 'living-room', 'E1'), room('loo', 'wc', 'I1')]);
  const model = buildModel(house, undefined, 'name');
  expect(problemsWhileMoving(model, house.plan.rooms[2])).toMatchObject([
    { index: 1, wrong: expect.stringContaining('"WC"') },
    { index: 0, wrong: expect.stringContaining('"Living room"') },
  ]);
});

it('calls an empty plot a mistake only when time is up', () => {
  expect(buildModel(houseOf([]), undefined, 'id')).toMatchObject({ problems: [], legal: undefined });
  expect(buildModel(houseOf([], { isFrozen: true }), undefined, 'id')).toMatchObject({
    problems: [{ wrong: 'Nothing is built.' }],
    lastResort: 'Choose Done, and mend it afterwards.',
  });
});

it('labels a doorway by names, and edits it by ids', () => {
  const door = doorwaysOf(buildModel(houseOf(ROW), undefined, 'name')).find(({ isEntrance }) => !isEntrance);
  expect(door).toMatchObject({ label: 'Hall – Living room', toggle: { move: 'doors', doors: [['den', 'loo']] } });
});

it('takes a tile away to the hand, or for good where there is a box', () => {
  expect(takeAwayEdit('den', houseOf(ROW))).toMatchObject({ move: 'keep', piece: { id: 'den' } });
  expect(takeAwayEdit('den', houseOf(ROW, { box: standardSet() }))).toEqual({ move: 'remove', id: 'den' });
  expect(takeAwayEdit('attic', houseOf(ROW))).toBeUndefined();
});

it('offers a tile of the set once, and a described tile again under a new id', () => {
  const house = houseOf([{ tile: 'KIT-2', at: 'A1' }, room('MY-1', 'wc', 'H1')]);
  const [ofSet, own] = house.plan.rooms.map(({ tile }) => tile);
  const kept = { ...own, code: 'MY-1' };
  expect(spareTiles({ tiles: [ofSet, kept], plots: [] }, house.plan)).toEqual([kept]);
  expect(pieceFromBox(kept, house).id).toBe('MY-1-2');
});

it('asks and offers less in the first game', () => {
  expect(tileQuestions('garage', 'full')).toEqual(['kind', 'size', 'windows', 'furniture', 'gate', 'items', 'code']);
  expect(tileQuestions('wc', 'first')).toEqual(['kind', 'size', 'windows', 'items', 'code']);
  expect(['first', 'full'].map((variant) => offeredKinds(variant).includes('corridor'))).toEqual([false, true]);
  const box = { tiles: [], plots: [houseOf([]).plan.plot] };
  expect(['first', 'full'].map((variant) => offeredPlots(box, variant).length)).toEqual([0, 1]);
});
