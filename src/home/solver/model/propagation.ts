import { type Bits, countBits, has, isSingle, lowest } from '../bits.js';
import { amountOf, propagateChannel } from './constraints.js';
import {
  adjacencyOf,
  BUILT,
  DEAD_END,
  type Domains,
  doorsOf,
  ENTRANCE,
  NO_LIMIT,
  OPEN_TO_GUESTS,
  turnsOf,
} from './domains.js';
import { KEPT, type Model, type Objective, PROMISED, upperBoundOf } from './model.js';

// Every step here must hold for every legal house: a step that guesses would make a proof false.

const EVERYTHING: Bits = -1;

/** Only built rooms have turns, walls and doors; a room has one turn; a door needs a wall. */
function propagateTiles({ tiles }: Model, domains: Domains): void {
  for (let tile = 0; tile < tiles.length; tile++) {
    const turns = turnsOf(tile);
    const walls = adjacencyOf(tile);
    if (domains.possible(turns) === 0) domains.deny(BUILT, 1 << tile);
    if (!has(domains.possible(BUILT), tile)) {
      domains.deny(turns, EVERYTHING);
      domains.deny(walls, EVERYTHING);
    }
    domains.deny(doorsOf(tile), ~domains.possible(walls));
    domains.affirm(walls, domains.yes(doorsOf(tile)));
    if (domains.yes(turns) | domains.yes(walls)) domains.affirm(BUILT, 1 << tile);
    if (domains.yes(turns)) domains.deny(turns, ~(1 << lowest(domains.yes(turns))));
    else if (has(domains.yes(BUILT), tile) && isSingle(domains.possible(turns))) {
      domains.affirm(turns, domains.possible(turns));
    }
  }
  for (let row = ENTRANCE; row <= OPEN_TO_GUESTS; row++) {
    domains.affirm(BUILT, domains.yes(row));
    domains.deny(row, ~domains.possible(BUILT));
  }
}

/** A house has one entrance, and a dead end has one way in. */
function propagateWaysIn({ oneWayIn }: Model, domains: Domains): void {
  domains.affirm(DEAD_END, domains.yes(BUILT) & oneWayIn);
  for (let rest = domains.yes(DEAD_END); rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    const doors = doorsOf(lowest(rest));
    if (domains.yes(BUILT) & ~bit) domains.deny(ENTRANCE, bit);
    if (domains.yes(ENTRANCE) & bit) domains.deny(BUILT, ~bit);
    if (domains.yes(doors)) domains.deny(doors, ~(1 << lowest(domains.yes(doors))));
    domains.deny(doors, domains.yes(DEAD_END));
  }
  const entrances = domains.possible(ENTRANCE);
  if (entrances === 0) domains.hasFailed = true;
  else if (domains.yes(ENTRANCE)) domains.deny(ENTRANCE, ~(1 << lowest(domains.yes(ENTRANCE))));
  else if (isSingle(entrances)) domains.affirm(ENTRANCE, entrances);
}

/** The rooms that doors could lead to. No route goes on through a dead end or one of `stops`. */
function reach(domains: Domains, start: Bits, stops: Bits): Bits {
  let reached = start;
  for (let waiting = start & ~stops; waiting !== 0; ) {
    const next = domains.possible(doorsOf(lowest(waiting))) & ~reached;
    reached |= next;
    waiting = (waiting & (waiting - 1)) | (next & ~stops & ~domains.yes(DEAD_END));
  }
  return reached;
}

function propagateRoutes({ bedrooms, needOpenRoute }: Model, domains: Domains): void {
  const built = domains.yes(BUILT);
  const passages = built & ~domains.yes(DEAD_END);
  const start = passages === 0 ? domains.possible(ENTRANCE) : passages & -passages;
  domains.deny(BUILT, ~reach(domains, start, 0));
  if (needOpenRoute | domains.yes(OPEN_TO_GUESTS)) {
    const hidden = ~reach(domains, domains.possible(ENTRANCE), bedrooms);
    domains.deny(OPEN_TO_GUESTS, hidden);
    domains.deny(BUILT, hidden & needOpenRoute);
    const inner = ((built & needOpenRoute) | domains.yes(OPEN_TO_GUESTS)) & ~domains.possible(ENTRANCE);
    for (let rest = inner; rest !== 0; rest &= rest - 1) {
      const ways = domains.possible(doorsOf(lowest(rest))) & ~bedrooms & ~domains.yes(DEAD_END);
      if (isSingle(ways)) domains.affirm(doorsOf(lowest(rest)), ways);
    }
  }
  for (let rest = isSingle(built) ? 0 : built; rest !== 0; rest &= rest - 1) {
    const doors = doorsOf(lowest(rest));
    if (isSingle(domains.possible(doors))) domains.affirm(doors, domains.possible(doors));
  }
}

/** The rooms must fit on the plot, and within the perimeter, which holds the most as a square. */
function propagateSize({ areas, smallestFirst, plotArea }: Model, domains: Domains): void {
  const capacity = Math.min(plotArea, domains.maxArea, Math.floor(domains.maxPerimeter ** 2 / 16));
  const open = domains.undecided(BUILT);
  let spare = capacity - amountOf(domains.yes(BUILT), areas);
  let rooms = countBits(domains.yes(BUILT));
  domains.minRooms = Math.max(domains.minRooms, rooms);
  if (rooms + countBits(open) === domains.minRooms) domains.affirm(BUILT, open);
  if (spare < 0) domains.hasFailed = true;
  // The largest tile that still fits beside the smallest ones that make up the number.
  let largest = spare;
  for (const tile of smallestFirst) {
    if (!has(open, tile)) continue;
    const area = areas[tile] as number;
    if (area > largest) domains.deny(BUILT, 1 << tile);
    if (area > spare) continue;
    spare -= area;
    rooms++;
    if (rooms < domains.minRooms) largest = spare;
  }
  domains.maxRooms = rooms;
  if (rooms < domains.minRooms) domains.hasFailed = true;
}

/** Waives the soft constraints that are lost, promises those that the target needs, and enforces the promises. */
function propagateObjective(objective: Objective, target: number, domains: Domains, failures: number[]): void {
  const slack = upperBoundOf(objective, domains) - target;
  if (slack < 0) domains.hasFailed = true;
  for (const { row, gain, constraint } of objective.soft) {
    if (domains.hasFailed) return;
    if (domains.yes(row) & KEPT || !(domains.possible(row) & PROMISED)) continue;
    const truth = constraint.truth(domains);
    if (truth === true) domains.affirm(row, PROMISED | KEPT);
    else if (truth === false) domains.deny(row, PROMISED);
    else if (gain > slack || domains.yes(row) & PROMISED) {
      domains.affirm(row, PROMISED);
      constraint.enforce(domains, true);
    }
    if (domains.hasFailed) failures[row] = (failures[row] as number) + 1;
  }
}

/**
 * Constraint propagation, to a fixed point. False if no house within the domains reaches their target.
 * `failures` counts, by row, the contradictions that each line and channel ran into.
 */
export function propagate(model: Model, domains: Domains, failures: number[]): boolean {
  while (domains.hasChanged && !domains.hasFailed) {
    domains.hasChanged = false;
    propagateTiles(model, domains);
    for (const channel of model.channels) {
      if (domains.hasFailed) return false;
      propagateChannel(channel, model.channels, domains);
      if (domains.hasFailed) failures[channel.row] = (failures[channel.row] as number) + 1;
    }
    propagateSize(model, domains);
    propagateObjective(model.total, domains.target, domains, failures);
    if (domains.maxFlawScore < NO_LIMIT) propagateObjective(model.flaws, -domains.maxFlawScore, domains, failures);
    propagateWaysIn(model, domains);
    propagateRoutes(model, domains);
  }
  return !domains.hasFailed;
}
