import type { Label } from '../../engine/language.js';
import type { Filters } from './filters.js';
import type { KindOrGroup } from './kinds.js';

export const ROLES = ['mother', 'father', 'son', 'daughter', 'grandmother', 'grandfather', 'aunt'] as const;
export type Role = (typeof ROLES)[number];

export const FAMILY_SIZE = 4;

/** `atMost` is null when there is no upper bound. */
export interface Bounds {
  readonly atLeast: number;
  readonly atMost: number | null;
}

export interface RoomWish extends Bounds, Filters {
  readonly form: 'room';
  readonly room: readonly KindOrGroup[];
  /** The kinds, here or in a filter, that were named by a word with two senses. It changes no points. */
  readonly vague?: readonly KindOrGroup[] | undefined;
  readonly text?: Label | undefined;
}

export interface ItemWish extends Bounds {
  readonly form: 'item';
  readonly item: string;
  readonly text?: Label | undefined;
}

export interface MostWish {
  readonly form: 'most';
  /** An item, or `area`, `rooms` or `windows`. */
  readonly most: string;
  readonly text?: Label | undefined;
}

/** A card that only the players can judge. */
export interface JudgedWish {
  readonly form: 'judged';
  readonly text: Label;
}

export type Wish = RoomWish | ItemWish | MostWish | JudgedWish;

export interface Client {
  readonly role: Role;
  readonly wishes: readonly Wish[];
  readonly dislike?: Wish | undefined;
  readonly name?: Label | undefined;
  /** A line on the client's character, for the card. */
  readonly about?: Label | undefined;
  /** Present on a client of a set. */
  readonly code?: string | undefined;
}

export type Family = readonly Client[];

export function isParent(role: Role): boolean {
  return role === 'mother' || role === 'father';
}

export function isWholeFamily(family: Family): boolean {
  const count = (role: Role): number => family.filter((client) => client.role === role).length;
  return family.length === FAMILY_SIZE && count('mother') === 1 && count('father') === 1;
}

/** How many pairs may share a bedroom: the parents, and perhaps the grandparents or the children. */
export function sharingPairs(family: Family): number {
  const others = family.map((client) => client.role).filter((role) => !isParent(role));
  const areChildren = others.every((role) => role === 'son' || role === 'daughter');
  const areGrandparents = others.includes('grandmother') && others.includes('grandfather');
  return areChildren || areGrandparents ? 2 : 1;
}
