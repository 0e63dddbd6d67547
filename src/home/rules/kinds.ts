export const KINDS = [
  'bathroom',
  'bathroom-wc',
  'wc',
  'kitchen-dining',
  'kitchen-living',
  'living-room',
  'twin-room',
  'single-room',
  'master-bedroom',
  'hall',
  'garage',
  'special',
  'corridor',
] as const;
export type Kind = (typeof KINDS)[number];

export type Back = 'blue' | 'purple' | 'red' | 'grey';
export type Edge = 'yellow' | 'blue' | 'white' | 'green' | 'purple' | 'red' | 'orange';

export interface KindFacts {
  /** How many tiles of the kind a box holds. */
  readonly tiles: number;
  readonly back: Back;
  readonly edge: Edge;
  readonly beds: number;
}

export const KIND_FACTS: Readonly<Record<Kind, KindFacts>> = {
  bathroom: { tiles: 5, back: 'blue', edge: 'yellow', beds: 0 },
  'bathroom-wc': { tiles: 5, back: 'blue', edge: 'blue', beds: 0 },
  wc: { tiles: 5, back: 'blue', edge: 'white', beds: 0 },
  'kitchen-dining': { tiles: 5, back: 'purple', edge: 'green', beds: 0 },
  'kitchen-living': { tiles: 5, back: 'purple', edge: 'purple', beds: 0 },
  'living-room': { tiles: 5, back: 'purple', edge: 'yellow', beds: 0 },
  'twin-room': { tiles: 7, back: 'red', edge: 'blue', beds: 2 },
  'single-room': { tiles: 7, back: 'red', edge: 'red', beds: 1 },
  'master-bedroom': { tiles: 8, back: 'red', edge: 'orange', beds: 2 },
  hall: { tiles: 8, back: 'grey', edge: 'white', beds: 0 },
  garage: { tiles: 4, back: 'grey', edge: 'white', beds: 0 },
  special: { tiles: 4, back: 'grey', edge: 'white', beds: 0 },
  corridor: { tiles: 12, back: 'grey', edge: 'white', beds: 0 },
};

export const GROUPS = ['any-bath', 'any-wc', 'any-kitchen', 'any-living', 'any-bedroom', 'any'] as const;
export type Group = (typeof GROUPS)[number];

/** What a rule or a wish can ask for. */
export type KindOrGroup = Kind | Group;

/** A combined room counts as both of its parts. */
const MEMBERS: Readonly<Record<Group, readonly Kind[]>> = {
  'any-bath': ['bathroom', 'bathroom-wc'],
  'any-wc': ['wc', 'bathroom-wc'],
  'any-kitchen': ['kitchen-dining', 'kitchen-living'],
  'any-living': ['living-room', 'kitchen-living'],
  'any-bedroom': ['twin-room', 'single-room', 'master-bedroom'],
  any: KINDS,
};

/** A set of kinds with one bit for each, so that asking "is it one of these?" is a single `&`. */
export type KindSet = number;

const KIND_SETS = new Map<KindOrGroup, KindSet>(KINDS.map((kind, index) => [kind, 1 << index]));
for (const group of GROUPS) KIND_SETS.set(group, kindSetOf(MEMBERS[group]));

export function kindsIn(wanted: KindOrGroup): KindSet {
  return KIND_SETS.get(wanted) as KindSet;
}

export function kindSetOf(wanted: readonly KindOrGroup[]): KindSet {
  let kinds = 0;
  for (const entry of wanted) kinds |= kindsIn(entry);
  return kinds;
}

export function isKind(kind: Kind, wanted: KindOrGroup): boolean {
  return (kindsIn(kind) & kindsIn(wanted)) !== 0;
}

export function isGroup(wanted: KindOrGroup): wanted is Group {
  return Object.hasOwn(MEMBERS, wanted);
}

export function isGrey(kind: Kind): boolean {
  return KIND_FACTS[kind].back === 'grey';
}
