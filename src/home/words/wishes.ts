import { type Language, labelIn } from '../../engine/language.js';
import { memoizeByObject } from '../../engine/memoize.js';
import { bilingual, cs, en, printable } from '../../shared/text/grammar.js';
import type { CzechNoun } from '../formats/czech-nouns.js';
import type { Bounds, RoomWish, Wish } from '../rules/family.js';
import { applyFilters, type Filter, type FilterTable } from '../rules/filters.js';
import type { KindOrGroup } from '../rules/kinds.js';
import { SIDE_NAMES } from './names.js';
import { czechNone, type EnglishNoun, ITEM_NOUN, KIND_NOUNS } from './nouns.js';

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
export const SOME_ROOM = bilingual({
  en: (kinds: readonly KindOrGroup[]): string => en.or(kinds.map((kind) => KIND_NOUNS.en[kind].withArticle)),
  cs: (kinds) => cs.or(kinds.map((kind) => KIND_NOUNS.cs[kind].oblique)),
});

const MOST_CODES_LISTED = 20;

function someOf(codes: readonly string[]): string[] {
  return [...codes.slice(0, MOST_CODES_LISTED).map(printable), ...(codes.length > MOST_CODES_LISTED ? ['…'] : [])];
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
  const qualifiers = applyFilters(QUALIFIERS[lang], wish);
  const text = [rooms, ...qualifiers.flatMap((part) => ('phrase' in part ? part.phrase : []))].join(' ');
  const features = qualifiers.flatMap((part) => ('feature' in part ? part.feature : []));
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

const ROOM_TERMS = { en: memoizeByObject(WISH_FORMS.en.room), cs: memoizeByObject(WISH_FORMS.cs.room) };

/** Exactly what a wish asks for, made from its form: "a kitchen with a window to the east". */
export function wishTerms(wish: Wish, lang: Language): string {
  if (wish.form === 'room') return ROOM_TERMS[lang](wish);
  if (wish.form === 'item') return WISH_FORMS[lang].item(wish.item, wish);
  return wish.form === 'most' ? WISH_FORMS[lang].most(wish.most) : printable(labelIn(wish.text, lang));
}

/** The card's own words, if it has any. */
export function wishText(wish: Wish, lang: Language): string {
  return wish.text === undefined ? wishTerms(wish, lang) : printable(labelIn(wish.text, lang));
}
