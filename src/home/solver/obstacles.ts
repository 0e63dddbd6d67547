import { TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { isGrey } from '../rules/kinds.js';
import { checkHouse } from '../rules/legality.js';
import { mayBeEntrance } from '../rules/limits.js';
import { type Plan, piecesOf } from '../rules/plan.js';
import { freeUnits, layRoom } from '../rules/tile.js';
import type { Violation } from '../rules/violations.js';
import { printedHallOf, rebuilt } from './hand.js';
import { fitsPlot } from './instance.js';

export type Obstacle =
  | { readonly code: 'broken-rule'; readonly violation: Violation }
  | {
      readonly code:
        | 'no-tiles'
        | 'only-grey-tiles'
        | 'nothing-fits'
        | 'no-way-in'
        | 'only-private-rooms'
        | 'no-room-by-hall';
    };

/** A rule that every house from these tiles breaks, however they are laid. */
export function alwaysBroken(plan: Plan, rivals: readonly House[]): Violation | undefined {
  const hall = printedHallOf(plan);
  const bare = { ...rebuilt(plan, hall ? [hall] : [], [], 0), entrance: hall ? 0 : null };
  const others = rivals.map((rival) => rival.plan);
  const checked = checkHouse(bare, others);
  return checked.ok ? undefined : checked.problems.find(({ code }) => code !== 'nothing-built');
}

/** For a plan whose search ended with no house. Not even the smallest one works: one room, or one by the printed hall. */
export function whyNoHouse(plan: Plan, rivals: readonly House[]): Obstacle {
  const violation = alwaysBroken(plan, rivals);
  if (violation) return { code: 'broken-rule', violation };
  const pieces = piecesOf(plan);
  if (pieces.length === 0) return { code: 'no-tiles' };
  if (plan.variant === 'first' && pieces.every(({ tile }) => isGrey(tile.kind))) return { code: 'only-grey-tiles' };
  const rooms = pieces.flatMap((piece) => TURNS.map((turn) => layRoom(piece, { x: 0, y: 0 }, turn)));
  const fitting = rooms.filter((room) => fitsPlot(room, plan));
  if (fitting.length === 0) return { code: 'nothing-fits' };
  if (plan.variant === 'first') return { code: 'no-room-by-hall' };
  const facingRoad = fitting.filter((room) => freeUnits(room, plan.plot.road) !== 0);
  const isRuledOut = facingRoad.length > 0 && facingRoad.every(({ kind }) => !mayBeEntrance(kind, plan.rules));
  return { code: isRuledOut ? 'only-private-rooms' : 'no-way-in' };
}
