import { printable } from '../../shared/text/grammar.js';
import { wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { sizeText } from '../formats/notation.js';
import { layRoom, type Tile } from '../rules/tile.js';
import { itemTexts } from '../words/pieces.js';
import { roomName } from '../words/svg-plan.js';
import { Board } from './text-plan/board.js';
import { drawFurniture, drawWalls, drawWindowsAndGate, styleOfKind } from './text-plan/rooms.js';

const NO_MARGINS = { left: 0, top: 0, right: 0, bottom: 0 };
const CELL_WIDTH = 4;
const NARROWEST_CAPTION = 18;

/** A tile by itself: its walls in the colour of its back, its windows, gate and furniture. */
function tileDrawing(tile: Tile, { paint }: RenderContext): string[] {
  const room = layRoom({ id: '', tile }, { x: 0, y: 0 }, 0);
  const board = new Board(room, CELL_WIDTH, NO_MARGINS);
  drawFurniture(board, room, paint.gray);
  drawWalls(board, [room], styleOfKind(tile.kind, paint));
  drawWindowsAndGate(board, room, paint);
  return board.canvas.lines();
}

/** A tile's code, size and name, its drawing, and its items. */
export function tileCard(tile: Tile, look: RenderContext): string[] {
  const { lang, paint } = look;
  const drawing = tileDrawing(tile, look);
  const width = Math.max(NARROWEST_CAPTION, CELL_WIDTH * Math.max(tile.width, tile.depth) + 1);
  const code = tile.code === undefined ? '' : `${styleOfKind(tile.kind, paint).bold(printable(tile.code))} `;
  const items = itemTexts(tile, lang);
  return [
    code + paint.dim(sizeText(tile)),
    ...drawing,
    ...wrapped(roomName(tile, lang), width),
    ...(items.length > 0 ? wrapped(items.join(', '), width).map((line) => paint.dim(line)) : []),
  ];
}
