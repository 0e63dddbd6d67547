import { sumOf } from '../../engine/lists.js';
import { FAMILY_SIZE, sharingPairs } from './family.js';
import { type House, isWalkThrough, type LinkedRoom, reachableRooms, roomsAmong } from './house.js';
import { isKind, KIND_FACTS, type KindOrGroup, kindSetOf, kindsIn } from './kinds.js';
import type { Variant } from './plan.js';
import type { GeneralReason } from './reasons.js';

interface Verdict {
  readonly holds: boolean;
  readonly reason: GeneralReason;
}

/** A line that scores its points when it holds, in the variants that give it any. */
export interface Requirement {
  readonly id: string;
  readonly points: Readonly<Partial<Record<Variant, number>>>;
  readonly judge: (house: House) => Verdict;
}

export const REQUIREMENTS = [
  { id: 'living-room', points: { first: 2, full: 2 }, judge: (house) => has(house, 'any-living') },
  { id: 'kitchen', points: { first: 2 }, judge: (house) => has(house, 'any-kitchen') },
  { id: 'hall', points: { full: 2 }, judge: (house) => has(house, 'hall') },
  { id: 'wc-and-bathroom', points: { first: 2, full: 2 }, judge: hasQuietWcAndBath },
  { id: 'garage', points: { full: 2 }, judge: (house) => someNotWalkThrough(house, 'garage') },
  { id: 'beds', points: { first: 2, full: 2 }, judge: hasBedForEveryone },
  { id: 'generations', points: { first: 1, full: 1 }, judge: keepsGenerationsApart },
  { id: 'couple', points: { full: 1 }, judge: givesParentsMasterBedroom },
  { id: 'wc-door', points: { first: 1, full: 1 }, judge: keepsWcDiscreet },
  { id: 'special-room', points: { full: 2 }, judge: (house) => has(house, 'special') },
  { id: 'no-wc', points: { full: -3 }, judge: (house) => lacks(house, 'any-wc') },
  { id: 'no-bathroom', points: { full: -3 }, judge: (house) => lacks(house, 'any-bath') },
  { id: 'no-kitchen', points: { full: -3 }, judge: (house) => lacks(house, 'any-kitchen') },
] as const satisfies readonly Requirement[];

export type RequirementId = (typeof REQUIREMENTS)[number]['id'];

function roomsOf(house: House, wanted: KindOrGroup): LinkedRoom[] {
  return roomsAmong(house.rooms, kindsIn(wanted));
}

function bedsIn({ room }: LinkedRoom): number {
  return KIND_FACTS[room.kind].beds;
}

function has(house: House, wanted: KindOrGroup): Verdict {
  const rooms = roomsOf(house, wanted);
  const holds = rooms.length > 0;
  return { holds, reason: holds ? { code: 'present', wanted, rooms } : { code: 'absent', wanted } };
}

function lacks(house: House, wanted: KindOrGroup): Verdict {
  const { holds, reason } = has(house, wanted);
  return { holds: !holds, reason };
}

function someNotWalkThrough(house: House, wanted: KindOrGroup): Verdict {
  const rooms = roomsOf(house, wanted);
  const quiet = rooms.find((linked) => !isWalkThrough(linked));
  if (quiet) return { holds: true, reason: { code: 'one-door', rooms: [quiet] } };
  return { holds: false, reason: rooms.length > 0 ? { code: 'walk-through', rooms } : { code: 'absent', wanted } };
}

function hasQuietWcAndBath(house: House): Verdict {
  const both = [someNotWalkThrough(house, 'any-wc'), someNotWalkThrough(house, 'any-bath')];
  const failed = both.filter((verdict) => !verdict.holds);
  const reasons = (failed.length > 0 ? failed : both).map((verdict) => verdict.reason);
  return { holds: failed.length === 0, reason: { code: 'several', reasons } };
}

function hasBedForEveryone(house: House): Verdict {
  const rooms = roomsOf(house, 'any-bedroom');
  const beds = sumOf(rooms, bedsIn);
  return { holds: beds >= FAMILY_SIZE, reason: { code: 'beds', beds, rooms } };
}

/** Everyone needs a bedroom of their own, less one for each pair that may share and has a double room to do it in. */
function keepsGenerationsApart(house: House): Verdict {
  const rooms = roomsOf(house, 'any-bedroom');
  const doubles = rooms.filter((linked) => bedsIn(linked) === 2).length;
  const needed = FAMILY_SIZE - Math.min(doubles, sharingPairs(house.plan.family));
  return { holds: rooms.length >= needed, reason: { code: 'bedrooms', rooms, needed } };
}

function givesParentsMasterBedroom(house: House): Verdict {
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

function keepsWcDiscreet(house: House): Verdict {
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
