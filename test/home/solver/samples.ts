// Seeded plans for the solver's property tests and benchmarks.
import { range } from '../../../src/engine/lists.js';
import { type Rng, shuffled } from '../../../src/engine/shuffle.js';
import { SIDES, stretchOf, TURNS, wallLength } from '../../../src/home/rules/grid.js';
import {
  changedRules,
  LITERAL,
  MAX_POINTS,
  POINTS_IDS,
  RULING_KEYS,
  RULINGS,
} from '../../../src/home/rules/house-rules.js';
import { isGrey, isKind, KINDS } from '../../../src/home/rules/kinds.js';
import { type Plan, piecesOf } from '../../../src/home/rules/plan.js';
import { BARE_WALLS, layRoom, turned } from '../../../src/home/rules/tile.js';
import { IS_THOROUGH } from '../../support/thorough.js';

const GROUPS = ['any-bath', 'any-wc', 'any-kitchen', 'any-living', 'any-bedroom', 'any'];
// WCs and bedrooms come often, because the rules about them are the intricate ones.
const COMMON_KINDS = [...KINDS, 'wc', 'bathroom-wc', 'bathroom-wc', 'twin-room', 'master-bedroom'];

export const pick = (dice: Rng, items) => items[dice(items.length)];

/** The full run tries this many times as many samples. */
export const THOROUGHNESS = IS_THOROUGH ? 10 : 1;

/** Any rulings, and other points for about one line in four. */
export function randomRules(dice: Rng) {
  const awards = () =>
    range(1 + dice(4))
      .map(() => dice(MAX_POINTS + 1))
      .sort()
      .reverse();
  const pointsFor = (id) => (id === 'perimeter' ? awards() : 0 + Math.sign(LITERAL.points[id]) * dice(MAX_POINTS + 1));
  const changed = POINTS_IDS.filter((id) => dice(id === 'perimeter' ? 2 : 4) === 0);
  const rulings = Object.fromEntries(RULING_KEYS.map((key) => [key, pick(dice, RULINGS[key])]));
  return changedRules({ ...rulings, points: Object.fromEntries(changed.map((id) => [id, pointsFor(id)])) });
}

/** One plan in three keeps the literal rules. */
export const underAnyRules = (plan, dice: Rng): Plan => (dice(3) === 0 ? plan : { ...plan, rules: randomRules(dice) });

function someUnits(dice: Rng, size, side) {
  const first = dice(wallLength(size, side));
  return stretchOf(first, first + 1 + dice(wallLength(size, side) - first));
}

export function tileOf(kind, width, depth, more = {}) {
  const bare = { windows: BARE_WALLS, furniture: BARE_WALLS, gate: BARE_WALLS };
  return { kind, width, depth, ...bare, items: {}, origin: 'spelled-out', ...more };
}

export function randomTile(dice: Rng, size, kinds = COMMON_KINDS) {
  const kind = pick(dice, kinds);
  const walls = (sides) => ({ ...BARE_WALLS, ...Object.fromEntries(sides.map((s) => [s, someUnits(dice, size, s)])) });
  const sides = shuffled(SIDES, dice);
  return tileOf(kind, size.width, size.depth, {
    windows: walls(sides.slice(1, 1 + pick(dice, [0, 1, 1, 2]))),
    furniture: walls(shuffled(SIDES, dice).slice(0, dice(3))),
    gate: walls(kind === 'garage' ? sides.slice(0, 1) : []),
    items: dice(2) ? { plant: 1 + dice(2) } : {},
    code: pick(dice, ['a', 'b', undefined]),
  });
}

function someRooms(dice: Rng, tiles) {
  const one = () => {
    const { kind } = pick(dice, tiles);
    return dice(2)
      ? kind
      : pick(
          dice,
          GROUPS.filter((group) => isKind(kind, group)),
        );
  };
  return dice(4) ? [one()] : [one(), one()];
}

function someBounds(dice: Rng, most) {
  const [atLeast, any] = [1 + dice(most), null];
  return pick(dice, [
    { atLeast: 1, atMost: any },
    { atLeast, atMost: any },
    { atLeast: 0, atMost: atLeast - 1 },
    { atLeast, atMost: atLeast + dice(2) },
  ]);
}

/** A wish about doors. With many tiles it counts many rooms, which is what makes doors hard to place. */
export function doorWish(dice: Rng, tiles) {
  const room = dice(2) ? ['any'] : someRooms(dice, tiles);
  const count = tiles.filter(({ kind }) => room.some((wanted) => isKind(kind, wanted))).length;
  return { form: 'room', room, doorTo: someRooms(dice, tiles), ...someBounds(dice, Math.ceil(count * 0.6)) };
}

export function anyWish(dice: Rng, tiles) {
  const form = dice(12);
  if (form === 0) return { form: 'item', item: 'plant', ...someBounds(dice, 4) };
  if (form === 1) return { form: 'most', most: pick(dice, ['plant', 'area', 'rooms', 'windows']) };
  if (form === 2) return { form: 'judged', text: 'cosy' };
  const filters = [
    { facing: pick(dice, SIDES) },
    { facing: pick(dice, SIDES) },
    { nextTo: someRooms(dice, tiles) },
    { nextTo: someRooms(dice, tiles) },
    { doorTo: someRooms(dice, tiles) },
    { doorTo: someRooms(dice, tiles) },
    pick(dice, [{ with: 'plant' }, { minArea: 2 }, { codes: ['A'] }]),
  ];
  const chosen = shuffled(filters, dice).slice(0, pick(dice, [0, 1, 1, 1, 1, 2, 3]));
  return Object.assign({ form: 'room', room: someRooms(dice, tiles), ...someBounds(dice, 2) }, ...chosen);
}

export function randomFamily(dice: Rng, tiles, wish = anyWish) {
  const others = pick(dice, [
    ['son', 'daughter'],
    ['grandmother', 'grandfather'],
    ['son', 'aunt'],
  ]);
  return ['mother', 'father', ...others].map((role) => ({
    role,
    wishes: [wish(dice, tiles), wish(dice, tiles)],
    dislike: wish(dice, tiles),
  }));
}

export function planOf(more): Plan {
  return {
    player: 'Ann',
    variant: 'full',
    plot: { width: 8, depth: 8, road: 'south' },
    family: ['mother', 'father', 'son', 'daughter'].map((role) => ({ role, wishes: [] })),
    rooms: [],
    doors: null,
    entrance: null,
    unused: null,
    judged: {},
    rules: LITERAL,
    ...more,
  };
}

const VERDICTS = Object.fromEntries([
  ['client-1.wish-1', true],
  ['client-2.wish-2', false],
  ['client-3.dislike', true],
]);

/** Cuts the plot up, largest part first, so that the rooms touch as many others as they can. */
function cutUp(dice: Rng, side, count) {
  const parts = [{ x: 0, y: 0, width: side, depth: side }];
  while (parts.length < count) {
    const part = parts.sort((one, other) => one.width * one.depth - other.width * other.depth).pop();
    const [start, length] = part.width >= part.depth ? ['x', 'width'] : ['y', 'depth'];
    const cut = 1 + dice(part[length] - 1);
    parts.push({ ...part, [length]: cut }, { ...part, [start]: part[start] + cut, [length]: part[length] - cut });
  }
  return parts;
}

/** Rooms that fill a square plot, with no doors yet. Unfurnished, every shared wall can take a door. */
export function denseHouse(dice: Rng, count, { wish = anyWish, isFurnished = false, variant = 'full' } = {}): Plan {
  const side = 2 + count;
  const parts = shuffled(cutUp(dice, side, count), dice);
  const rooms = parts.map((part, index) => {
    const atRoad = part.y + part.depth === side;
    const kinds = COMMON_KINDS.filter((kind) => (variant === 'first' ? !isGrey(kind) : atRoad || kind !== 'garage'));
    const tile = randomTile(dice, part, kinds);
    const lying = {
      windows: { ...BARE_WALLS, north: part.y === 0 ? 1 : 0, west: part.x === 0 ? dice(2) : 0 },
      gate: { ...BARE_WALLS, south: tile.kind === 'garage' ? 1 : 0 },
      furniture: isFurnished ? tile.furniture : BARE_WALLS,
    };
    const turn = pick(dice, TURNS);
    const unturned = { ...tile, ...turned({ ...tile, ...lying }, (360 - turn) % 360) };
    return layRoom({ id: `room-${index}`, tile: unturned }, part, turn);
  });
  const family = randomFamily(dice, rooms, wish);
  const entrance = rooms.findIndex((room) => room.y + room.depth === side);
  return planOf({
    variant,
    plot: { width: side, depth: side, road: 'south' },
    family,
    rooms,
    entrance,
    judged: VERDICTS,
  });
}

/** Small tiles, none of them built, for a plot that is often too small for them all. */
export function smallHand(dice: Rng, count, variant = 'full'): Plan {
  const smallTile = (kinds) => randomTile(dice, { width: 1 + dice(3), depth: 1 + dice(2) }, kinds);
  const kinds = COMMON_KINDS.filter((kind) => variant === 'full' || !isGrey(kind) || kind === 'corridor');
  const unused = range(count).map((index) => ({ id: `tile-${index}`, tile: smallTile(kinds) }));
  const plot = { width: 2 + dice(3), depth: 2 + dice(3), road: pick(dice, SIDES) };
  const hallTile = { ...randomTile(dice, { width: 1, depth: 1 + dice(2) }, ['hall']), origin: 'printed-hall' };
  const hall = layRoom({ id: 'hall', tile: hallTile }, { x: dice(plot.width), y: dice(plot.depth - 1) }, 0);
  const family = randomFamily(dice, [...unused.map((piece) => piece.tile), ...(variant === 'first' ? [hallTile] : [])]);
  const printed = variant === 'first' ? { rooms: [hall], entrance: 0 } : {};
  return planOf({ variant, plot: { ...plot, hall }, family, unused, judged: VERDICTS, ...printed });
}

/** The same tiles with none of them built. */
export function inHand(plan: Plan): Plan {
  const rooms = plan.rooms.filter((room) => room.tile.origin === 'printed-hall');
  const unused = piecesOf(plan).map(({ id, tile }) => ({ id, tile }));
  return { ...plan, rooms, unused, doors: null, entrance: rooms.length > 0 ? 0 : null };
}

export const onPlot = (plan, width, depth): Plan => ({ ...plan, plot: { ...plan.plot, width, depth } });

/** Bare squares of a few kinds in staggered rows, each touching up to six others, and wishes only about doors. */
export function brickHouse(dice: Rng, count): Plan {
  const kinds = ['wc', 'twin-room', ...KINDS.filter((kind) => kind !== 'garage' && dice(2))];
  const rooms = range(count).map((index) => {
    const [row, piece] = [index >> 2, { id: `room-${index}`, tile: tileOf(pick(dice, kinds), 2, 2) }];
    return layRoom(piece, { x: 2 * (index % 4) + (row % 2), y: 2 * row }, 0);
  });
  const plot = { width: 9, depth: 8, road: 'north' };
  return planOf({ rooms, entrance: 0, plot, family: randomFamily(dice, rooms, doorWish) });
}
