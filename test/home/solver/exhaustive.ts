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

/** The legal house for every set of doors. */
function withEachSetOfDoors(plan: Plan) {
  const fitting = possibleDoors(plan);
  if (!checkHouse({ ...plan, doors: fitting }).ok) return [];
  return range(2 ** fitting.length).flatMap((chosen) => {
    const doors = fitting.filter((_, index) => (chosen >> index) & 1);
    const checked = doors.length >= plan.rooms.length - 1 && checkHouse({ ...plan, doors });
    return checked.ok ? [checked.value] : [];
  });
}

export function bestOverDoors(plan: Plan) {
  return withEachSetOfDoors(plan).reduce((best, house) => Math.max(best, scoreHouse(house).total), NO_HOUSE);
}

/** Visits the legal house for every choice of tiles, places, turns, entrance and doors. */
export function eachHouse(plan: Plan, visit) {
  const { plot, variant } = plan;
  const pieces = piecesOf(plan);
  const cells = range(plot.width).flatMap((x) => range(plot.depth).map((y) => ({ x, y })));
  const places = pieces.map((piece) =>
    TURNS.flatMap((turn) => cells.map((cell) => layRoom(piece, cell, turn))).filter((room) => liesWithin(room, plot)),
  );
  const from = (next, rooms, left) => {
    if (next === pieces.length) {
      const unused = typeof plan.unused === 'number' ? plan.unused + left.length : left;
      for (const entrance of variant === 'first' ? [0] : range(rooms.length)) {
        for (const house of withEachSetOfDoors({ ...plan, rooms, unused, entrance })) visit(house);
      }
      return;
    }
    from(next + 1, rooms, [...left, pieces[next]]);
    for (const room of places[next])
      if (!rooms.some((other) => overlaps(room, other))) from(next + 1, [...rooms, room], left);
  };
  from(0, variant === 'first' ? [plot.hall] : [], []);
}
