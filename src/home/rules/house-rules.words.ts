import type { Language } from '../../engine/language.js';
import { bilingual, capitalised, signed } from '../../shared/text/grammar.js';
import {
  asPreset,
  type ByRuling,
  type HouseRules,
  isSameRules,
  LEGALITY_RULINGS,
  LITERAL,
  POINTS_IDS,
  type Points,
  type PointsId,
  type PresetName,
  RULING_KEYS,
  type RulingKey,
  ruled,
} from './house-rules.js';
import { LINE_TITLES } from './scoring.words.js';

/** Each value of each ruling as a clause, short enough for the head of a sheet. */
export const RULING_TERMS = bilingual<ByRuling<RulingKey, string>>({
  en: {
    hall: { built: 'a hall scores wherever it stands', entrance: 'a hall scores only as the entrance' },
    wcDoor: { always: 'the WC door scores even with no WC', 'needs-wc': 'the WC door scores only with a WC' },
    wcAndBathroom: {
      'one-room': 'one room may score as both WC and bathroom',
      'two-rooms': 'WC and bathroom score only as two rooms',
    },
    entrance: { any: 'any room may be the entrance', 'day-room': 'no entrance into a bedroom, bathroom or WC' },
    bedrooms: {
      any: 'any room may lie behind a bedroom',
      quiet: 'only a bathroom or WC may lie behind a bedroom',
    },
    windows: {
      anywhere: "a window may look over the plot's edge",
      'on-plot': 'windows look onto the plot or the road',
    },
    mostTie: { nobody: 'in a tie nobody has "the most"', all: 'all who tie for "the most" have it' },
    perimeterTie: { skip: 'a tie in perimeter skips the next place', dense: 'a tie in perimeter skips no place' },
  },
  cs: {
    hall: { built: 'hala boduje, ať stojí kdekoli', entrance: 'hala boduje, jen když se jí vchází' },
    wcDoor: { always: 'dveře WC bodují i v domě bez WC', 'needs-wc': 'dveře WC bodují jen v domě s WC' },
    wcAndBathroom: {
      'one-room': 'za WC i koupelnu stačí jedna místnost',
      'two-rooms': 'WC a koupelna bodují jen jako dvě místnosti',
    },
    entrance: {
      any: 'vchod smí vést do kterékoli místnosti',
      'day-room': 'vchod nevede do ložnice či pokoje, koupelny ani WC',
    },
    bedrooms: {
      any: 'přes ložnici či pokoj se smí chodit kamkoli',
      quiet: 'přes ložnici či pokoj se smí chodit jen do koupelny a na WC',
    },
    windows: { anywhere: 'okno smí vést i k sousedům', 'on-plot': 'okna vedou jen na parcelu nebo k silnici' },
    mostTie: { nobody: '„nejvíc“ nemá při shodě nikdo', all: '„nejvíc“ mají při shodě všichni nejlepší' },
    perimeterTie: {
      skip: 'při shodě obvodů se další místo přeskočí',
      dense: 'při shodě obvodů se žádné místo nepřeskakuje',
    },
  },
});

export const PRESET_TITLES = bilingual<Readonly<Record<PresetName, string>>>({
  en: { literal: 'literal', sensible: 'sensible', liveable: 'liveable' },
  cs: { literal: 'doslovná', sensible: 'rozumná', liveable: 'pohodlná' },
});

/** For choosing between them. */
export const PRESET_SUMMARIES = bilingual<Readonly<Record<PresetName, string>>>({
  en: {
    literal: 'the rulebook to the letter',
    sensible: 'come in by the hall, never by a bedroom or a bathroom',
    liveable: "sensible, with no way through a bedroom and no window on a neighbour's fence",
  },
  cs: {
    literal: 'přesně podle návodu',
    sensible: 'vchází se halou, nikdy ložnicí ani koupelnou',
    liveable: 'jako rozumná, a navíc se nechodí přes ložnice a okna nevedou k sousedům',
  },
});

const NAMING = bilingual({
  en: { preset: (title: string): string => `${title} rules`, own: 'own house rules' },
  cs: { preset: (title) => `${title} pravidla`, own: 'vlastní pravidla' },
});

/** "+2", or "+3/+1" for the perimeter. */
export function pointsValue(points: Points, id: PointsId): string {
  return [points[id]].flat().map(signed).join('/');
}

/** Each ruling and value that is not as in `base`. */
function ruleTerms(rules: HouseRules, lang: Language, base = LITERAL): string[] {
  const rulings = RULING_KEYS.filter((key) => rules[key] !== base[key]);
  const values = POINTS_IDS.filter((id) => pointsValue(rules.points, id) !== pointsValue(base.points, id));
  return [
    ...rulings.map((key) => ruled(RULING_TERMS[lang], key, rules)),
    ...values.map((id) => `${LINE_TITLES[lang][id]} ${pointsValue(rules.points, id)}`),
  ];
}

/** What these rules forbid, beyond the rulebook. */
export function limitsIn(rules: HouseRules, lang: Language): string[] {
  return LEGALITY_RULINGS.filter((key) => rules[key] !== LITERAL[key]).map((key) =>
    ruled(RULING_TERMS[lang], key, rules),
  );
}

function presetOf(rules: HouseRules): PresetName | undefined {
  const { preset, changes } = asPreset(rules);
  return Object.keys(changes).length === 0 ? preset : undefined;
}

/** "sensible rules", where there is room for two or three words. */
export function rulesName(rules: HouseRules, lang: Language): string {
  const preset = presetOf(rules);
  return preset ? NAMING[lang].preset(PRESET_TITLES[lang][preset]) : NAMING[lang].own;
}

/** The name of the rules, unless they are the literal ones. */
export function unusualRules(rules: HouseRules, lang: Language): string | undefined {
  return isSameRules(rules, LITERAL) ? undefined : rulesName(rules, lang);
}

/** All that a player needs to know of them, as one sentence. */
export function rulesLine(rules: HouseRules, lang: Language): string {
  const terms = ruleTerms(rules, lang).join('; ') || PRESET_SUMMARIES[lang].literal;
  return `${capitalised(rulesName(rules, lang))}: ${terms}.`;
}
