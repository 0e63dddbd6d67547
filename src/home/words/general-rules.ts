import { bilingual } from '../../common/words/catalogue.js';
import type { GeneralLineId } from '../rules/scoring.js';

/** What each general line asks for, as a reminder during a game. */
export const GENERAL_RULES = bilingual<Readonly<Record<GeneralLineId, string>>>({
  en: {
    'living-room': 'a living room, separate or with a kitchen',
    kitchen: 'a kitchen',
    hall: 'a hall',
    'wc-and-bathroom': 'a WC and a bathroom, neither walk-through; one room may be both',
    garage: 'a garage that is not walk-through',
    beds: 'at least 4 beds',
    generations: 'only the parents, the grandparents or two children share a room',
    couple: 'a master bedroom, and 2 beds in twin or single rooms',
    'wc-door': 'no WC opens into a kitchen, living room or bedroom (but a second, private one may)',
    'special-room': 'a special room',
    'no-wc': 'no WC',
    'no-bathroom': 'no bathroom',
    'no-kitchen': 'no kitchen',
    perimeter: 'the smallest perimeter at the table; +1 for the second smallest',
    unused: 'each unused tile after the first',
  },
  cs: {
    'living-room': 'obývací pokoj, samostatný nebo s kuchyní',
    kitchen: 'kuchyně',
    hall: 'vstupní hala',
    'wc-and-bathroom': 'neprůchozí WC a neprůchozí koupelna; může to být jedna místnost',
    garage: 'neprůchozí garáž',
    beds: 'aspoň 4 lůžka',
    generations: 'pokoj sdílejí jen rodiče, prarodiče nebo dvě děti',
    couple: 'manželská ložnice a 2 lůžka v ostatních pokojích',
    'wc-door': 'z WC nevedou dveře do kuchyně, obýváku ani ložnice (druhé, soukromé smí)',
    'special-room': 'speciální místnost',
    'no-wc': 'chybí WC',
    'no-bathroom': 'chybí koupelna',
    'no-kitchen': 'chybí kuchyně',
    perimeter: 'nejmenší obvod u stolu; +1 za druhý nejmenší',
    unused: 'každá nepoužitá destička kromě první',
  },
});
