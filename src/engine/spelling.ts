import { distance } from 'fastest-levenshtein';
import { memoize } from './memoize.js';

/** A user's name as it is printed: composed accents, no stray spaces. */
export function tidyName(name: string): string {
  if (/^[!-~]+(?: [!-~]+)?$/.test(name)) return name;
  return name.normalize('NFC').trim().replace(/\s+/g, ' ');
}

const INVISIBLE = /[\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\u034f|[\ufe00-\ufe0f]/g;

/**
 * Users' names match whatever their letter case, the shape of their apostrophes, quotes and dashes, and the invisible
 * characters that come with pasted text. Accents still tell them apart.
 */
export const nameKey: (name: string) => string = memoize((name) =>
  tidyName(name.replace(INVISIBLE, ''))
    .replace(/[`\u00b4\u02b9\u02bb\u02bc\u2018-\u201b\u2032\uff07]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .toLowerCase(),
);

/** Our own words match whatever their case, accents, spaces and dashes: "Twin room", "GARÁŽ". */
export const wordKey: (word: string) => string = memoize((word) =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|[\s\u200b\u2010-\u2015\u2212_-]/g, '')
    .toLowerCase(),
);

/** Counts two neighbours typed in the wrong order as one typo. */
function typosBetween(typed: string, meant: string): number {
  const typos = distance(typed, meant);
  const sameLetters = typos === 2 && [...typed].sort().join('') === [...meant].sort().join('');
  return sameLetters ? 1 : typos;
}

/** The candidate for a "did you mean", if any is near enough. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const key = wordKey(typed);
  let fewestTypos = key.length <= 5 ? 2 : 3;
  let best: string | undefined;
  for (const candidate of candidates) {
    const candidateKey = wordKey(candidate);
    if (Math.abs(candidateKey.length - key.length) >= fewestTypos) continue;
    const typos = typosBetween(key, candidateKey);
    if (typos < fewestTypos && typos < candidateKey.length) [best, fewestTypos] = [candidate, typos];
  }
  return best;
}
