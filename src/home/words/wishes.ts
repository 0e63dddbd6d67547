import { bilingual } from '../../common/words/catalogue.js';
import { cs, en, printable } from '../../common/words/grammar.js';
import { type Language, labelIn } from '../../engine/language.js';
import type { Bounds, RoomWish, Wish } from '../rules/family.js';
import type { KindOrGroup } from '../rules/kinds.js';
import { SIDE_NAMES } from './names.js';
import { type CzechNoun, czechNone, type EnglishNoun, ITEM_NOUN, KIND_NOUNS } from './nouns.js';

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
  return atLeast === 1 ? cs.or(elided(nouns.map((noun) => noun.one))) : `aspoň ${counted(atLeast)}`;
}

/** "a hall or a corridor"; in Czech the genitive. */
export const SOME_ROOM = bilingual({
  en: (kinds: readonly KindOrGroup[]): string => en.or(kinds.map((kind) => KIND_NOUNS.en[kind].withArticle)),
  cs: (kinds) => cs.or(kinds.map((kind) => KIND_NOUNS.cs[kind].oblique)),
});

const WISH_FORMS = bilingual({
  en: {
    room: (wish: RoomWish): string => {
      const features: string[] = [];
      if (wish.with !== undefined) features.push(ITEM_NOUN.en(wish.with).withArticle);
      if (wish.facing) features.push(`a window to the ${wish.facing}`);
      if (wish.doorTo) features.push(`a door to ${SOME_ROOM.en(wish.doorTo)}`);
      if (wish.codes) features.push(`the code ${en.or(wish.codes.map(printable))}`);
      const nouns = wish.room.map((kind) => KIND_NOUNS.en[kind]);
      let text = englishAmount(wish, nouns);
      if (wish.minArea !== undefined) text += ` of at least ${en.count(wish.minArea, 'cell')}`;
      if (wish.nextTo) text += ` next to ${SOME_ROOM.en(wish.nextTo)}${features.length > 0 ? ',' : ''}`;
      return features.length > 0 ? `${text} with ${en.and(features)}` : text;
    },
    item: (item: string, bounds: Bounds): string => englishAmount(bounds, [ITEM_NOUN.en(item)]),
    most: (most: string): string =>
      most === 'area'
        ? 'the largest house'
        : `the most ${most === 'rooms' || most === 'windows' ? most : ITEM_NOUN.en(most).more}`,
  },
  cs: {
    room: (wish) => {
      const features: string[] = [];
      if (wish.with !== undefined) features.push(ITEM_NOUN.cs(wish.with).oblique);
      if (wish.facing) features.push(`s oknem na ${SIDE_NAMES.cs[wish.facing]}`);
      if (wish.doorTo) features.push(`s dveřmi do ${SOME_ROOM.cs(wish.doorTo)}`);
      if (wish.codes) features.push(`s kódem ${cs.or(wish.codes.map(printable))}`);
      const nouns = wish.room.map((kind) => KIND_NOUNS.cs[kind]);
      let text = czechAmount(wish, nouns);
      if (wish.minArea !== undefined) text += ` o ploše aspoň ${cs.count(wish.minArea, 'pole', 'pole', 'polí')}`;
      if (wish.nextTo) text += ` vedle ${SOME_ROOM.cs(wish.nextTo)}${features.length > 0 ? ',' : ''}`;
      return features.length > 0 ? `${text} ${cs.and(features)}` : text;
    },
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
