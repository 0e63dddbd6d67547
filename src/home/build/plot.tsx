import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { Icon } from '../../platform/browser/controls.js';
import { houseFigure } from '../art/house.js';
import { type Doorway, toggled } from '../art/openings.js';
import { Art, fitted, magnificationAt, useSize } from '../art/page.js';
import { withMargins } from '../art/plot.js';
import { distinctRoomNames } from '../art/room-names.js';
import { CELL } from '../art/svg.js';
import { cellName } from '../formats/notation.js';
import type { Edit } from '../rules/edits.js';
import { type Cell, listUnits, type Rectangle, runsWestToEast, type Size, unitsInLineWith } from '../rules/grid.js';
import { builtRooms, type Plan, type PlanWithDoors } from '../rules/plan.js';
import { areaOf, type Room } from '../rules/tile.js';
import { type HouseStatus, shownViolations } from '../solver/unfinished.js';
import { keepFromFlinging } from './gestures.js';
import { layWithin, turnedInPlace } from './model.js';
import { BUILDER_WORDS, tileSummary } from './words.js';

/** The style that lays an element over these cells of the plot. It grows from its middle to the smallest target. */
function over({ x, y, width, depth }: Rectangle, plot: Size): Record<string, string> {
  const share = (cells: number, of: number): string => `${(100 * cells) / of}%`;
  return {
    left: share(x + width / 2, plot.width),
    top: share(y + depth / 2, plot.depth),
    width: share(width, plot.width),
    height: share(depth, plot.depth),
  };
}

interface SiteProps {
  readonly appraisal: HouseStatus;
  readonly lang: Language;
  /** Gets the element that covers the plot exactly. */
  readonly plotRef: RefObject<HTMLDivElement | null>;
  /** A press on the plot that nothing on it has taken. */
  readonly onGround: (press: PointerEvent) => void;
  /** What can be touched, laid out with `over`. */
  readonly children: ComponentChildren;
}

/** The house on its plot, as large as fits. */
export function PlotView({ appraisal, lang, plotRef, onGround, children }: SiteProps): VNode {
  const { plot } = appraisal.plan;
  const [ref, room] = useSize<HTMLDivElement>();
  const frame = withMargins(plot);
  const scale = fitted(frame, room);
  const magnification = magnificationAt(scale);
  // A tree would look as if it stood in the way.
  const figure = useMemo(
    () => houseFigure(appraisal.plan, shownViolations(appraisal), lang, { magnification, hasTrees: false }),
    [appraisal, lang, magnification],
  );
  const pixels = (units: number): string => `${units * scale}px`;
  return (
    <div class="site" ref={ref}>
      <div class="site-frame" style={{ width: pixels(frame.width), height: pixels(frame.depth) }}>
        <Art figure={figure} scale={scale} />
        <div
          class="plot"
          ref={plotRef}
          style={{
            left: pixels(-frame.x),
            top: pixels(-frame.y),
            width: pixels(plot.width * CELL),
            height: pixels(plot.depth * CELL),
          }}
          onPointerDown={(press) => press.target === press.currentTarget && onGround(press)}
        >
          {children}
        </div>
      </div>
    </div>
  );
}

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

/** A tap this many cells from a wall still means it. */
const REACH = 1;

interface DoorsProps {
  readonly plan: PlanWithDoors;
  readonly doorways: readonly Doorway[];
  readonly lang: Language;
  readonly onEdit: (edit: Edit | undefined) => void;
}

function middleOf({ at }: Doorway): Cell {
  return { x: (at.x + 1) / 2, y: (at.y + 1) / 2 };
}

/** The whole stretch of wall that a doorway stands for, as a rectangle without thickness. */
function wallOf(doorway: Doorway, { rooms }: PlanWithDoors): Rectangle {
  const { room, side } = doorway.opening;
  const other = doorway.rooms.map((index) => itemAt(rooms, index)).find((joined) => joined !== room) ?? room;
  const units = listUnits(unitsInLineWith(room, side, other));
  const [first = 0] = units;
  const { x, y } = middleOf(doorway);
  return runsWestToEast(side)
    ? { x: room.x + first, y, width: units.length, depth: 0 }
    : { x, y: room.y + first, width: 0, depth: units.length };
}

/** The doorway whose wall a tap means. `point` is in cells. */
export function doorwayNear(point: Cell, doorways: readonly Doorway[], plan: PlanWithDoors): Doorway | undefined {
  const outside = (at: number, start: number, length: number): number => Math.max(0, start - at, at - start - length);
  const distances = doorways.map((doorway) => {
    const { x, y, width, depth } = wallOf(doorway, plan);
    const sign = middleOf(doorway);
    const toWall = Math.hypot(outside(point.x, x, width), outside(point.y, y, depth));
    // Where two walls meet, the nearer sign decides.
    return toWall > REACH ? Number.POSITIVE_INFINITY : toWall + Math.hypot(point.x - sign.x, point.y - sign.y) / 4;
  });
  const least = Math.min(...distances);
  return Number.isFinite(least) ? doorways[distances.indexOf(least)] : undefined;
}

function keyOf({ rooms }: Doorway, plan: PlanWithDoors): string {
  return rooms
    .map((index) => itemAt(plan.rooms, index).id)
    .sort()
    .join(' ');
}

function Sign({ doorway: { rooms, isThere } }: { readonly doorway: Doorway }): VNode {
  const isEntrance = rooms.length === 1;
  return (
    <span class={`door-sign ${isThere ? 'is-there' : ''} ${isEntrance ? 'is-entrance' : ''}`}>
      <Icon name={isEntrance ? 'entrance' : isThere ? 'check' : 'plus'} />
    </span>
  );
}

/** A sign on every wall that has or could have a door or the entrance. The plot itself takes the taps. */
export function DoorSigns({ plan, doorways }: Pick<DoorsProps, 'plan' | 'doorways'>): VNode {
  return (
    <>
      {doorways.map((doorway) => (
        <span
          key={keyOf(doorway, plan)}
          class="door-spot"
          data-doorway={keyOf(doorway, plan)}
          style={over({ ...middleOf(doorway), width: 0, depth: 0 }, plan.plot)}
        >
          <Sign doorway={doorway} />
        </span>
      ))}
    </>
  );
}

/** The same doorways as buttons, for a keyboard and for walls that lie too close for a finger. */
export function DoorList({ plan, doorways, lang, onEdit }: DoorsProps): VNode {
  const words = BUILDER_WORDS[lang];
  const roomNames = distinctRoomNames(plan, lang);
  const titleOf = ({ rooms }: Doorway): string => {
    const names = rooms.map((index) => itemAt(roomNames, index));
    return rooms.length === 1 ? words.entranceInto(names.join()) : names.join(' – ');
  };
  return (
    <>
      {doorways
        .toSorted((one, other) => other.rooms.length - one.rooms.length)
        .map((doorway) => (
          <button
            type="button"
            key={keyOf(doorway, plan)}
            class="door-choice"
            aria-pressed={doorway.isThere}
            onClick={() => onEdit(toggled(doorway, plan))}
          >
            <Sign doorway={doorway} />
            <span>{titleOf(doorway)}</span>
          </button>
        ))}
    </>
  );
}
