import type { Language } from '../../engine/language.js';
import type { TileBack } from '../play/rulebook/state.js';
import type { Client } from '../rules/family.js';
import type { Size, Turn } from '../rules/grid.js';
import type { Back } from '../rules/kinds.js';
import { layRoom, type Tile } from '../rules/tile.js';
import {
  blockedStrip,
  doorSign,
  entranceSign,
  gateSign,
  interiorOf,
  WALL,
  wallsOf,
  windowSign,
  windowsAndGate,
} from './room.js';
import { box, CELL, COLOURS, type Figure, path, placed, stroke } from './svg.js';
import { svgText, textWidth } from './svg-text.js';
import { SVG_PLAN_WORDS, TEXT_PLAN_WORDS } from './words.js';

// A tile by itself, from either side.

export const BACK_COLOURS: Readonly<Record<Back, string>> = {
  blue: '#9dc1ee',
  purple: '#c9a9e2',
  red: '#f0a19b',
  grey: '#c9ccd1',
};

/** That of the card's back. */
export function clientColour({ role }: Client): string {
  return role === 'mother' ? '#f8bb7c' : role === 'father' ? '#a5d4a0' : '#f7e27e';
}

/** A little house, centred on its origin, for every kind of back. */
export const EMBLEM = path('M-26 0L0-24L26 0H19V22H6V7H-6V22H-19V0Z', { fill: COLOURS.paper });

/** Leaves room for the outer half of the walls. */
function framed({ width, depth }: Size, ...layers: readonly string[]): Figure {
  return {
    markup: placed(WALL / 2, WALL / 2, layers.join('')),
    width: width * CELL + WALL,
    height: depth * CELL + WALL,
  };
}

export function tileFigure(tile: Tile, turn: Turn): Figure {
  const room = layRoom({ id: '', tile }, { x: 0, y: 0 }, turn);
  return framed(room, interiorOf(room).markup, wallsOf(room), windowsAndGate(room));
}

export function backFigure(reverse: TileBack): Figure {
  const [width, depth] = [reverse.width * CELL, reverse.depth * CELL];
  return framed(
    reverse,
    box(0, 0, width, depth, { rx: 14, fill: BACK_COLOURS[reverse.back], ...stroke(COLOURS.ink, WALL / 2) }),
    placed(width / 2, depth / 2, EMBLEM, 0, 1 + reverse.depth / 2),
  );
}

const SIGN_SCALE = 0.6;
const TYPE = { size: 21, colour: COLOURS.faint };

/** The signs on a wall, and what they mean. */
export function legendEntries(lang: Language): { readonly sign: Figure; readonly meaning: string }[] {
  const words = TEXT_PLAN_WORDS[lang];
  const wall = path('M0 0H100', stroke(COLOURS.ink, WALL));
  const entries = [
    [wall + windowSign(100), words.window],
    [placed(0, 24, wall + doorSign(-1, true)), words.door],
    [placed(30, 16, entranceSign()), words.entrance],
    [wall + gateSign(100), words.gate],
    [blockedStrip(100) + wall, SVG_PLAN_WORDS[lang].blocked],
  ] as const;
  return entries.map(([sign, meaning]) => ({ sign: { markup: placed(0, 40, sign), width: 100, height: 80 }, meaning }));
}

/** The same in one row. */
export function legendOf(lang: Language): Figure {
  let [markup, width] = ['', 0];
  for (const { sign, meaning } of legendEntries(lang)) {
    markup += placed(width, 0, sign.markup, 0, SIGN_SCALE) + svgText(width + 72, 31, meaning, TYPE);
    width += 72 + textWidth(meaning, TYPE) + 32;
  }
  return { markup, width, height: 44 };
}
