import { bilingual, type Sentences } from '../../common/words/catalogue.js';
import { cs, en, printable } from '../../common/words/grammar.js';
import type { RoomWish } from '../rules/family.js';
import type { LinkedRoom } from '../rules/house.js';
import type { Filter, Finding } from '../rules/reasons.js';
import { areaOf } from '../rules/tile.js';
import { SIDE_NAMES } from './names.js';
import { czechNone, ITEM_NOUN, KIND_NOUNS } from './nouns.js';
import { SOME_ROOM } from './wishes.js';

export const idOf = ({ room }: LinkedRoom): string => printable(room.id);
export const englishIds = (rooms: readonly LinkedRoom[]): string => en.and(rooms.map(idOf));
export const czechIds = (rooms: readonly LinkedRoom[]): string => cs.and(rooms.map(({ room }) => cs.quoted(room.id)));

/** A filter is worded only when a room fails it, so the wish has it. */
type Miss = (wish: { readonly [Key in Filter]: NonNullable<RoomWish[Key]> }, linked: LinkedRoom) => string;

const MISSES = bilingual<Readonly<Record<Filter, Miss>>>({
  en: {
    with: (wish) => `has no ${ITEM_NOUN.en(wish.with).one}`,
    facing: (wish) => `has no window to the ${wish.facing}`,
    nextTo: (wish) => `is not next to ${SOME_ROOM.en(wish.nextTo)}`,
    doorTo: (wish) => `has no door to ${SOME_ROOM.en(wish.doorTo)}`,
    minArea: (_, { room }) => `has only ${en.count(areaOf(room), 'cell')}`,
    codes: (_, { room }) => (room.tile.code === undefined ? 'has no code' : 'has another code'),
  },
  cs: {
    with: (wish) => `– chybí ${ITEM_NOUN.cs(wish.with).one}`,
    facing: (wish) => `nemá okno na ${SIDE_NAMES.cs[wish.facing]}`,
    nextTo: (wish) => `není vedle ${SOME_ROOM.cs(wish.nextTo)}`,
    doorTo: (wish) => `nemá dveře do ${SOME_ROOM.cs(wish.doorTo)}`,
    minArea: (_, { room }) => `má jen ${cs.count(areaOf(room), 'pole', 'pole', 'polí')}`,
    codes: (_, { room }) => (room.tile.code === undefined ? 'nemá kód' : 'má jiný kód'),
  },
});

type RoomsFinding = Extract<Finding, { code: 'rooms' }>;

function missesOf(
  { wish, misses }: RoomsFinding,
  words: Readonly<Record<Filter, Miss>>,
  name: (rooms: LinkedRoom[]) => string,
): string {
  return misses
    .map(({ linked, filter }) => `${name([linked])} ${words[filter](wish as Parameters<Miss>[0], linked)}`)
    .join(', ');
}

export const FINDINGS = bilingual<Sentences<Finding>>({
  en: {
    rooms: (finding) => {
      const { wish, fitting } = finding;
      const misses =
        fitting.length === 0 || fitting.length < wish.atLeast ? missesOf(finding, MISSES.en, englishIds) : '';
      if (fitting.length === 0)
        return misses || `there is no ${en.or(wish.room.map((kind) => KIND_NOUNS.en[kind].one))}`;
      const fit = `${englishIds(fitting)} ${fitting.length === 1 ? 'fits' : 'fit'}`;
      return fitting.length < wish.atLeast ? `only ${fit}${misses && `; ${misses}`}` : fit;
    },
    items: ({ count, rooms }) =>
      count === 0 ? 'the house has none' : `the house has ${count}, in ${englishIds(rooms)}`,
    most: ({ amount, rival }) => {
      if (rival === undefined) return `this house has ${amount}; the other houses decide`;
      const against = `${amount} against ${rival.amount} (${printable(rival.player)})`;
      return amount === rival.amount ? `${against}, and a tie counts for nobody` : against;
    },
    judged: ({ id, verdict }) =>
      verdict === undefined
        ? `the players decide; add "judged": { "${id}": true } or false`
        : `the players said ${verdict ? 'yes' : 'no'}`,
  },
  cs: {
    rooms: (finding) => {
      const { wish, fitting } = finding;
      const misses =
        fitting.length === 0 || fitting.length < wish.atLeast ? missesOf(finding, MISSES.cs, czechIds) : '';
      if (fitting.length === 0)
        return misses || `v domě není ${wish.room.map((kind) => czechNone(KIND_NOUNS.cs[kind])).join(' ani ')}`;
      const fit = fitting.length === 1 ? 'odpovídá' : 'odpovídají';
      return fitting.length < wish.atLeast
        ? `${fit} jen ${czechIds(fitting)}${misses && `; ${misses}`}`
        : `${fit} ${czechIds(fitting)}`;
    },
    items: ({ count, rooms }) => (count === 0 ? 'v domě nic takového není' : `v domě ${count}× (${czechIds(rooms)})`),
    most: ({ amount, rival }) => {
      if (rival === undefined) return `tento dům má ${amount}; rozhodnou ostatní domy`;
      const against = `${amount} proti ${rival.amount} (${printable(rival.player)})`;
      return amount === rival.amount ? `${against} a při shodě to neplatí pro nikoho` : against;
    },
    judged: ({ id, verdict }) =>
      verdict === undefined
        ? `rozhodnou hráči; doplňte "judged": { "${id}": true } nebo false`
        : `hráči řekli ${verdict ? 'ano' : 'ne'}`,
  },
});
