import type { Language } from '../../engine/language.js';
import { bilingual, capitalised, cs, en } from '../../shared/text/grammar.js';
import type { Kind } from '../rules/kinds.js';
import type { Tile } from '../rules/tile.js';
import { tileName } from './names.js';
import { KIND_NOUNS } from './nouns.js';
import { TEXT_PLAN_WORDS } from './text-plan.js';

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
