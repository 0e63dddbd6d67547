import { type Language, labelIn } from '../../engine/language.js';
import { bilingual, printable } from '../../shared/text/grammar.js';
import { isKnownItem } from '../formats/items.js';
import type { Back } from '../rules/kinds.js';
import type { Plot } from '../rules/plan.js';
import type { Tile } from '../rules/tile.js';
import { ITEM_NOUN } from './nouns.js';

export const BACK_NAMES = bilingual<Readonly<Record<Back, string>>>({
  en: { blue: 'blue', purple: 'purple', red: 'red', grey: 'grey' },
  cs: { blue: 'modrý', purple: 'fialový', red: 'červený', grey: 'šedý' },
});

export const CARD_WORDS = bilingual({
  en: { dislikes: (wish: string): string => `dislikes ${wish}`, noWishes: 'no wishes', plot: 'plot' },
  cs: { dislikes: (wish) => `vadí: ${wish}`, noWishes: 'bez požadavků', plot: 'parcela' },
});

/** What a tile holds: "TV", "2× plant". */
export function itemTexts({ items }: Tile, lang: Language): string[] {
  return Object.entries(items)
    .filter(([, count]) => count > 0)
    .map(([item, count]) => {
      const name = isKnownItem(item) ? ITEM_NOUN[lang](item).one : printable(item);
      return count === 1 ? name : `${count}×\u00a0${name}`;
    });
}

/** "Linden Avenue (PLOT-1), 12×8", or as much of it as the plot has. */
export function plotTitle({ name, code, width, depth }: Plot, lang: Language): string {
  const [first, second] = [name && labelIn(name, lang), code].filter((part) => part !== undefined).map(printable);
  const size = `${width}×${depth}`;
  return first === undefined ? `${CARD_WORDS[lang].plot} ${size}` : `${first}${second ? ` (${second})` : ''}, ${size}`;
}
