import type { VNode } from 'preact';
import type { Language } from '../../../engine/language.js';
import { itemAt } from '../../../engine/lists.js';
import { Icon } from '../../../platform/browser/controls.js';
import { type Doorway, toggled } from '../../art/openings.js';
import type { Edit } from '../../rules/edits.js';
import { type Cell, listUnits, type Rectangle, runsWestToEast, unitsInLineWith } from '../../rules/grid.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import { BUILDER_WORDS } from '../../words/builder.js';
import { distinctRoomNames } from '../room-names.js';
import { over } from './site.js';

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
