import { type Language, labelIn } from '../../engine/language.js';
import { bilingual, capitalised, cs, en, printable } from '../../shared/text/grammar.js';
import type { Client } from '../rules/family.js';
import type { Size } from '../rules/grid.js';
import type { HouseRules } from '../rules/house-rules.js';
import type { Back, Kind } from '../rules/kinds.js';
import { ITEM_NOUN, isKnownItem, KIND_NOUNS, tileName } from '../rules/names.words.js';
import type { Plot, Variant } from '../rules/plan.js';
import type { Tile } from '../rules/tile.js';
import { wishLinesOf } from '../rules/wishes.js';
import { wishText } from '../rules/wishes.words.js';

export const TEXT_PLAN_WORDS = bilingual({
  en: {
    north: 'N',
    road: 'road',
    window: 'window',
    door: 'door',
    entrance: 'entrance',
    gate: 'gate',
    furniture: 'furniture',
    /** Short enough for a room's floor. */
    kinds: {
      bathroom: 'bath',
      'bathroom-wc': 'bath+WC',
      wc: 'WC',
      'kitchen-dining': 'kitchen+dining',
      'kitchen-living': 'kitchen+living',
      'living-room': 'living',
      'twin-room': 'twin',
      'single-room': 'single',
      'master-bedroom': 'master',
      hall: 'hall',
      garage: 'garage',
      special: 'special',
      corridor: 'corridor',
    } satisfies Record<Kind, string> as Record<Kind, string>,
  },
  cs: {
    north: 'S',
    road: 'silnice',
    window: 'okno',
    door: 'dveře',
    entrance: 'vchod',
    gate: 'vjezd',
    furniture: 'vybavení',
    kinds: {
      bathroom: 'koupelna',
      'bathroom-wc': 'koup.+WC',
      wc: 'WC',
      'kitchen-dining': 'kuch.+jídelna',
      'kitchen-living': 'kuch.+obývák',
      'living-room': 'obývák',
      'twin-room': '2 postele',
      'single-room': '1 postel',
      'master-bedroom': 'manželská',
      hall: 'hala',
      garage: 'garáž',
      special: 'speciální',
      corridor: 'chodba',
    },
  },
});

export const SVG_PLAN_WORDS = bilingual({
  en: {
    title: (players: readonly string[]): string => `Floor plan: ${en.and(players)}`,
    place: (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'} place`,
    requirements: 'General requirements',
    blocked: 'furniture: no door here',
  },
  cs: {
    title: (players) => `Půdorys: ${cs.and(players)}`,
    place: (place) => `${place}. místo`,
    requirements: 'Obecné požadavky',
    blocked: 'vybavení: sem dveře nelze',
  },
});

/** Where a floor is labelled otherwise than a wish would name the kind. */
const FLOOR_NAMES = bilingual<Readonly<Partial<Record<Kind, string>>>>({
  en: {
    bathroom: 'Bathroom',
    'bathroom-wc': 'Bathroom +\u00a0WC',
    wc: 'WC',
    'kitchen-dining': 'Kitchen +\u00a0dining',
    'kitchen-living': 'Kitchen +\u00a0living',
    'living-room': 'Living room',
  },
  cs: {
    bathroom: 'Koupelna',
    'bathroom-wc': 'Koupelna +\u00a0WC',
    wc: 'WC',
    'kitchen-dining': 'Kuchyně s\u00a0jídelnou',
    'kitchen-living': 'Kuchyně s\u00a0obývákem',
    'living-room': 'Obývací pokoj',
  },
});

export function kindTitle(kind: Kind, lang: Language): string {
  return FLOOR_NAMES[lang][kind] ?? capitalised(KIND_NOUNS[lang][kind].one);
}

/** What is written on a room's floor. */
export function roomName(tile: Tile, lang: Language): string {
  return tile.name === undefined ? kindTitle(tile.kind, lang) : tileName(tile, lang);
}

/** The same where there is little room. */
export function shortRoomName(tile: Tile, lang: Language): string {
  return tile.name === undefined ? TEXT_PLAN_WORDS[lang].kinds[tile.kind] : tileName(tile, lang);
}

export const BACK_NAMES = bilingual<Readonly<Record<Back, string>>>({
  en: { blue: 'blue', purple: 'purple', red: 'red', grey: 'grey' },
  cs: { blue: 'modrý', purple: 'fialový', red: 'červený', grey: 'šedý' },
});

export const CARD_WORDS = bilingual({
  en: { dislikes: (wish: string): string => `dislikes ${wish}`, noWishes: 'no wishes', plot: 'plot' },
  cs: { dislikes: (wish) => `vadí: ${wish}`, noWishes: 'bez požadavků', plot: 'parcela' },
});

/** A size as every screen shows it: "4×3". */
export function shownSize({ width, depth }: Size): string {
  return `${width}×${depth}`;
}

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
  const size = shownSize({ width, depth });
  return first === undefined ? `${CARD_WORDS[lang].plot} ${size}` : `${first}${second ? ` (${second})` : ''}, ${size}`;
}

/** The lines of a card that score in a variant. */
export function cardEntries(
  client: Client,
  variant: Variant,
  lang: Language,
  rules: HouseRules,
): { points: number; text: string }[] {
  return wishLinesOf([client], variant, rules).map(({ points, isDislike, wish }) => ({
    points,
    text: isDislike ? CARD_WORDS[lang].dislikes(wishText(wish, lang)) : wishText(wish, lang),
  }));
}
