import type { Dice } from '../../engine/shuffle.js';
import type { Rectangle } from '../rules/grid.js';
import { type Bits, countBits, has, lowest } from './bits.js';
import { around, type Draft, type Placed, type Places, sharedLength } from './draft.js';
import type { Ground } from './ground.js';
import { BUILT, turnsOf } from './sketch.js';

// What to try first. A bad hunch costs time, never the truth. The weights were tuned on tight plots.

const FOR_SHARED_UNIT = 10;
const FOR_OUTLINE_UNIT = -5;
const FOR_INWARD_WINDOW = -20;
/** Chance makes each new start go another way. */
const PLACE_NOISE = 40;
const TILE_NOISE_PERCENT = 100;

function countPlaces({ frame }: Ground, { sketch, places }: Draft, tile: number): number {
  const rows = places[tile] as Places;
  let count = 0;
  for (let turns = sketch.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
    const start = lowest(turns) * frame.depth;
    for (let y = 0; y < frame.depth; y++) count += countBits(rows[start + y] as Bits);
  }
  return count;
}

/** The waiting tile with the fewest places for the trouble it has caused. One that may be left out can wait longer. */
export function hardestTile(ground: Ground, draft: Draft, trouble: readonly number[], dice: Dice): number | undefined {
  let hardest: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let rest = draft.sketch.possible(BUILT) & ~draft.standing; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    const places = countPlaces(ground, draft, tile) * (has(draft.sketch.yes(BUILT), tile) ? 1 : 2);
    const ease = (places / (trouble[tile] as number)) * (100 + dice(TILE_NOISE_PERCENT));
    if (ease >= least) continue;
    least = ease;
    hardest = tile;
  }
  return hardest;
}

/** A window that is not on the outline needs empty cells within it. */
function inwardWindows({ pose, x, y, width, depth }: Placed, outline: Rectangle): number {
  const { north, east, south, west } = pose.room.windows;
  return (
    (north && y > outline.y ? 1 : 0) +
    (east && x + width < outline.x + outline.width ? 1 : 0) +
    (south && y + depth < outline.y + outline.depth ? 1 : 0) +
    (west && x > outline.x ? 1 : 0)
  );
}

function snugness(draft: Draft, room: Placed): number {
  const outline = around(draft.outline, room);
  let merit = FOR_OUTLINE_UNIT * (outline.width + outline.depth) + FOR_INWARD_WINDOW * inwardWindows(room, outline);
  for (const other of draft.rooms) {
    merit += FOR_SHARED_UNIT * sharedLength(room, other) + FOR_INWARD_WINDOW * inwardWindows(other, outline);
  }
  return merit;
}

export function snuggestFirst(draft: Draft, rooms: readonly Placed[], dice: Dice): Placed[] {
  const rated = rooms.map((room) => ({ room, merit: snugness(draft, room) + dice(PLACE_NOISE) }));
  return rated.sort((one, other) => other.merit - one.merit).map(({ room }) => room);
}
