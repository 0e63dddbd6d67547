import { range } from '../../engine/lists.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { flowed } from '../../shared/text/layout.js';
import type { RenderContext, Style } from '../../shared/text/render.js';
import { type Cell, MAX_SIDE, type Rectangle, type Side } from '../rules/grid.js';
import type { Violation } from '../rules/legality.js';
import type { Plan, PlanWithDoors } from '../rules/plan.js';
import type { Room } from '../rules/tile.js';
import {
  type Board,
  clearFloor,
  drawFurniture,
  drawLabel,
  drawWalls,
  drawWindowsAndGate,
  marginsOf,
  plotBoard,
} from './board.terminal.js';
import { cellOfViolation, doorOpenings, entranceOpening } from './openings.js';
import { TEXT_PLAN_WORDS } from './words.js';

const INWARD: Readonly<Record<Side, string>> = { north: '▼', east: '◀', south: '▲', west: '▶' };
const CELL_WIDTHS = [6, 4, 2];
/** How far beyond the plot the picture follows a room. */
const MOST_CELLS_OFF_PLOT = 6;

export interface DrawingOptions {
  /** Marked with their numbers, from 1. */
  readonly violations?: readonly Violation[];
  /** By default the plot, or only the house where the plot is too wide for the look. */
  readonly view?: Rectangle;
  /** An even number of characters; by default the largest that fits. */
  readonly cellWidth?: number;
  /** A room whose walls stand out. */
  readonly highlight?: { readonly room: Room; readonly style: Style } | undefined;
}

function boxAround(areas: readonly Rectangle[]): Rectangle {
  const [x, y] = [Math.min(...areas.map((area) => area.x)), Math.min(...areas.map((area) => area.y))];
  const width = Math.max(...areas.map((area) => area.x + area.width)) - x;
  return { x, y, width, depth: Math.max(...areas.map((area) => area.y + area.depth)) - y };
}

/** The plot and whatever lies beyond it. */
export function extentOf({ plot, rooms }: Plan): Rectangle {
  return boxAround([{ x: 0, y: 0, width: plot.width, depth: plot.depth }, ...rooms]);
}

function framing(plan: PlanWithDoors, ctx: RenderContext, options: DrawingOptions): [Rectangle, number] {
  const { plot, rooms } = plan;
  const all = extentOf(plan);
  const whole = {
    ...all,
    width: Math.min(all.width, plot.width + MOST_CELLS_OFF_PLOT),
    depth: Math.min(all.depth, plot.depth + MOST_CELLS_OFF_PLOT),
  };
  const { left, right } = marginsOf(plot);
  const fits = (view: Rectangle, cellWidth: number): boolean => left + view.width * cellWidth + 1 + right <= ctx.width;
  const house = rooms.length > 0 ? boxAround(rooms) : whole;
  const canCrop = house.width <= whole.width && house.depth <= MAX_SIDE;
  const view = options.view ?? (fits(whole, options.cellWidth ?? 4) || !canCrop ? whole : house);
  return [view, options.cellWidth ?? CELL_WIDTHS.find((cellWidth) => fits(view, cellWidth)) ?? 2];
}

/** Each number takes the free cell nearest to its own, within the same room where it can. */
function drawMarks(
  board: Board,
  violations: readonly Violation[],
  rooms: readonly Room[],
  { paint }: RenderContext,
): void {
  const taken = new Set<string>();
  violations.slice(0, MAX_PROBLEMS_SHOWN).forEach((violation, index) => {
    const wanted = cellOfViolation(violation);
    if (wanted === undefined) return;
    const room = rooms.find((candidate) => (violation.rooms as readonly unknown[]).includes(candidate));
    const distance = ({ x, y }: Cell): number => Math.abs(x - wanted.x) + Math.abs(y - wanted.y);
    const others = room
      ? range(room.width * room.depth).map((at) => ({
          x: room.x + (at % room.width),
          y: room.y + Math.floor(at / room.width),
        }))
      : [];
    const cell = [wanted, ...others.sort((one, other) => distance(one) - distance(other))].find(
      ({ x, y }) => !taken.has(`${x},${y}`),
    );
    if (cell === undefined) return;
    taken.add(`${cell.x},${cell.y}`);
    const mark = markText(index);
    board.putInCell(cell, mark.length < board.cellWidth ? mark : String(index + 1), paint.bgRed.whiteBright.bold);
  });
}

/** How the violation at an index is marked, in the drawing and in the list. */
export function markText(index: number): string {
  return `[${index + 1}]`;
}

/** The house on its plot, to be drawn on further or turned into lines with `canvas.lines()`. */
export function houseBoard(plan: PlanWithDoors, ctx: RenderContext, options: DrawingOptions = {}): Board {
  const { paint } = ctx;
  const board = plotBoard(plan.plot, ...framing(plan, ctx, options), ctx);
  for (const room of plan.rooms) clearFloor(board, room);
  for (const room of plan.rooms) drawFurniture(board, room, paint.gray);
  drawWalls(board, plan.rooms, options.highlight?.style, options.highlight?.room);
  for (const room of plan.rooms) drawWindowsAndGate(board, room, paint);
  for (const { room, side, unit } of doorOpenings(plan)) board.putOnWall(room, side, unit, ' ', ' ');
  const entrance = entranceOpening(plan);
  if (entrance)
    board.putOnWall(entrance.room, entrance.side, entrance.unit, INWARD[entrance.side], ' ', paint.greenBright.bold);
  for (const room of plan.rooms) drawLabel(board, room, ctx);
  drawMarks(board, options.violations ?? [], plan.rooms, ctx);
  return board;
}

export function drawHouse(plan: PlanWithDoors, ctx: RenderContext, options: DrawingOptions = {}): string[] {
  return houseBoard(plan, ctx, options).canvas.lines();
}

/** Doors and the entrance belong to a house, so lone tiles go without a plan. */
export function drawingLegend(plan: Plan | undefined, { lang, paint, width }: RenderContext): string[] {
  const words = TEXT_PLAN_WORDS[lang];
  const ways = plan
    ? [
        ['━ ━', words.door],
        [paint.greenBright(INWARD[plan.plot.road]), words.entrance],
      ]
    : [];
  const entries = [
    [paint.cyanBright('══'), words.window],
    ...ways,
    [paint.yellow('╍╍'), words.gate],
    [paint.gray('▄▄'), words.furniture],
  ];
  return flowed(
    entries.map(([sign, meaning]) => [`${sign} ${paint.dim(meaning)}`]),
    width,
    3,
  );
}
