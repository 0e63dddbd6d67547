import type * as z from 'zod';
import { fail, ok, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import { coded, fields, name, oneOrMore, valueOrIssues, wholeNumber, word } from '../../shared/json/schema.js';
import { type UnknownWord, vocabulary } from '../../shared/json/vocabulary.js';
import type { Client, RoomWish, Wish } from '../rules/family.js';
import { applyFilter, type Filter, type FilterTable, type FilterValues } from '../rules/filters.js';
import { GROUPS, KINDS, type KindOrGroup } from '../rules/kinds.js';
import { CZECH_ROOMS, formsOf } from '../rules/names.words.js';
import { itemKey, KIND_OR_GROUP_NAMES, MEASURE_WORDS, ROLE_WORDS, SIDE_WORDS } from './notation.js';
import type { HomeProblem } from './problems.js';
import { label } from './tile.js';

// The rooms that a wish names. Here a Czech word means what it does on our cards: "koupelna" is any bathroom, while as
// a room's `kind` it is the one without a WC.

/** Each kind once, in the order in which they were named. */
export interface NamedRooms {
  readonly kinds: readonly KindOrGroup[];
  /** Those named by a word that could also be taken in the kind's other sense. */
  readonly vague: readonly KindOrGroup[];
}

const NO_KINDS: readonly KindOrGroup[] = [];

function union(some: readonly KindOrGroup[], more = NO_KINDS): readonly KindOrGroup[] {
  if (some.length === 0) return more;
  let all = some;
  for (const kind of more) if (!all.includes(kind)) all = [...all, kind];
  return all;
}

function joined(some: NamedRooms, more: NamedRooms): NamedRooms {
  return { kinds: union(some.kinds, more.kinds), vague: union(some.vague, more.vague) };
}

const ALL = [...KINDS, ...GROUPS];

/** Words that say neither "any" nor "separate". The cards' "WC" is any WC, but `wc` is an id and keeps its meaning. */
const VAGUE_NAMES: readonly (readonly [KindOrGroup, ...string[]])[] = [
  ['any-bath', 'koupelna'],
  ['any-living', 'obývací pokoj', 'obývák'],
  ['bathroom', 'bathroom'],
  ['living-room', 'living-room'],
  ['wc', 'wc', 'toilet', 'záchod', 'toaleta'],
];

const VAGUE_WORDS = new Map(VAGUE_NAMES.flatMap(([kind, ...names]) => names.map((name) => [wordKey(name), kind])));

/** The cards say the noun once in "dvoulůžkový nebo jednolůžkový pokoj", so the adjective alone will do. */
function printedNames(kind: KindOrGroup): string[] {
  const forms = formsOf(CZECH_ROOMS[kind]);
  return kind === 'twin-room' || kind === 'single-room' ? [...forms, CZECH_ROOMS[kind].one.replace(/ .*/, '')] : forms;
}

const ROOM_WORDS = vocabulary(
  ALL,
  Object.fromEntries(ALL.map((kind) => [kind, [...KIND_OR_GROUP_NAMES[kind], ...printedNames(kind)]])),
);

function readRoom(typed: string): Result<NamedRooms, UnknownWord> {
  const vague = VAGUE_WORDS.get(wordKey(typed));
  if (vague) return ok({ kinds: [vague], vague: [vague] });
  const kind = ROOM_WORDS.read(typed);
  return kind.ok ? ok({ kinds: [kind.value], vague: NO_KINDS }) : kind;
}

/** One room, or several with "nebo" between them, as a card prints them. */
function readRooms(typed: string): Result<NamedRooms, UnknownWord> {
  const rooms: NamedRooms[] = [];
  for (const part of typed.split(/\snebo\s|,/i)) {
    const room = readRoom(part.trim());
    if (!room.ok) return room;
    rooms.push(room.value);
  }
  return ok(rooms.reduce(joined));
}

const namedRooms = oneOrMore(coded<NamedRooms, KindOrGroup>(readRooms).meta({ enum: ALL }), 1).transform((lists) =>
  lists.reduce(joined),
);

const amount = wholeNumber(0, 100_000);

/** A filter's value as it is read: rooms still carry how they were named. */
type Typed<Value> = Value extends readonly KindOrGroup[] ? NamedRooms : Value;

const FILTER_KEYS = {
  with: name.transform(itemKey).optional().describe('The room holds this item.'),
  facing: word(SIDE_WORDS).optional().describe('The room has a window on this side.'),
  nextTo: namedRooms.optional().describe('The room shares a wall with one of these.'),
  doorTo: namedRooms.optional().describe('The room has a door to one of these.'),
  minArea: amount.optional().describe('The room has at least this many cells.'),
  codes: oneOrMore(name, 1, 1000).optional().describe("The room's code is one of these."),
} satisfies { readonly [Key in Filter]: z.ZodType<Typed<FilterValues[Key]> | undefined> };

const FILTERS = Object.keys(FILTER_KEYS) as Filter[];

const WISH_KEYS = {
  room: namedRooms.optional().describe('Counts the rooms of these kinds that pass every filter.'),
  item: name.optional().describe('Counts this item in the whole house.'),
  most: name.optional().describe('More of this than any other house: an item, "area", "rooms" or "windows".'),
  ...FILTER_KEYS,
  atLeast: amount.optional(),
  atMost: amount.optional(),
  text: label.optional().describe("The card's words. Alone, it makes a wish that the players judge."),
};

type WishFields = z.output<z.ZodObject<typeof WISH_KEYS>>;
type WishKey = keyof WishFields;

function formOf(key: WishKey, ...others: WishKey[]): { readonly key: WishKey; readonly clashing: readonly WishKey[] } {
  const all = Object.keys(WISH_KEYS) as WishKey[];
  return { key, clashing: all.filter((other) => other !== key && !others.includes(other)) };
}

/** The key that makes each form of wish, and the keys that may go with it. */
const FORMS = [
  formOf('room', ...FILTERS, 'atLeast', 'atMost', 'text'),
  formOf('item', 'atLeast', 'atMost', 'text'),
  formOf('most', 'text'),
  formOf('text'),
];

function roomWish(typed: WishFields, room: NamedRooms, atLeast: number, atMost: number | null): RoomWish {
  const { nextTo, doorTo } = typed;
  const vague = union(union(room.vague, nextTo?.vague), doorTo?.vague);
  return {
    form: 'room',
    room: room.kinds,
    with: typed.with,
    facing: typed.facing,
    nextTo: nextTo?.kinds,
    doorTo: doorTo?.kinds,
    minArea: typed.minArea,
    codes: typed.codes,
    vague: vague.length > 0 ? vague : undefined,
    atLeast,
    atMost,
    text: typed.text,
  } satisfies Required<RoomWish>;
}

function wishOf(typed: WishFields): Result<Wish, HomeProblem> {
  const form = FORMS.find(({ key }) => typed[key] !== undefined);
  if (form === undefined) return fail({ code: 'empty-wish' });
  const key = form.clashing.find((other) => typed[other] !== undefined);
  if (key !== undefined) {
    const clash = { code: 'key-clash', key, other: form.key, path: [key], onKey: true } as const;
    return fail(form.key === 'text' ? { code: 'empty-wish' } : clash);
  }
  const { room, item, most, text } = typed;
  const atLeast = typed.atLeast ?? (typed.atMost === undefined ? 1 : 0);
  const atMost = typed.atMost ?? null;
  if (atMost !== null && atLeast > atMost) return fail({ code: 'bounds-crossed', atLeast, atMost, path: ['atLeast'] });
  if (room !== undefined) return ok(roomWish(typed, room, atLeast, atMost));
  if (item !== undefined) return ok({ form: 'item', item: itemKey(item), atLeast, atMost, text });
  if (most !== undefined) return ok({ form: 'most', most: MEASURE_WORDS.find(most) ?? itemKey(most), text });
  return ok({ form: 'judged', text: text as NonNullable<typeof text> });
}

export const wish = fields(WISH_KEYS, { isFrequent: true }).transform((typed, context) =>
  valueOrIssues(wishOf(typed), context),
);

export const client = fields(
  {
    code: name.optional(),
    role: word(ROLE_WORDS),
    name: label.optional(),
    about: label.optional().describe("A line on the client's character."),
    wishes: oneOrMore(wish, 0, 2).optional().describe('By default the first is worth 2 points, the second 1.'),
    dislike: wish.optional().describe('Costs points in the full game: by default 2.'),
  },
  { isFrequent: true },
).transform(
  ({ code, role, name, about, wishes = [], dislike }): Client => ({ code, role, name, about, wishes, dislike }),
);

const same = <Value>(value: Value): Value => value;
const unlisted = (kinds: readonly KindOrGroup[]): unknown => (kinds.length === 1 ? kinds[0] : kinds);

const FILTER_JSON: FilterTable<Filter, [], unknown> = {
  with: same,
  facing: same,
  nextTo: unlisted,
  doorTo: unlisted,
  minArea: same,
  codes: same,
};

export function wishJson(wish: Wish): Record<string, unknown> {
  if (wish.form === 'judged') return { text: wish.text };
  if (wish.form === 'most') return { most: wish.most, text: wish.text };
  const atMost = wish.atMost ?? undefined;
  const atLeast = wish.atLeast === (atMost === undefined ? 1 : 0) ? undefined : wish.atLeast;
  if (wish.form === 'item') return { item: wish.item, atLeast, atMost, text: wish.text };
  const filters = Object.fromEntries(FILTERS.map((filter) => [filter, applyFilter(FILTER_JSON, filter, wish)]));
  return { room: unlisted(wish.room), ...filters, atLeast, atMost, text: wish.text };
}

/** A client spelled out, as in a set file. */
export function clientJson({ code, role, name, about, wishes, dislike }: Client): Record<string, unknown> {
  return {
    code,
    role,
    name,
    about,
    wishes: wishes.length > 0 ? wishes.map(wishJson) : undefined,
    dislike: dislike && wishJson(dislike),
  };
}
