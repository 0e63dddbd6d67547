import { labelIn } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { clipped, hanging, padded, sideBySide, widthOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext, Style } from '../../shared/text/render.js';
import type { Client } from '../rules/family.js';
import type { HouseRules } from '../rules/house-rules.js';
import { clientName, ROLE_NAMES } from '../rules/names.words.js';
import type { Variant } from '../rules/plan.js';
import { layRoom, type Tile } from '../rules/tile.js';
import { Board, drawFurniture, drawWalls, drawWindowsAndGate, styleOfKind } from './board.terminal.js';
import { CARD_WORDS, cardEntries, itemTexts, roomName, shownSize } from './words.js';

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
export function tileCard(tile: Tile, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const drawing = tileDrawing(tile, ctx);
  const width = Math.max(NARROWEST_CAPTION, CELL_WIDTH * Math.max(tile.width, tile.depth) + 1);
  const code = tile.code === undefined ? '' : `${styleOfKind(tile.kind, paint).bold(printable(tile.code))} `;
  const items = itemTexts(tile, lang);
  return [
    code + paint.dim(shownSize(tile)),
    ...drawing,
    ...wrapped(roomName(tile, lang), width),
    ...(items.length > 0 ? wrapped(items.join(', '), width).map((line) => paint.dim(line)) : []),
  ];
}

const NARROWEST_CARD = 32;
const WIDEST_CARD = 48;
const FRAME_WIDTH = 4;
const POINTS_WIDTH = 3;

/** The colour of the card's back, as near as a terminal has it. */
function frameStyle({ role }: Client, { paint }: RenderContext): Style {
  return role === 'mother' ? paint.ansi256(208) : role === 'father' ? paint.green : paint.yellowBright;
}

/** "Eve, mother". */
export function clientTitle(client: Client, { lang, paint }: RenderContext): string {
  const role = client.name === undefined ? '' : `, ${ROLE_NAMES[lang][client.role]}`;
  return paint.bold(clientName(client, lang)) + role;
}

function wishLines(
  client: Client,
  variant: Variant,
  { lang, paint, width }: RenderContext,
  rules: HouseRules,
): string[] {
  const lines = cardEntries(client, variant, lang, rules).flatMap(({ points, text }) =>
    hanging(`${(points > 0 ? paint.green : paint.red).bold(signed(points))} `, wrapped(text, width - POINTS_WIDTH)),
  );
  return lines.length > 0 ? lines : [paint.dim(CARD_WORDS[lang].noWishes)];
}

function framed(client: Client, lines: readonly string[], height: number, ctx: RenderContext): string[] {
  const frame = frameStyle(client, ctx);
  const inside = ctx.width - FRAME_WIDTH;
  const title = clipped(clientTitle(client, ctx), inside - 2);
  const code = client.code === undefined ? '' : ` ${clipped(printable(client.code), inside - 2)} `;
  return [
    `${frame('╭─')} ${title} ${frame(`${'─'.repeat(inside - 1 - widthOf(title))}╮`)}`,
    ...range(height).map((row) => `${frame('│')} ${padded(clipped(lines[row] ?? '', inside), inside)} ${frame('│')}`),
    frame(`╰${'─'.repeat(inside + 1 - widthOf(code))}`) + ctx.paint.dim(code) + frame('─╯'),
  ];
}

/** Cards in as many columns as fit the window's width. Dislikes are left out of the first game, which ignores them. */
export function clientCards(
  clients: readonly Client[],
  variant: Variant,
  ctx: RenderContext,
  rules: HouseRules,
  isBrief = false,
): string[] {
  const fitting = Math.max(1, Math.floor((ctx.width + 1) / (NARROWEST_CARD + 1)));
  // A family looks best as a square.
  const columns = fitting === 3 && clients.length === 4 ? 2 : Math.min(fitting, Math.max(1, clients.length));
  const card = { ...ctx, width: Math.max(12, Math.min(WIDEST_CARD, Math.floor((ctx.width + 1) / columns) - 1)) };
  const inside = { ...card, width: card.width - FRAME_WIDTH };
  const aboutLines = ({ about }: Client): string[] =>
    about === undefined || isBrief
      ? []
      : wrapped(printable(labelIn(about, ctx.lang)), inside.width).map((line) => ctx.paint.dim(line));
  return range(Math.ceil(clients.length / columns)).flatMap((row) => {
    const faces = clients
      .slice(row * columns, (row + 1) * columns)
      .map((client) => ({ client, lines: [...aboutLines(client), ...wishLines(client, variant, inside, rules)] }));
    const height = Math.max(...faces.map(({ lines }) => lines.length));
    return sideBySide(
      faces.map(({ client, lines }) => framed(client, lines, height, card)),
      1,
    );
  });
}

/** The family in the fullest form that fits the look's height: cards, cards with only the wishes, or a list. */
export function familyLines(
  family: readonly Client[],
  variant: Variant,
  ctx: RenderContext,
  rules: HouseRules,
): string[] {
  const cards = [false, true].map((isBrief) => clientCards(family, variant, ctx, rules, isBrief));
  return (
    cards.find((lines) => lines.length <= ctx.height) ??
    family.flatMap((client) => [clientTitle(client, ctx), ...wishLines(client, variant, ctx, rules)])
  );
}
