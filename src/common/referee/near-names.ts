import { distance } from 'fastest-levenshtein';
import { groupedBy } from '../../engine/lists.js';
import { nameKey, nearest, wordKey } from '../../engine/spelling.js';

/** Among more players than this, only accents, spaces and punctuation are looked for: the rest compares all pairs. */
const MOST_NAMES_COMPARED = 500;
const SHARED_BEGINNING = 3;

const lettersOf = (name: string): string => wordKey(nameKey(name)).replace(/[.,'"]/g, '');
const digitsOf = (name: string): string => name.replace(/\D/g, '');
const wordsOf = (name: string): string[] => name.split(' ').map(lettersOf);

/** "Jan" or "Jan N." for "Jan Novák". */
function isShortFor(short: string, long: string): boolean {
  const [first, ...rest] = wordsOf(short);
  const words = wordsOf(long);
  return words.length > 1 && first === words[0] && rest.every((word, index) => words[index + 1]?.startsWith(word));
}

function areAlike(one: string, other: string): boolean {
  if (digitsOf(one) !== digitsOf(other)) return false;
  if (isShortFor(one, other) || isShortFor(other, one)) return true;
  if (wordsOf(one).toSorted().join() === wordsOf(other).toSorted().join()) return true;
  const [first, second] = [lettersOf(one), lettersOf(other)];
  // One letter is all that tells Tam from Tom.
  if (Math.max(first.length, second.length) <= SHARED_BEGINNING) return false;
  const isPetName = first.startsWith(second.slice(0, SHARED_BEGINNING)) && distance(first, second) <= 2;
  return isPetName || nearest(first, [second]) !== undefined;
}

/** Groups of names that may be one player's. `areTwo` tells of two names that are known to be two people. */
export function similarNames(names: readonly string[], areTwo: (one: string, other: string) => boolean): string[][] {
  const candidates = names.length > MOST_NAMES_COMPARED ? [...groupedBy(names, lettersOf).values()] : [names];
  return candidates.flatMap((some) => {
    const groups: string[][] = [];
    for (const name of some) {
      const group = groups.find(
        (others) =>
          others.some((other) => lettersOf(name) === lettersOf(other) || areAlike(name, other)) &&
          !others.some((other) => areTwo(name, other)),
      );
      if (group) group.push(name);
      else groups.push([name]);
    }
    return groups.filter((group) => group.length > 1);
  });
}
