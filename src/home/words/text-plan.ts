import { bilingual } from '../../shared/text/grammar.js';
import type { Kind } from '../rules/kinds.js';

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
