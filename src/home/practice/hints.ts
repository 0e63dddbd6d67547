import { overlaps } from '../rules/grid.js';
import { type House, layoutOf, reachableRooms } from '../rules/house.js';
import { builtRooms, type Plan, type PlanWithDoors } from '../rules/plan.js';
import type { LineId } from '../rules/scoring.js';
import type { Room } from '../rules/tile.js';
import { type Change, everyImprovement, type Improvement } from '../solver/improvements.js';
import { type Solution, solutionOf } from '../solver/incumbent.js';
import { finish } from '../solver/search.js';

// What to do next: the smallest gain that one change gives, or else one step towards the best house.

/** Plain JSON. */
export type Hint =
  | { readonly kind: 'illegal' }
  | { readonly kind: 'reached' }
  | {
      readonly kind: 'gain' | 'towards-best';
      readonly change: Change;
      /** The rooms that it lays. */
      readonly rooms: readonly Room[];
      /** The house to draw: after the gain, or with the one room laid. */
      readonly house: PlanWithDoors;
      readonly gain: number;
      readonly lines: readonly LineId[];
    };

export function liesIn({ rooms }: Plan, { id, x, y, turn }: Room): boolean {
  return rooms.some((room) => room.id === id && room.x === x && room.y === y && room.turn === turn);
}

/** Of the changes that take the house past a total, each made as well as it can be, the one that gains least. */
export function smallestGain(built: Solution, rivals: readonly House[], past: number): Hint | undefined {
  const keyOf = ({ change }: Improvement): string =>
    [change.code, 'piece' in change && change.piece.id, 'other' in change && change.other.id].join();
  const seen = new Set<string>();
  const [least] = finish(everyImprovement(built.house, rivals))
    .filter((found) => seen.size < seen.add(keyOf(found)).size && built.total + found.gain > past)
    .sort((one, other) => one.gain - other.gain);
  if (least === undefined) return undefined;
  const { change, gain, lines, plan } = least;
  const rooms = plan.rooms.filter((room) => !liesIn(built.house.plan, room));
  return { kind: 'gain', change, rooms, house: plan, gain, lines };
}

/** The best house, slid over the plot to where most of its rooms lie as the builder's do. */
function aligned(best: PlanWithDoors, own: Plan, rivals: readonly House[]): PlanWithDoors {
  const shifts = builtRooms(own).flatMap((room) => {
    const same = best.rooms.find(({ id, turn }) => id === room.id && turn === room.turn);
    return same && own.variant === 'full' ? { x: room.x - same.x, y: room.y - same.y } : [];
  });
  const total = solutionOf(best, rivals)?.total;
  const slid = shifts
    .map(({ x, y }) => ({ ...best, rooms: best.rooms.map((room) => ({ ...room, x: room.x + x, y: room.y + y })) }))
    .filter((plan) => solutionOf(plan, rivals)?.total === total);
  const agreement = ({ rooms }: Plan): number => rooms.filter((room) => liesIn(own, room)).length;
  return slid.reduce((one, other) => (agreement(other) > agreement(one) ? other : one), best);
}

/** Rooms are laid from the entrance on. Whatever is in the way, or is not in the best house at all, goes back to the hand. */
export function stepTowards(best: PlanWithDoors, own: PlanWithDoors, rivals: readonly House[]): Hint {
  const goal = aligned(best, own, rivals);
  const next = reachableRooms(layoutOf(goal), () => true).find(({ room }) => !liesIn(own, room))?.room;
  const astray = builtRooms(own).find(
    (room) => !liesIn(goal, room) && room.id !== next?.id && (!next || overlaps(room, next)),
  );
  const step = { kind: 'towards-best', rooms: [], house: own, gain: 0, lines: [] } as const;
  if (astray) return { ...step, change: { code: 'remove', piece: astray } };
  if (next === undefined) return { ...step, change: { code: 'doors' } };
  const others = own.rooms.filter(({ id }) => id !== next.id);
  return {
    ...step,
    change: { code: others.length < own.rooms.length ? 'move' : 'add', piece: next },
    rooms: [next],
    house: { ...own, rooms: [...others, next], doors: [], entrance: null },
  };
}
