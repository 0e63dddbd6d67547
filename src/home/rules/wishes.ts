import { itemAt, range, sumOf } from '../../engine/lists.js';
import { wordKey } from '../../engine/spelling.js';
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
import { type House, type LinkedRoom, measureOf, roomsAmong } from './house.js';
import { type KindOrGroup, kindSetOf } from './kinds.js';
import type { Variant } from './plan.js';
import type { Filter, Finding } from './reasons.js';
import { areaOf, itemCount, type Tile } from './tile.js';

export const WISH_SLOTS = ['wish-1', 'wish-2', 'dislike'] as const;
export type WishSlot = (typeof WISH_SLOTS)[number];
export type WishLineId = `client-${number}.${WishSlot}`;

export const WISH_POINTS: Readonly<Record<WishSlot, number>> = { 'wish-1': 2, 'wish-2': 1, dislike: -2 };

/** A wish or dislike that has a line on the sheet, and what it scores when it holds. */
export interface WishLine {
  readonly id: WishLineId;
  readonly points: number;
  readonly client: Client;
  readonly wish: Wish;
}

/** By client, then by slot. */
export const WISH_LINE_IDS: readonly (readonly WishLineId[])[] = range(FAMILY_SIZE).map((client) =>
  WISH_SLOTS.map((slot): WishLineId => `client-${client + 1}.${slot}`),
);

export function wishLinesOf(family: Family, variant: Variant): WishLine[] {
  const lines: WishLine[] = [];
  family.forEach((client, index) => {
    const ids = itemAt(WISH_LINE_IDS, index);
    const wishes = [client.wishes[0], client.wishes[1], variant === 'full' ? client.dislike : undefined];
    wishes.forEach((wish, slot) => {
      if (wish) lines.push({ id: itemAt(ids, slot), points: WISH_POINTS[itemAt(WISH_SLOTS, slot)], client, wish });
    });
  });
  return lines;
}

export function isWithin(count: number, bounds: Bounds): boolean {
  return count >= bounds.atLeast && count <= (bounds.atMost ?? count);
}

function hasAny(rooms: readonly LinkedRoom[], wanted: readonly KindOrGroup[]): boolean {
  return roomsAmong(rooms, kindSetOf(wanted)).length > 0;
}

/** The first filter that a tile fails wherever it is built. */
export function failedTileFilter(tile: Tile, wish: RoomWish): Filter | undefined {
  if (wish.with !== undefined && itemCount(tile, wish.with) === 0) return 'with';
  if (wish.minArea !== undefined && areaOf(tile) < wish.minArea) return 'minArea';
  if (wish.codes && !wish.codes.some((code) => tile.code !== undefined && wordKey(code) === wordKey(tile.code))) {
    return 'codes';
  }
  return undefined;
}

function failedLayoutFilter(linked: LinkedRoom, { facing, nextTo, doorTo }: RoomWish): Filter | undefined {
  if (facing && linked.room.windows[facing] === 0) return 'facing';
  if (nextTo && !hasAny(linked.neighbours, nextTo)) return 'nextTo';
  if (doorTo && !hasAny(linked.doorsTo, doorTo)) return 'doorTo';
  return undefined;
}

interface WishVerdict {
  /** Null while it cannot be settled. */
  readonly holds: boolean | null;
  readonly finding: Finding;
}

function judgeRooms(wish: RoomWish, house: House): WishVerdict {
  const fitting: LinkedRoom[] = [];
  const misses: { linked: LinkedRoom; filter: Filter }[] = [];
  for (const linked of roomsAmong(house.rooms, kindSetOf(wish.room))) {
    const filter = failedTileFilter(linked.room.tile, wish) ?? failedLayoutFilter(linked, wish);
    if (filter) misses.push({ linked, filter });
    else fitting.push(linked);
  }
  return { holds: isWithin(fitting.length, wish), finding: { code: 'rooms', wish, fitting, misses } };
}

function judgeItems(wish: ItemWish, house: House): WishVerdict {
  const countIn = ({ room }: LinkedRoom): number => itemCount(room.tile, wish.item);
  const count = sumOf(house.rooms, countIn);
  return { holds: isWithin(count, wish), finding: { code: 'items', wish, count, rooms: house.rooms.filter(countIn) } };
}

export function amountIn(house: House, measure: string): number {
  return sumOf(house.plan.rooms, (room) => measureOf(room, measure));
}

function judgeMost(wish: MostWish, house: House, rivals: readonly House[]): WishVerdict {
  const amount = amountIn(house, wish.most);
  const [rival] = rivals
    .map((other) => ({ player: other.plan.player, amount: amountIn(other, wish.most) }))
    .sort((first, second) => second.amount - first.amount);
  return { holds: rival ? amount > rival.amount : null, finding: { code: 'most', wish, amount, rival } };
}

export function judgeWish({ id, wish }: WishLine, house: House, rivals: readonly House[]): WishVerdict {
  if (wish.form === 'room') return judgeRooms(wish, house);
  if (wish.form === 'item') return judgeItems(wish, house);
  if (wish.form === 'most') return judgeMost(wish, house, rivals);
  const verdict = house.plan.judged[id];
  return { holds: verdict ?? null, finding: { code: 'judged', wish, id, verdict } };
}
