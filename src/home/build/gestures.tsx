import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell, Size, Turn } from '../rules/grid.js';
import { type Piece, type Room, turned } from '../rules/tile.js';
import { layWithin, nextTurn } from './model.js';

// A tile under a finger or a mouse. Points and sizes are in pixels of the window, unless they say cells.

/** A press that strays less than this is a tap. */
const TAP_RADIUS = 8;
/** A tile rides this far above a finger, which would otherwise hide it. */
export const FINGER_CLEARANCE = 30;
/** A tile still snaps to the plot when its middle is this many cells outside. */
const REACH = 0.75;

/** Where the plot lies in the window. */
export interface Grid extends Cell {
  readonly cell: number;
  readonly plot: Size;
}

export interface Grip {
  readonly piece: Piece;
  readonly turn: Turn;
  /** Where the room lay, if it was taken from the plot. */
  readonly from?: Room;
}

export interface Carried extends Grip {
  readonly middle: Cell;
  readonly cell: number;
  /** Where it would land; undefined away from the plot. */
  readonly room: Room | undefined;
}

interface Outcomes {
  readonly onTap: (grip: Grip) => void;
  readonly onDrop: (carried: Carried) => void;
}

/** For a tile's `touchmove`. Chromium would end a quick drag in an unseen fling, and spend the next tap on stopping it. */
export function keepFromFlinging(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** The piece with its middle as near to a point as the grid allows; undefined if that is off the plot. */
export function snapped({ piece, turn }: Grip, middle: Cell, grid: Grid): Room | undefined {
  const { width, depth } = turned(piece.tile, turn);
  const [x, y] = [(middle.x - grid.x) / grid.cell, (middle.y - grid.y) / grid.cell];
  const isOver = x > -REACH && y > -REACH && x < grid.plot.width + REACH && y < grid.plot.depth + REACH;
  const corner = { x: Math.round(x - width / 2), y: Math.round(y - depth / 2) };
  return isOver ? layWithin(piece, corner, turn, grid.plot) : undefined;
}

/** A mouse keeps hold of a room where it took it; a finger holds any tile from below. */
function carriedAt(grip: Grip, press: PointerEvent, now: PointerEvent, grid: Grid): Carried {
  const { from } = grip;
  const { cell } = grid;
  const kept = from && {
    x: grid.x + (from.x + from.width / 2) * cell - press.clientX,
    y: grid.y + (from.y + from.depth / 2) * cell - press.clientY,
  };
  const above = FINGER_CLEARANCE + (turned(grip.piece.tile, grip.turn).depth * cell) / 2;
  const middle = {
    x: now.clientX + (kept?.x ?? 0),
    y: now.clientY + (press.pointerType === 'touch' ? -above : (kept?.y ?? 0)),
  };
  return { ...grip, middle, cell, room: snapped(grip, middle, grid) };
}

/** Follows one press to its end. Meanwhile a second finger, the right button, R or Space turns the tile. */
function follow(
  first: Grip,
  press: PointerEvent,
  gridNow: () => Grid,
  show: (carried: Carried | undefined) => void,
  { onTap, onDrop }: Outcomes,
): AbortController {
  const following = new AbortController();
  const { signal } = following;
  let carried: Carried | undefined;
  let last = press;
  const carry = (grip: Grip): void => {
    carried = carriedAt(grip, press, last, gridNow());
    show(carried);
  };
  const turn = (event: Event): void => {
    event.preventDefault();
    if (carried) carry({ ...carried, turn: nextTurn(carried.turn) });
  };
  const onOwn = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), { signal });
  onOwn('pointermove', (event) => {
    last = event;
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (carried || distance > TAP_RADIUS) carry(carried ?? first);
  });
  onOwn('pointerup', () => {
    following.abort();
    if (carried) onDrop(carried);
    else onTap(first);
  });
  onOwn('pointercancel', () => following.abort());
  addEventListener('pointerdown', (event) => event !== press && turn(event), { signal });
  addEventListener('contextmenu', (event) => (press.pointerType === 'mouse' ? turn(event) : event.preventDefault()), {
    signal,
  });
  addEventListener(
    'keydown',
    (event) => (event.key === 'Escape' ? following.abort() : /^[r ]$/i.test(event.key) && turn(event)),
    { signal },
  );
  signal.addEventListener('abort', () => show(undefined));
  return following;
}

/** What is being carried, and what to call when a tile is pressed. While not `isAllowed`, tiles stay where they are. */
export function useCarrying(
  gridNow: () => Grid,
  isAllowed: boolean,
  outcomes: Outcomes,
): [Carried | undefined, (grip: Grip, press: PointerEvent) => void] {
  const [carried, setCarried] = useState<Carried>();
  const following = useRef<AbortController | undefined>(undefined);
  // The plan may change under a press, so its end is told to the newest handlers.
  const latest = useRef(outcomes);
  latest.current = outcomes;
  useEffect(() => (isAllowed ? () => following.current?.abort() : undefined), [isAllowed]);
  const take = (grip: Grip, press: PointerEvent): void => {
    if (!isAllowed || press.button !== 0 || following.current?.signal.aborted === false) return;
    following.current = follow(grip, press, gridNow, setCarried, {
      onTap: (tapped) => latest.current.onTap(tapped),
      onDrop: (dropped) => latest.current.onDrop(dropped),
    });
  };
  return [carried, take];
}
