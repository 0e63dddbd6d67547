import { nameKey, wordKey } from '../../engine/spelling.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { CZECH_ITEMS, formsOf } from './czech-nouns.js';

export type KnownItem = keyof typeof CZECH_ITEMS;

export const KNOWN_ITEMS = Object.keys(CZECH_ITEMS) as readonly KnownItem[];

const ITEM_WORDS = vocabulary(KNOWN_ITEMS, {
  ...Object.fromEntries(KNOWN_ITEMS.map((item) => [item, [CZECH_ITEMS[item].one]])),
  plant: [CZECH_ITEMS.plant.one, 'květina'],
});

export function isKnownItem(item: string): item is KnownItem {
  return Object.hasOwn(CZECH_ITEMS, item);
}

/** "vana" for "s vanou". Such a form is only suggested, since it may be someone's own item, as "van" is. */
export function undeclined(typed: string): string | undefined {
  const isForm = (form: string): boolean => [form, form.replace(/^se? /, '')].map(wordKey).includes(wordKey(typed));
  return Object.values(CZECH_ITEMS).find((noun) => formsOf(noun).some(isForm))?.one;
}

/** The name under which an item is counted. */
export function itemKey(typed: string): string {
  return ITEM_WORDS.find(typed) ?? nameKey(typed);
}
