import type { Language } from '../../../engine/language.js';
import { itemAt, sumOf } from '../../../engine/lists.js';
import { wordKey } from '../../../engine/spelling.js';
import { printable } from '../../../shared/text/grammar.js';
import { cellName } from '../../formats/notation.js';
import { type Cell, cellAtUnit, liesWithin, MAX_SIDE, overlaps, type Rectangle } from '../../rules/grid.js';
import type { PlanWithDoors } from '../../rules/plan.js';
import { areaOf, type Room } from '../../rules/tile.js';
import type { Violation } from '../../rules/violations.js';
import { roomName } from '../../words/svg-plan.js';
import { cellOfViolation, doorOpenings, entranceOpening, type Opening } from '../landmarks.js';
import { chooseDoorSwings } from './doors.js';
import { gardenOf } from './garden.js';
import { scaled, WallFrame } from './geometry.js';
import { plotSvg, withMargins } from './grounds.js';
import { interiorOf } from './interior.js';
import { svgText } from './lettering.js';
import { type Caption, roomLabel } from './room-label.js';
import { box, CELL, COLOURS, disc, type Figure, placed, stroke } from './svg.js';
import { entranceSign, wallsOf, windowsAndGate } from './walls.js';

/** Rooms farther than this beyond the plot are only listed among the violations. */
const MOST_CELLS_OFF_PLOT = 26;
const MARK_RADIUS = 21;
/** Bounds the search for a label's place among piled-up rooms. */
const MOST_OBSTACLES = 60;
/** Twice the largest plot, which only a heap of overlapping rooms exceeds. */
const MOST_FURNISHED_CELLS = 2 * MAX_SIDE ** 2;

export interface HouseStyle {
  /** On a small screen, how many times larger the lettering and the marks are. Rooms then go without their ids. */
  readonly magnification: number;
  readonly hasTrees: boolean;
}

const ON_PAPER: HouseStyle = { magnification: 1, hasTrees: true };

/** A violation's number, centred on its origin. */
export function violationMark(index: number): string {
  const type = { size: index < 99 ? 24 : 17, isBold: true, colour: COLOURS.paper, anchor: 'middle' } as const;
  return (
    disc(0, 0, MARK_RADIUS, { fill: COLOURS.bad, ...stroke(COLOURS.paper, 3) }) +
    svgText(0, type.size / 3, String(index + 1), type)
  );
}

/** The first mark of a cell takes its middle, and the next ones its corners. */
function marksOf(
  violations: readonly Violation[],
  view: Rectangle,
  step: number,
): (Cell & { readonly index: number })[] {
  const counts = new Map<string, number>();
  return violations.map(cellOfViolation).flatMap((cell, index) => {
    if (cell === undefined || !liesWithin({ x: cell.x, y: cell.y, width: 1, depth: 1 }, view)) return [];
    const earlier = counts.get(cellName(cell)) ?? 0;
    counts.set(cellName(cell), earlier + 1);
    const [across, down] = earlier === 0 ? [0, 0] : [earlier % 2 === 1 ? step : -step, earlier <= 2 ? step : -step];
    return earlier > 4 ? [] : [{ x: (cell.x + 0.5) * CELL + across, y: (cell.y + 0.5) * CELL + down, index }];
  });
}

function captionsOf({ id, tile }: Room, lang: Language, magnification: number): Caption[] {
  const name = roomName(tile, lang);
  const isTold = [name, tile.kind].some((told) => wordKey(told) === wordKey(id));
  return [
    { text: name, type: { size: 22 * magnification, isBold: true } },
    { text: isTold || magnification > 1 ? '' : printable(id), type: { size: 17, colour: COLOURS.faint } },
  ];
}

function tinted(room: Room): string {
  const { x, y, width, depth } = scaled(room);
  return box(x, y, width, depth, { fill: COLOURS.bad, 'fill-opacity': 0.12, ...stroke(COLOURS.bad, 4) });
}

/** Those on top of a heap, which hide the rest. Furnishing and labelling them all would take many seconds. */
function roomsOnTop(rooms: readonly Room[]): Room[] {
  return rooms.filter((_, index) => sumOf(rooms.slice(index), areaOf) <= MOST_FURNISHED_CELLS);
}

/** Heaped rooms can have thousands of doors in one place. */
function oneToAPlace(openings: readonly Opening[]): Opening[] {
  const placeOf = ({ room, side, unit }: Opening): string => `${cellName(cellAtUnit(room, side, unit))} ${side}`;
  return [...new Map(openings.map((opening) => [placeOf(opening), opening])).values()];
}

/** The house on its plot, with its violations numbered. */
export function houseFigure(
  plan: PlanWithDoors,
  violations: readonly Violation[],
  lang: Language,
  { magnification, hasTrees } = ON_PAPER,
): Figure {
  const { plot } = plan;
  const radius = MARK_RADIUS * magnification;
  const rooms = plan.rooms.filter(
    ({ x, y }) => x < plot.width + MOST_CELLS_OFF_PLOT && y < plot.depth + MOST_CELLS_OFF_PLOT,
  );
  const width = Math.max(plot.width, ...rooms.map((room) => room.x + room.width));
  const view = { x: 0, y: 0, width, depth: Math.max(plot.depth, ...rooms.map((room) => room.y + room.depth)) };

  const furnished = roomsOnTop(rooms);
  const interiors = furnished.map(interiorOf);
  const entrance = entranceOpening(plan);
  const openings = [...(entrance ? [entrance] : []), ...doorOpenings(plan)].filter(({ room }) => rooms.includes(room));
  const doors = chooseDoorSwings(
    oneToAPlace(openings),
    rooms,
    interiors.flatMap(({ obstacles }) => obstacles),
  );
  const marks = marksOf(violations, view, 32 * magnification);
  const signs = [
    ...doors.map(({ sweep }) => sweep),
    ...marks.map(({ x, y }) => ({
      x: x - radius,
      y: y - radius,
      width: 2 * radius,
      depth: 2 * radius,
    })),
  ];
  const labelOf = (room: Room, index: number): string => {
    // Magnified lettering would never find clear floor.
    const furniture = magnification > 1 ? [] : itemAt(interiors, index).obstacles;
    const inTheWay = [...furniture, ...signs.filter((area) => overlaps(area, scaled(room)))];
    return roomLabel(room, captionsOf(room, lang, magnification), inTheWay.slice(0, MOST_OBSTACLES), true);
  };

  const faulty = new Set(violations.flatMap((violation): readonly unknown[] => violation.rooms));
  const layers = [
    plotSvg(plot, lang, magnification),
    gardenOf(plan, entrance, hasTrees),
    ...interiors.map(({ markup }) => markup),
    ...rooms.map(wallsOf),
    ...rooms.filter((room) => faulty.has(room)).map(tinted),
    ...rooms.map((room) => windowsAndGate(room)),
    ...doors.map(({ markup }) => markup),
    entrance ? new WallFrame(entrance.room, entrance.side, entrance.unit).draw(entranceSign()) : '',
    ...furnished.map(labelOf),
    ...marks.map(({ x, y, index }) => placed(x, y, violationMark(index), 0, magnification)),
  ];
  const frame = withMargins(plot, view);
  return { markup: placed(-frame.x, -frame.y, layers.join('')), width: frame.width, height: frame.depth };
}
