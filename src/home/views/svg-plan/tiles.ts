import type { TileBack } from '../../referee/play/piles.js';
import type { Client } from '../../rules/family.js';
import type { Size, Turn } from '../../rules/grid.js';
import type { Back } from '../../rules/kinds.js';
import { layRoom, type Tile } from '../../rules/tile.js';
import { interiorOf } from './interior.js';
import { box, CELL, COLOURS, type Figure, path, placed, stroke } from './svg.js';
import { WALL, wallsOf, windowsAndGate } from './walls.js';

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
