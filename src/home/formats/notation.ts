import { fail, ok, type Result } from '../../engine/result.js';
import { nameKey, wordKey } from '../../engine/spelling.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { ROLES } from '../rules/family.js';
import { type Cell, MAX_SIDE, SIDES, type Side, type Size, stretchOf, type Turn, wallLength } from '../rules/grid.js';
import { GROUPS, KINDS, type Kind, type KindOrGroup } from '../rules/kinds.js';
import { CZECH_ITEMS, formsOf, KNOWN_ITEMS } from '../rules/names.words.js';
import type { Plot } from '../rules/plan.js';
import { VARIANTS } from '../rules/plan.js';
import type { Tile, Walls } from '../rules/tile.js';
import type { HomeError } from './problems.js';

// How things are spelled in a file. Pages use this too, so it holds no schema.

// Words. Case, accents, spaces and dashes never matter, so only other words are listed.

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

const ITEM_WORDS = vocabulary(KNOWN_ITEMS, {
  ...Object.fromEntries(KNOWN_ITEMS.map((item) => [item, [CZECH_ITEMS[item].one]])),
  plant: [CZECH_ITEMS.plant.one, 'květina'],
});

/** "vana" for "s vanou". Such a form is only suggested, since it may be someone's own item, as "van" is. */
export function undeclined(typed: string): string | undefined {
  const isForm = (form: string): boolean => [form, form.replace(/^se? /, '')].map(wordKey).includes(wordKey(typed));
  return Object.values(CZECH_ITEMS).find((noun) => formsOf(noun).some(isForm))?.one;
}

/** The name under which an item is counted. */
export function itemKey(typed: string): string {
  return ITEM_WORDS.find(typed) ?? nameKey(typed);
}

// Sizes, cells, turns and walls, from text and back.

const LETTERS = 26;
const LETTER_A = 65;

export function parseSize(typed: string): Result<Size, HomeError> {
  const found = /^\s*(\d+)\s*[x×*✕]\s*(\d+)\s*$/i.exec(typed);
  const [width, depth] = [Number(found?.[1]), Number(found?.[2])];
  if (!(width >= 1 && depth >= 1)) return fail({ code: 'bad-size', typed });
  return width > MAX_SIDE || depth > MAX_SIDE ? fail({ code: 'too-large', typed }) : ok({ width, depth });
}

export function sizeText({ width, depth }: Size): string {
  return `${width}x${depth}`;
}

/** A cell beyond every plot, such as `AB40`, is still a cell: a room there is off the plot. */
export function parseCell(typed: string): Result<Cell, HomeError> {
  const [, letters, digits] = /^\s*([a-z]{1,2})\s*0*([1-9]\d{0,2})\s*$/i.exec(typed) ?? [];
  if (letters === undefined) return fail({ code: 'bad-cell', typed });
  let column = 0;
  for (const letter of letters.toUpperCase()) column = column * LETTERS + letter.charCodeAt(0) - LETTER_A + 1;
  return ok({ x: column - 1, y: Number(digits) - 1 });
}

export function columnName(x: number): string {
  const last = String.fromCharCode(LETTER_A + (x % LETTERS));
  return x < LETTERS ? last : columnName(Math.floor(x / LETTERS) - 1) + last;
}

export function cellName({ x, y }: Cell): string {
  return `${columnName(x)}${y + 1}`;
}

/** Any multiple of 90, so -90 is 270. */
export function parseTurn(degrees: number): Result<Turn, HomeError> {
  return degrees % 90 === 0
    ? ok((((degrees % 360) + 360) % 360) as Turn)
    : fail({ code: 'bad-turn', typed: String(degrees) });
}

/** Part of a wall as typed, its units counted from 1. Without `units` it is the whole wall. */
export interface Stretch {
  readonly side: Side;
  readonly units?: readonly [first: number, last: number];
}

export function parseStretch(typed: string): Result<Stretch, HomeError> {
  const [, name, first, last = first] = /^([^\d]{1,40})(?:(\d+)\s*(?:[-–—−]\s*(\d+)\s*)?)?$/.exec(typed) ?? [];
  if (name === undefined || Number(first) > Number(last)) return fail({ code: 'bad-wall', typed });
  const side = SIDE_WORDS.read(name);
  if (!side.ok) return fail({ code: 'bad-wall', typed, meant: side.problems[0]?.meant });
  if (first === undefined) return ok({ side: side.value });
  // A dash before the number would be lost among the side's own.
  return /[-–—−]\s*$/.test(name)
    ? fail({ code: 'bad-wall', typed })
    : ok({ side: side.value, units: [Number(first), Number(last)] });
}

function stretchText(side: Side, first: number, last: number): string {
  return first === last ? `${side} ${first}` : `${side} ${first}-${last}`;
}

/** The shortest list of stretches that marks these units. */
export function wallTexts(walls: Walls, size: Size): string[] {
  return SIDES.flatMap((side) => {
    const length = wallLength(size, side);
    if (walls[side] === stretchOf(0, length)) return [side];
    const marks = [...walls[side].toString(2)].reverse().join('');
    return Array.from(marks.matchAll(/1+/g), (run) => stretchText(side, run.index + 1, run.index + run[0].length));
  });
}

// Tiles and plots.

/** A tile spelled out, as in a set file. What it lacks is undefined. */
export function tileJson(tile: Tile): Record<string, unknown> {
  const listed = (walls: Walls): string[] | undefined => {
    const texts = wallTexts(walls, tile);
    return texts.length > 0 ? texts : undefined;
  };
  return {
    code: tile.code,
    name: tile.name,
    kind: tile.kind,
    size: sizeText(tile),
    windows: listed(tile.windows),
    furniture: listed(tile.furniture),
    gate: listed(tile.gate)?.[0],
    items: Object.keys(tile.items).length > 0 ? tile.items : undefined,
  };
}

/** A plot spelled out, as in a set file. */
export function plotJson({ code, name, road, hall, ...size }: Plot): Record<string, unknown> {
  const printed = hall && { ...tileJson(hall.tile), kind: undefined, at: cellName(hall), turn: hall.turn || undefined };
  return { code, name, size: sizeText(size), road, hall: printed };
}
