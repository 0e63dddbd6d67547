import { range } from '../../engine/lists.js';
import { type Edit, ownsPiece } from '../rules/edits.js';
import { type Cell, overlaps, type Size, type Turn } from '../rules/grid.js';
import type { Violation } from '../rules/legality.js';
import type { Plan } from '../rules/plan.js';
import { layRoom, type Piece, type Room, turned } from '../rules/tile.js';

// Where a tile goes in a builder's hands, in the terminal and on a phone alike.

export function nextTurn(turn: Turn): Turn {
  return ((turn + 90) % 360) as Turn;
}

/** The piece as near to `at` as the plot allows. */
export function layWithin(piece: Piece, at: Cell, turn: Turn, plot: Size): Room {
  const { width, depth } = turned(piece.tile, turn);
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return layRoom(piece, { x: within(at.x, plot.width - width), y: within(at.y, plot.depth - depth) }, turn);
}

/** A quarter turn about its middle. Rounding towards zero brings it back to its place after four. */
export function turnedInPlace(room: Room, plot: Size): Room {
  const shift = Math.trunc((room.width - room.depth) / 2);
  return layWithin(room, { x: room.x + shift, y: room.y - shift }, nextTurn(room.turn), plot);
}

/** The corner nearest to `near` at which something of this size covers no room; `near` itself if there is none. */
export function nearestFreeCell({ width, depth }: Size, near: Cell, { plot, rooms }: Plan): Cell {
  const distance = ({ x, y }: Cell): number => Math.abs(x - near.x) + Math.abs(y - near.y);
  const [nearest = near] = range(plot.depth - depth + 1)
    .flatMap((y) => range(plot.width - width + 1).map((x) => ({ x, y })))
    .filter((cell) => !rooms.some((room) => overlaps(room, { ...cell, width, depth })))
    .sort((one, other) => distance(one) - distance(other));
  return nearest;
}

/** Whether the plan has this room just so. */
export function liesAlready(room: Room, { rooms }: Plan): boolean {
  return rooms.some(({ id, x, y, turn }) => id === room.id && x === room.x && y === room.y && turn === room.turn);
}

/** Takes a tile off the plot: for good where more tiles are to be had, else back to the hand. */
export function takingAway({ id, tile }: Piece, plan: Plan, hasBox: boolean): Edit | undefined {
  if (hasBox) return ownsPiece(plan, { id, tile }) ? { move: 'remove', id } : undefined;
  return plan.rooms.some((room) => room.id === id) ? { move: 'keep', piece: { id, tile } } : undefined;
}

/** Once a builder has chosen doors, or has handed the house in, they no longer follow the rooms by themselves. */
export function isAboutDoors(violation: Violation): boolean {
  return violation.code === 'unreachable' ? Boolean(violation.via) : violation.code === 'entrance-private';
}

const DOORS_MAY_HELP: readonly Violation['code'][] = [
  'door-not-adjacent',
  'door-blocked',
  'entrance-blocked',
  'through-bedroom',
];

/** The house is illegal, and no choice of doors would help. */
export function isBeyondDoors(violations: readonly Violation[]): boolean {
  return violations.length > 0 && !violations.some((one) => isAboutDoors(one) || DOORS_MAY_HELP.includes(one.code));
}
