import { itemAt } from '../../engine/lists.js';
import type { Kind } from '../rules/kinds.js';
import type { Door } from '../rules/plan.js';
import { type Bits, has, listBits, lowest } from './bits.js';
import type { Brief } from './brief.js';
import { doorsOf, ENTRANCE, OPEN_TO_GUESTS, QUIET, type Sketch } from './sketch.js';

/** How little one would like to walk through a room. */
export const PRIVACY: Readonly<Record<Kind, number>> = {
  hall: 0,
  corridor: 0.5,
  'living-room': 1,
  'kitchen-living': 1,
  'kitchen-dining': 2,
  special: 3,
  garage: 4,
  'single-room': 5,
  'twin-room': 5,
  'master-bedroom': 5,
  bathroom: 6,
  'bathroom-wc': 7,
  wc: 7,
};

export function mostNaturalFirst(doors: readonly Door[], rooms: readonly { readonly kind: Kind }[]): Door[] {
  const privacy = ([one, other]: Door): number => PRIVACY[itemAt(rooms, one).kind] + PRIVACY[itemAt(rooms, other).kind];
  return doors.toSorted((first, second) => privacy(first) - privacy(second));
}

export function mostPublic(among: Bits, tiles: Brief['tiles']): number | undefined {
  const privacy = (tile: number): number => PRIVACY[itemAt(tiles, tile).kind];
  return listBits(among).sort((one, other) => privacy(one) - privacy(other))[0];
}

/** Adds to `reached` all the rooms that it can, each by the first door that will do, and returns those doors. */
export function spread(
  reached: Set<number>,
  doors: readonly Door[],
  mayGo: (from: number, to: number) => boolean,
): Door[] {
  const leadsOn = (from: number, to: number): boolean => reached.has(from) && !reached.has(to) && mayGo(from, to);
  const used: Door[] = [];
  for (;;) {
    const door = doors.find(([one, other]) => leadsOn(one, other) || leadsOn(other, one));
    if (door === undefined) return used;
    used.push(door);
    reached.add(door[0]).add(door[1]);
  }
}

export function inPlanOrder(doors: readonly Door[]): Door[] {
  return doors.toSorted((first, second) => first[0] - second[0] || first[1] - second[1]);
}

/** The doors of a settled sketch whose rooms all stand: those it asks for, and enough others to reach every room. */
export function doorsFor({ tiles, bedrooms }: Brief, sketch: Sketch): Door[] {
  const possible = tiles.flatMap((_, one) =>
    listBits(sketch.possible(doorsOf(one))).flatMap((other): Door[] => (one < other ? [[one, other]] : [])),
  );
  const asked = possible.filter(([one, other]) => has(sketch.yes(doorsOf(one)), other));
  const choice = [...asked, ...mostNaturalFirst(possible, tiles)];
  const reached = new Set([lowest(sketch.yes(ENTRANCE))]);
  const isPassage = (tile: number): boolean => !has(sketch.yes(QUIET), tile);
  const forGuests = sketch.yes(OPEN_TO_GUESTS)
    ? spread(reached, choice, (from, to) => isPassage(from) && !has(bedrooms, to))
    : [];
  return inPlanOrder([...new Set([...asked, ...forGuests, ...spread(reached, choice, isPassage)])]);
}
