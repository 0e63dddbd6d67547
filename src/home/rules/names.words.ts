import { type Language, labelIn } from '../../engine/language.js';
import { bilingual, cs, en, printable } from '../../shared/text/grammar.js';
import type { Client, Role } from './family.js';
import type { Side } from './grid.js';
import type { KindOrGroup } from './kinds.js';
import type { Variant } from './plan.js';
import type { Tile } from './tile.js';

// The names of rooms, items, sides and roles. The Czech nouns are what our cards print, so wishes are read by them too.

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

function czech(gender: CzechNoun['gender'], one: string, few: string, many: string, oblique: string): CzechNoun {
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

export type KnownItem = keyof typeof CZECH_ITEMS;

export const KNOWN_ITEMS = Object.keys(CZECH_ITEMS) as readonly KnownItem[];

export function isKnownItem(item: string): item is KnownItem {
  return Object.hasOwn(CZECH_ITEMS, item);
}

export interface EnglishNoun {
  readonly one: string;
  readonly more: string;
  readonly withArticle: string;
}

function english(one: string, more = `${one}s`): EnglishNoun {
  return { one, more, withArticle: `${/^[aeiou]/.test(one) ? 'an' : 'a'} ${one}` };
}

interface Nouns<Key extends string> {
  readonly en: Readonly<Record<Key, EnglishNoun>>;
  readonly cs: Readonly<Record<Key, CzechNoun>>;
}

export const KIND_NOUNS: Nouns<KindOrGroup> = {
  en: {
    bathroom: english('bathroom without WC', 'bathrooms without WC'),
    'bathroom-wc': english('bathroom with WC', 'bathrooms with WC'),
    wc: english('separate WC'),
    'kitchen-dining': english('kitchen-dining room'),
    'kitchen-living': english('kitchen-living room'),
    'living-room': english('separate living room'),
    'twin-room': english('twin room'),
    'single-room': english('single room'),
    'master-bedroom': english('master bedroom'),
    hall: english('hall'),
    garage: english('garage'),
    special: english('special room'),
    corridor: english('corridor'),
    'any-bath': english('bathroom'),
    'any-wc': english('WC'),
    'any-kitchen': english('kitchen'),
    'any-living': english('living room'),
    'any-bedroom': english('bedroom'),
    any: english('room'),
  },
  cs: CZECH_ROOMS,
};

const ITEM_NOUNS: Nouns<KnownItem> = {
  en: {
    plant: english('plant'),
    tv: english('TV'),
    desk: english('desk'),
    shower: english('shower'),
    bathtub: english('bathtub'),
    fireplace: english('fireplace'),
    piano: english('piano'),
    bookcase: english('bookcase'),
    wardrobe: english('wardrobe'),
    armchair: english('armchair'),
    sauna: english('sauna'),
    workbench: english('workbench', 'workbenches'),
    dishwasher: english('dishwasher'),
    'washing-machine': english('washing machine'),
    bicycle: english('bicycle'),
  },
  cs: CZECH_ITEMS,
};

/** A user's own item cannot be declined, so it is quoted after a noun that can. */
export const ITEM_NOUN = {
  en: (item: string): EnglishNoun =>
    isKnownItem(item) ? ITEM_NOUNS.en[item] : english(`item ${en.quoted(item)}`, `items ${en.quoted(item)}`),
  cs: (item: string): CzechNoun => {
    if (isKnownItem(item)) return ITEM_NOUNS.cs[item];
    const name = cs.quoted(item);
    return czech('m', `předmět ${name}`, `předměty ${name}`, `předmětů ${name}`, `s předmětem ${name}`);
  },
};

/** "žádná garáž", "žádné WC". */
export function czechNone({ gender, one }: CzechNoun): string {
  return `${{ m: 'žádný', f: 'žádná', n: 'žádné' }[gender]} ${one}`;
}

export const SIDE_NAMES = bilingual<Readonly<Record<Side, string>>>({
  en: { north: 'north', east: 'east', south: 'south', west: 'west' },
  cs: { north: 'sever', east: 'východ', south: 'jih', west: 'západ' },
});

/** As in "severní stěna". */
export const CZECH_SIDE_ADJECTIVES: Readonly<Record<Side, string>> = {
  north: 'severní',
  east: 'východní',
  south: 'jižní',
  west: 'západní',
};

export const ROLE_NAMES = bilingual<Readonly<Record<Role, string>>>({
  en: {
    mother: 'mother',
    father: 'father',
    son: 'son',
    daughter: 'daughter',
    grandmother: 'grandmother',
    grandfather: 'grandfather',
    aunt: 'aunt',
  },
  cs: {
    mother: 'matka',
    father: 'otec',
    son: 'syn',
    daughter: 'dcera',
    grandmother: 'babička',
    grandfather: 'dědeček',
    aunt: 'teta',
  },
});

export const VARIANT_NAMES = bilingual<Readonly<Record<Variant, string>>>({
  en: { first: 'first game', full: 'full game' },
  cs: { first: 'první hra', full: 'plná hra' },
});

export function clientName({ name, role }: Client, lang: Language): string {
  return name === undefined ? ROLE_NAMES[lang][role] : printable(labelIn(name, lang));
}

/** A tile's own name, or else its kind's. */
export function tileName({ name, kind }: Tile, lang: Language): string {
  return name === undefined ? KIND_NOUNS[lang][kind].one : printable(labelIn(name, lang));
}
