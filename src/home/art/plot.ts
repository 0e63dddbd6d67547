import type { Language } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import type { Parts } from '../../shared/text/svg-parts.js';
import { columnName } from '../formats/notation.js';
import {
  liesWithin,
  overlaps,
  type Rectangle,
  runsWestToEast,
  SIDES,
  type Side,
  unitsFacing,
  wallLength,
} from '../rules/grid.js';
import { distanceToRoad } from '../rules/openings.js';
import type { Plan, Plot } from '../rules/plan.js';
import { BARE_WALLS, type Room } from '../rules/tile.js';
import type { Opening } from './openings.js';
import { box, CELL, COLOURS, cellsOf, disc, framesOf, path, placed, scaled, stroke, WallFrame } from './svg.js';
import { svgText, textWidth } from './svg-text.js';
import { TEXT_PLAN_WORDS } from './words.js';

const ROAD_WIDTH = 78;
const PAVEMENT = 28;
const NAMES_WIDTH = 44;
const LARGEST_NAMES = 32;

/** What the grounds add to the plot on a side: the road, or the names of columns or rows. */
function marginOn({ road }: Plot, side: Side): number {
  return side === road ? ROAD_WIDTH : NAMES_WIDTH;
}

/** `cells` with the plot's margins around them, in a picture's units. */
export function withMargins(plot: Plot, cells: Rectangle = cellsOf(plot)): Rectangle {
  const [left, top] = [marginOn(plot, 'west'), marginOn(plot, 'north')];
  const [width, depth] = [
    cells.width * CELL + left + marginOn(plot, 'east'),
    cells.depth * CELL + top + marginOn(plot, 'south'),
  ];
  return { x: -left, y: -top, width, depth };
}

/** The plot, and as far beyond it as these rooms reach. */
export function cellsShown(plot: Plot, rooms: readonly Rectangle[]): Rectangle {
  const width = Math.max(plot.width, ...rooms.map((room) => room.x + room.width));
  return { x: 0, y: 0, width, depth: Math.max(plot.depth, ...rooms.map((room) => room.y + room.depth)) };
}

function roadOf(plot: Plot, lang: Language): string {
  const frame = new WallFrame(cellsOf(plot), plot.road, 0, wallLength(plot, plot.road));
  const [middle, centre] = [frame.length / 2, -(ROAD_WIDTH + PAVEMENT) / 2];
  const type = { size: 24, isBold: true, colour: COLOURS.paper, anchor: 'middle' } as const;
  const name = TEXT_PLAN_WORDS[lang].road.toUpperCase();
  const gap = textWidth(name, type) / 2 + 24;
  return frame.draw(
    [
      box(-NAMES_WIDTH, -ROAD_WIDTH, frame.length + 2 * NAMES_WIDTH, ROAD_WIDTH, { fill: COLOURS.road }),
      box(-NAMES_WIDTH, -PAVEMENT, frame.length + 2 * NAMES_WIDTH, PAVEMENT, { fill: COLOURS.paving }),
      path(
        `M${middle - gap} ${centre}H${-NAMES_WIDTH}M${middle + gap} ${centre}H${frame.length + NAMES_WIDTH}`,
        stroke(COLOURS.paper, 3, '36 28'),
      ),
      placed(middle, centre, svgText(0, 8, name, type), plot.road === 'south' ? 180 : 0),
    ].join(''),
  );
}

function cellNames(plot: Plot, side: Side, size: number): string {
  const type = { size, colour: COLOURS.faint, anchor: 'middle' } as const;
  const far = wallLength(plot, runsWestToEast(side) ? 'east' : 'north') * CELL;
  const offset = side === 'north' || side === 'west' ? -25 : far + 25;
  const names = range(wallLength(plot, side)).map((unit) =>
    runsWestToEast(side)
      ? svgText((unit + 0.5) * CELL, offset + size / 2.75, columnName(unit), type)
      : svgText(offset, (unit + 0.5) * CELL + size / 2.75, String(unit + 1), type),
  );
  return names.join('');
}

/** The empty plot: lawn, grid, fence, road, and the names of columns and rows. */
export function plotSvg(plot: Plot, lang: Language, magnification = 1): string {
  const [width, depth] = [plot.width * CELL, plot.depth * CELL];
  const grid = [
    ...range(plot.width).map((x) => `M${x * CELL} 0V${depth}`),
    ...range(plot.depth).map((y) => `M0 ${y * CELL}H${width}`),
  ];
  return [
    box(0, 0, width, depth, { fill: COLOURS.lawn }),
    path(grid.join(''), stroke('#c3d6ad', 1.5)),
    roadOf(plot, lang),
    box(0, 0, width, depth, { fill: 'none', ...stroke('#7d9a63', 3) }),
    ...SIDES.filter((side) => side !== plot.road).map((side) =>
      cellNames(plot, side, Math.min(LARGEST_NAMES, 22 * magnification)),
    ),
  ].join('\n');
}

/** Centred on its origin, 80 wide and 130 high. */
export function northArrow(lang: Language): string {
  const thin = stroke(COLOURS.ink, 2);
  return [
    disc(0, 20, 36, { fill: 'none', ...thin }),
    path('M0-28L17 48L0 36Z', { fill: COLOURS.ink, ...thin }),
    path('M0-28L-17 48L0 36Z', { fill: COLOURS.paper, ...thin }),
    svgText(0, -38, TEXT_PLAN_WORDS[lang].north, { size: 30, isBold: true, anchor: 'middle' }),
  ].join('');
}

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
function treesAround(taken: readonly Rectangle[], { plot }: Plan, parts: Parts): string[] {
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
  const tree = parts.drawn('tree', () => TREE);
  return planted.map(({ x, y }, index) => placed((x + 1) * CELL, (y + 1) * CELL, tree, index * 40, 1.1 - index * 0.1));
}

/** The path to the entrance, the drives to the gates, and a few trees. None of it counts in the game. */
export function gardenOf(plan: Plan, entrance: Opening | undefined, hasTrees: boolean, parts: Parts): string {
  const { road } = plan.plot;
  const paved = [
    ...(entrance?.side === road ? pavingFrom(entrance.room, 1 << entrance.unit, 19, plan) : []),
    ...plan.rooms.flatMap((room) => pavingFrom(room, room.gate[road], 12, plan)),
  ];
  return [
    ...paved.map(({ x, y, width, depth }) => box(x, y, width, depth, { fill: COLOURS.paving })),
    ...(hasTrees ? treesAround([...paved, ...plan.rooms.map(scaled)], plan, parts) : []),
  ].join('');
}
