import { expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import {
  bareTile,
  correctionEdit,
  offeredItems,
  tileAsItLies,
  withItem,
  withKind,
  withMarkToggled,
} from '../../../src/home/box/model.js';
import { problemsOf } from '../../../src/home/build/model.js';
import { rematchOf } from '../../../src/home/play/rulebook/setup.js';
import { applyEdit } from '../../../src/home/rules/edits.js';
import { KNOWN_ITEMS } from '../../../src/home/rules/names.words.js';
import { BARE_WALLS } from '../../../src/home/rules/tile.js';
import { housesOf, JUDGED_FAMILY, newLog } from '../play/games.js';

const log = newLog({ isBox: true });
const [empty] = housesOf(log);
const piece = { id: 'den', tile: { ...withMarkToggled(bareTile('living-room'), 'windows', 'north', 0), code: 'X7' } };
const corrected = (plan) =>
  unwrap(applyEdit(plan, correctionEdit(piece, withItem(tileAsItLies(piece, plan), 'drum', 2), plan)));

it('a turned room is corrected as it lies, and stays where it is', () => {
  const plan = unwrap(applyEdit(empty, { move: 'place', piece, at: { x: 4, y: 1 }, turn: 90 }));
  const [{ x, y, width, depth, windows }] = plan.rooms;
  expect(corrected(plan).rooms).toMatchObject([
    { x, y, width, depth, windows, tile: { code: 'X7', items: { drum: 2 } } },
  ]);
});

it('a tile that is left over is corrected where it is', () => {
  const { rooms, unused } = corrected(unwrap(applyEdit(empty, { move: 'keep', piece })));
  expect([rooms, unused]).toMatchObject([[], [{ id: 'den', tile: { items: { drum: 2 } } }]]);
});

it('only a garage keeps its gate', () => {
  const garage = withMarkToggled(bareTile('garage'), 'gate', 'south', 1);
  expect(['garage', 'hall'].map((kind) => withKind(garage, kind).gate)).toEqual([garage.gate, BARE_WALLS]);
});

it('the form offers the players’ own items first, and each once', () => {
  const box = { tiles: [withItem(withItem(piece.tile, 'drum', 1), 'tv', 1)], plots: [] };
  expect(offeredItems(withItem(piece.tile, 'harp', 1), box, ['aquarium', 'drum'])).toEqual([
    'aquarium',
    'drum',
    'harp',
    ...KNOWN_ITEMS,
  ]);
});

it.each(['en', 'cs'])('a builder with too many tiles is not told of a file’s key, in %s', (lang) => {
  const [{ wrong, remedy }] = problemsOf([{ code: 'too-many-tiles', built: 11, unused: 0, rooms: [] }], lang);
  expect(`${wrong} ${remedy}`).not.toMatch(/["„]unused/);
});

it('a rematch has the family that the table has drawn', () => {
  expect(rematchOf(log.setup, '2', JUDGED_FAMILY).family).toBe(JUDGED_FAMILY);
});
