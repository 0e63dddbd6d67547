import { useMemo } from 'preact/hooks';
import { editOf, isEdit } from '../referee/play/building.js';
import type { Move } from '../referee/play/moves.js';
import type { View } from '../referee/play/view.js';
import { applyEdit } from '../rules/edits.js';
import type { Plan } from '../rules/plan.js';
import type { SeatPage } from './page.js';

/** The same object for as long as its contents stay, though every rival's move brings a new copy. */
export function useStable<Value>(value: Value): Value {
  return useMemo(() => value, [JSON.stringify(value)]);
}

function afterMove(house: Plan, move: Move, { isBox, box }: View): Plan {
  const edit = isEdit(move) ? editOf(move, house, { isBox, set: box ?? { tiles: [], plots: [] } }) : undefined;
  const next = edit?.ok ? applyEdit(house, edit.value) : undefined;
  return next?.ok ? next.value : house;
}

/** The house with the edits that are still on their way, so that building goes on at full speed over a bad link. */
export function useOwnHouse({ own, pending, view }: SeatPage): Plan {
  const moves = pending.flatMap((request) => (request.type === 'play' ? request.moves : []));
  return useStable(moves.reduce((house, move) => afterMove(house, move, view), own.house));
}
