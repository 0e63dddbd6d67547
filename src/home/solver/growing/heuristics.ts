import type { Rng } from '../../../engine/shuffle.js';
import { type Rectangle, sharedSide, unitsInLineWith } from '../../rules/grid.js';
import { freeUnits } from '../../rules/tile.js';
import { type Bits, countBits, has, lowest } from '../bits.js';
import type { Instance } from '../instance.js';
import { BUILT, turnsOf } from '../model/domains.js';
import { worthJoining } from '../model/networks.js';
import { around, type Placed, sharedLength } from '../placed.js';
import type { PartialHouse, Places } from './partial-house.js';

// What to try first. A bad guess costs time, never the truth. The weights were tuned on tight plots.

const FOR_SHARED_UNIT = 10;
const FOR_OUTLINE_UNIT = -5;
const FOR_INWARD_WINDOW = -20;
const FOR_DOORWAY_TAKEN = -18;
/** Chance makes each new start go another way. */
const PLACE_NOISE = 40;
const TILE_NOISE_PERCENT = 100;
/** A tile that no door could join to the house yet has to be tried at all of its places, so it waits. */
const CUT_OFF_PENALTY = 100;

function countPlaces({ frame }: Instance, { domains, places }: PartialHouse, tile: number): number {
  const rows = places[tile] as Places;
  let count = 0;
  for (let turns = domains.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
    const start = lowest(turns) * frame.depth;
    for (let y = 0; y < frame.depth; y++) count += countBits(rows[start + y] as Bits);
  }
  return count;
}

/** dom/wdeg: the waiting tile with the fewest places for its weight. One that may be left out can wait longer. */
export function hardestTile(
  instance: Instance,
  partial: PartialHouse,
  weights: readonly number[],
  dice: Rng,
): number | undefined {
  let hardest: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let rest = partial.domains.possible(BUILT) & ~partial.standing; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    const places = countPlaces(instance, partial, tile) * (has(partial.domains.yes(BUILT), tile) ? 1 : 2);
    const isCutOff =
      partial.standing !== 0 && worthJoining(tile, partial.standing, instance.model, partial.domains) === 0;
    const ease =
      (isCutOff ? CUT_OFF_PENALTY : 1) * (places / (weights[tile] as number)) * (100 + dice(TILE_NOISE_PERCENT));
    if (ease >= least) continue;
    least = ease;
    hardest = tile;
  }
  return hardest;
}

/** A window that is not on the outline needs empty cells within it. */
function inwardWindows({ orientation, x, y, width, depth }: Placed, outline: Rectangle): number {
  const { north, east, south, west } = orientation.room.windows;
  return (
    (north && y > outline.y ? 1 : 0) +
    (east && x + width < outline.x + outline.width ? 1 : 0) +
    (south && y + depth < outline.y + outline.depth ? 1 : 0) +
    (west && x > outline.x ? 1 : 0)
  );
}

/** The units where a passage could have had a door, and now has the other room. */
function doorwaysTaken(room: Placed, other: Placed, passages: Bits): number {
  const side = has(passages, room.orientation.tile) ? sharedSide(room, other) : undefined;
  return side ? countBits(freeUnits(room.orientation.room, side) & unitsInLineWith(room, side, other)) : 0;
}

function snugness(partial: PartialHouse, room: Placed, passages: Bits): number {
  const outline = around(partial.outline, room);
  let merit = FOR_OUTLINE_UNIT * (outline.width + outline.depth) + FOR_INWARD_WINDOW * inwardWindows(room, outline);
  for (const other of partial.rooms) {
    merit += FOR_SHARED_UNIT * sharedLength(room, other) + FOR_INWARD_WINDOW * inwardWindows(other, outline);
    merit += FOR_DOORWAY_TAKEN * (doorwaysTaken(room, other, passages) + doorwaysTaken(other, room, passages));
  }
  return merit;
}

export function snuggestFirst(partial: PartialHouse, rooms: readonly Placed[], passages: Bits, dice: Rng): Placed[] {
  const rated = rooms.map((room) => ({ room, merit: snugness(partial, room, passages) + dice(PLACE_NOISE) }));
  return rated.sort((one, other) => other.merit - one.merit).map(({ room }) => room);
}
