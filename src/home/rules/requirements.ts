import { itemAt, sumOf } from '../../engine/lists.js';
import { memoizeByObject } from '../../engine/memoize.js';
import { FAMILY_SIZE, sharingPairs } from './family.js';
import { type House, isWalkThrough, type LinkedRoom, reachableRooms, roomsAmong } from './house.js';
import { type ByRuling, type HouseRules, type LineRuling, type PointsId, ruled } from './house-rules.js';
import { isKind, KIND_FACTS, type KindOrGroup, kindSetOf, kindsIn } from './kinds.js';
import type { Variant } from './plan.js';

type Rooms = readonly LinkedRoom[];

/** Why a general line scores what it does. */
export type GeneralReason =
  | { readonly code: 'present'; readonly wanted: KindOrGroup; readonly rooms: Rooms }
  | { readonly code: 'absent'; readonly wanted: KindOrGroup }
  | { readonly code: 'is-entrance'; readonly hall: LinkedRoom }
  | { readonly code: 'not-entrance'; readonly halls: Rooms; readonly entrance: LinkedRoom }
  | { readonly code: 'same-room'; readonly both: LinkedRoom }
  | { readonly code: 'one-door'; readonly rooms: Rooms }
  | { readonly code: 'walk-through'; readonly rooms: Rooms }
  | { readonly code: 'several'; readonly reasons: readonly GeneralReason[] }
  | { readonly code: 'beds'; readonly beds: number; readonly rooms: Rooms }
  | { readonly code: 'bedrooms'; readonly rooms: Rooms; readonly needed: number }
  | { readonly code: 'couple'; readonly master: LinkedRoom; readonly otherBeds: number }
  | { readonly code: 'no-wc-exposed'; readonly rooms: Rooms }
  | { readonly code: 'wc-exposed'; readonly wc: LinkedRoom; readonly into: LinkedRoom }
  | { readonly code: 'wc-private'; readonly rooms: Rooms; readonly common: LinkedRoom | undefined }
  | { readonly code: 'perimeter-alone'; readonly perimeter: number }
  | { readonly code: 'perimeter'; readonly perimeter: number; readonly place: number; readonly smallest: number }
  | { readonly code: 'unused'; readonly count: number; readonly isAssumed: boolean };

interface Outcome {
  readonly holds: boolean;
  readonly reason: GeneralReason;
}

type Judge = (house: House) => Outcome;

const RULED: ByRuling<LineRuling, Judge> = {
  hall: { built: (house) => has(house, 'hall'), entrance: isEnteredByHall },
  wcDoor: { always: keepsWcDiscreet, 'needs-wc': hasDiscreetWc },
  wcAndBathroom: { 'one-room': hasQuietWcAndBath, 'two-rooms': hasQuietWcAndBathApart },
};

function asRuled(key: LineRuling): Judge {
  return (house) => ruled(RULED, key, house.plan.rules)(house);
}

/** The general lines that score when they hold, each with the only variant that has it, if not both do. */
const REQUIREMENTS = [
  { id: 'living-room', judge: (house) => has(house, 'any-living') },
  { id: 'kitchen', only: 'first', judge: (house) => has(house, 'any-kitchen') },
  { id: 'hall', only: 'full', judge: asRuled('hall') },
  { id: 'wc-and-bathroom', judge: asRuled('wcAndBathroom') },
  { id: 'garage', only: 'full', judge: (house) => someNotWalkThrough(house, 'garage') },
  { id: 'beds', judge: hasBedForEveryone },
  { id: 'generations', judge: keepsGenerationsApart },
  { id: 'couple', only: 'full', judge: givesParentsMasterBedroom },
  { id: 'wc-door', judge: asRuled('wcDoor') },
  { id: 'special-room', only: 'full', judge: (house) => has(house, 'special') },
  { id: 'no-wc', only: 'full', judge: (house) => lacks(house, 'any-wc') },
  { id: 'no-bathroom', only: 'full', judge: (house) => lacks(house, 'any-bath') },
  { id: 'no-kitchen', only: 'full', judge: (house) => lacks(house, 'any-kitchen') },
] as const satisfies readonly { id: PointsId; only?: Variant; judge: Judge }[];

export type RequirementId = (typeof REQUIREMENTS)[number]['id'];

export const REQUIREMENT_IDS: readonly RequirementId[] = REQUIREMENTS.map(({ id }) => id);

export interface Requirement {
  readonly id: RequirementId;
  /** What it scores when it holds. */
  readonly points: number;
  readonly judge: Judge;
}

const requirementsUnder = memoizeByObject((rules: HouseRules) => {
  const inVariant = (variant: Variant): Requirement[] =>
    REQUIREMENTS.filter((line) => !('only' in line) || line.only === variant).map(({ id, judge }) => ({
      id,
      points: rules.points[id],
      judge,
    }));
  return { first: inVariant('first'), full: inVariant('full') };
});

export function requirementsOf(variant: Variant, rules: HouseRules): readonly Requirement[] {
  return requirementsUnder(rules)[variant];
}

function roomsOf(house: House, wanted: KindOrGroup): LinkedRoom[] {
  return roomsAmong(house.rooms, kindsIn(wanted));
}

function bedsIn({ room }: LinkedRoom): number {
  return KIND_FACTS[room.kind].beds;
}

function has(house: House, wanted: KindOrGroup): Outcome {
  const rooms = roomsOf(house, wanted);
  const holds = rooms.length > 0;
  return { holds, reason: holds ? { code: 'present', wanted, rooms } : { code: 'absent', wanted } };
}

function lacks(house: House, wanted: KindOrGroup): Outcome {
  const { holds, reason } = has(house, wanted);
  return { holds: !holds, reason };
}

function isEnteredByHall(house: House): Outcome {
  const halls = roomsOf(house, 'hall');
  const entrance = house.rooms.find((linked) => linked.isEntrance) as LinkedRoom;
  if (halls.includes(entrance)) return { holds: true, reason: { code: 'is-entrance', hall: entrance } };
  return halls.length > 0 ? { holds: false, reason: { code: 'not-entrance', halls, entrance } } : has(house, 'hall');
}

function someNotWalkThrough(house: House, wanted: KindOrGroup): Outcome {
  const rooms = roomsOf(house, wanted);
  const quiet = rooms.find((linked) => !isWalkThrough(linked));
  if (quiet) return { holds: true, reason: { code: 'one-door', rooms: [quiet] } };
  return { holds: false, reason: rooms.length > 0 ? { code: 'walk-through', rooms } : { code: 'absent', wanted } };
}

function hasQuietWcAndBath(house: House): Outcome {
  const both = [someNotWalkThrough(house, 'any-wc'), someNotWalkThrough(house, 'any-bath')];
  const failed = both.filter((outcome) => !outcome.holds);
  const reasons = (failed.length > 0 ? failed : both).map((outcome) => outcome.reason);
  return { holds: failed.length === 0, reason: { code: 'several', reasons } };
}

function hasQuietWcAndBathApart(house: House): Outcome {
  const together = hasQuietWcAndBath(house);
  if (!together.holds) return together;
  const quiet = (wanted: KindOrGroup): LinkedRoom[] => roomsOf(house, wanted).filter((one) => !isWalkThrough(one));
  const [pair] = quiet('any-wc').flatMap((wc) =>
    quiet('any-bath').flatMap((bath) => (bath === wc ? [] : [[wc, bath]])),
  );
  if (pair === undefined) return { holds: false, reason: { code: 'same-room', both: itemAt(quiet('any-wc'), 0) } };
  const reasons = pair.map((linked): GeneralReason => ({ code: 'one-door', rooms: [linked] }));
  return { holds: true, reason: { code: 'several', reasons } };
}

function hasBedForEveryone(house: House): Outcome {
  const rooms = roomsOf(house, 'any-bedroom');
  const beds = sumOf(rooms, bedsIn);
  return { holds: beds >= FAMILY_SIZE, reason: { code: 'beds', beds, rooms } };
}

/** Everyone needs a bedroom of their own, less one for each pair that may share and has a double room to do it in. */
function keepsGenerationsApart(house: House): Outcome {
  const rooms = roomsOf(house, 'any-bedroom');
  const doubles = rooms.filter((linked) => bedsIn(linked) === 2).length;
  const needed = FAMILY_SIZE - Math.min(doubles, sharingPairs(house.plan.family));
  return { holds: rooms.length >= needed, reason: { code: 'bedrooms', rooms, needed } };
}

function givesParentsMasterBedroom(house: House): Outcome {
  const [master] = roomsOf(house, 'master-bedroom');
  if (master === undefined) return { holds: false, reason: { code: 'absent', wanted: 'master-bedroom' } };
  const otherBeds = sumOf(house.rooms, (linked) => (linked.room.kind === 'master-bedroom' ? 0 : bedsIn(linked)));
  return { holds: otherBeds >= 2, reason: { code: 'couple', master, otherBeds } };
}

/** The rooms that a WC's door should not open into. */
export const EXPOSING: readonly KindOrGroup[] = ['any-kitchen', 'any-living', 'any-bedroom'];

function exposedTo(wc: LinkedRoom): LinkedRoom | undefined {
  return roomsAmong(wc.doorsTo, kindSetOf(EXPOSING))[0];
}

function keepsWcDiscreet(house: House): Outcome {
  const wcs = roomsOf(house, 'any-wc');
  const privateWcs: LinkedRoom[] = [];
  for (const wc of wcs) {
    const into = exposedTo(wc);
    if (into === undefined) continue;
    const isPrivate = !isWalkThrough(wc) && isKind(into.room.kind, 'any-bedroom');
    if (!isPrivate) return { holds: false, reason: { code: 'wc-exposed', wc, into } };
    privateWcs.push(wc);
  }
  if (privateWcs.length === 0) return { holds: true, reason: { code: 'no-wc-exposed', rooms: wcs } };
  const openToGuests = reachableRooms(house, (room) => !isKind(room.kind, 'any-bedroom'));
  const common = wcs.find((wc) => !privateWcs.includes(wc) && openToGuests.includes(wc));
  return { holds: common !== undefined, reason: { code: 'wc-private', rooms: privateWcs, common } };
}

function hasDiscreetWc(house: House): Outcome {
  const wc = has(house, 'any-wc');
  return wc.holds ? keepsWcDiscreet(house) : wc;
}
