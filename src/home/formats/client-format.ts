import type * as z from 'zod';
import { fields, name, oneOrMore, valueOrIssues, wholeNumber, word } from '../../common/formats/schema.js';
import { fail, ok, type Result } from '../../engine/result.js';
import type { Client, Wish } from '../rules/family.js';
import type { HomeProblem } from './faults.js';
import { itemKey } from './items.js';
import { label } from './tile-format.js';
import { KIND_OR_GROUP_WORDS, MEASURE_WORDS, ROLE_WORDS, SIDE_WORDS } from './vocabularies.js';

const rooms = oneOrMore(word(KIND_OR_GROUP_WORDS), 1);
const amount = wholeNumber(0, 100_000);

const WISH_KEYS = {
  room: rooms.optional().describe('Counts the rooms of these kinds that pass every filter.'),
  item: name.optional().describe('Counts this item in the whole house.'),
  most: name.optional().describe('More of this than any other house: an item, "area", "rooms" or "windows".'),
  with: name.optional().describe('The room holds this item.'),
  facing: word(SIDE_WORDS).optional().describe('The room has a window on this side.'),
  nextTo: rooms.optional().describe('The room shares a wall with one of these.'),
  doorTo: rooms.optional().describe('The room has a door to one of these.'),
  minArea: amount.optional().describe('The room has at least this many cells.'),
  codes: oneOrMore(name, 1, 1000).optional().describe("The room's code is one of these."),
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
  formOf('room', 'with', 'facing', 'nextTo', 'doorTo', 'minArea', 'codes', 'atLeast', 'atMost', 'text'),
  formOf('item', 'atLeast', 'atMost', 'text'),
  formOf('most', 'text'),
  formOf('text'),
];

function wishOf(typed: WishFields): Result<Wish, HomeProblem> {
  const form = FORMS.find(({ key }) => typed[key] !== undefined);
  if (form === undefined) return fail({ code: 'empty-wish' });
  const key = form.clashing.find((other) => typed[other] !== undefined);
  if (key !== undefined) {
    const clash = { code: 'key-clash', key, other: form.key, path: [key], onKey: true } as const;
    return fail(form.key === 'text' ? { code: 'empty-wish' } : clash);
  }
  const { room, item, most, text, facing, nextTo, doorTo, minArea, codes } = typed;
  const atLeast = typed.atLeast ?? (typed.atMost === undefined ? 1 : 0);
  const atMost = typed.atMost ?? null;
  if (atMost !== null && atLeast > atMost) return fail({ code: 'bounds-crossed', atLeast, atMost, path: ['atLeast'] });
  if (room !== undefined) {
    const holding = typed.with && itemKey(typed.with);
    return ok({ form: 'room', room, with: holding, facing, nextTo, doorTo, minArea, codes, atLeast, atMost, text });
  }
  if (item !== undefined) return ok({ form: 'item', item: itemKey(item), atLeast, atMost, text });
  if (most !== undefined) return ok({ form: 'most', most: MEASURE_WORDS.find(most) ?? itemKey(most), text });
  return ok({ form: 'judged', text: text as NonNullable<typeof text> });
}

export const wish: z.ZodType<Wish> = fields(WISH_KEYS).transform((typed, context) =>
  valueOrIssues(wishOf(typed), context),
);

export const client: z.ZodType<Client> = fields({
  code: name.optional(),
  role: word(ROLE_WORDS),
  name: label.optional(),
  about: label.optional().describe("A line on the client's character."),
  wishes: oneOrMore(wish, 0, 2).optional().describe('The first is worth 2 points, the second 1.'),
  dislike: wish.optional().describe('Costs 2 points in the full game.'),
}).transform(({ code, role, name, about, wishes = [], dislike }) => ({ code, role, name, about, wishes, dislike }));

export function wishJson(wish: Wish): Record<string, unknown> {
  if (wish.form === 'judged') return { text: wish.text };
  if (wish.form === 'most') return { most: wish.most, text: wish.text };
  const atMost = wish.atMost ?? undefined;
  const atLeast = wish.atLeast === (atMost === undefined ? 1 : 0) ? undefined : wish.atLeast;
  if (wish.form === 'item') return { item: wish.item, atLeast, atMost, text: wish.text };
  const [room, nextTo, doorTo] = [wish.room, wish.nextTo, wish.doorTo].map((list) =>
    list?.length === 1 ? list[0] : list,
  );
  const { facing, minArea, codes, text } = wish;
  return { room, with: wish.with, facing, nextTo, doorTo, minArea, codes, atLeast, atMost, text };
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
