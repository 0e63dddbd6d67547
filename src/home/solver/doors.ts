import { TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { checkHouse } from '../rules/legality.js';
import { possibleDoors } from '../rules/openings.js';
import type { Door, Plan } from '../rules/plan.js';
import { bitsWhere, firstBits, has, MAX_TILES } from './bits.js';
import { type Brief, briefOf, ceilingOf } from './brief.js';
import { Reasoner } from './reasoner.js';
import { doorsFor, inPlanOrder, mostNaturalFirst, spread } from './routes.js';
import { finish, type Work } from './search.js';
import { BUILT, doorsOf, ENTRANCE, type Sketch, turnsOf, wallsOf } from './sketch.js';

/** Looks do not affect the total, so little is spent on doing without any one door. */
const STEPS_TO_SPARE_A_DOOR = 150;

/** Natural doors to every room that doors can reach, blind to wishes and points. */
export function anyLegalDoors(plan: Plan): Door[] {
  if (plan.entrance === null) return [];
  const choice = mostNaturalFirst(possibleDoors(plan), plan.rooms);
  return inPlanOrder(spread(new Set([plan.entrance]), choice, () => true));
}

/** A sketch in which nothing is left to decide but the doors. */
function sketchOf(brief: Brief, { plan, rooms }: House): Sketch {
  const sketch = brief.blank.copy();
  const fitting = rooms.map(() => 0);
  for (const [one, other] of possibleDoors(plan)) fitting[one] = (fitting[one] as number) | (1 << other);
  sketch.affirm(BUILT, firstBits(rooms.length));
  rooms.forEach(({ room, neighbours, isEntrance }, tile) => {
    const walls = bitsWhere(rooms, (other) => neighbours.includes(other));
    sketch.decide(ENTRANCE, 1 << tile, isEntrance);
    sketch.affirm(turnsOf(tile), 1 << TURNS.indexOf(room.turn));
    sketch.affirm(wallsOf(tile), walls);
    sketch.deny(wallsOf(tile), ~walls);
    sketch.deny(doorsOf(tile), ~firstBits(tile) & ~(fitting[tile] as number));
  });
  return sketch;
}

/** Bars one door after another, the least natural first, wherever the total can be had without it. */
function* tidied(reasoner: Reasoner, start: Sketch, settled: Sketch, choice: readonly Door[]): Work<Door[]> {
  let sketch = start;
  let doors = doorsFor(reasoner.brief, settled);
  for (const [one, other] of choice.toReversed()) {
    if (has(sketch.yes(doorsOf(one)), other)) continue;
    const without = sketch.copy();
    without.deny(doorsOf(one), 1 << other);
    if (doors.some((door) => door[0] === one && door[1] === other)) {
      const answer = yield* reasoner.settle(without, STEPS_TO_SPARE_A_DOOR);
      if (typeof answer === 'string') continue;
      doors = doorsFor(reasoner.brief, answer);
    }
    sketch = without;
  }
  return doors;
}

/** `bestDoors`, a step at a time. */
export function* placingDoors(plan: Plan): Work<Door[]> {
  const plain = anyLegalDoors(plan);
  const checked = checkHouse({ ...plan, doors: plain });
  if (!checked.ok || plan.rooms.length > MAX_TILES) return plain;
  const tiles = plan.rooms.map((room) => room.tile);
  const reasoner = new Reasoner(briefOf(plan, tiles, []));
  const start = sketchOf(reasoner.brief, checked.value);
  let best = start;
  for (;;) {
    const answer = yield* reasoner.settle(start);
    if (typeof answer === 'string') break;
    best = answer;
    start.target = ceilingOf(reasoner.brief, best) + 1;
  }
  start.target--;
  return yield* tidied(reasoner, start, best, mostNaturalFirst(possibleDoors(plan), plan.rooms));
}

/**
 * Of all legal sets of doors, one with the highest total, and among those one with few and natural doors. For a house
 * that no doors make legal, doors to every room that can be reached. Meant for up to `MAX_ROOMS_FOR_PLACED_DOORS` rooms.
 */
export function bestDoors(plan: Plan): Door[] {
  return finish(placingDoors(plan));
}
