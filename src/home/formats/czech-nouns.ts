import type { KindOrGroup } from '../rules/kinds.js';

// What our cards print in Czech. It is here, and not with the other words, because wishes are read by it too.

export interface CzechNoun {
  readonly gender: 'm' | 'f' | 'n';
  readonly one: string;
  /** After 2, 3 and 4. */
  readonly few: string;
  /** After larger numbers and "nejvíc". */
  readonly many: string;
  /** For a room its genitive, after "vedle" and "do"; for an item the phrase "s …". */
  readonly oblique: string;
}

export function czech(gender: CzechNoun['gender'], one: string, few: string, many: string, oblique: string): CzechNoun {
  return { gender, one, few, many, oblique };
}

export const CZECH_ROOMS: Readonly<Record<KindOrGroup, CzechNoun>> = {
  bathroom: czech('f', 'koupelna bez WC', 'koupelny bez WC', 'koupelen bez WC', 'koupelny bez WC'),
  'bathroom-wc': czech('f', 'koupelna s WC', 'koupelny s WC', 'koupelen s WC', 'koupelny s WC'),
  wc: czech('n', 'samostatné WC', 'samostatná WC', 'samostatných WC', 'samostatného WC'),
  'kitchen-dining': czech('f', 'kuchyně s jídelnou', 'kuchyně s jídelnou', 'kuchyní s jídelnou', 'kuchyně s jídelnou'),
  'kitchen-living': czech('f', 'kuchyně s obývákem', 'kuchyně s obývákem', 'kuchyní s obývákem', 'kuchyně s obývákem'),
  'living-room': czech('m', 'samostatný obývák', 'samostatné obýváky', 'samostatných obýváků', 'samostatného obýváku'),
  'twin-room': czech('m', 'dvoulůžkový pokoj', 'dvoulůžkové pokoje', 'dvoulůžkových pokojů', 'dvoulůžkového pokoje'),
  'single-room': czech(
    'm',
    'jednolůžkový pokoj',
    'jednolůžkové pokoje',
    'jednolůžkových pokojů',
    'jednolůžkového pokoje',
  ),
  'master-bedroom': czech('f', 'manželská ložnice', 'manželské ložnice', 'manželských ložnic', 'manželské ložnice'),
  hall: czech('f', 'vstupní hala', 'vstupní haly', 'vstupních hal', 'vstupní haly'),
  garage: czech('f', 'garáž', 'garáže', 'garáží', 'garáže'),
  special: czech('f', 'speciální místnost', 'speciální místnosti', 'speciálních místností', 'speciální místnosti'),
  corridor: czech('f', 'chodba', 'chodby', 'chodeb', 'chodby'),
  'any-bath': czech('f', 'koupelna', 'koupelny', 'koupelen', 'koupelny'),
  'any-wc': czech('n', 'WC', 'WC', 'WC', 'WC'),
  'any-kitchen': czech('f', 'kuchyně', 'kuchyně', 'kuchyní', 'kuchyně'),
  'any-living': czech('m', 'obývací pokoj', 'obývací pokoje', 'obývacích pokojů', 'obývacího pokoje'),
  // In the rules "ložnice" is only the parents' room.
  'any-bedroom': czech('f', 'ložnice či pokoj', 'ložnice či pokoje', 'ložnic či pokojů', 'ložnice či pokoje'),
  any: czech('f', 'místnost', 'místnosti', 'místností', 'místnosti'),
};

/** The items that we have words for. A plan may use any others. */
export const CZECH_ITEMS = {
  plant: czech('f', 'rostlina', 'rostliny', 'rostlin', 's rostlinou'),
  tv: czech('f', 'televize', 'televize', 'televizí', 's televizí'),
  desk: czech('m', 'psací stůl', 'psací stoly', 'psacích stolů', 's psacím stolem'),
  shower: czech('f', 'sprcha', 'sprchy', 'sprch', 'se sprchou'),
  bathtub: czech('f', 'vana', 'vany', 'van', 's vanou'),
  fireplace: czech('m', 'krb', 'krby', 'krbů', 's krbem'),
  piano: czech('m', 'klavír', 'klavíry', 'klavírů', 's klavírem'),
  bookcase: czech('f', 'knihovna', 'knihovny', 'knihoven', 's knihovnou'),
  wardrobe: czech('f', 'skříň', 'skříně', 'skříní', 'se skříní'),
  armchair: czech('n', 'křeslo', 'křesla', 'křesel', 's křeslem'),
  sauna: czech('f', 'sauna', 'sauny', 'saun', 'se saunou'),
  workbench: czech('m', 'ponk', 'ponky', 'ponků', 's ponkem'),
  dishwasher: czech('f', 'myčka', 'myčky', 'myček', 's myčkou'),
  'washing-machine': czech('f', 'pračka', 'pračky', 'praček', 's pračkou'),
  bicycle: czech('n', 'kolo', 'kola', 'kol', 's kolem'),
};

export function formsOf({ one, few, many, oblique }: CzechNoun): string[] {
  return [one, few, many, oblique];
}
