// The plainest searches there are. They know nothing but the rules, and the solver is held to them.
import { range } from '../../../src/engine/lists.js';
import { liesWithin, overlaps, TURNS } from '../../../src/home/rules/grid.js';
import { checkHouse } from '../../../src/home/rules/legality.js';
import { possibleDoors } from '../../../src/home/rules/openings.js';
import { type Plan, piecesOf } from '../../../src/home/rules/plan.js';
import { scoreHouse } from '../../../src/home/rules/scoring.js';
import { layRoom } from '../../../src/home/rules/tile.js';

export const NO_HOUSE = Number.NEGATIVE_INFINITY;

export function totalOf(plan, rivals = []) {
  const checked = checkHouse(plan);
  return checked.ok ? scoreHouse(checked.value, rivals).total : NO_HOUSE;
}

/** The highest total over every set of doors. */
export function bestOverDoors(plan: Plan, rivals = []) {
  const fitting = possibleDoors(plan);
  if (!checkHouse({ ...plan, doors: fitting }).ok) return NO_HOUSE;
  let best = NO_HOUSE;
  for (let chosen = 0; chosen < 2 ** fitting.length; chosen++) {
    const doors = fitting.filter((_, index) => (chosen >> index) & 1);
    if (doors.length >= plan.rooms.length - 1) best = Math.max(best, totalOf({ ...plan, doors }, rivals));
  }
  return best;
}

/** The highest total over every choice of tiles, places, turns, entrance and doors. */
export function bestOverHouses(plan: Plan, rivals = []) {
  const { plot, variant } = plan;
  const pieces = piecesOf(plan);
  const cells = range(plot.width).flatMap((x) => range(plot.depth).map((y) => ({ x, y })));
  const places = pieces.map((piece) =>
    TURNS.flatMap((turn) => cells.map((cell) => layRoom(piece, cell, turn))).filter((room) => liesWithin(room, plot)),
  );
  const from = (next, rooms, left) => {
    if (next === pieces.length) {
      const unused = typeof plan.unused === 'number' ? plan.unused + left.length : left;
      const entrances = variant === 'first' ? [0] : range(rooms.length);
      return Math.max(...entrances.map((entrance) => bestOverDoors({ ...plan, rooms, unused, entrance }, rivals)));
    }
    const free = places[next].filter((room) => !rooms.some((other) => overlaps(room, other)));
    const totals = free.map((room) => from(next + 1, [...rooms, room], left));
    return Math.max(from(next + 1, rooms, [...left, pieces[next]]), ...totals);
  };
  return from(0, variant === 'first' ? [plot.hall] : [], []);
}
