import { isKey, textOf } from '../../../shared/text/screen.js';
import { type Doorway, doorwaysOf, toggled } from '../../art/openings.js';
import type { Cell } from '../../rules/grid.js';
import { appraisalOf, arrowOf, type Handler, inMode, ON_PLOT } from './state.js';

/** The doorway nearest to a point; with a direction, of those that lie that way. -1 if there is none. */
export function nearestDoorway(doorways: readonly Doorway[], from: Cell, direction?: Cell): number {
  const costs = doorways.map(({ at }) => {
    const [east, south] = [at.x - from.x, at.y - from.y];
    const distance = Math.abs(east) + Math.abs(south);
    const ahead = direction ? east * direction.x + south * direction.y : 1;
    // Straying aside costs double.
    return ahead > 0 ? 2 * distance - ahead : Number.POSITIVE_INFINITY;
  });
  return costs.some(Number.isFinite) ? costs.indexOf(Math.min(...costs)) : -1;
}

export const choosingDoors: Handler<'doors'> = (mode, cursor, desk, event) => {
  const { plan } = appraisalOf(desk);
  const doorways = doorwaysOf(plan);
  const chosen = Math.min(mode.chosen, doorways.length - 1);
  const doorway = doorways[chosen];
  if (doorway === undefined || isKey(event, 'escape') || textOf(event) === '/') return inMode(ON_PLOT, cursor);
  if (isKey(event, 'enter') || textOf(event) === ' ') return inMode(mode, cursor, toggled(doorway, plan));
  if (textOf(event).toLowerCase() === 'a' && desk.plan.doors)
    return inMode(mode, cursor, { move: 'doors', doors: null });
  if (isKey(event, 'ctrl-z', 'ctrl-y')) return inMode(mode, cursor, { move: isKey(event, 'ctrl-z') ? 'undo' : 'redo' });
  const arrow = arrowOf(event);
  const step = Number(isKey(event, 'tab')) - Number(isKey(event, 'shift-tab'));
  const next = arrow
    ? nearestDoorway(doorways, doorway.at, arrow)
    : (chosen + step + doorways.length) % doorways.length;
  return inMode({ on: 'doors', chosen: next < 0 ? chosen : next }, cursor);
};
