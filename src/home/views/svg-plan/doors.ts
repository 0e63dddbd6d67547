import { sumOf } from '../../../engine/lists.js';
import { overlaps, type Rectangle, wallLength } from '../../rules/grid.js';
import { areaOf, type Room } from '../../rules/tile.js';
import type { Opening } from '../landmarks.js';
import { scaled, sharedArea, WallFrame } from './geometry.js';
import { CELL } from './svg.js';
import { doorSign, JAMB, LEAF } from './walls.js';

/** A door as it opens, with the floor that it sweeps. */
export interface DoorSwing {
  readonly markup: string;
  readonly sweep: Rectangle;
  /** How unwelcome it is there, the other doors aside. */
  readonly cost: number;
}

/** Each door chooses again once it has seen the choices of the others. */
const ROUNDS = 3;
const COST_OF_A_CLASH = 50;

/** A door likes clear floor to open onto, and avoids corridors and garages. */
function costOf(sweep: Rectangle, rooms: readonly Room[], furniture: readonly Rectangle[]): number {
  const into = rooms.find((room) => overlaps(scaled(room), sweep));
  if (into === undefined) return Number.POSITIVE_INFINITY;
  const clear = areaOf(into) - sumOf(furniture, (piece) => sharedArea(scaled(into), piece)) / CELL ** 2;
  const appeal = into.kind === 'garage' ? 1 : into.kind === 'corridor' ? Math.min(2, clear) : clear;
  return sumOf(furniture, (piece) => sharedArea(piece, sweep)) / 20 - Math.min(appeal, 12);
}

function possibleSwings(
  { room, side, unit }: Opening,
  rooms: readonly Room[],
  furniture: readonly Rectangle[],
): DoorSwing[] {
  const frame = new WallFrame(room, side, unit);
  // The leaf comes to rest towards the nearer corner.
  const isNearStart = 2 * unit < wallLength(room, side) - 1;
  const isHingedLeft = isNearStart === (side === 'north' || side === 'east');
  return [1, -1].map((swing) => {
    const sweep = frame.locate({ x: JAMB - 2, y: swing > 0 ? 0 : -LEAF, width: LEAF + 4, depth: LEAF });
    return { markup: frame.draw(doorSign(swing, isHingedLeft)), sweep, cost: costOf(sweep, rooms, furniture) };
  });
}

/** Chooses the side that each door opens to, so that doors miss the furniture and each other. */
export function chooseDoorSwings(
  openings: readonly Opening[],
  rooms: readonly Room[],
  furniture: readonly Rectangle[],
): DoorSwing[] {
  const choices = openings.map((opening) => possibleSwings(opening, rooms, furniture));
  const hung: DoorSwing[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    choices.forEach((ways, door) => {
      const burden = ({ sweep, cost }: DoorSwing): number =>
        cost + COST_OF_A_CLASH * hung.filter((other, index) => index !== door && overlaps(other.sweep, sweep)).length;
      hung[door] = ways.reduce((best, way) => (burden(way) < burden(best) ? way : best));
    });
  }
  return hung;
}
