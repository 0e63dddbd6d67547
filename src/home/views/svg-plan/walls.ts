import type { Room } from '../../rules/tile.js';
import { framesOf, scaled, type WallFrame } from './geometry.js';
import { box, CELL, COLOURS, path, placed, stroke } from './svg.js';

export const WALL = 12;
export const JAMB = 19;
export const LEAF = CELL - 2 * JAMB;

export function wallsOf(room: Room): string {
  const { x, y, width, depth } = scaled(room);
  return box(x, y, width, depth, { fill: 'none', ...stroke(COLOURS.ink, WALL) });
}

// These are drawn along a north wall whose middle is y = 0.

export function windowSign(length: number): string {
  const thin = stroke(COLOURS.ink, 1.5);
  return box(12, -WALL / 2, length - 24, WALL, { fill: COLOURS.glass, ...thin }) + path(`M12 0H${length - 12}`, thin);
}

export function gateSign(length: number): string {
  const middle = `M12 0H${length - 12}`;
  return path(middle, stroke(COLOURS.paper, WALL + 1)) + path(middle, stroke(COLOURS.gate, WALL - 2, '14 4'));
}

/** `swing` is 1 into the room and -1 out of it. */
export function doorSign(swing: number, isHingedLeft: boolean): string {
  const [hinge, latch] = isHingedLeft ? [JAMB, CELL - JAMB] : [CELL - JAMB, JAMB];
  const tip = swing * LEAF;
  return [
    box(JAMB, -WALL / 2 - 0.5, LEAF, WALL + 1, { fill: '#faf8f4' }),
    path(
      `M${latch} 0A${LEAF} ${LEAF} 0 0 ${Number(swing > 0 === isHingedLeft)} ${hinge} ${tip}`,
      stroke(COLOURS.faint, 1.4),
    ),
    path(`M${hinge} 0V${tip}`, stroke(COLOURS.ink, 3.5)),
  ].join('');
}

export function entranceSign(): string {
  return path('M50-5L33-26H67Z', { fill: COLOURS.good });
}

/** `inset` moves them from the middle of the wall into the room. */
export function windowsAndGate(room: Room, inset = 0): string {
  const along = (frame: WallFrame, sign: string): string => frame.draw(inset === 0 ? sign : placed(0, inset, sign));
  return [
    ...framesOf(room, room.windows).map((frame) => along(frame, windowSign(frame.length))),
    ...framesOf(room, room.gate).map((frame) => along(frame, gateSign(frame.length))),
  ].join('');
}
