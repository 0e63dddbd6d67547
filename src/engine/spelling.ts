import { distance } from 'fastest-levenshtein';
import { remembering } from './memory.js';

/** A user's name as it is printed: composed accents, no stray spaces. */
export function tidyName(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ');
}

/** Users' names match whatever their letter case; accents still tell them apart. */
export const nameKey: (name: string) => string = remembering((name) => tidyName(name).toLowerCase());

/** Our own words match whatever their case, accents, spaces and dashes: "Twin room", "GARÁŽ". */
export const wordKey: (word: string) => string = remembering((word) =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|[\s\u200b\u2010-\u2015\u2212_-]/g, '')
    .toLowerCase(),
);

/** Counts two neighbours typed in the wrong order as one slip. */
function slipsBetween(typed: string, meant: string): number {
  const slips = distance(typed, meant);
  const sameLetters = slips === 2 && [...typed].sort().join('') === [...meant].sort().join('');
  return sameLetters ? 1 : slips;
}

/** The candidate for a "did you mean", if any is near enough. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const key = wordKey(typed);
  let fewestSlips = key.length <= 5 ? 2 : 3;
  let best: string | undefined;
  for (const candidate of candidates) {
    const candidateKey = wordKey(candidate);
    if (Math.abs(candidateKey.length - key.length) >= fewestSlips) continue;
    const slips = slipsBetween(key, candidateKey);
    if (slips < fewestSlips && slips < candidateKey.length) [best, fewestSlips] = [candidate, slips];
  }
  return best;
}
