import { unwrap } from '../../src/engine/result.js';
import { rngFor } from '../../src/engine/shuffle.js';
import { STANDARD } from '../../src/home/content/sets.js';
import { cellName, tileJson } from '../../src/home/formats/notation.js';
import { drawFamily } from '../../src/home/rules/dealing.js';
import { emptyPlan } from '../../src/home/rules/edits.js';
import { SIDES, TURNS } from '../../src/home/rules/grid.js';
import { GROUPS, KINDS } from '../../src/home/rules/kinds.js';
import { checkHouse } from '../../src/home/rules/legality.js';
import { BARE_WALLS, layRoom, turned } from '../../src/home/rules/tile.js';
import { anyLegalDoors } from '../../src/home/solver/doors.js';

// Legal houses that are all different, as a club or a script would write them: a third from the set, and the rest
// spelled out, with wishes of their own.

const ITEMS = ['plant', 'tv', 'shower', 'desk', 'bathtub', 'piano'];
const CODES = ['a1', 'a2', 'a3', 'a4'];
const RELATIVES = ['son', 'daughter', 'grandmother', 'grandfather', 'aunt'];
const TRIES_FOR_A_TILE = 12;

function chanceOf(seed) {
  const dice = rngFor(seed, 'varied plan');
  const pick = (list) => list[dice(list.length)];
  const sometimes = (oneIn, make) => (dice(oneIn) === 0 ? make() : undefined);
  return { dice, pick, sometimes };
}

function ownFamily({ dice, pick, sometimes }) {
  const kinds = () => (dice(4) === 0 ? [pick(KINDS), pick(KINDS), pick(KINDS)] : pick(pick([KINDS, GROUPS])));
  const bounds = () => pick([{}, {}, {}, { atLeast: 2 }, { atMost: 0 }, { atLeast: 1, atMost: 2 }]);
  const roomWish = () => ({
    room: kinds(),
    with: sometimes(6, () => pick(ITEMS)),
    facing: sometimes(6, () => pick(SIDES)),
    nextTo: sometimes(6, kinds),
    doorTo: sometimes(6, kinds),
    minArea: sometimes(6, () => pick([4, 6, 9, 12])),
    codes: sometimes(6, () => [pick(CODES), pick(CODES)]),
    ...bounds(),
  });
  const otherWish = () => pick([{ item: pick(ITEMS), ...bounds() }, { most: pick([...ITEMS, 'area', 'windows']) }]);
  const wish = () => (dice(5) === 0 ? otherWish() : roomWish());
  const client = (role) => (dice(12) === 0 ? role : { role, wishes: [wish(), wish()], dislike: wish() });
  return ['mother', 'father', pick(RELATIVES), pick(RELATIVES)].map(client);
}

function ownTile(kind, { dice, pick, sometimes }) {
  const unitOn = (side) => ({ ...BARE_WALLS, [side]: 1 << dice(2) });
  const [windowSide, ...otherSides] = [...SIDES, ...SIDES].slice(dice(4)).slice(0, 4);
  return {
    kind,
    width: 2 + dice(3),
    depth: 2 + dice(2),
    windows: dice(3) > 0 ? unitOn(windowSide) : BARE_WALLS,
    furniture: dice(5) > 0 ? { ...unitOn(otherSides[0]), [otherSides[1]]: dice(3) } : BARE_WALLS,
    gate: kind === 'garage' ? { ...BARE_WALLS, [otherSides[2]]: 3 } : BARE_WALLS,
    items: sometimes(3, () => ({ [pick(ITEMS)]: 1 + dice(2), [pick(ITEMS)]: 1 })) ?? {},
    code: sometimes(4, () => pick(CODES)),
    origin: 'spelled-out',
  };
}

/** Lays each piece against a room that stands, wherever the house stays legal. */
function houseOf(pieces, plot, { dice, pick }) {
  let plan = { ...emptyPlan({ player: '', variant: 'full', plot, family: [], unused: 0 }), entrance: 0, doors: [] };
  for (const piece of pieces) {
    for (let tries = 0; tries < TRIES_FOR_A_TILE; tries++) {
      const turn = pick(TURNS);
      const { width, depth } = turned(piece.tile, turn);
      const next = plan.rooms[dice(plan.rooms.length || 1)] ?? {
        x: plot.width >> 1,
        y: plot.depth >> 1,
        width: 0,
        depth: 0,
      };
      const [x, y] = [next.x + dice(3) - 1, next.y + dice(3) - 1];
      const at = pick([
        { x, y: next.y - depth },
        { x, y: next.y + next.depth },
        { x: next.x - width, y },
        { x: next.x + next.width, y },
      ]);
      const grown = { ...plan, rooms: [...plan.rooms, layRoom(piece, at, turn)] };
      const checked = checkHouse({ ...grown, doors: anyLegalDoors(grown) });
      if (!checked.ok) continue;
      plan = checked.value.plan;
      break;
    }
  }
  return plan;
}

/** The JSON of a legal plan, with its doors listed. `tiles` are the set's that it may use; with none it is spelled out. */
export function variedPlan(seed, tiles = undefined) {
  const chance = chanceOf(seed);
  const { dice, pick } = chance;
  const set = STANDARD.contents();
  const isFromSet = tiles ? tiles.length > 0 : dice(3) === 0;
  const box = tiles ?? set.tiles;
  const kinds = ['hall', ...Array.from({ length: 7 + dice(5) }, () => pick(KINDS))];
  const pieces = isFromSet
    ? [...new Set(kinds.map((kind) => pick(box.filter((tile) => tile.kind === kind))))].filter(Boolean).map((tile) => ({
        id: tile.code,
        tile,
      }))
    : kinds.map((kind, index) => ({ id: `${kind}-${index}`, tile: ownTile(kind, chance) }));
  const plot = isFromSet ? pick(set.plots) : { width: 13 + dice(2), depth: 11 + dice(2), road: pick(SIDES) };
  const { rooms, doors } = houseOf(pieces, plot, chance);
  return {
    variant: 'full',
    plot: plot.code ?? { size: `${plot.width}x${plot.depth}`, road: plot.road },
    family: isFromSet ? unwrap(drawFamily(set, seed)).map(({ code }) => code) : ownFamily(chance),
    rooms: rooms.map((room) => ({
      ...(isFromSet ? { tile: room.id } : { id: room.id, ...tileJson(room.tile) }),
      at: cellName(room),
      turn: room.turn,
    })),
    doors: doors.map((door) => door.map((index) => rooms[index].id)),
    entrance: rooms[0].id,
    unused: dice(4),
  };
}
