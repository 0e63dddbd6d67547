import type { Client, ItemWish, JudgedWish, MostWish, RoomWish } from './family.js';
import type { Filter } from './filters.js';
import type { LinkedRoom } from './house.js';
import type { KindOrGroup } from './kinds.js';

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

/** What was found in the house for a wish. */
export type Finding =
  | {
      readonly code: 'rooms';
      readonly wish: RoomWish;
      readonly fitting: Rooms;
      /** Rooms of the right kind, each with the first filter that it fails. */
      readonly misses: readonly { readonly linked: LinkedRoom; readonly filter: Filter }[];
    }
  | { readonly code: 'items'; readonly wish: ItemWish; readonly count: number; readonly rooms: Rooms }
  | {
      readonly code: 'most';
      readonly wish: MostWish;
      readonly amount: number;
      /** Level with the best rival, and the rules let that count. */
      readonly isShared: boolean;
      /** The best of the other houses; undefined for a house checked alone. */
      readonly rival: { readonly player: string; readonly amount: number } | undefined;
    }
  | { readonly code: 'judged'; readonly wish: JudgedWish; readonly id: string; readonly answer: boolean | undefined };

export interface WishReason {
  readonly code: 'wish';
  readonly client: Client;
  readonly isDislike: boolean;
  readonly finding: Finding;
}

export type Reason = GeneralReason | WishReason;
