import { type Bits, countBits, has, isSingle, lowest } from './bits.js';
import { type Brief, ceilingOf, KEPT, PROMISED } from './brief.js';
import { amountOf } from './claims.js';
import { followLink } from './links.js';
import { BUILT, doorsOf, ENTRANCE, OPEN_TO_GUESTS, QUIET, type Sketch, turnsOf, wallsOf } from './sketch.js';

// Every step here must hold for every legal house: a step that guesses would make a proof false.

const EVERYTHING: Bits = -1;

/** Only built rooms have turns, walls and doors; a room has one turn; a door needs a wall. */
function followTiles({ tiles }: Brief, sketch: Sketch): void {
  for (let tile = 0; tile < tiles.length; tile++) {
    const turns = turnsOf(tile);
    const walls = wallsOf(tile);
    if (sketch.possible(turns) === 0) sketch.deny(BUILT, 1 << tile);
    if (!has(sketch.possible(BUILT), tile)) {
      sketch.deny(turns, EVERYTHING);
      sketch.deny(walls, EVERYTHING);
    }
    sketch.deny(doorsOf(tile), ~sketch.possible(walls));
    sketch.affirm(walls, sketch.yes(doorsOf(tile)));
    if (sketch.yes(turns) | sketch.yes(walls)) sketch.affirm(BUILT, 1 << tile);
    if (sketch.yes(turns)) sketch.deny(turns, ~(1 << lowest(sketch.yes(turns))));
    else if (has(sketch.yes(BUILT), tile) && isSingle(sketch.possible(turns))) {
      sketch.affirm(turns, sketch.possible(turns));
    }
  }
  for (let row = ENTRANCE; row <= OPEN_TO_GUESTS; row++) {
    sketch.affirm(BUILT, sketch.yes(row));
    sketch.deny(row, ~sketch.possible(BUILT));
  }
}

/** A house has one entrance, and a quiet room has one way in. */
function followWaysIn(sketch: Sketch): void {
  for (let rest = sketch.yes(QUIET); rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const doors = doorsOf(lowest(rest));
    if (sketch.yes(BUILT) & ~bit) sketch.deny(ENTRANCE, bit);
    if (sketch.yes(ENTRANCE) & bit) sketch.deny(BUILT, ~bit);
    if (sketch.yes(doors)) sketch.deny(doors, ~(1 << lowest(sketch.yes(doors))));
    sketch.deny(doors, sketch.yes(QUIET));
  }
  const entrances = sketch.possible(ENTRANCE);
  if (entrances === 0) sketch.isBroken = true;
  else if (sketch.yes(ENTRANCE)) sketch.deny(ENTRANCE, ~(1 << lowest(sketch.yes(ENTRANCE))));
  else if (isSingle(entrances)) sketch.affirm(ENTRANCE, entrances);
}

/** The rooms that doors could lead to. No route goes on through a quiet room. */
function reach(sketch: Sketch, start: Bits, within: Bits): Bits {
  let reached = start & within;
  for (let waiting = reached; waiting !== 0; ) {
    const next = sketch.possible(doorsOf(lowest(waiting))) & within & ~reached;
    reached |= next;
    waiting = (waiting & (waiting - 1)) | (next & ~sketch.yes(QUIET));
  }
  return reached;
}

function followRoutes({ bedrooms }: Brief, sketch: Sketch): void {
  const built = sketch.yes(BUILT);
  const passages = built & ~sketch.yes(QUIET);
  const start = passages === 0 ? sketch.possible(ENTRANCE) : passages & -passages;
  sketch.deny(BUILT, ~reach(sketch, start, EVERYTHING));
  if (sketch.yes(OPEN_TO_GUESTS)) sketch.deny(OPEN_TO_GUESTS, ~reach(sketch, sketch.possible(ENTRANCE), ~bedrooms));
  for (let rest = isSingle(built) ? 0 : built; rest !== 0; rest &= rest - 1) {
    const doors = doorsOf(lowest(rest));
    if (isSingle(sketch.possible(doors))) sketch.affirm(doors, sketch.possible(doors));
  }
}

/** The rooms must fit on the plot, and within the perimeter, which holds the most as a square. */
function followSize({ areas, smallestFirst, plotArea }: Brief, sketch: Sketch): void {
  const capacity = Math.min(plotArea, sketch.maxArea, Math.floor(sketch.maxPerimeter ** 2 / 16));
  const open = sketch.undecided(BUILT);
  let spare = capacity - amountOf(sketch.yes(BUILT), areas);
  let rooms = countBits(sketch.yes(BUILT));
  sketch.minRooms = Math.max(sketch.minRooms, rooms);
  if (rooms + countBits(open) === sketch.minRooms) sketch.affirm(BUILT, open);
  if (spare < 0) sketch.isBroken = true;
  // The largest tile that still fits beside the smallest ones that make up the number.
  let largest = spare;
  for (const tile of smallestFirst) {
    if (!has(open, tile)) continue;
    const area = areas[tile] as number;
    if (area > largest) sketch.deny(BUILT, 1 << tile);
    if (area > spare) continue;
    spare -= area;
    rooms++;
    if (rooms < sketch.minRooms) largest = spare;
  }
  sketch.maxRooms = rooms;
  if (rooms < sketch.minRooms) sketch.isBroken = true;
}

/** Waives the lines that are lost, promises those that the target cannot do without, and enforces the promises. */
function followLines(brief: Brief, sketch: Sketch, blame: number[]): void {
  const slack = ceilingOf(brief, sketch) - sketch.target;
  if (slack < 0) sketch.isBroken = true;
  for (const { row, gain, claim } of brief.lines) {
    if (sketch.isBroken) return;
    if (sketch.yes(row) & KEPT || !(sketch.possible(row) & PROMISED)) continue;
    const truth = claim.truth(sketch);
    if (truth === true) sketch.affirm(row, PROMISED | KEPT);
    else if (truth === false) sketch.deny(row, PROMISED);
    else if (gain > slack || sketch.yes(row) & PROMISED) {
      sketch.affirm(row, PROMISED);
      claim.enforce(sketch, true);
    }
    if (sketch.isBroken) blame[row] = (blame[row] as number) + 1;
  }
}

/**
 * Adds to a sketch all that plainly follows from it. False if no house can match it and reach its target.
 * `blame` counts, by row, the contradictions that each line and link ran into.
 */
export function deduce(brief: Brief, sketch: Sketch, blame: number[]): boolean {
  while (sketch.hasNews && !sketch.isBroken) {
    sketch.hasNews = false;
    followTiles(brief, sketch);
    for (const link of brief.links) {
      if (sketch.isBroken) return false;
      followLink(link, sketch);
      if (sketch.isBroken) blame[link.row] = (blame[link.row] as number) + 1;
    }
    followSize(brief, sketch);
    followLines(brief, sketch, blame);
    followWaysIn(sketch);
    followRoutes(brief, sketch);
  }
  return !sketch.isBroken;
}
