import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { play } from '../../../src/engine/log.js';
import { STANDARD } from '../../../src/home/content/sets.js';
import { sentMove } from '../../../src/home/play/rulebook/move-format.js';
import { MOVE_NAMES, moveJson } from '../../../src/home/play/rulebook/moves.js';
import { HOME_RULES } from '../../../src/home/play/rulebook/rulebook.js';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { holds, withOneValueReplaced } from '../../support/properties.js';
import { newLog, reread, saveOf, until, viewOf } from './games.js';

const { tiles, plots } = STANDARD.contents();
const spelled = (tile) => ({ ...tile, origin: 'spelled-out' });
const [plot] = plots;
const sent = (move) => JSON.parse(JSON.stringify(moveJson(move)));
const read = (json) => sentMove.safeParse(json).data;

const ACTIONS = [
  ...['ready', 'go-on', 'hide-wishes', 'automatic-doors', 'pass', 'begin', 'hourglass'].map((move) => ({ move })),
  { move: 'take', pile: { back: 'blue', width: 3, depth: 2 } },
  { move: 'discard', tiles: [] },
  { move: 'salvage', tile: 'K1' },
  { move: 'place', id: 'K1', at: { x: 2, y: 0 }, turn: 0 },
  { move: 'place', id: 'K1', tile: 'K1', at: { x: 0, y: 3 }, turn: 270 },
  ...tiles.map((each) => ({ move: 'keep', id: 'mine', tile: spelled(each) })),
  { move: 'remove', id: 'K1' },
  { move: 'doors', doors: null },
  { move: 'doors', doors: [['hall', 'K1']] },
  { move: 'entrance', id: 'K1' },
  { move: 'unused', count: 2 },
  ...['P1', ...plots].map((each) => ({ move: 'plot', plot: each })),
  { move: 'done', doors: null, entrance: null },
  { move: 'done', doors: [], entrance: 'K1' },
  { move: 'judge', seat: 0, line: 'mother-1', holds: false },
  { move: 'reopen', seat: 5 },
  { move: 'done-for', seat: 0 },
];

describe('a move from a page', () => {
  it('arrives as it was sent, whichever it is', () => {
    for (const action of ACTIONS) expect(read(sent({ by: 1, ...action }))).toEqual({ by: 1, ...action });
    const tried = new Set(ACTIONS.map(({ move }) => move));
    expect(MOVE_NAMES.filter((move) => !tried.has(move))).toEqual(['hand-over', 'stop-clocks']);
  });

  it('cannot pass a described tile off as one of the set', () => {
    expect(read(sent({ by: 0, move: 'keep', id: 'a', tile: tiles[0] })).tile.origin).toBe('spelled-out');
  });

  it.each(['first', 'full'])('never spoils the save of a %s game', (variant) => {
    const start = until('building', newLog({ variant, isBox: true }));
    const [id, step] = [fc.constantFrom('a', 'A', 'b', 'hall', '__proto__', ' a'), fc.nat(6)];
    const [anyTile, doors] = [fc.constantFrom(...tiles), fc.option(fc.array(fc.tuple(id, id), { maxLength: 3 }))];
    const named = (move, keys) => fc.record({ by: fc.nat(1), move: fc.constant(move), ...keys });
    const piece = {
      id,
      tile: fc.oneof(
        anyTile.map(({ code }) => code),
        anyTile,
      ),
    };
    const sound = fc.oneof(
      {
        weight: 4,
        arbitrary: named('place', { ...piece, at: fc.record({ x: step, y: step }), turn: fc.constantFrom(0, 90) }),
      },
      named('keep', piece),
      named('remove', { id }),
      named('entrance', { id }),
      named('doors', { doors }),
      named('unused', { count: step }),
      named('plot', { plot: fc.constantFrom(...plots) }),
      named('done', { doors, entrance: fc.option(id) }),
    );
    const json = sound.map(sent);
    const moves = fc.array(fc.oneof(json, withOneValueReplaced(json)), { maxLength: 30, size: 'max' });
    holds(
      fc.property(moves, (received) => {
        const { time } = start.moves.at(-1);
        const log = received
          .flatMap((move) => read(move) ?? [])
          .reduce((before, move) => play(HOME_RULES, before, [{ ...move, time }]).value ?? before, start);
        const resumed = reread(JSON.parse(JSON.stringify(saveJson(saveOf(log)))));
        expect(resumed.problems).toBeUndefined();
        expect(viewOf(resumed.value.log, 1)).toEqual(viewOf(log, 1));
      }),
      50,
    );
  });

  const keeping = { by: 0, move: 'keep', id: 'a', kind: 'wc', size: '1x2' };

  it('may spell a tile out', () => {
    expect(read(keeping).tile).toMatchObject({ kind: 'wc', width: 1, depth: 2 });
  });

  it.each([
    ['the clock’s move', { by: 'clock', move: 'time-up' }],
    ['the terminal’s move', { by: 'table', move: 'hand-over', seat: 1, bot: 'easy' }],
    ['a stop to the clocks', { by: 'table', move: 'stop-clocks' }],
    ['a start to another’s clock', { by: 'table', move: 'begin', seat: 1 }],
    ['a time of its own', { move: 'begin', time: 0 }],
    ['a seventh seat', { by: 6, move: 'ready' }],
    [
      'a door twice',
      {
        move: 'doors',
        doors: [
          ['a', 'b'],
          ['a', 'c'],
          ['b', 'a'],
        ],
      },
    ],
    [
      'a door twice at the end',
      {
        move: 'done',
        doors: [
          ['a', 'b'],
          ['a', 'b'],
        ],
      },
    ],
    ['no pile', { move: 'take' }],
    ['a cell before the first', sent({ by: 0, move: 'place', id: 'a', at: { x: -1, y: 0 }, turn: 0 })],
    ['a cell that no save can name', sent({ by: 0, move: 'place', id: 'a', at: { x: 0, y: 1e15 }, turn: 0 })],
    ['an odd turn', { move: 'place', id: 'a', at: 'A1', turn: 45 }],
    ['an empty id', { move: 'remove', id: ' ' }],
    ['an endless id', { move: 'remove', id: 'a'.repeat(101) }],
    ['an endless item', { ...keeping, items: { ['a'.repeat(101)]: 1 } }],
    ['a vast tile', { ...keeping, size: '1000000000x2' }],
    ['a window past its wall', { ...keeping, windows: 'north 21' }],
    ['a garage with no gate', { ...keeping, kind: 'garage' }],
    ['a plot with no road', sent({ by: 0, move: 'plot', plot: { ...plot, road: 'up' } })],
  ])('is refused with %s', (_, move) => {
    expect(read({ by: 0, ...move })).toBeUndefined();
  });
});
