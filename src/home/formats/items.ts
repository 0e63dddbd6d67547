import { vocabulary } from '../../common/formats/vocabulary.js';
import { nameKey } from '../../engine/spelling.js';

/** The items that we have words for, with their Czech names. A plan may use any others. */
const CZECH_NAMES = {
  plant: ['rostlina', 'květina'],
  tv: ['televize'],
  desk: ['psací stůl'],
  shower: ['sprcha'],
  bathtub: ['vana'],
  fireplace: ['krb'],
  piano: ['klavír'],
  bookcase: ['knihovna'],
  wardrobe: ['skříň'],
  armchair: ['křeslo'],
  sauna: ['sauna'],
  workbench: ['ponk'],
  dishwasher: ['myčka'],
  'washing-machine': ['pračka'],
  bicycle: ['kolo'],
} as const;

export type KnownItem = keyof typeof CZECH_NAMES;

export const KNOWN_ITEMS = Object.keys(CZECH_NAMES) as readonly KnownItem[];

const ITEM_WORDS = vocabulary(KNOWN_ITEMS, CZECH_NAMES);

export function isKnownItem(item: string): item is KnownItem {
  return Object.hasOwn(CZECH_NAMES, item);
}

/** The name under which an item is counted. */
export function itemKey(typed: string): string {
  return ITEM_WORDS.find(typed) ?? nameKey(typed);
}
