import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Language } from '../../../engine/language.js';
import { cellName } from '../../formats/notation.js';
import { layWithin, turnedInPlace } from '../../referee/placing.js';
import type { Cell, Size } from '../../rules/grid.js';
import { builtRooms, type Plan } from '../../rules/plan.js';
import { areaOf, type Room } from '../../rules/tile.js';
import { tileSummary } from '../../words/builder.js';
import { keepFromFlinging } from './carrying.js';
import { over } from './site.js';

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function isTurningKey(event: KeyboardEvent): boolean {
  return /^[r ]$/i.test(event.key) && !event.ctrlKey && !event.metaKey;
}

/** The room after a key that moves or turns it; undefined for any other key. */
export function afterKey(room: Room, event: KeyboardEvent, plot: Size): Room | undefined {
  const step = ARROWS[event.key];
  if (step) return layWithin(room, { x: room.x + step.x, y: room.y + step.y }, room.turn, plot);
  return isTurningKey(event) ? turnedInPlace(room, plot) : undefined;
}

interface RoomsProps {
  readonly plan: Plan;
  /** The room that is in the air. */
  readonly lifted: string | undefined;
  /** The room that the keyboard holds. */
  readonly held: string | undefined;
  readonly lang: Language;
  readonly onPress: (room: Room, press: PointerEvent) => void;
  readonly onKey: (room: Room, event: KeyboardEvent) => void;
  readonly onLeave: () => void;
}

/** A clear button over each room. Small rooms lie on top, since their buttons are larger than they are. */
export function RoomHandles({ plan, lifted, held, lang, onPress, onKey, onLeave }: RoomsProps): VNode {
  const heldRef = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (held !== undefined) heldRef.current?.focus();
  }, [held]);
  const rooms = builtRooms(plan);
  return (
    <>
      {rooms.map((room) => (
        <button
          type="button"
          key={room.id}
          ref={room.id === held ? heldRef : null}
          class={`room ${room.id === lifted ? 'is-lifted' : ''}`}
          style={{ ...over(room, plan.plot), zIndex: rooms.filter((other) => areaOf(other) > areaOf(room)).length }}
          data-room={room.id}
          data-at={cellName(room)}
          data-turn={room.turn}
          aria-label={`${tileSummary(room.tile, lang)} (${cellName(room)})`}
          onPointerDown={(press) => onPress(room, press)}
          onTouchMove={keepFromFlinging}
          onKeyDown={(event) => onKey(room, event)}
          onBlur={onLeave}
        />
      ))}
    </>
  );
}
