import { itemAt, range, sumOf } from '../../engine/lists.js';
import type { JudgedWish } from './family.js';
import {
  type Bounds,
  type Client,
  FAMILY_SIZE,
  type Family,
  type ItemWish,
  type MostWish,
  type RoomWish,
  type Wish,
} from './family.js';
import { type Filter, type FilterTable, failedTileFilter, firstFailed, type LayoutFilter } from './filters.js';
import { type House, type LinkedRoom, measureOf, roomsAmong } from './house.js';
import type { HouseRules } from './house-rules.js';
import { type KindOrGroup, kindSetOf } from './kinds.js';
import type { Variant } from './plan.js';
import { neededForMost } from './ties.js';
import { itemCount } from './tile.js';

export const WISH_SLOTS = ['wish-1', 'wish-2', 'dislike'] as const;
export type WishSlot = (typeof WISH_SLOTS)[number];
export type WishLineId = `client-${number}.${WishSlot}`;

/** A wish or dislike that has a line on the sheet, and what it scores when it holds. */
export interface WishLine {
  readonly id: WishLineId;
  readonly points: number;
  readonly isDislike: boolean;
  readonly client: Client;
  readonly wish: Wish;
}

/** By client, then by slot. */
export const WISH_LINE_IDS: readonly (readonly WishLineId[])[] = range(FAMILY_SIZE).map((client) =>
  WISH_SLOTS.map((slot): WishLineId => `client-${client + 1}.${slot}`),
);

export function wishLinesOf(family: Family, variant: Variant, rules: HouseRules): WishLine[] {
  const lines: WishLine[] = [];
  family.forEach((client, index) => {
    const ids = itemAt(WISH_LINE_IDS, index);
    const add = (wish: Wish | undefined, slot: number, points: number): void => {
      if (wish) lines.push({ id: itemAt(ids, slot), points, isDislike: slot === 2, client, wish });
    };
    add(client.wishes[0], 0, rules.points['wish-1']);
    add(client.wishes[1], 1, rules.points['wish-2']);
    if (variant === 'full') add(client.dislike, 2, rules.points.dislike);
  });
  return lines;
}

export function isWithin(count: number, bounds: Bounds): boolean {
  return count >= bounds.atLeast && count <= (bounds.atMost ?? count);
}

function hasAny(rooms: readonly LinkedRoom[], wanted: readonly KindOrGroup[]): boolean {
  const kinds = kindSetOf(wanted);
  for (const linked of rooms) if (linked.kinds & kinds) return true;
  return false;
}

const LAYOUT_TESTS: FilterTable<LayoutFilter, [LinkedRoom], boolean> = {
  facing: (side, { room }) => room.windows[side] !== 0,
  nextTo: (kinds, { neighbours }) => hasAny(neighbours, kinds),
  doorTo: (kinds, { doorsTo }) => hasAny(doorsTo, kinds),
};

/** What was found in the house for a wish. */
export type Finding =
  | {
      readonly code: 'rooms';
      readonly wish: RoomWish;
      readonly fitting: readonly LinkedRoom[];
      /** Rooms of the right kind, each with the first filter that it fails. */
      readonly misses: readonly { readonly linked: LinkedRoom; readonly filter: Filter }[];
    }
  | { readonly code: 'items'; readonly wish: ItemWish; readonly count: number; readonly rooms: readonly LinkedRoom[] }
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

interface WishOutcome {
  /** Null while it cannot be settled. */
  readonly holds: boolean | null;
  readonly finding: Finding;
}

export function judgeRooms(wish: RoomWish, house: House): WishOutcome {
  const fitting: LinkedRoom[] = [];
  const misses: { linked: LinkedRoom; filter: Filter }[] = [];
  for (const linked of roomsAmong(house.rooms, kindSetOf(wish.room))) {
    const filter = failedTileFilter(linked.room.tile, wish) ?? firstFailed(LAYOUT_TESTS, wish, linked);
    if (filter) misses.push({ linked, filter });
    else fitting.push(linked);
  }
  return { holds: isWithin(fitting.length, wish), finding: { code: 'rooms', wish, fitting, misses } };
}

function judgeItems(wish: ItemWish, house: House): WishOutcome {
  const countIn = ({ room }: LinkedRoom): number => itemCount(room.tile, wish.item);
  const count = sumOf(house.rooms, countIn);
  return { holds: isWithin(count, wish), finding: { code: 'items', wish, count, rooms: house.rooms.filter(countIn) } };
}

export function amountIn(house: House, measure: string): number {
  return sumOf(house.plan.rooms, (room) => measureOf(room, measure));
}

function judgeMost(wish: MostWish, house: House, rivals: readonly House[]): WishOutcome {
  const amount = amountIn(house, wish.most);
  const [rival] = rivals
    .map((other) => ({ player: other.plan.player, amount: amountIn(other, wish.most) }))
    .sort((first, second) => second.amount - first.amount);
  const holds = rival ? amount >= neededForMost(rival.amount, house.plan.rules) : null;
  const isShared = holds === true && amount === rival?.amount;
  return { holds, finding: { code: 'most', wish, amount, isShared, rival } };
}

export function judgeWish(
  { id, wish }: Pick<WishLine, 'id' | 'wish'>,
  house: House,
  rivals: readonly House[],
): WishOutcome {
  if (wish.form === 'room') return judgeRooms(wish, house);
  if (wish.form === 'item') return judgeItems(wish, house);
  if (wish.form === 'most') return judgeMost(wish, house, rivals);
  const answer = house.plan.judged[id];
  return { holds: answer ?? null, finding: { code: 'judged', wish, id, answer } };
}
