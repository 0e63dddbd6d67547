import { itemAt } from '../../engine/lists.js';
import { TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { isKind } from '../rules/kinds.js';
import { checkHouse } from '../rules/legality.js';
import { possibleDoors } from '../rules/openings.js';
import type { Door, Plan } from '../rules/plan.js';
import { bitsWhere, firstBits, has, MAX_TILES } from './bits.js';
import { Variables } from './model/constraints.js';
import { adjacencyOf, BUILT, type Domains, doorsOf, ENTRANCE, turnsOf } from './model/domains.js';
import { type Model, modelOf, upperBoundOf } from './model/model.js';
import { sheetTerms } from './model/objective.js';
import { Relaxation } from './model/relaxation.js';
import { doorsFor, inPlanOrder, mostNaturalFirst, spanningDoors } from './model/routes.js';
import { finish, type Work } from './search.js';

/** Looks do not affect the total, so little is spent on doing without any one door. */
const STEPS_TO_SPARE_A_DOOR = 150;

/**
 * Natural doors to every room that doors can reach, blind to wishes and points. They lead through a bedroom only where
 * nothing else does, so under any house rules they are legal if any doors are.
 */
export function anyLegalDoors(plan: Plan): Door[] {
  if (plan.entrance === null) return [];
  const choice = mostNaturalFirst(possibleDoors(plan), plan.rooms);
  const isBedroom = (room: number): boolean => isKind(itemAt(plan.rooms, room).kind, 'any-bedroom');
  return inPlanOrder(spanningDoors(plan.entrance, choice, () => true, isBedroom));
}

/** Nothing is left to decide but the doors. */
function domainsOf(model: Model, { plan, rooms }: House): Domains {
  const domains = model.blank.copy();
  const fitting = rooms.map(() => 0);
  for (const [one, other] of possibleDoors(plan)) fitting[one] = (fitting[one] as number) | (1 << other);
  domains.affirm(BUILT, firstBits(rooms.length));
  rooms.forEach(({ room, neighbours, isEntrance }, tile) => {
    const walls = bitsWhere(rooms, (other) => neighbours.includes(other));
    domains.decide(ENTRANCE, 1 << tile, isEntrance);
    domains.affirm(turnsOf(tile), 1 << TURNS.indexOf(room.turn));
    domains.affirm(adjacencyOf(tile), walls);
    domains.deny(adjacencyOf(tile), ~walls);
    domains.deny(doorsOf(tile), ~firstBits(tile) & ~(fitting[tile] as number));
  });
  return domains;
}

/** Bars one door after another, the least natural first, wherever the total can be had without it. */
function* tidied(relaxation: Relaxation, start: Domains, settled: Domains, choice: readonly Door[]): Work<Door[]> {
  let domains = start;
  let doors = doorsFor(relaxation.model, settled);
  for (const [one, other] of choice.toReversed()) {
    if (has(domains.yes(doorsOf(one)), other)) continue;
    const without = domains.copy();
    without.deny(doorsOf(one), 1 << other);
    if (doors.some((door) => door[0] === one && door[1] === other)) {
      const answer = yield* relaxation.satisfy(without, STEPS_TO_SPARE_A_DOOR);
      if (typeof answer === 'string') continue;
      doors = doorsFor(relaxation.model, answer);
    }
    domains = without;
  }
  return doors;
}

/** `bestDoors`, a step at a time. `onBetter` hears of ever better doors on the way, for a caller that may stop early. */
export function* placingDoors(plan: Plan, onBetter?: (doors: Door[]) => void): Work<Door[]> {
  const plain = anyLegalDoors(plan);
  const checked = checkHouse({ ...plan, doors: plain });
  if (!checked.ok || plan.rooms.length > MAX_TILES) return plain;
  const variables = new Variables(plan.rooms.map((room) => room.tile));
  const model = modelOf(plan, variables, sheetTerms(variables, plan, []));
  const relaxation = new Relaxation(model);
  const start = domainsOf(model, checked.value);
  let best = start;
  for (;;) {
    const answer = yield* relaxation.satisfy(start);
    if (typeof answer === 'string') break;
    best = answer;
    start.target = upperBoundOf(model.total, best) + 1;
    onBetter?.(doorsFor(model, best));
  }
  start.target--;
  return yield* tidied(relaxation, start, best, mostNaturalFirst(possibleDoors(plan), plan.rooms));
}

/**
 * Of all legal sets of doors, one with the highest total, and among those one with few and natural doors. For a house
 * that no doors make legal, doors to every room that can be reached. Meant for up to `MAX_ROOMS_FOR_PLACED_DOORS` rooms.
 */
export function bestDoors(plan: Plan): Door[] {
  return finish(placingDoors(plan));
}
