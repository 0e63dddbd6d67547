import { type Language, labelIn } from '../../engine/language.js';
import { bilingual, cs, en, printable, type Sentences } from '../../shared/text/grammar.js';
import type { Bounds, RoomWish, Wish } from './family.js';
import { applyFilter, applyFilters, type Filter, type FilterTable } from './filters.js';
import type { LinkedRoom } from './house.js';
import type { KindOrGroup } from './kinds.js';
import { type CzechNoun, czechNone, type EnglishNoun, ITEM_NOUN, KIND_NOUNS, SIDE_NAMES } from './names.words.js';
import { areaOf } from './tile.js';
import type { Finding } from './wishes.js';

const SORT_OF_ROOM = /^(?:an? )?(?!an? )\S+ (?:room|pokoj)$/;

/** Says the noun once: "a twin or a single room". */
function elided(names: readonly string[]): readonly string[] {
  if (names.length === 1 || !names.every((name) => SORT_OF_ROOM.test(name))) return names;
  return names.map((name, index) => (index < names.length - 1 ? name.replace(/ \S+$/, '') : name));
}

function englishAmount({ atLeast, atMost }: Bounds, nouns: readonly EnglishNoun[]): string {
  const counted = (count: number): string =>
    `${count} ${en.or(nouns.map((noun) => (count === 1 ? noun.one : noun.more)))}`;
  if (atMost === 0) return `no ${en.or(nouns.map((noun) => noun.one))}`;
  if (atLeast === atMost) return `exactly ${counted(atMost)}`;
  if (atMost !== null) return `${atLeast === 0 ? 'at most' : `${atLeast} to`} ${counted(atMost)}`;
  return atLeast === 1 ? en.or(elided(nouns.map((noun) => noun.withArticle))) : `at least ${counted(atLeast)}`;
}

function czechAmount({ atLeast, atMost }: Bounds, nouns: readonly CzechNoun[]): string {
  const counted = (count: number): string =>
    `${count} ${cs.or(nouns.map(({ one, few, many }) => cs.form(count, one, few, many)))}`;
  if (atMost === 0) return nouns.map(czechNone).join(' ani ');
  if (atLeast === atMost) return `přesně ${counted(atMost)}`;
  if (atMost !== null) return `${atLeast === 0 ? 'nejvýše' : `${atLeast} až`} ${counted(atMost)}`;
  if (atLeast === 1) return cs.or(elided(nouns.map((noun) => noun.one)));
  return `${atLeast} a více ${cs.or(nouns.map((noun) => noun.many))}`;
}

/** "a hall or a corridor"; in Czech the genitive. */
const SOME_ROOM = bilingual({
  en: (kinds: readonly KindOrGroup[]): string => en.or(kinds.map((kind) => KIND_NOUNS.en[kind].withArticle)),
  cs: (kinds) => cs.or(kinds.map((kind) => KIND_NOUNS.cs[kind].oblique)),
});

const MOST_CODES_LISTED = 20;

function someOf(codes: readonly string[]): string[] {
  return (codes.length > MOST_CODES_LISTED ? [...codes.slice(0, MOST_CODES_LISTED), '…'] : codes).map(printable);
}

/** A phrase that follows the noun at once, or one of the features that are listed after those. */
type Qualifier = { readonly phrase: string } | { readonly feature: string };

const QUALIFIERS = bilingual<FilterTable<Filter, [], Qualifier>>({
  en: {
    minArea: (area) => ({ phrase: `of at least ${en.count(area, 'cell')}` }),
    nextTo: (kinds) => ({ phrase: `next to ${SOME_ROOM.en(kinds)}` }),
    with: (item) => ({ feature: ITEM_NOUN.en(item).withArticle }),
    facing: (side) => ({ feature: `a window to the ${side}` }),
    doorTo: (kinds) => ({ feature: `a door to ${SOME_ROOM.en(kinds)}` }),
    codes: (codes) => ({ feature: `the code ${en.or(someOf(codes))}` }),
  },
  cs: {
    minArea: (area) => ({ phrase: `o ploše aspoň ${cs.count(area, 'pole', 'pole', 'polí')}` }),
    nextTo: (kinds) => ({ phrase: `vedle ${SOME_ROOM.cs(kinds)}` }),
    with: (item) => ({ feature: ITEM_NOUN.cs(item).oblique }),
    facing: (side) => ({ feature: `s oknem na ${SIDE_NAMES.cs[side]}` }),
    doorTo: (kinds) => ({ feature: `se dveřmi do ${SOME_ROOM.cs(kinds)}` }),
    codes: (codes) => ({ feature: `s kódem ${cs.or(someOf(codes))}` }),
  },
});

function qualified(rooms: string, wish: RoomWish, lang: Language): string {
  let text = rooms;
  const features: string[] = [];
  for (const part of applyFilters(QUALIFIERS[lang], wish)) {
    if ('phrase' in part) text += ` ${part.phrase}`;
    else features.push(part.feature);
  }
  // Without the comma the features would be the neighbour's.
  return features.length > 0 ? `${text}${wish.nextTo ? ',' : ''} ${WISH_FORMS[lang].features(features)}` : text;
}

const WISH_FORMS = bilingual({
  en: {
    room: (wish: RoomWish): string =>
      qualified(
        englishAmount(
          wish,
          wish.room.map((kind) => KIND_NOUNS.en[kind]),
        ),
        wish,
        'en',
      ),
    features: (features: readonly string[]): string => `with ${en.and(features)}`,
    item: (item: string, bounds: Bounds): string => englishAmount(bounds, [ITEM_NOUN.en(item)]),
    most: (most: string): string =>
      most === 'area'
        ? 'the largest house'
        : `the most ${most === 'rooms' || most === 'windows' ? most : ITEM_NOUN.en(most).more}`,
  },
  cs: {
    room: (wish) => {
      // "Koupelna bez WC s vanou" would give the bathtub to the WC.
      const isSplit = wish.room.join() === 'bathroom' && applyFilters(QUALIFIERS.cs, wish).length > 0;
      const nouns = wish.room.map((kind) => KIND_NOUNS.cs[isSplit ? 'any-bath' : kind]);
      return qualified(czechAmount(wish, nouns), wish, 'cs') + (isSplit ? ' (bez WC)' : '');
    },
    features: cs.and,
    item: (item, bounds) => czechAmount(bounds, [ITEM_NOUN.cs(item)]),
    most: (most) => {
      if (most === 'area') return 'největší dům';
      return `nejvíc ${most === 'rooms' ? 'místností' : most === 'windows' ? 'oken' : ITEM_NOUN.cs(most).many}`;
    },
  },
});

/** Exactly what a wish asks for, made from its form: "a kitchen with a window to the east". */
export function wishTerms(wish: Wish, lang: Language): string {
  if (wish.form === 'room') return WISH_FORMS[lang].room(wish);
  if (wish.form === 'item') return WISH_FORMS[lang].item(wish.item, wish);
  return wish.form === 'most' ? WISH_FORMS[lang].most(wish.most) : printable(labelIn(wish.text, lang));
}

/** The card's own words, if it has any. */
export function wishText(wish: Wish, lang: Language): string {
  return wish.text === undefined ? wishTerms(wish, lang) : printable(labelIn(wish.text, lang));
}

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
    codes: (_, { room: { id, tile } }) =>
      tile.code === id ? 'is another tile' : tile.code ? `has the code ${printable(tile.code)}` : 'has no code',
  },
  cs: {
    with: (item) => `– chybí ${ITEM_NOUN.cs(item).one}`,
    facing: (side) => `nemá okno na ${SIDE_NAMES.cs[side]}`,
    nextTo: (kinds) => `není vedle ${SOME_ROOM.cs(kinds)}`,
    doorTo: (kinds) => `nemá dveře do ${SOME_ROOM.cs(kinds)}`,
    minArea: (_, { room }) => `má jen ${cs.count(areaOf(room), 'pole', 'pole', 'polí')}`,
    codes: (_, { room: { id, tile } }) =>
      tile.code === id ? 'je jiná destička' : tile.code ? `má kód ${printable(tile.code)}` : 'nemá kód',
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
