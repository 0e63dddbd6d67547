import type { Language } from '../../engine/language.js';
import { itemAt, sumOf } from '../../engine/lists.js';
import { wordKey } from '../../engine/spelling.js';
import { printable } from '../../shared/text/grammar.js';
import { escapedMarkup } from '../../shared/text/markup.js';
import { IN_PLACE, type Parts } from '../../shared/text/svg-parts.js';
import { cellName } from '../formats/notation.js';
import { type Cell, cellAtUnit, liesWithin, MAX_SIDE, overlaps, type Rectangle, wallLength } from '../rules/grid.js';
import type { Violation } from '../rules/legality.js';
import type { PlanWithDoors } from '../rules/plan.js';
import { areaOf, type Room } from '../rules/tile.js';
import { cellOfViolation, doorOpenings, entranceOpening, type Opening } from './openings.js';
import { cellsShown, gardenOf, plotSvg, withMargins } from './plot.js';
import {
  type Caption,
  doorSign,
  entranceSign,
  interiorOf,
  JAMB,
  LEAF,
  roomLabel,
  wallsOf,
  windowsAndGate,
} from './room.js';
import {
  box,
  CELL,
  COLOURS,
  disc,
  element,
  type Figure,
  FONT,
  placed,
  scaled,
  sharedArea,
  stroke,
  WallFrame,
} from './svg.js';
import { svgText } from './svg-text.js';
import { roomName, SVG_PLAN_WORDS } from './words.js';

/** A door as it opens, with the floor that it sweeps. */
export interface DoorSwing {
  readonly markup: string;
  readonly sweep: Rectangle;
  /** How unwelcome it is there, the other doors aside. */
  readonly cost: number;
}

/** Each door chooses again once it has seen the choices of the others. */
const ROUNDS = 3;
const COST_OF_A_CLASH = 50;

/** A door likes clear floor to open onto, and avoids corridors and garages. */
function costOf(sweep: Rectangle, rooms: readonly Room[], furniture: readonly Rectangle[]): number {
  const into = rooms.find((room) => overlaps(scaled(room), sweep));
  if (into === undefined) return Number.POSITIVE_INFINITY;
  const clear = areaOf(into) - sumOf(furniture, (piece) => sharedArea(scaled(into), piece)) / CELL ** 2;
  const appeal = into.kind === 'garage' ? 1 : into.kind === 'corridor' ? Math.min(2, clear) : clear;
  return sumOf(furniture, (piece) => sharedArea(piece, sweep)) / 20 - Math.min(appeal, 12);
}

function possibleSwings(
  { room, side, unit }: Opening,
  rooms: readonly Room[],
  furniture: readonly Rectangle[],
  parts: Parts,
): DoorSwing[] {
  const frame = new WallFrame(room, side, unit);
  // The leaf comes to rest towards the nearer corner.
  const isNearStart = 2 * unit < wallLength(room, side) - 1;
  const isHingedLeft = isNearStart === (side === 'north' || side === 'east');
  return [1, -1].map((swing) => {
    const sweep = frame.locate({ x: JAMB - 2, y: swing > 0 ? 0 : -LEAF, width: LEAF + 4, depth: LEAF });
    const sign = parts.drawn(`door ${swing} ${isHingedLeft}`, () => doorSign(swing, isHingedLeft));
    return { markup: frame.draw(sign), sweep, cost: costOf(sweep, rooms, furniture) };
  });
}

/** Chooses the side that each door opens to, so that doors miss the furniture and each other. */
export function chooseDoorSwings(
  openings: readonly Opening[],
  rooms: readonly Room[],
  furniture: readonly Rectangle[],
  parts = IN_PLACE,
): DoorSwing[] {
  const choices = openings.map((opening) => possibleSwings(opening, rooms, furniture, parts));
  const chosen: DoorSwing[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    choices.forEach((ways, door) => {
      const totalCost = ({ sweep, cost }: DoorSwing): number =>
        cost + COST_OF_A_CLASH * chosen.filter((other, index) => index !== door && overlaps(other.sweep, sweep)).length;
      chosen[door] = ways.reduce((best, way) => (totalCost(way) < totalCost(best) ? way : best));
    });
  }
  return chosen;
}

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
  parts = IN_PLACE,
): Figure {
  const { plot } = plan;
  const radius = MARK_RADIUS * magnification;
  const rooms = plan.rooms.filter(
    ({ x, y }) => x < plot.width + MOST_CELLS_OFF_PLOT && y < plot.depth + MOST_CELLS_OFF_PLOT,
  );
  const view = cellsShown(plot, rooms);

  const furnished = roomsOnTop(rooms);
  const interiors = furnished.map((room) => interiorOf(room, parts));
  const entrance = entranceOpening(plan);
  const openings = [...(entrance ? [entrance] : []), ...doorOpenings(plan)].filter(({ room }) => rooms.includes(room));
  const doors = chooseDoorSwings(
    oneToAPlace(openings),
    rooms,
    interiors.flatMap(({ obstacles }) => obstacles),
    parts,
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
    return roomLabel(room, captionsOf(room, lang, magnification), inTheWay.slice(0, MOST_OBSTACLES), true, parts);
  };

  const faulty = new Set(violations.flatMap((violation): readonly unknown[] => violation.rooms));
  const layers = [
    parts.drawn(`plot ${plot.width} ${plot.depth} ${plot.road} ${lang} ${magnification}`, () =>
      plotSvg(plot, lang, magnification),
    ),
    gardenOf(plan, entrance, hasTrees, parts),
    ...interiors.map(({ markup }) => markup),
    wallsOf(...rooms),
    ...rooms.filter((room) => faulty.has(room)).map(tinted),
    ...rooms.map((room) => windowsAndGate(room, 0, parts)),
    ...doors.map(({ markup }) => markup),
    entrance ? new WallFrame(entrance.room, entrance.side, entrance.unit).draw(entranceSign()) : '',
    ...furnished.map(labelOf),
    ...marks.map(({ x, y, index }) => placed(x, y, violationMark(index), 0, magnification)),
  ];
  const frame = withMargins(plot, view);
  return { markup: placed(-frame.x, -frame.y, layers.join('')), width: frame.width, height: frame.depth };
}

const SMALL = { magnification: 1.8, hasTrees: true };

/** The house alone, for a page that says the rest. */
export function thumbnailSvg(plan: PlanWithDoors, player: string, lang: Language, parts: Parts): string {
  const { markup, width, height } = houseFigure(plan, [], lang, SMALL, parts);
  const title = element('title', {}, escapedMarkup(SVG_PLAN_WORDS[lang].title([player])));
  return element('svg', { viewBox: `0 0 ${width} ${height}`, style: FONT, role: 'img' }, title, markup);
}
