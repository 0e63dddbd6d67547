import type { Language } from '../../engine/language.js';
import { bilingual, cs, en, signed } from '../../shared/text/grammar.js';
import { type ByRuling, type HouseRules, type LineRuling, type PointsId, ruled } from '../rules/house-rules.js';

/** The lines that a ruling changes. */
const RULED = bilingual<ByRuling<LineRuling, string>>({
  en: {
    hall: { built: 'a hall', entrance: 'a hall with the entrance in it' },
    wcAndBathroom: {
      'one-room': 'a WC and a bathroom, neither walk-through; one room may be both',
      'two-rooms': 'a WC and a bathroom in two rooms, neither walk-through',
    },
    wcDoor: {
      always: 'no WC opens into a kitchen, living room or bedroom (but a second, private one may)',
      'needs-wc':
        'there is a WC, and none opens into a kitchen, living room or bedroom (but a second, private one may)',
    },
  },
  cs: {
    hall: { built: 'vstupní hala', entrance: 'vstupní hala, kterou se do domu vchází' },
    wcAndBathroom: {
      'one-room': 'neprůchozí WC a neprůchozí koupelna; může to být jedna místnost',
      'two-rooms': 'neprůchozí WC a neprůchozí koupelna jako dvě místnosti',
    },
    wcDoor: {
      always: 'z WC nevedou dveře do kuchyně, obýváku, ložnice ani pokoje (z druhého, soukromého smějí)',
      'needs-wc':
        'v domě je WC a nevedou z něj dveře do kuchyně, obýváku, ložnice ani pokoje (z druhého, soukromého smějí)',
    },
  },
});

type Wording = string | ((rules: HouseRules) => string);

const asRuled =
  (key: LineRuling, lang: Language): Wording =>
  (rules) =>
    ruled(RULED[lang], key, rules);

/** The first award stands before the line, so only the others are in it. */
function perimeterWording(smallest: string, others: (awards: string[]) => string): Wording {
  return ({ points }) =>
    smallest + (points.perimeter.length > 1 ? `; ${others(points.perimeter.slice(1).map(signed))}` : '');
}

const WORDINGS = bilingual<Readonly<Record<PointsId, Wording>>>({
  en: {
    'wish-1': "a client's first wish",
    'wish-2': "a client's second wish",
    dislike: "a client's dislike",
    'living-room': 'a living room, separate or with a kitchen',
    kitchen: 'a kitchen',
    hall: asRuled('hall', 'en'),
    'wc-and-bathroom': asRuled('wcAndBathroom', 'en'),
    garage: 'a garage that is not walk-through',
    beds: 'at least 4 beds',
    generations: 'only the parents, the grandparents or two children share a room',
    couple: 'a master bedroom, and 2 beds in twin or single rooms',
    'wc-door': asRuled('wcDoor', 'en'),
    'special-room': 'a special room',
    'no-wc': 'no WC',
    'no-bathroom': 'no bathroom',
    'no-kitchen': 'no kitchen',
    perimeter: perimeterWording(
      'the smallest perimeter at the table',
      (awards) => `${en.and(awards)} for the ${awards.length === 1 ? 'second smallest' : 'next places'}`,
    ),
    unused: 'each unused tile after the first',
  },
  cs: {
    'wish-1': 'první požadavek klienta',
    'wish-2': 'druhý požadavek klienta',
    dislike: 'to, co klientovi vadí',
    'living-room': 'obývací pokoj, samostatný nebo s kuchyní',
    kitchen: 'kuchyně',
    hall: asRuled('hall', 'cs'),
    'wc-and-bathroom': asRuled('wcAndBathroom', 'cs'),
    garage: 'neprůchozí garáž',
    beds: 'aspoň 4 postele',
    generations: 'společný pokoj smějí mít jen rodiče, prarodiče nebo dvě děti',
    couple: 'manželská ložnice a 2 postele v ostatních pokojích',
    'wc-door': asRuled('wcDoor', 'cs'),
    'special-room': 'speciální místnost',
    'no-wc': 'chybí WC',
    'no-bathroom': 'chybí koupelna',
    'no-kitchen': 'chybí kuchyně',
    perimeter: perimeterWording(
      'nejmenší obvod u stolu',
      (awards) => `${cs.and(awards)} za ${awards.length === 1 ? 'druhý nejmenší' : 'další místa'}`,
    ),
    unused: 'každá nepoužitá destička kromě první',
  },
});

/** What a line asks for under these rules. */
export function generalRule(id: PointsId, rules: HouseRules, lang: Language): string {
  const wording = WORDINGS[lang][id];
  return typeof wording === 'string' ? wording : wording(rules);
}
