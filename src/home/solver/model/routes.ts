import { itemAt } from '../../../engine/lists.js';
import type { Kind } from '../../rules/kinds.js';
import type { Door } from '../../rules/plan.js';
import { type Bits, has, listBits, lowest } from '../bits.js';
import { DEAD_END, type Domains, doorsOf, ENTRANCE, OPEN_TO_GUESTS } from './domains.js';
import type { Model } from './model.js';

/** Between any two built members there is a route that passes through nothing but passages. */
export interface Network {
  readonly members: Bits;
  readonly passages: Bits;
}

/** That of all rooms, and last, if any must be reached without passing through a bedroom, that of those. */
export function networksOf({ bedrooms, needOpenRoute }: Model, domains: Domains): Network[] {
  const all = { members: -1, passages: ~domains.yes(DEAD_END) };
  const members = needOpenRoute | domains.yes(OPEN_TO_GUESTS);
  return members === 0 ? [all] : [all, { members, passages: all.passages & ~bedrooms }];
}

/** The standing rooms that are worth joining a tile to: those that lead to it, or that it would be the first to lead to. */
export function worthJoining(tile: number, standing: Bits, model: Model, domains: Domains): Bits {
  const bit = 1 << tile;
  const { passages } = networksOf(model, domains).findLast(({ members }) => members & bit) as Network;
  const doors = domains.possible(doorsOf(tile)) & standing;
  let worth = doors & passages;
  for (let rest = passages & bit ? doors & ~passages : 0; rest !== 0; rest &= rest - 1) {
    if ((domains.possible(doorsOf(lowest(rest))) & standing & passages) === 0) worth |= rest & -rest;
  }
  return worth;
}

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

export function mostPublic(among: Bits, tiles: Model['tiles']): number | undefined {
  const privacy = (tile: number): number => PRIVACY[itemAt(tiles, tile).kind];
  return listBits(among).sort((one, other) => privacy(one) - privacy(other))[0];
}

/** Adds to `reached` all the rooms that it can, each by the first door that will do, and returns those doors. */
function spread(reached: Set<number>, doors: readonly Door[], isPassage: (room: number) => boolean): Door[] {
  const leadsOn = (from: number, to: number): boolean => reached.has(from) && !reached.has(to) && isPassage(from);
  const used: Door[] = [];
  for (;;) {
    const door = doors.find(([one, other]) => leadsOn(one, other) || leadsOn(other, one));
    if (door === undefined) return used;
    used.push(door);
    reached.add(door[0]).add(door[1]);
  }
}

/** Doors from the entrance to every room that can be reached through `passages`, and through no bedroom if possible. */
export function spanningDoors(
  entrance: number,
  choice: readonly Door[],
  passages: (room: number) => boolean,
  isBedroom: (room: number) => boolean,
): Door[] {
  const reached = new Set([entrance]);
  return [
    ...spread(reached, choice, (from) => passages(from) && !isBedroom(from)),
    ...spread(reached, choice, passages),
  ];
}

export function inPlanOrder(doors: readonly Door[]): Door[] {
  return doors.toSorted((first, second) => first[0] - second[0] || first[1] - second[1]);
}

/** The doors of a solution whose rooms all stand: those it asks for, and enough others to reach every room. */
export function doorsFor({ tiles, bedrooms }: Model, domains: Domains): Door[] {
  const possible = tiles.flatMap((_, one) =>
    listBits(domains.possible(doorsOf(one))).flatMap((other): Door[] => (one < other ? [[one, other]] : [])),
  );
  const asked = possible.filter(([one, other]) => has(domains.yes(doorsOf(one)), other));
  const choice = [...asked, ...mostNaturalFirst(possible, tiles)];
  const isPassage = (tile: number): boolean => !has(domains.yes(DEAD_END), tile);
  const spanning = spanningDoors(lowest(domains.yes(ENTRANCE)), choice, isPassage, (tile) => has(bedrooms, tile));
  return inPlanOrder([...new Set([...asked, ...spanning])]);
}
