import type { ChalkInstance } from 'chalk';
import { range } from '../../../engine/lists.js';
import { wordKey } from '../../../engine/spelling.js';
import { printable } from '../../../shared/text/grammar.js';
import { clipped, widthOf } from '../../../shared/text/layout.js';
import type { RenderContext, Style } from '../../../shared/text/render.js';
import {
  cellAtUnit,
  listUnits,
  type Rectangle,
  runsWestToEast,
  SIDES,
  type Side,
  wallLength,
} from '../../rules/grid.js';
import { type Back, KIND_FACTS, type Kind } from '../../rules/kinds.js';
import type { Room } from '../../rules/tile.js';
import { tileName } from '../../words/names.js';
import { TEXT_PLAN_WORDS } from '../../words/text-plan.js';
import { type Board, LINES_PER_CELL } from './board.js';

/** By the walls that meet at a corner: 1 north, 2 east, 4 south, 8 west. */
const JUNCTIONS = ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';
const FURNITURE: Readonly<Record<Side, string>> = { north: '▀', east: '▐', south: '▄', west: '▌' };

export function styleOfBack(back: Back, paint: ChalkInstance): ChalkInstance {
  return { blue: paint.blueBright, purple: paint.magentaBright, red: paint.redBright, grey: paint }[back];
}

export function styleOfKind(kind: Kind, paint: ChalkInstance): ChalkInstance {
  return styleOfBack(KIND_FACTS[kind].back, paint);
}

export function clearFloor(board: Board, { x, y, width, depth }: Rectangle): void {
  for (let row = board.row(y) + 1; row < board.row(y + depth); row++) {
    for (let column = board.column(x) + 1; column < board.column(x + width); column++) board.put(column, row, ' ');
  }
}

/** The walls of several rooms at once, so that they join where they meet. With `only`, the style is for that room. */
export function drawWalls(board: Board, areas: readonly Rectangle[], style?: Style, only?: Rectangle): void {
  const corners = new Map<string, [x: number, y: number, walls: number]>();
  const meet = (x: number, y: number, wall: number): void =>
    void corners.set(`${x},${y}`, [x, y, wall | (corners.get(`${x},${y}`)?.[2] ?? 0)]);
  const styleAt = (x: number, y: number): Style | undefined =>
    !only || (x >= only.x && x <= only.x + only.width && y >= only.y && y <= only.y + only.depth) ? style : undefined;
  for (const area of only ? [...areas, only] : areas) {
    for (const side of SIDES) {
      const isLevel = runsWestToEast(side);
      for (const unit of range(wallLength(area, side))) {
        const cell = cellAtUnit(area, side, unit);
        const [x, y] = [cell.x + Number(side === 'east'), cell.y + Number(side === 'south')];
        board.putOnWall(area, side, unit, isLevel ? '━' : '┃', '━', !only || area === only ? style : undefined);
        meet(x, y, isLevel ? 2 : 4);
        meet(x + Number(isLevel), y + Number(!isLevel), isLevel ? 8 : 1);
      }
    }
  }
  for (const [x, y, walls] of corners.values())
    board.put(board.column(x), board.row(y), JUNCTIONS.charAt(walls), styleAt(x, y));
}

export function drawWindowsAndGate(board: Board, room: Room, paint: ChalkInstance): void {
  for (const side of SIDES) {
    const [window, gate] = runsWestToEast(side) ? ['═', '╍'] : ['║', '╏'];
    for (const unit of listUnits(room.windows[side]))
      board.putOnWall(room, side, unit, window, window, paint.cyanBright);
    for (const unit of listUnits(room.gate[side])) board.putOnWall(room, side, unit, gate, gate, paint.yellow);
  }
}

export function drawFurniture(board: Board, room: Room, style: Style): void {
  for (const side of SIDES.toSorted((one, other) => Number(runsWestToEast(other)) - Number(runsWestToEast(one)))) {
    for (const unit of listUnits(room.furniture[side])) {
      const { x, y } = cellAtUnit(room, side, unit);
      const sharesItsLine = side === 'south' && room.depth === 1 && listUnits(room.furniture.north).includes(unit);
      const text = (sharesItsLine ? '█' : FURNITURE[side]).repeat(runsWestToEast(side) ? board.cellWidth - 1 : 1);
      board.put(side === 'east' ? board.column(x + 1) - 1 : board.column(x) + 1, board.row(y) + 1, text, style);
    }
  }
}

/** Breaks a label at its dashes and spaces where the room is too narrow for it. */
function labelLines(label: string, width: number): string[] {
  const lines: string[] = [];
  for (const part of label.split(/(?<=[-+ ])/)) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)}${part}`.trimEnd()) <= width) lines[lines.length - 1] += part;
    else lines.push(part);
  }
  return lines.map((line) => (widthOf(line) > width ? line.replace(/[-+ ]$/, '') : line.trimEnd()));
}

/** The id, and under it the kind where the id does not tell it and there is room. */
export function drawLabel(board: Board, room: Room, { lang, paint }: RenderContext): void {
  const [width, height] = [room.width * board.cellWidth - 1, room.depth * LINES_PER_CELL - 1];
  const id = labelLines(printable(room.id), width);
  const kind = room.tile.name === undefined ? TEXT_PLAN_WORDS[lang].kinds[room.kind] : tileName(room.tile, lang);
  const names = { set: [], 'spelled-out': [kind, room.kind], 'printed-hall': [kind] }[room.tile.origin];
  const isTold = names.some((name) => wordKey(room.id).includes(wordKey(name)));
  const more = isTold ? [] : labelLines(kind, width);
  const fitsToo = id.length + more.length <= height && more.every((line) => widthOf(line) <= width);
  const lines = id.length > height ? [printable(room.id)] : fitsToo ? [...id, ...more] : id;
  const style = styleOfKind(room.kind, paint);
  lines.forEach((line, index) => {
    const text = clipped(line, width);
    const column = board.column(room.x) + 1 + ((width - widthOf(text)) >> 1);
    const row = board.row(room.y) + 1 + ((height - lines.length + 1) >> 1) + index;
    board.put(column, row, text, index < id.length ? style.bold : style);
  });
}
