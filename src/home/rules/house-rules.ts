// All that a club may change, as one plain-JSON value that every plan carries. A ruling's first value is the one that
// a file without `rules` is judged by, for good.

/** Rulings that make some houses illegal. */
const ON_LEGALITY = {
  entrance: ['any', 'day-room'],
  bedrooms: ['any', 'quiet'],
  windows: ['anywhere', 'on-plot'],
} as const;

/** Rulings on when a general line scores. */
const ON_LINES = {
  hall: ['built', 'entrance'],
  wcDoor: ['always', 'needs-wc'],
  wcAndBathroom: ['one-room', 'two-rooms'],
} as const;

/** Rulings on houses that are level. */
const ON_TIES = {
  mostTie: ['nobody', 'all'],
  perimeterTie: ['skip', 'dense'],
} as const;

export const RULINGS = { ...ON_LINES, ...ON_LEGALITY, ...ON_TIES } as const;

export type LegalityRuling = keyof typeof ON_LEGALITY;
export type LineRuling = keyof typeof ON_LINES;
export type TieRuling = keyof typeof ON_TIES;
export type RulingKey = keyof typeof RULINGS;

export const RULING_KEYS = Object.keys(RULINGS) as readonly RulingKey[];
export const TIE_RULINGS = Object.keys(ON_TIES) as readonly TieRuling[];
export const LEGALITY_RULINGS = Object.keys(ON_LEGALITY) as readonly LegalityRuling[];

export type Rulings = { readonly [Key in RulingKey]: (typeof RULINGS)[Key][number] };

/** An entry for each value of each of these rulings. A new ruling does not compile until every such table has it. */
export type ByRuling<Keys extends RulingKey, Entry> = {
  readonly [Key in Keys]: Readonly<Record<Rulings[Key], Entry>>;
};

/** The entry for the value that is in force. */
export function ruled<Keys extends RulingKey, Entry>(table: ByRuling<Keys, Entry>, key: Keys, rules: Rulings): Entry {
  return table[key][rules[key]];
}

/** The rulebook's points, in the order of a sheet. `unused` is for each tile after the first. */
const LINE_POINTS = {
  'wish-1': 2,
  'wish-2': 1,
  dislike: -2,
  'living-room': 2,
  kitchen: 2,
  hall: 2,
  'wc-and-bathroom': 2,
  garage: 2,
  beds: 2,
  generations: 1,
  couple: 1,
  'wc-door': 1,
  'special-room': 2,
  'no-wc': -3,
  'no-bathroom': -3,
  'no-kitchen': -3,
  /** By place; later places get 0. */
  perimeter: [3, 1] as readonly number[],
  unused: -1,
};

export type Points = Readonly<typeof LINE_POINTS>;
export type PointsId = keyof Points;

export const POINTS_IDS = Object.keys(LINE_POINTS) as readonly PointsId[];

/** No bonus is above this, and no penalty below its negative. */
export const MAX_POINTS = 9;

export interface HouseRules extends Rulings {
  readonly points: Points;
}

/** What a line is worth; of the perimeter, its first place. */
export function firstPoints(rules: HouseRules, id: PointsId): number {
  return [rules.points[id]].flat()[0] as number;
}

type Some<Values> = { readonly [Key in keyof Values]?: Values[Key] | undefined };

/** Rules as a file gives them: what is left out stays as it was. */
export interface RuleChanges extends Some<Rulings> {
  readonly points?: Some<Points> | undefined;
}

export const LITERAL: HouseRules = {
  ...(Object.fromEntries(RULING_KEYS.map((key) => [key, RULINGS[key][0]])) as Rulings),
  points: LINE_POINTS,
};

function overlaid<Values>(keys: readonly (keyof Values)[], base: Values, changes: Some<Values>): Values {
  return Object.fromEntries(keys.map((key) => [key, changes[key] ?? base[key]])) as Values;
}

export function changedRules(changes: RuleChanges, base = LITERAL): HouseRules {
  return {
    ...overlaid<Rulings>(RULING_KEYS, base, changes),
    points: overlaid(POINTS_IDS, base.points, changes.points ?? {}),
  };
}

function differing<Values>(keys: readonly (keyof Values)[], base: Values, values: Values): Some<Values> {
  const changed = keys.filter((key) => String(values[key]) !== String(base[key]));
  return Object.fromEntries(changed.map((key) => [key, values[key]])) as Some<Values>;
}

/** The fewest changes that turn `base` into these rules. */
export function changesIn(rules: HouseRules, base = LITERAL): RuleChanges {
  if (rules === base) return {};
  const points = differing(POINTS_IDS, base.points, rules.points);
  return { ...differing<Rulings>(RULING_KEYS, base, rules), ...(Object.keys(points).length > 0 && { points }) };
}

export function isSameRules(one: HouseRules, other: HouseRules): boolean {
  return Object.keys(changesIn(one, other)).length === 0;
}

/** From the least strict to the most. */
export const PRESET_NAMES = ['literal', 'sensible', 'liveable'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const SENSIBLE = changedRules({ hall: 'entrance', entrance: 'day-room', wcDoor: 'needs-wc' });

export const PRESETS: Readonly<Record<PresetName, HouseRules>> = {
  literal: LITERAL,
  sensible: SENSIBLE,
  liveable: changedRules({ bedrooms: 'quiet', windows: 'on-plot' }, SENSIBLE),
};

/** The strictest preset that these rules hold whole, and what they add to it. */
export function asPreset(rules: HouseRules): { readonly preset: PresetName; readonly changes: RuleChanges } {
  const isHeld = (name: PresetName): boolean =>
    RULING_KEYS.every((key) => PRESETS[name][key] === LITERAL[key] || PRESETS[name][key] === rules[key]);
  const preset = PRESET_NAMES.findLast(isHeld) as PresetName;
  return { preset, changes: changesIn(rules, PRESETS[preset]) };
}
