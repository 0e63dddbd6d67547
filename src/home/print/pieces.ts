import { type Language, labelIn } from '../../engine/language.js';
import { range } from '../../engine/lists.js';
import { capitalised, printable } from '../../shared/text/grammar.js';
import { BACK_COLOURS, clientColour, EMBLEM } from '../art/pieces.js';
import { northArrow, plotSvg, withMargins } from '../art/plot.js';
import { entranceSign, interiorOf, roomLabel, WALL, windowsAndGate } from '../art/room.js';
import { box, CELL, COLOURS, disc, path, placed, scaled, stroke, WallFrame } from '../art/svg.js';
import { Column, pointsLabel, shortened, svgText } from '../art/svg-text.js';
import { BACK_NAMES, cardEntries, itemTexts, kindTitle, plotTitle, roomName } from '../art/words.js';
import { cellName } from '../formats/notation.js';
import { type Client, isParent } from '../rules/family.js';
import { listUnits, SIDES, wallLength } from '../rules/grid.js';
import type { HouseRules } from '../rules/house-rules.js';
import { type Edge, KIND_FACTS } from '../rules/kinds.js';
import { clientName, KIND_NOUNS, ROLE_NAMES, VARIANT_NAMES } from '../rules/names.words.js';
import { entranceUnits } from '../rules/openings.js';
import { type Plot, VARIANTS, type Variant } from '../rules/plan.js';
import { layRoom, type Room, type Tile } from '../rules/tile.js';
import { BLEED, cutMarks, drawnPage, heading, type Laid, layOut, onBackOfSheet, PRINTABLE, ruler } from './paper.js';
import { PRINT_WORDS } from './words.js';

const EDGES: Readonly<Record<Edge, string>> = {
  yellow: '#f2cd2e',
  blue: '#2f62c4',
  white: '#ffffff',
  green: '#3f9d55',
  purple: '#8a4fb5',
  red: '#d23b3b',
  orange: '#f08c26',
};

/** A room as it is printed: walls in its edge colour, and a label with its turn mark, code and items. */
function paperRoom(room: Room, lang: Language): string {
  const { tile } = room;
  const { x, y, width, depth } = scaled(room);
  const { markup, obstacles } = interiorOf(room);
  const [name, kind] = [roomName(tile, lang), kindTitle(tile.kind, lang)];
  const captions = [
    { text: tile.code === undefined ? '' : `▲\u00a0${printable(tile.code)}`, type: { size: 21, isBold: true } },
    { text: name, type: { size: 19 } },
    { text: name === kind ? '' : `(${KIND_NOUNS[lang][tile.kind].one})`, type: { size: 15 } },
    { text: itemTexts(tile, lang).join(', '), type: { size: 16, isItalic: true } },
  ];
  const outline = (inset: number, colour: string, thickness: number): string =>
    box(x + inset, y + inset, width - 2 * inset, depth - 2 * inset, { fill: 'none', ...stroke(colour, thickness) });
  // Ticks part the units of each wall.
  const ticks = SIDES.flatMap((side) =>
    range(wallLength(room, side)).map((unit) =>
      new WallFrame(room, side, unit).draw(path('M0 0V7', stroke(COLOURS.ink, 1.5))),
    ),
  );
  return [
    markup,
    outline(0, EDGES[KIND_FACTS[tile.kind].edge], WALL + 2),
    outline(0, COLOURS.ink, 0.8),
    outline(WALL / 2 + 1, COLOURS.ink, 1.5),
    ...ticks,
    windowsAndGate(room, WALL / 2 + 1),
    roomLabel(room, captions, obstacles, false),
  ].join('');
}

function tileBackOf({ piece, x, y, width, height }: Laid<Tile>, scale: number, lang: Language): string {
  const { back } = KIND_FACTS[piece.kind];
  const name = svgText(0, 46, BACK_NAMES[lang][back], { size: 18, anchor: 'middle' });
  // Upright on the long side of every tile, or the way it is printed would tell a garage from a corridor.
  const turn = height > width ? 90 : 0;
  return [
    box(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED, { fill: BACK_COLOURS[back] }),
    placed(x + width / 2, y + height / 2, placed(0, -12, EMBLEM + name), turn, scale),
  ].join('');
}

/** Each page of tiles, and after it the page of their backs. `cell` is in millimetres. */
export function tilePages(tiles: readonly Tile[], cell: number, title: string, lang: Language): string[] {
  const words = PRINT_WORDS[lang];
  const scale = cell / CELL;
  const frontOf = (laid: Laid<Tile>): string => {
    const room = layRoom({ id: '', tile: laid.piece }, { x: 0, y: 0 }, 0);
    return placed(laid.x, laid.y, paperRoom(room, lang), 0, scale) + cutMarks(laid);
  };
  return layOut(tiles, ({ width, depth }) => [width * cell, depth * cell]).flatMap((page) => [
    drawnPage(heading(`${title} · ${words.tiles}`), ruler(words.ruler), ...page.map(frontOf)),
    drawnPage(
      heading(`${title} · ${words.tileBacks}`),
      ...page.map((laid) => tileBackOf(onBackOfSheet(laid), scale, lang)),
    ),
  ]);
}

const [WIDTH, HEIGHT] = [89, 58];
const BAND = 12;
const PADDING = 4;
const SIZE = 4;

function bodyOf(client: Client, width: number, rules: HouseRules, lang: Language): Column {
  const column = new Column(width);
  if (client.about !== undefined) {
    column.write(printable(labelIn(client.about, lang)), { size: 3.2, isItalic: true, colour: COLOURS.faint });
  }
  for (const { points, text } of cardEntries(client, 'full', lang, rules)) {
    const type = { size: 3.2, isBold: true, colour: COLOURS.paper, anchor: 'middle' } as const;
    const fill = points > 0 ? COLOURS.good : COLOURS.bad;
    column.skip(3);
    column.beside((y) => disc(3, y - 1.4, 3, { fill }) + svgText(3, y - 0.3, pointsLabel(points), type), SIZE);
    column.write(capitalised(text), { size: SIZE }, 8.5);
  }
  return column;
}

/** A wordy card is set smaller until it fits. */
function fittedBody(client: Client, rules: HouseRules, lang: Language): string {
  const room = HEIGHT - BAND - 2 * PADDING + 2;
  for (let scale = 1; ; scale *= 0.93) {
    const body = bodyOf(client, (WIDTH - 2 * PADDING) / scale, rules, lang);
    if (body.height * scale <= room) return placed(PADDING, BAND + PADDING - 1.5, body.markup, 0, scale);
  }
}

function cardFrontOf(laid: Laid<Client>, rules: HouseRules, lang: Language): string {
  const client = laid.piece;
  const [large, small] = [{ size: 6, isBold: true }, { size: 3.2, anchor: 'end' } as const];
  const face = [
    box(-BLEED, -BLEED, WIDTH + 2 * BLEED, BAND + BLEED, { fill: clientColour(client) }),
    box(0, 0, WIDTH, HEIGHT, { fill: 'none', stroke: COLOURS.faint, 'stroke-width': 0.12 }),
    svgText(PADDING, 8.4, shortened(capitalised(clientName(client, lang)), 54, large), large),
    svgText(WIDTH - PADDING, 5.4, shortened(printable(client.code ?? ''), 26, small), { ...small, isBold: true }),
    svgText(WIDTH - PADDING, 9.4, ROLE_NAMES[lang][client.role], small),
    fittedBody(client, rules, lang),
  ];
  return placed(laid.x, laid.y, face.join('')) + cutMarks(laid);
}

function cardBackOf({ piece, x, y }: Laid<Client>, lang: Language): string {
  const pile = isParent(piece.role) ? ROLE_NAMES[lang][piece.role] : PRINT_WORDS[lang].relative;
  return [
    box(x - BLEED, y - BLEED, WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED, { fill: clientColour(piece) }),
    placed(x + WIDTH / 2, y + HEIGHT / 2 - 5, EMBLEM, 0, 0.4),
    svgText(x + WIDTH / 2, y + HEIGHT / 2 + 13, capitalised(pile), { size: 5.5, anchor: 'middle' }),
  ].join('');
}

/** Each page of client cards, and after it the page of their backs. */
export function cardPages(clients: readonly Client[], title: string, rules: HouseRules, lang: Language): string[] {
  const words = PRINT_WORDS[lang];
  return layOut(clients, () => [WIDTH, HEIGHT]).flatMap((page) => [
    drawnPage(heading(`${title} · ${words.clients}`), ...page.map((laid) => cardFrontOf(laid, rules, lang))),
    drawnPage(heading(`${title} · ${words.clientBacks}`), ...page.map((laid) => cardBackOf(onBackOfSheet(laid), lang))),
  ]);
}

const ARROW_WIDTH = 120;

/** The largest cell, in millimetres, at which a plot fits a page. */
export function largestCellFor(plot: Plot): number {
  const { width, depth } = withMargins(plot);
  return CELL * Math.min(PRINTABLE.width / (width + ARROW_WIDTH), PRINTABLE.height / depth);
}

function printedHall(hall: Room, plot: Plot, lang: Language): string {
  const units = listUnits(entranceUnits(hall, { rooms: [], plot }));
  const unit = units[(units.length - 1) >> 1];
  const door = unit === undefined ? '' : new WallFrame(hall, plot.road, unit).draw(entranceSign());
  return paperRoom(hall, lang) + door;
}

function sideOf(plot: Plot, variant: Variant, cell: number, lang: Language): string {
  const frame = withMargins(plot);
  const scale = cell / CELL;
  const names = range(plot.depth).flatMap((y) =>
    range(plot.width).map((x) =>
      svgText(x * CELL + 8, y * CELL + 22, cellName({ x, y }), { size: 17, colour: '#7d9a63' }),
    ),
  );
  const drawing = [
    plotSvg(plot, lang),
    ...names,
    variant === 'first' && plot.hall ? printedHall(plot.hall, plot, lang) : '',
    placed(frame.x + frame.width + ARROW_WIDTH / 2, 70, northArrow(lang)),
  ];
  const left = PRINTABLE.x + (PRINTABLE.width - (frame.width + ARROW_WIDTH) * scale) / 2;
  const top = PRINTABLE.y + (PRINTABLE.height - frame.depth * scale) / 2;
  const type = { size: 5, isBold: true };
  const side = plot.hall ? ` · ${VARIANT_NAMES[lang][variant]}` : '';
  const title = shortened(capitalised(plotTitle(plot, lang)) + side, PRINTABLE.width, type);
  return drawnPage(
    svgText(PRINTABLE.x, 12.5, title, type),
    placed(left - frame.x * scale, top - frame.y * scale, drawing.join(''), 0, scale),
  );
}

/** Two pages a plot: the side with the printed hall, and the blank one. */
export function plotPages(plots: readonly Plot[], cell: number, lang: Language): string[] {
  return plots.flatMap((plot) => VARIANTS.map((variant) => sideOf(plot, variant, cell, lang)));
}

const [COLUMNS, ROWS] = [10, 6];
/** In hundredths of a cell: a little less than a wall unit. */
const SIDE = 76;

const TOKEN = [
  box(0, 0, SIDE, SIDE, { fill: '#ecd7b4', ...stroke(COLOURS.ink, 0.8) }),
  box(21, 10, 34, 56, { fill: '#a9713a', ...stroke(COLOURS.ink, 2) }),
  path('M27 17H49V33H27ZM27 45H49V60H27ZM46 39H52', stroke('#f6e8cf', 2)),
].join('');

/** The 60 door tokens, edge to edge so that a few straight cuts part them. */
export function tokenPage(cell: number, title: string, lang: Language): string {
  const tokens = range(COLUMNS * ROWS).map((at) =>
    placed((at % COLUMNS) * SIDE, Math.floor(at / COLUMNS) * SIDE, TOKEN),
  );
  const marks = [
    ...range(COLUMNS + 1).map((column) => `M${column * SIDE} -6v-14M${column * SIDE} ${ROWS * SIDE + 6}v14`),
    ...range(ROWS + 1).map((row) => `M-6 ${row * SIDE}h-14M${COLUMNS * SIDE + 6} ${row * SIDE}h14`),
  ];
  const drawing = tokens.join('') + path(marks.join(''), stroke('#000', 1.1));
  return drawnPage(
    heading(`${title} · ${PRINT_WORDS[lang].doors}`),
    placed(PRINTABLE.x + 4, PRINTABLE.y + 4, drawing, 0, cell / CELL),
  );
}
