import { sumOf } from '../../engine/lists.js';
import { isWalkThrough, type Layout, type LinkedRoom } from '../rules/house.js';
import { PRESETS, type RulingKey, type Rulings } from '../rules/house-rules.js';
import { isKind, type Kind } from '../rules/kinds.js';
import { mayBeEntrance, mayLieBehindBedroom, roomsBehindBedrooms } from '../rules/legality.js';
import type { Room } from '../rules/tile.js';
import { type Bits, bitsWhere, listBits } from './bits.js';
import { allOf, atLeast, type Constraint, not, type Variables } from './model/constraints.js';
import { DEAD_END, ENTRANCE, OPEN_TO_GUESTS } from './model/domains.js';
import type { Term } from './model/objective.js';

// What a person would not build, though it may cost no points: once for a finished house, and once as constraints.

/** One grave flaw outweighs all the slight ones that a house can have. */
export const GRAVE = 100;
const SLIGHT = 1;

type Ruling = { [Key in RulingKey]: readonly [Key, Rulings[Key]] }[RulingKey];

/** The grave flaws, each with the house rule against it. */
export const RULE_AGAINST_FLAW = {
  'hall-bypassed': ['hall', 'entrance'],
  'private-entrance': ['entrance', 'day-room'],
  'day-room-hidden': ['bedrooms', 'quiet'],
  'wc-hidden': null,
} as const satisfies Record<string, Ruling | null>;

export type GraveCode = keyof typeof RULE_AGAINST_FLAW;
type FlawCode = GraveCode | 'room-hidden' | 'walk-through';

function weightOf(code: FlawCode): number {
  return code in RULE_AGAINST_FLAW ? GRAVE : SLIGHT;
}

interface Flaw<Code = FlawCode> {
  readonly code: Code;
  /** The entrance, or else the room that is hidden behind a bedroom or walked through. */
  readonly room: Room;
}

export type GraveFlaw = Flaw<GraveCode>;

const isPrivate = (kind: Kind): boolean => !mayBeEntrance(kind, PRESETS.sensible);
const isDayRoom = (kind: Kind): boolean => isKind(kind, 'any-kitchen') || isKind(kind, 'any-living');
const isOtherRoom = (kind: Kind): boolean => !isDayRoom(kind) && !mayLieBehindBedroom(kind);

function flawsOf(house: Layout): Flaw[] {
  const behind = roomsBehindBedrooms(house);
  const ofKind = (test: (kind: Kind) => boolean): LinkedRoom[] => house.rooms.filter(({ room }) => test(room.kind));
  const entrances = house.rooms.filter((linked) => linked.isEntrance);
  const halls = ofKind((kind) => kind === 'hall');
  const wcs = ofKind((kind) => isKind(kind, 'any-wc'));
  const found: Record<FlawCode, readonly LinkedRoom[]> = {
    'hall-bypassed': halls.length > 0 ? entrances.filter((linked) => !halls.includes(linked)) : [],
    'private-entrance': entrances.filter(({ room }) => isPrivate(room.kind)),
    'day-room-hidden': ofKind(isDayRoom).filter((linked) => behind.has(linked)),
    'wc-hidden': wcs.every((linked) => behind.has(linked)) ? wcs.slice(0, 1) : [],
    'room-hidden': ofKind(isOtherRoom).filter((linked) => behind.has(linked)),
    'walk-through': ofKind(isPrivate).filter(isWalkThrough),
  };
  return (Object.keys(found) as FlawCode[]).flatMap((code) => found[code].map(({ room }) => ({ code, room })));
}

export function graveFlawsOf(house: Layout): GraveFlaw[] {
  return flawsOf(house).filter((flaw): flaw is GraveFlaw => flaw.code in RULE_AGAINST_FLAW);
}

export function flawScoreOf(house: Layout): number {
  return sumOf(flawsOf(house), ({ code }) => weightOf(code));
}

/** The highest flaw score that has no more grave flaws in it than this. */
export function flawScoreCeiling(flawScore: number): number {
  return flawScore - (flawScore % GRAVE) + GRAVE - 1;
}

/** A house's flaw score is the sum of the penalties whose constraints hold. */
export function flawTerms(variables: Variables): Term[] {
  const ofKind = (test: (kind: Kind) => boolean): Bits => bitsWhere(variables.tiles, ({ kind }) => test(kind));
  const noneIs = (row: number, tiles: Bits): Constraint => allOf(atLeast(1, tiles), not(atLeast(1, tiles, [row])));
  const eachIsNot = (row: number, tiles: Bits): Constraint[] => listBits(tiles).map((tile) => noneIs(row, 1 << tile));
  const constraints: Record<FlawCode, readonly Constraint[]> = {
    'hall-bypassed': [noneIs(ENTRANCE, variables.ofKind('hall'))],
    'private-entrance': [atLeast(1, ofKind(isPrivate), [ENTRANCE])],
    'day-room-hidden': eachIsNot(OPEN_TO_GUESTS, ofKind(isDayRoom)),
    'wc-hidden': [noneIs(OPEN_TO_GUESTS, variables.ofKind('any-wc'))],
    'room-hidden': eachIsNot(OPEN_TO_GUESTS, ofKind(isOtherRoom)),
    'walk-through': eachIsNot(DEAD_END, ofKind(isPrivate)),
  };
  return (Object.keys(constraints) as FlawCode[]).flatMap((code) =>
    constraints[code].map((constraint) => ({ points: -weightOf(code), constraint })),
  );
}
