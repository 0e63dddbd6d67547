import { cs, en } from '../../shared/text/grammar.js';
import { CZECH_ITEMS, CZECH_ROOMS, type CzechNoun, czech } from '../formats/czech-nouns.js';
import { isKnownItem, type KnownItem } from '../formats/items.js';
import type { KindOrGroup } from '../rules/kinds.js';

export interface EnglishNoun {
  readonly one: string;
  readonly more: string;
  readonly withArticle: string;
}

function english(one: string, more = `${one}s`): EnglishNoun {
  return { one, more, withArticle: `${/^[aeiou]/.test(one) ? 'an' : 'a'} ${one}` };
}

interface Nouns<Key extends string> {
  readonly en: Readonly<Record<Key, EnglishNoun>>;
  readonly cs: Readonly<Record<Key, CzechNoun>>;
}

export const KIND_NOUNS: Nouns<KindOrGroup> = {
  en: {
    bathroom: english('bathroom without WC', 'bathrooms without WC'),
    'bathroom-wc': english('bathroom with WC', 'bathrooms with WC'),
    wc: english('separate WC'),
    'kitchen-dining': english('kitchen-dining room'),
    'kitchen-living': english('kitchen-living room'),
    'living-room': english('separate living room'),
    'twin-room': english('twin room'),
    'single-room': english('single room'),
    'master-bedroom': english('master bedroom'),
    hall: english('hall'),
    garage: english('garage'),
    special: english('special room'),
    corridor: english('corridor'),
    'any-bath': english('bathroom'),
    'any-wc': english('WC'),
    'any-kitchen': english('kitchen'),
    'any-living': english('living room'),
    'any-bedroom': english('bedroom'),
    any: english('room'),
  },
  cs: CZECH_ROOMS,
};

const ITEM_NOUNS: Nouns<KnownItem> = {
  en: {
    plant: english('plant'),
    tv: english('TV'),
    desk: english('desk'),
    shower: english('shower'),
    bathtub: english('bathtub'),
    fireplace: english('fireplace'),
    piano: english('piano'),
    bookcase: english('bookcase'),
    wardrobe: english('wardrobe'),
    armchair: english('armchair'),
    sauna: english('sauna'),
    workbench: english('workbench', 'workbenches'),
    dishwasher: english('dishwasher'),
    'washing-machine': english('washing machine'),
    bicycle: english('bicycle'),
  },
  cs: CZECH_ITEMS,
};

/** A user's own item cannot be declined, so it is quoted after a noun that can. */
export const ITEM_NOUN = {
  en: (item: string): EnglishNoun =>
    isKnownItem(item) ? ITEM_NOUNS.en[item] : english(`item ${en.quoted(item)}`, `items ${en.quoted(item)}`),
  cs: (item: string): CzechNoun => {
    if (isKnownItem(item)) return ITEM_NOUNS.cs[item];
    const name = cs.quoted(item);
    return czech('m', `předmět ${name}`, `předměty ${name}`, `předmětů ${name}`, `s předmětem ${name}`);
  },
};

/** "žádná garáž", "žádné WC". */
export function czechNone({ gender, one }: CzechNoun): string {
  return `${{ m: 'žádný', f: 'žádná', n: 'žádné' }[gender]} ${one}`;
}
