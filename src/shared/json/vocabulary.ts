import { LANGUAGES } from '../../engine/language.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import type { FileError } from './problems.js';

export type UnknownWord = Extract<FileError, { code: 'unknown-word' }>;

/** A closed list of our own words, read in any letter case and under their other names. */
export interface Vocabulary<Word extends string> {
  readonly words: readonly Word[];
  readonly find: (typed: string) => Word | undefined;
  /** The problem with a word that `find` does not know. */
  readonly unknown: (typed: string) => UnknownWord;
  readonly read: (typed: string) => Result<Word, UnknownWord>;
}

export function vocabulary<const Word extends string>(
  words: readonly Word[],
  otherNames: Readonly<Partial<Record<NoInfer<Word>, readonly string[]>>> | undefined = undefined,
): Vocabulary<Word> {
  const names = words.flatMap((word) => [word, ...(otherNames?.[word] ?? [])].map((name) => ({ name, word })));
  const known = new Map<string, Word>();
  for (const { name, word } of names) known.set(name, word).set(wordKey(name), word);
  const unknown = (typed: string): UnknownWord => ({
    code: 'unknown-word',
    typed,
    known: words,
    meant: nearest(
      typed,
      names.map(({ name }) => name),
    ),
  });
  const find = (typed: string): Word | undefined => known.get(typed) ?? known.get(wordKey(typed));
  const read = (typed: string): Result<Word, UnknownWord> => {
    const word = find(typed);
    return word === undefined ? fail(unknown(typed)) : ok(word);
  };
  return { words, find, unknown, read };
}

export const LANGUAGE_NAMES = vocabulary(LANGUAGES, { en: ['english'], cs: ['cz', 'czech', 'česky', 'čeština'] });
