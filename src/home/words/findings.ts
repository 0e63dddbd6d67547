import { bilingual, cs, en, printable, type Sentences } from '../../shared/text/grammar.js';
import { applyFilter, type Filter, type FilterTable } from '../rules/filters.js';
import type { LinkedRoom } from '../rules/house.js';
import type { Finding } from '../rules/reasons.js';
import { areaOf } from '../rules/tile.js';
import { SIDE_NAMES } from './names.js';
import { czechNone, ITEM_NOUN, KIND_NOUNS } from './nouns.js';
import { SOME_ROOM } from './wishes.js';

export const idOf = ({ room }: LinkedRoom): string => printable(room.id);
export const englishIds = (rooms: readonly LinkedRoom[]): string => en.and(rooms.map(idOf));
export const czechIds = (rooms: readonly LinkedRoom[]): string => cs.and(rooms.map(({ room }) => cs.quoted(room.id)));

type Misses = FilterTable<Filter, [LinkedRoom], string>;

const MISSES = bilingual<Misses>({
  en: {
    with: (item) => `has no ${ITEM_NOUN.en(item).one}`,
    facing: (side) => `has no window to the ${side}`,
    nextTo: (kinds) => `is not next to ${SOME_ROOM.en(kinds)}`,
    doorTo: (kinds) => `has no door to ${SOME_ROOM.en(kinds)}`,
    minArea: (_, { room }) => `has only ${en.count(areaOf(room), 'cell')}`,
    codes: (_, { room }) => (room.tile.code === undefined ? 'has no code' : 'has another code'),
  },
  cs: {
    with: (item) => `– chybí ${ITEM_NOUN.cs(item).one}`,
    facing: (side) => `nemá okno na ${SIDE_NAMES.cs[side]}`,
    nextTo: (kinds) => `není vedle ${SOME_ROOM.cs(kinds)}`,
    doorTo: (kinds) => `nemá dveře do ${SOME_ROOM.cs(kinds)}`,
    minArea: (_, { room }) => `má jen ${cs.count(areaOf(room), 'pole', 'pole', 'polí')}`,
    codes: (_, { room }) => (room.tile.code === undefined ? 'nemá kód' : 'má jiný kód'),
  },
});

type RoomsFinding = Extract<Finding, { code: 'rooms' }>;

function missesOf({ wish, misses }: RoomsFinding, words: Misses, name: (rooms: LinkedRoom[]) => string): string {
  return misses.map(({ linked, filter }) => `${name([linked])} ${applyFilter(words, filter, wish, linked)}`).join(', ');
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
    most: ({ amount, isShared, rival }) => {
      if (rival === undefined) return `this house has ${amount}; the other houses decide`;
      const against = `${amount} against ${rival.amount} (${printable(rival.player)})`;
      if (isShared) return `${against}, and a tie counts for all`;
      if (amount + rival.amount === 0) return `${against}: nobody has any`;
      return amount === rival.amount ? `${against}, and a tie counts for nobody` : against;
    },
    judged: ({ id, answer }) =>
      answer === undefined
        ? `the players decide; add "judged": { "${id}": true } or false`
        : `the players said ${answer ? 'yes' : 'no'}`,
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
    most: ({ amount, isShared, rival }) => {
      if (rival === undefined) return `tento dům má ${amount}; rozhodnou ostatní domy`;
      const against = `${amount} proti ${rival.amount} (${printable(rival.player)})`;
      if (isShared) return `${against} a při shodě to platí pro všechny`;
      if (amount + rival.amount === 0) return `${against}: nikdo nic takového nemá`;
      return amount === rival.amount ? `${against} a při shodě to neplatí pro nikoho` : against;
    },
    judged: ({ id, answer }) =>
      answer === undefined
        ? `rozhodnou hráči; doplňte "judged": { "${id}": true } nebo false`
        : `hráči řekli ${answer ? 'ano' : 'ne'}`,
  },
});
