import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Language } from '../../engine/language.js';
import { Button, Icon } from '../../platform/browser/controls.js';
import { takesTap } from '../../platform/browser/taps.js';
import { capitalised } from '../../shared/text/grammar.js';
import { houseFigure } from '../art/house.js';
import { Art, fitted, magnificationAt, useSize } from '../art/page.js';
import { cellsShown, withMargins } from '../art/plot.js';
import { CELL } from '../art/svg.js';
import { cellName } from '../formats/notation.js';
import type { Edit } from '../rules/edits.js';
import { type Cell, listUnits, type Rectangle, runsWestToEast, type Size, unitsInLineWith } from '../rules/grid.js';
import { builtRooms, type Plan } from '../rules/plan.js';
import { areaOf, type Room } from '../rules/tile.js';
import type { Doorway } from './doors.js';
import { keepFromFlinging } from './gestures.js';
import type { BuildModel } from './model.js';
import { HOUSE_WORDS, tileSummary } from './words.js';

// The plot on a page, and what can be touched on it: rooms and doorways.

/** The style that lays an element over these cells of the plot. It grows from its middle to the smallest target. */
function styleOver({ x, y, width, depth }: Rectangle, plot: Size): Record<string, string> {
  const share = (cells: number, of: number): string => `${(100 * cells) / of}%`;
  return {
    left: share(x + width / 2, plot.width),
    top: share(y + depth / 2, plot.depth),
    width: share(width, plot.width),
    height: share(depth, plot.depth),
  };
}

interface PlotViewProps {
  readonly model: BuildModel;
  /** As they lie, so that the picture keeps its scale during a drag. Those beyond the plot stay in reach. */
  readonly rooms: readonly Room[];
  readonly lang: Language;
  /** What a tap on the plot would do, where that changes. */
  readonly meaning: string | undefined;
  /** Gets the element that covers the plot exactly. */
  readonly plotRef: RefObject<HTMLDivElement | null>;
  /** A tap on the plot that nothing on it has taken. */
  readonly onGround: (press: PointerEvent) => void;
  /** What can be touched, laid out with `styleOver`. */
  readonly children: ComponentChildren;
}

/** The house on its plot, as large as fits. */
export function PlotView({ model, rooms, lang, meaning, plotRef, onGround, children }: PlotViewProps): VNode {
  const { plot } = model.plan;
  const [ref, room] = useSize<HTMLDivElement>();
  const frame = withMargins(plot, cellsShown(plot, rooms));
  const scale = fitted(frame, room);
  const magnification = magnificationAt(scale);
  // A tree would look as if it stood in the way.
  const figure = useMemo(
    () => houseFigure(model.named, model.violations, lang, { magnification, hasTrees: false }),
    [model, lang, magnification],
  );
  const pixels = (units: number): string => `${units * scale}px`;
  return (
    <div class="site" ref={ref}>
      <div class="site-frame" style={{ width: pixels(frame.width), height: pixels(frame.depth) }}>
        <Art figure={figure} scale={scale} />
        <div
          class="plot"
          ref={plotRef}
          data-meaning={meaning}
          style={{
            left: pixels(-frame.x),
            top: pixels(-frame.y),
            width: pixels(plot.width * CELL),
            height: pixels(plot.depth * CELL),
          }}
          onPointerUp={(tap) => tap.target === tap.currentTarget && takesTap(tap) && onGround(tap)}
        >
          {children}
        </div>
      </div>
    </div>
  );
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
          style={{
            ...styleOver(room, plan.plot),
            zIndex: rooms.filter((other) => areaOf(other) > areaOf(room)).length,
          }}
          data-room={room.id}
          data-meaning={room.id}
          data-repeatable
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

function middleOf({ at }: Doorway): Cell {
  return { x: (at.x + 1) / 2, y: (at.y + 1) / 2 };
}

/** The whole stretch of wall that a doorway stands for, as a rectangle without thickness. */
function wallOf(doorway: Doorway): Rectangle {
  const { room, side } = doorway.opening;
  const other = doorway.rooms.find((joined) => joined !== room) ?? room;
  const units = listUnits(unitsInLineWith(room, side, other));
  const [first = 0] = units;
  const { x, y } = middleOf(doorway);
  return runsWestToEast(side)
    ? { x: room.x + first, y, width: units.length, depth: 0 }
    : { x, y: room.y + first, width: 0, depth: units.length };
}

/** The doorway whose wall a tap means. `point` is in cells. */
export function doorwayNear(point: Cell, doorways: readonly Doorway[]): Doorway | undefined {
  const outside = (at: number, start: number, length: number): number => Math.max(0, start - at, at - start - length);
  const distances = doorways.map((doorway) => {
    const { x, y, width, depth } = wallOf(doorway);
    const sign = middleOf(doorway);
    const toWall = Math.hypot(outside(point.x, x, width), outside(point.y, y, depth));
    // Where two walls meet, the nearer sign decides.
    return toWall > REACH ? Number.POSITIVE_INFINITY : toWall + Math.hypot(point.x - sign.x, point.y - sign.y) / 4;
  });
  const least = Math.min(...distances);
  return Number.isFinite(least) ? doorways[distances.indexOf(least)] : undefined;
}

function keyOf({ rooms }: Doorway): string {
  return rooms
    .map(({ id }) => id)
    .sort()
    .join(' ');
}

function Sign({ doorway: { isEntrance, isThere } }: { readonly doorway: Doorway }): VNode {
  return (
    <span class={`door-sign ${isThere ? 'is-there' : ''} ${isEntrance ? 'is-entrance' : ''}`}>
      <Icon name={isEntrance ? 'entrance' : isThere ? 'check' : 'plus'} />
    </span>
  );
}

/** A sign on every wall that has or could have a door or the entrance. The plot itself takes the taps. */
export function DoorSigns({ plot, doorways }: { readonly plot: Size; readonly doorways: readonly Doorway[] }): VNode {
  return (
    <>
      {doorways.map((doorway) => (
        <span
          key={keyOf(doorway)}
          class="door-spot"
          data-doorway={keyOf(doorway)}
          style={styleOver({ ...middleOf(doorway), width: 0, depth: 0 }, plot)}
        >
          <Sign doorway={doorway} />
        </span>
      ))}
    </>
  );
}

interface DoorListProps {
  readonly doorways: readonly Doorway[];
  readonly note: string;
  /** Leaves the doors to the referee again. */
  readonly automatic: Edit | undefined;
  readonly lang: Language;
  readonly onEdit: (edit: Edit | undefined) => void;
}

/** The same doorways as buttons, for a keyboard and for walls that lie too close for a finger. */
export function DoorList({ doorways, note, automatic, lang, onEdit }: DoorListProps): VNode {
  const words = HOUSE_WORDS[lang];
  return (
    <div class="door-list">
      {doorways
        .toSorted((one, other) => Number(one.isEntrance) - Number(other.isEntrance))
        .map((doorway) => (
          <Button
            variant="plain"
            key={keyOf(doorway)}
            class="door-choice"
            aria-pressed={doorway.isThere}
            onPress={() => onEdit(doorway.toggle)}
          >
            <Sign doorway={doorway} />
            <span>{doorway.isEntrance ? words.entranceInto(doorway.label) : doorway.label}</span>
          </Button>
        ))}
      {automatic && (
        <Button variant="plain" class="door-choice" onPress={() => onEdit(automatic)}>
          <Icon name="turn" />
          <span>{capitalised(words.automaticDoors)}</span>
        </Button>
      )}
      <p>{doorways.length === 0 ? words.noDoorsYet : note}</p>
    </div>
  );
}
