import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { layWithin, liesAlready, nearestFreeCell, nextTurn, takingAway, turnedInPlace } from '../../referee/placing.js';
import { type Edit, newPiece, placeEdit } from '../../rules/edits.js';
import type { Turn } from '../../rules/grid.js';
import { type Plan, unusedPieces } from '../../rules/plan.js';
import { type Piece, type Room, type Tile, turned } from '../../rules/tile.js';
import { type Carried, type Grid, snapped, useCarrying } from './carrying.js';
import { afterKey, isTurningKey } from './rooms.js';

/** The piece on free ground near the middle of the plot. */
function onFreeGround(piece: Piece, turn: Turn, plan: Plan): Room {
  const size = turned(piece.tile, turn);
  const middle = { x: (plan.plot.width - size.width) >> 1, y: (plan.plot.depth - size.depth) >> 1 };
  return layWithin(piece, nearestFreeCell(size, middle, plan), turn, plan.plot);
}

/** What the builder's hands are doing, and what each press and key does to a tile. */
export interface Handling {
  readonly plotRef: RefObject<HTMLDivElement | null>;
  readonly grid: () => Grid;
  readonly carried: Carried | undefined;
  /** Moved by keys, and not yet dropped. */
  readonly held: Room | undefined;
  /** The tile of the hand that was last tapped. */
  readonly chosen: Piece | undefined;
  /** Just taken from a box, and so far only put down anywhere. */
  readonly added: Room | undefined;
  readonly add: (tile: Tile) => void;
  readonly turnOf: (piece: Piece) => Turn;
  readonly pressInHand: (piece: Piece, press: PointerEvent) => void;
  readonly pressRoom: (room: Room, press: PointerEvent) => void;
  readonly pressGround: (press: PointerEvent) => void;
  readonly keyInHand: (piece: Piece, event: KeyboardEvent) => void;
  readonly keyOnRoom: (room: Room, event: KeyboardEvent) => void;
  readonly dropHeld: () => void;
}

export function useHandling(plan: Plan, hasBox: boolean, isAllowed: boolean, onEdit: (edit: Edit) => void): Handling {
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
    return { x, y, cell: width / plot.width, plot };
  };
  const turnOf = ({ id }: Piece): Turn => turns.get(id) ?? 0;
  const turnInHand = (piece: Piece): void => {
    setTurns(new Map(turns).set(piece.id, nextTurn(turnOf(piece))));
    choose(piece.id);
  };
  const lay = (room: Room | undefined): void => {
    choose(undefined);
    hold(undefined);
    if (room && !liesAlready(room, plan)) onEdit(placeEdit(room));
  };
  const drop = (room: Room | undefined): void => {
    setAdded(undefined);
    lay(room);
  };
  const add = (tile: Tile): void => {
    const room = onFreeGround(newPiece(tile, plan), 0, plan);
    setAdded(room.id);
    lay(room);
  };
  const takeOff = (piece: Piece, turn: Turn): void => {
    // The plan may have come anew from the host since the piece was taken.
    const edit = takingAway(plan.rooms.find(({ id }) => id === piece.id) ?? piece, plan, hasBox);
    setTurns(new Map(turns).set(piece.id, turn));
    hold(undefined);
    if (edit) onEdit(edit);
  };
  const [carried, take] = useCarrying(grid, isAllowed, {
    onTap: ({ piece, from }) => (from ? lay(turnedInPlace(from, plot)) : turnInHand(piece)),
    onDrop: ({ piece, turn, room, from }) => (room ? drop(room) : from && takeOff(piece, turn)),
  });

  const keyInHand = (piece: Piece, event: KeyboardEvent): void => {
    if (carried || !isAllowed) return;
    if (isTurningKey(event)) turnInHand(piece);
    else if (/^(Enter|Arrow)/.test(event.key)) hold(onFreeGround(piece, turnOf(piece), plan));
    else return;
    event.preventDefault();
  };
  const keyOnRoom = (room: Room, event: KeyboardEvent): void => {
    if (carried) return;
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
    carried,
    held,
    chosen,
    added,
    add,
    turnOf,
    keyInHand,
    keyOnRoom,
    pressInHand: (piece, press) => take({ piece, turn: turnOf(piece) }, press),
    pressRoom: (room, press) => take({ piece: room, turn: room.turn, from: room }, press),
    pressGround: ({ clientX: x, clientY: y }) =>
      chosen && !carried && lay(snapped({ piece: chosen, turn: turnOf(chosen) }, { x, y }, grid())),
    dropHeld: () => held && drop(held),
  };
}
