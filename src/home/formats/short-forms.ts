import { LANGUAGES, type Language } from '../../engine/language.js';
import { wordKey } from '../../engine/spelling.js';
import { SIDES, type Side, type Size } from '../rules/grid.js';
import { parseSize, SIDE_WORDS, type Stretch, sizeText } from './notation.js';

// What is typed in the editor, where every key counts. Each function gives undefined for what it cannot read.

/** In the order of `SIDES`. "S" is south in English and north in Czech. */
export const SIDE_LETTERS: Readonly<Record<Language, string>> = { en: 'nesw', cs: 'svjz' };

export function quickSide(typed: string, lang: Language): Side | undefined {
  return typed.length === 1 ? SIDES[SIDE_LETTERS[lang].indexOf(typed.toLowerCase())] : SIDE_WORDS.find(typed);
}

/** "4x3", "4 3" or "43". */
export function quickSize(typed: string): Size | undefined {
  const size = parseSize(typed.trim().replace(/^(\d+)\s+(\d+)$|^(\d)(\d)$/, '$1$3x$2$4'));
  return size.ok ? size.value : undefined;
}

/** Matches a list of entries, separated by spaces or commas. */
function entriesOf(typed: string, entry: RegExp): RegExpExecArray[] | undefined {
  return /^[\s,;]*$/.test(typed.replace(entry, '')) ? [...typed.matchAll(entry)] : undefined;
}

/** "n2-3 e", or the same with whole words. */
export function quickWalls(typed: string, lang: Language): Stretch[] | undefined {
  const stretches = entriesOf(typed, /(\p{L}+) ?(?:(\d+)(?:-(\d+))?)?/gu)?.map(([, name = '', first, last = first]) => {
    const side = Number(first) > Number(last) ? undefined : quickSide(name, lang);
    return side && (first === undefined ? { side } : { side, units: [Number(first), Number(last)] as const });
  });
  return stretches?.every((stretch) => stretch !== undefined) ? stretches : undefined;
}

/** "tv, plant 2" or "2 plant". */
export function quickItems(typed: string): Map<string, number> | undefined {
  const items = new Map<string, number>();
  for (const part of typed.split(/[,;]/).filter((entry) => entry.trim() !== '')) {
    const [, before, name, after] = /^\s*(?:(\d{1,3})\s*[x×]?\s+)?(\D+?)\s*(\d{1,3})?\s*$/.exec(part) ?? [];
    if (name === undefined || wordKey(name) === '') return undefined;
    items.set(name, (items.get(name) ?? 0) + Number(before ?? after ?? 1));
  }
  return items;
}

// The same in a file, as the JSON that it is short for. A file has no language, so a lone "s" is not read.

/** The one reading that the languages give, if they do not give two. */
export function inAnyLanguage<Value>(read: (lang: Language) => Value | undefined): Value | undefined {
  const readings = LANGUAGES.map(read).filter((reading) => reading !== undefined);
  return new Set(readings.map((reading) => JSON.stringify(reading))).size === 1 ? readings[0] : undefined;
}

export function longSide(typed: string): Side | undefined {
  return inAnyLanguage((lang) => quickSide(typed.trim(), lang));
}

export function longSize(typed: string): string | undefined {
  const size = quickSize(typed);
  return size && sizeText(size);
}

export function longWalls(typed: string): string[] | undefined {
  const stretches = inAnyLanguage((lang) => quickWalls(typed, lang));
  return stretches?.length
    ? stretches.map(({ side, units }) => (units ? `${side} ${units.join('-')}` : side))
    : undefined;
}

export function longItems(typed: string): Record<string, number> | undefined {
  const items = quickItems(typed);
  return items && Object.fromEntries(items);
}

/** "kit2 c4", and perhaps its turn: "kit2 c4 east". */
export function longRoom(typed: string): Record<string, string> | undefined {
  const [, tile, at, turn] = /^\s*(\S+)\s+([a-z]\d+)(?:\s+(\S+))?\s*$/i.exec(typed) ?? [];
  return tile && at ? { tile, at, ...(turn && { turn }) } : undefined;
}

/** "mot1 fat2 son aunt". */
export function longFamily(typed: string): string[] | undefined {
  return typed.match(/[^\s,;]+(?: \d+\b)?/g) ?? undefined;
}
