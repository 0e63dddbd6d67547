import type { Language } from '../../../engine/language.js';
import { range } from '../../../engine/lists.js';
import { printable } from '../../../shared/text/grammar.js';
import { SIDES, wallLength } from '../../rules/grid.js';
import { type Edge, KIND_FACTS } from '../../rules/kinds.js';
import { layRoom, type Room, type Tile } from '../../rules/tile.js';
import { KIND_NOUNS } from '../../words/nouns.js';
import { BACK_NAMES, itemTexts } from '../../words/pieces.js';
import { PRINT_WORDS } from '../../words/print.js';
import { kindTitle, roomName } from '../../words/svg-plan.js';
import { scaled, WallFrame } from '../svg-plan/geometry.js';
import { interiorOf } from '../svg-plan/interior.js';
import { svgText } from '../svg-plan/lettering.js';
import { roomLabel } from '../svg-plan/room-label.js';
import { box, CELL, COLOURS, path, placed, stroke } from '../svg-plan/svg.js';
import { BACK_COLOURS, EMBLEM } from '../svg-plan/tiles.js';
import { WALL, windowsAndGate } from '../svg-plan/walls.js';
import { BLEED, cutMarks, drawnPage, heading, type Laid, layOut, onBackOfSheet, ruler } from './page.js';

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
export function paperRoom(room: Room, lang: Language): string {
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
