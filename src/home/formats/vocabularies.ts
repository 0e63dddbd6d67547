import { vocabulary } from '../../shared/json/vocabulary.js';
import { ROLES } from '../rules/family.js';
import { SIDES } from '../rules/grid.js';
import { GROUPS, KINDS, type Kind, type KindOrGroup } from '../rules/kinds.js';
import { VARIANTS } from '../rules/plan.js';

// Case, accents, spaces and dashes never matter, so only other words are listed.

const KIND_NAMES: Readonly<Record<Kind, readonly string[]>> = {
  bathroom: ['bathroom without WC', 'koupelna', 'koupelna bez WC'],
  'bathroom-wc': ['bathroom + WC', 'bathroom with WC', 'koupelna + WC', 'koupelna s WC', 'koupelna WC'],
  wc: ['separate WC', 'toilet', 'samostatné WC', 'záchod', 'toaleta'],
  'kitchen-dining': ['kitchen with dining room', 'kuchyně s jídelnou', 'kuchyň s jídelnou'],
  'kitchen-living': [
    'kitchen with living room',
    'kuchyně s obývacím pokojem',
    'kuchyň s obývacím pokojem',
    'kuchyně s obývákem',
  ],
  'living-room': ['separate living room', 'obývací pokoj', 'obývák', 'samostatný obývák', 'samostatný obývací pokoj'],
  'twin-room': ['dvoulůžkový pokoj'],
  'single-room': ['jednolůžkový pokoj'],
  'master-bedroom': ['manželská ložnice', 'ložnice rodičů'],
  hall: ['vstupní hala', 'hala'],
  garage: ['garáž'],
  special: ['special room', 'speciální místnost', 'speciální'],
  corridor: ['chodba'],
};

export const KIND_WORDS = vocabulary(KINDS, KIND_NAMES);

export const KIND_OR_GROUP_NAMES: Readonly<Record<KindOrGroup, readonly string[]>> = {
  ...KIND_NAMES,
  'any-bath': ['any-bathroom', 'jakákoli koupelna'],
  'any-wc': ['jakékoli WC'],
  'any-kitchen': ['jakákoli kuchyně', 'kuchyně', 'kuchyň'],
  'any-living': ['any-living-room', 'jakýkoli obývací pokoj'],
  'any-bedroom': ['jakákoli ložnice', 'ložnice či pokoj'],
  any: ['any-room', 'jakákoli místnost'],
};

export const KIND_OR_GROUP_WORDS = vocabulary([...KINDS, ...GROUPS], KIND_OR_GROUP_NAMES);

export const SIDE_WORDS = vocabulary(SIDES, { north: ['sever'], east: ['východ'], south: ['jih'], west: ['západ'] });

export const ROLE_WORDS = vocabulary(ROLES, {
  mother: ['matka', 'máma', 'maminka'],
  father: ['otec', 'táta', 'tatínek'],
  son: ['syn'],
  daughter: ['dcera'],
  grandmother: ['babička'],
  grandfather: ['dědeček', 'děda'],
  aunt: ['teta'],
});

export const VARIANT_WORDS = vocabulary(VARIANTS, { first: ['první', 'první hra'], full: ['plná', 'plná hra'] });

/** What a `most` wish can compare besides items. */
export const MEASURE_WORDS = vocabulary(['area', 'rooms', 'windows'], {
  area: ['plocha', 'největší dům'],
  rooms: ['místnosti'],
  windows: ['okna', 'oken'],
});
