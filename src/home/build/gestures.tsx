import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { takesTap } from '../../platform/browser/taps.js';
import { type Edit, layWithin } from '../rules/edits.js';
import type { Cell, Size, Turn } from '../rules/grid.js';
import { type Plan, unusedPieces } from '../rules/plan.js';
import { type Piece, type Room, turned } from '../rules/tile.js';
import {
  dropEdit,
  type HouseInProgress,
  nearestFreeCell,
  nextTurn,
  shifted,
  takeAwayEdit,
  turnedInPlace,
} from './model.js';

// A tile under a finger or a mouse. Points and sizes are in pixels of the window, unless they say cells.

/** A press that strays less than this is a tap. A finger wobbles, but one cell of a usual plot is still further. */
const TAP_RADIUS = { touch: 14, other: 8 };
/** A tile from the hand is drawn this far above a finger, which would otherwise hide it. */
const FINGER_CLEARANCE = 30;
/** A tile still snaps to the plot when its middle is this many cells outside. */
const REACH = 0.75;

/** Where the plot lies in the window. */
interface Grid extends Cell {
  readonly cell: number;
  readonly plot: Size;
  /** The plot with all that is drawn around it. */
  readonly site: DOMRect;
}

interface PressedTile {
  readonly piece: Piece;
  readonly turn: Turn;
  /** Where the room lay, if it was taken from the plot. */
  readonly from?: Room;
}

interface Drag extends PressedTile {
  readonly middle: Cell;
  readonly cell: number;
  /** Where it would land; undefined away from the plot. */
  readonly room: Room | undefined;
}

interface PressHandlers {
  readonly onTap: (tile: PressedTile) => void;
  readonly onDrop: (drag: Drag) => void;
}

/** For a tile's `touchmove`. Chromium would end a quick drag in an unseen fling, and spend the next tap on stopping it. */
export function keepFromFlinging(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

/** The piece with its middle as near to a point as the grid allows; undefined if that is further off the plot than `reach`. */
function snapped({ piece, turn }: PressedTile, middle: Cell, grid: Grid, reach = REACH): Room | undefined {
  const { width, depth } = turned(piece.tile, turn);
  const [x, y] = [(middle.x - grid.x) / grid.cell, (middle.y - grid.y) / grid.cell];
  const isOver = x > -reach && y > -reach && x < grid.plot.width + reach && y < grid.plot.depth + reach;
  const corner = { x: Math.round(x - width / 2), y: Math.round(y - depth / 2) };
  return isOver ? layWithin(piece, corner, turn, grid.plot) : undefined;
}

/** A room moves just as far as the pointer, and stays on the plot while the pointer is on the site. */
function dragAt(tile: PressedTile, press: PointerEvent, { clientX: x, clientY: y }: PointerEvent, grid: Grid): Drag {
  const { from } = tile;
  const { cell, site } = grid;
  const above =
    press.pointerType === 'touch' ? FINGER_CLEARANCE + (turned(tile.piece.tile, tile.turn).depth * cell) / 2 : 0;
  const middle = from
    ? {
        x: grid.x + (from.x + from.width / 2) * cell + x - press.clientX,
        y: grid.y + (from.y + from.depth / 2) * cell + y - press.clientY,
      }
    : { x, y: y - above };
  const stays = from && x >= site.left && x <= site.right && y >= site.top && y <= site.bottom;
  return { ...tile, middle, cell, room: snapped(tile, middle, grid, stays ? Number.POSITIVE_INFINITY : REACH) };
}

/** Follows one press to its end. Meanwhile a second finger, the right button, R or Space turns the tile. */
function follow(
  first: PressedTile,
  press: PointerEvent,
  gridNow: () => Grid,
  show: (drag: Drag | undefined) => void,
  { onTap, onDrop }: PressHandlers,
): AbortController {
  const following = new AbortController();
  const { signal } = following;
  let drag: Drag | undefined;
  let last = press;
  const moveTile = (tile: PressedTile): void => {
    drag = dragAt(tile, press, last, gridNow());
    show(drag);
  };
  const turn = (event: Event): void => {
    event.preventDefault();
    if (drag) moveTile({ ...drag, turn: nextTurn(drag.turn) });
  };
  const onOwn = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && handle(event), { signal });
  onOwn('pointermove', (event) => {
    last = event;
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (drag || distance > TAP_RADIUS[press.pointerType === 'touch' ? 'touch' : 'other']) moveTile(drag ?? first);
  });
  onOwn('pointerup', (event) => {
    following.abort();
    if (drag) onDrop(drag);
    else if (takesTap(event)) onTap(first);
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

/** What is being dragged, and what to call when a tile is pressed. While not `isAllowed`, tiles stay where they are. */
function useDrag(
  gridNow: () => Grid,
  isAllowed: boolean,
  handlers: PressHandlers,
): [Drag | undefined, (tile: PressedTile, press: PointerEvent) => void] {
  const [drag, setDrag] = useState<Drag>();
  const following = useRef<AbortController | undefined>(undefined);
  // The plan may change under a press, so its end is told to the newest handlers.
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => (isAllowed ? () => following.current?.abort() : undefined), [isAllowed]);
  const take = (tile: PressedTile, press: PointerEvent): void => {
    if (!isAllowed || press.button !== 0 || following.current?.signal.aborted === false) return;
    following.current = follow(tile, press, gridNow, setDrag, {
      onTap: (tapped) => latest.current.onTap(tapped),
      onDrop: (dropped) => latest.current.onDrop(dropped),
    });
  };
  return [drag, take];
}

// What a tap, a drop or a key does to a tile.

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function isTurningKey(event: KeyboardEvent): boolean {
  return /^[r ]$/i.test(event.key) && !event.ctrlKey && !event.metaKey;
}

/** The room after a key that moves or turns it; undefined for any other key. */
function afterKey(room: Room, event: KeyboardEvent, plot: Size): Room | undefined {
  const step = ARROWS[event.key];
  if (step) return shifted(room, step, plot);
  return isTurningKey(event) ? turnedInPlace(room, plot) : undefined;
}

/** The piece on free ground near the middle of the plot. */
function onFreeGround(piece: Piece, turn: Turn, plan: Plan): Room {
  const size = turned(piece.tile, turn);
  const middle = { x: (plan.plot.width - size.width) >> 1, y: (plan.plot.depth - size.depth) >> 1 };
  return layWithin(piece, nearestFreeCell(size, middle, plan), turn, plan.plot);
}

/** Which tile is being moved, and what each press and key does to a tile. */
export interface TileInput {
  readonly plotRef: RefObject<HTMLDivElement | null>;
  readonly grid: () => Grid;
  readonly drag: Drag | undefined;
  /** Moved by keys, and not yet dropped. */
  readonly held: Room | undefined;
  /** The tile of the hand that was last tapped. */
  readonly chosen: Piece | undefined;
  /** Just taken from a box, and so far only put down anywhere. */
  readonly added: Room | undefined;
  /** Where the dragged or held tile would land. */
  readonly air: Room | undefined;
  /** A room that is being dragged off the plot. */
  readonly leaving: Room | undefined;
  readonly add: (piece: Piece) => void;
  readonly turnOf: (piece: Piece) => Turn;
  readonly pressInHand: (piece: Piece, press: PointerEvent) => void;
  readonly pressRoom: (room: Room, press: PointerEvent) => void;
  readonly pressGround: (press: PointerEvent) => void;
  readonly keyInHand: (piece: Piece, event: KeyboardEvent) => void;
  readonly keyOnRoom: (room: Room, event: KeyboardEvent) => void;
  readonly dropHeld: () => void;
}

export function useTileInput(
  house: HouseInProgress,
  isAllowed: boolean,
  onEdit: (edit: Edit | undefined) => void,
): TileInput {
  const { plan } = house;
  const { plot } = plan;
  const plotRef = useRef<HTMLDivElement>(null);
  const [turns, setTurns] = useState<ReadonlyMap<string, Turn>>(new Map());
  const [chosenId, choose] = useState<string>();
  const [lastHeld, hold] = useState<Room>();
  const held = isAllowed ? lastHeld : undefined;
  const chosen = isAllowed ? unusedPieces(plan).find(({ id }) => id === chosenId) : undefined;
  const [addedId, setAdded] = useState<string>();
  const added = isAllowed ? plan.rooms.find(({ id }) => id === addedId) : undefined;

  const grid = (): Grid => {
    const { x, y, width } = plotRef.current?.getBoundingClientRect() ?? new DOMRect();
    const site = plotRef.current?.closest('.site')?.getBoundingClientRect() ?? new DOMRect();
    return { x, y, cell: width / plot.width, plot, site };
  };
  const turnOf = ({ id }: Piece): Turn => turns.get(id) ?? 0;
  const turnInHand = (piece: Piece): void => {
    setTurns(new Map(turns).set(piece.id, nextTurn(turnOf(piece))));
    choose(piece.id);
  };
  const lay = (room: Room | undefined): void => {
    choose(undefined);
    hold(undefined);
    onEdit(room && dropEdit(room, plan));
  };
  const drop = (room: Room | undefined): void => {
    setAdded(undefined);
    lay(room);
  };
  const add = (piece: Piece): void => {
    const room = onFreeGround(piece, 0, plan);
    setAdded(room.id);
    lay(room);
  };
  const takeOff = (piece: Piece, turn: Turn): void => {
    setTurns(new Map(turns).set(piece.id, turn));
    hold(undefined);
    onEdit(takeAwayEdit(piece.id, house));
  };
  const [drag, take] = useDrag(grid, isAllowed, {
    onTap: ({ piece, from }) => {
      if (from) lay(turnedInPlace(from, plot));
      else if (piece.id === chosen?.id) turnInHand(piece);
      else choose(piece.id);
    },
    onDrop: ({ piece, turn, room, from }) => (room ? drop(room) : from && takeOff(piece, turn)),
  });

  const keyInHand = (piece: Piece, event: KeyboardEvent): void => {
    if (drag || !isAllowed) return;
    if (isTurningKey(event)) turnInHand(piece);
    else if (/^(Enter|Arrow)/.test(event.key)) hold(onFreeGround(piece, turnOf(piece), plan));
    else return;
    event.preventDefault();
  };
  const keyOnRoom = (room: Room, event: KeyboardEvent): void => {
    if (drag) return;
    const moved = afterKey(room, event, plot);
    if (moved) hold(moved);
    else if (event.key === 'Enter') drop(held);
    else if (event.key === 'Escape') hold(undefined);
    else if (event.key === 'Delete' || event.key === 'Backspace') takeOff(room, room.turn);
    else return;
    event.preventDefault();
  };
  return {
    plotRef,
    grid,
    drag,
    held,
    chosen,
    added,
    air: drag ? drag.room : held,
    leaving: drag?.room ? undefined : drag?.from,
    add,
    turnOf,
    keyInHand,
    keyOnRoom,
    pressInHand: (piece, press) => take({ piece, turn: turnOf(piece) }, press),
    pressRoom: (room, press) => take({ piece: room, turn: room.turn, from: room }, press),
    pressGround: ({ clientX: x, clientY: y }) =>
      chosen && !drag && lay(snapped({ piece: chosen, turn: turnOf(chosen) }, { x, y }, grid())),
    dropHeld: () => held && drop(held),
  };
}
