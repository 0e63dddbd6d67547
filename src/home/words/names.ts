import { type Language, labelIn } from '../../engine/language.js';
import { bilingual, printable } from '../../shared/text/grammar.js';
import type { Client, Role } from '../rules/family.js';
import type { Side } from '../rules/grid.js';
import type { Variant } from '../rules/plan.js';
import type { Tile } from '../rules/tile.js';
import { KIND_NOUNS } from './nouns.js';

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
