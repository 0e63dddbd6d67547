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
import { assist, solve } from '../../../src/home/solver/solve.js';
import { IS_THOROUGH } from '../../support/thorough.js';

const GROUPS = ['any-bath', 'any-wc', 'any-kitchen', 'any-living', 'any-bedroom', 'any'];
// WCs and bedrooms come often, because the rules about them are the intricate ones.
const COMMON_KINDS = [...KINDS, 'wc', 'bathroom-wc', 'bathroom-wc', 'twin-room', 'master-bedroom'];

export const pick = (rng: Rng, items) => items[rng(items.length)];

/** The full run tries this many times as many samples. */
export const THOROUGHNESS = IS_THOROUGH ? 10 : 1;

/** Any rulings, and other points for about one line in four. */
export function randomRules(rng: Rng) {
  const awards = () =>
    range(1 + rng(4))
      .map(() => rng(MAX_POINTS + 1))
      .sort()
      .reverse();
  const pointsFor = (id) => (id === 'perimeter' ? awards() : 0 + Math.sign(LITERAL.points[id]) * rng(MAX_POINTS + 1));
  const changed = POINTS_IDS.filter((id) => rng(id === 'perimeter' ? 2 : 4) === 0);
  const rulings = Object.fromEntries(RULING_KEYS.map((key) => [key, pick(rng, RULINGS[key])]));
  return changedRules({ ...rulings, points: Object.fromEntries(changed.map((id) => [id, pointsFor(id)])) });
}

/** One plan in three keeps the literal rules. */
export const underAnyRules = (plan, rng: Rng): Plan => (rng(3) === 0 ? plan : { ...plan, rules: randomRules(rng) });

function someUnits(rng: Rng, size, side) {
  const first = rng(wallLength(size, side));
  return stretchOf(first, first + 1 + rng(wallLength(size, side) - first));
}

export function tileOf(kind, width, depth, more = {}) {
  const bare = { windows: BARE_WALLS, furniture: BARE_WALLS, gate: BARE_WALLS };
  return { kind, width, depth, ...bare, items: {}, origin: 'spelled-out', ...more };
}

export function randomTile(rng: Rng, size, kinds = COMMON_KINDS) {
  const kind = pick(rng, kinds);
  const walls = (sides) => ({ ...BARE_WALLS, ...Object.fromEntries(sides.map((s) => [s, someUnits(rng, size, s)])) });
  const sides = shuffled(SIDES, rng);
  return tileOf(kind, size.width, size.depth, {
    windows: walls(sides.slice(1, 1 + pick(rng, [0, 1, 1, 2]))),
    furniture: walls(shuffled(SIDES, rng).slice(0, rng(3))),
    gate: walls(kind === 'garage' ? sides.slice(0, 1) : []),
    items: rng(2) ? { plant: 1 + rng(2) } : {},
    code: pick(rng, ['a', 'b', undefined]),
  });
}

function someRooms(rng: Rng, tiles) {
  const one = () => {
    const { kind } = pick(rng, tiles);
    return rng(2)
      ? kind
      : pick(
          rng,
          GROUPS.filter((group) => isKind(kind, group)),
        );
  };
  return rng(4) ? [one()] : [one(), one()];
}

function someBounds(rng: Rng, most) {
  const [atLeast, any] = [1 + rng(most), null];
  return pick(rng, [
    { atLeast: 1, atMost: any },
    { atLeast, atMost: any },
    { atLeast: 0, atMost: atLeast - 1 },
    { atLeast, atMost: atLeast + rng(2) },
  ]);
}

/** A wish about doors. With many tiles it counts many rooms, which is what makes doors hard to place. */
export function doorWish(rng: Rng, tiles) {
  const room = rng(2) ? ['any'] : someRooms(rng, tiles);
  const count = tiles.filter(({ kind }) => room.some((wanted) => isKind(kind, wanted))).length;
  return { form: 'room', room, doorTo: someRooms(rng, tiles), ...someBounds(rng, Math.ceil(count * 0.6)) };
}

export function anyWish(rng: Rng, tiles) {
  const form = rng(12);
  if (form === 0) return { form: 'item', item: 'plant', ...someBounds(rng, 4) };
  if (form === 1) return { form: 'most', most: pick(rng, ['plant', 'area', 'rooms', 'windows']) };
  if (form === 2) return { form: 'judged', text: 'cosy' };
  const filters = [
    { facing: pick(rng, SIDES) },
    { facing: pick(rng, SIDES) },
    { nextTo: someRooms(rng, tiles) },
    { nextTo: someRooms(rng, tiles) },
    { doorTo: someRooms(rng, tiles) },
    { doorTo: someRooms(rng, tiles) },
    pick(rng, [{ with: 'plant' }, { minArea: 2 }, { codes: ['A'] }]),
  ];
  const chosen = shuffled(filters, rng).slice(0, pick(rng, [0, 1, 1, 1, 1, 2, 3]));
  return Object.assign({ form: 'room', room: someRooms(rng, tiles), ...someBounds(rng, 2) }, ...chosen);
}

export function randomFamily(rng: Rng, tiles, wish = anyWish) {
  const others = pick(rng, [
    ['son', 'daughter'],
    ['grandmother', 'grandfather'],
    ['son', 'aunt'],
  ]);
  return ['mother', 'father', ...others].map((role) => ({
    role,
    wishes: [wish(rng, tiles), wish(rng, tiles)],
    dislike: wish(rng, tiles),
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
function cutUp(rng: Rng, side, count) {
  const parts = [{ x: 0, y: 0, width: side, depth: side }];
  while (parts.length < count) {
    const part = parts.sort((one, other) => one.width * one.depth - other.width * other.depth).pop();
    const [start, length] = part.width >= part.depth ? ['x', 'width'] : ['y', 'depth'];
    const cut = 1 + rng(part[length] - 1);
    parts.push({ ...part, [length]: cut }, { ...part, [start]: part[start] + cut, [length]: part[length] - cut });
  }
  return parts;
}

/** Rooms that fill a square plot, with no doors yet. Unfurnished, every shared wall can take a door. */
export function denseHouse(rng: Rng, count, { wish = anyWish, isFurnished = false, variant = 'full' } = {}): Plan {
  const side = 2 + count;
  const parts = shuffled(cutUp(rng, side, count), rng);
  const rooms = parts.map((part, index) => {
    const atRoad = part.y + part.depth === side;
    const kinds = COMMON_KINDS.filter((kind) => (variant === 'first' ? !isGrey(kind) : atRoad || kind !== 'garage'));
    const tile = randomTile(rng, part, kinds);
    const lying = {
      windows: { ...BARE_WALLS, north: part.y === 0 ? 1 : 0, west: part.x === 0 ? rng(2) : 0 },
      gate: { ...BARE_WALLS, south: tile.kind === 'garage' ? 1 : 0 },
      furniture: isFurnished ? tile.furniture : BARE_WALLS,
    };
    const turn = pick(rng, TURNS);
    const unturned = { ...tile, ...turned({ ...tile, ...lying }, (360 - turn) % 360) };
    return layRoom({ id: `room-${index}`, tile: unturned }, part, turn);
  });
  const family = randomFamily(rng, rooms, wish);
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
export function smallHand(rng: Rng, count, variant = 'full'): Plan {
  const smallTile = (kinds) => randomTile(rng, { width: 1 + rng(3), depth: 1 + rng(2) }, kinds);
  const kinds = COMMON_KINDS.filter((kind) => variant === 'full' || !isGrey(kind) || kind === 'corridor');
  const unused = range(count).map((index) => ({ id: `tile-${index}`, tile: smallTile(kinds) }));
  const plot = { width: 2 + rng(3), depth: 2 + rng(3), road: pick(rng, SIDES) };
  const hallTile = { ...randomTile(rng, { width: 1, depth: 1 + rng(2) }, ['hall']), origin: 'printed-hall' };
  const hall = layRoom({ id: 'hall', tile: hallTile }, { x: rng(plot.width), y: rng(plot.depth - 1) }, 0);
  const family = randomFamily(rng, [...unused.map((piece) => piece.tile), ...(variant === 'first' ? [hallTile] : [])]);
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
export function brickHouse(rng: Rng, count): Plan {
  const kinds = ['wc', 'twin-room', ...KINDS.filter((kind) => kind !== 'garage' && rng(2))];
  const rooms = range(count).map((index) => {
    const [row, piece] = [index >> 2, { id: `room-${index}`, tile: tileOf(pick(rng, kinds), 2, 2) }];
    return layRoom(piece, { x: 2 * (index % 4) + (row % 2), y: 2 * row }, 0);
  });
  const plot = { width: 9, depth: 8, road: 'north' };
  return planOf({ rooms, entrance: 0, plot, family: randomFamily(rng, rooms, doorWish) });
}

/** `solve` with a partner that takes `speed` steps for each of its own. Findings are copied, as between threads. */
export function* assisted(plan, rivals, speed) {
  const [toPartner, fromPartner] = [[], []];
  const link = (outbox, inbox) => ({
    send: (finding) => outbox.push(structuredClone(finding)),
    poll: () => inbox.shift(),
  });
  const partner = assist(plan, rivals, link(fromPartner, toPartner));
  for (const progress of solve(plan, { rivals, partner: link(toPartner, fromPartner) })) {
    yield progress;
    for (let step = 0; step < speed; step++) partner.next();
  }
}
