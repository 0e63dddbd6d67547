import { range } from '../../../engine/lists.js';
import { liesWithin, overlaps, type Rectangle, unitsFacing } from '../../rules/grid.js';
import { distanceToRoad } from '../../rules/openings.js';
import type { Plan } from '../../rules/plan.js';
import { BARE_WALLS, type Room } from '../../rules/tile.js';
import type { Opening } from '../landmarks.js';
import { framesOf, scaled } from './geometry.js';
import { box, CELL, COLOURS, path, placed, stroke } from './svg.js';

const MOST_TREES = 4;
const TREE_SPACING = 4;

/** The paving from these units of a room's road-side wall to the road, if the way is clear. */
function pavingFrom(room: Room, units: number, margin: number, { plot, rooms }: Plan): Rectangle[] {
  const reach = distanceToRoad(room, plot);
  const isClear = rooms.every((other) => (unitsFacing(room, plot.road, other, reach) & units) === 0);
  if (!isClear || !liesWithin(room, plot)) return [];
  return framesOf(room, { ...BARE_WALLS, [plot.road]: units }).map((frame) =>
    frame.locate({ x: margin, y: -reach * CELL - 3, width: frame.length - 2 * margin, depth: reach * CELL + 3 }),
  );
}

function crown(radius: number, lobes: number): string {
  const point = (lobe: number): string =>
    [Math.cos, Math.sin].map((of) => Math.round(radius * of((2 * Math.PI * lobe) / lobes))).join(' ');
  const arc = Math.round((3.6 * radius) / lobes);
  return `M${point(0)}${range(lobes)
    .map((lobe) => `A${arc} ${arc} 0 0 1 ${point(lobe + 1)}`)
    .join('')}`;
}

const TREE = [
  path(crown(62, 11), { fill: '#cbe0b3', ...stroke('#9dbd84', 2) }),
  path(crown(34, 7), { fill: '#d9e9c5', ...stroke('#b3cd9b', 1.5) }),
].join('');

/** Trees take clear squares of four cells, the farthest from the middle of the plot first. */
function treesAround(taken: readonly Rectangle[], { plot }: Plan): string[] {
  const remoteness = ({ x, y }: Rectangle): number => (x + 1 - plot.width / 2) ** 2 + (y + 1 - plot.depth / 2) ** 2;
  const squares = range(plot.depth - 1)
    .flatMap((y) => range(plot.width - 1).map((x) => ({ x, y, width: 2, depth: 2 })))
    .filter((square) => !taken.some((area) => overlaps(area, scaled(square))))
    .sort((one, other) => remoteness(other) - remoteness(one));
  const planted: Rectangle[] = [];
  for (const square of squares) {
    const isApart = planted.every(({ x, y }) => Math.abs(x - square.x) + Math.abs(y - square.y) >= TREE_SPACING);
    if (isApart && planted.length < MOST_TREES) planted.push(square);
  }
  return planted.map(({ x, y }, index) => placed((x + 1) * CELL, (y + 1) * CELL, TREE, index * 40, 1.1 - index * 0.1));
}

/** The path to the entrance, the drives to the gates, and a few trees. None of it counts in the game. */
export function gardenOf(plan: Plan, entrance: Opening | undefined, hasTrees: boolean): string {
  const { road } = plan.plot;
  const paved = [
    ...(entrance?.side === road ? pavingFrom(entrance.room, 1 << entrance.unit, 19, plan) : []),
    ...plan.rooms.flatMap((room) => pavingFrom(room, room.gate[road], 12, plan)),
  ];
  return [
    ...paved.map(({ x, y, width, depth }) => box(x, y, width, depth, { fill: COLOURS.paving })),
    ...(hasTrees ? treesAround([...paved, ...plan.rooms.map(scaled)], plan) : []),
  ].join('');
}
