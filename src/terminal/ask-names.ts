import type { Language } from '../engine/language.js';
import { tidyName } from '../engine/spelling.js';
import { tell } from './messages.js';
import { askText } from './prompts.js';

export interface NameQuestions {
  readonly seating: string;
  readonly askName: (number: number, mayEnd: boolean) => string;
  readonly needName: string;
}

export interface NameRules {
  readonly min: number;
  readonly max: number;
  /** Why the newest name cannot join the earlier ones, if it cannot. */
  readonly objection: (typed: string, earlier: readonly string[]) => string | undefined;
}

/** The given names and more, until the table is full or an answer is empty. */
export async function askNames(
  given: readonly string[],
  { min, max, objection }: NameRules,
  words: NameQuestions,
  lang: Language,
): Promise<string[]> {
  const names = [...given];
  tell(words.seating, lang, 'dim');
  while (names.length < max) {
    const mayEnd = names.length >= min;
    const answer = await askText(words.askName(names.length + 1, mayEnd), (typed) => {
      if (tidyName(typed) !== '') return objection(typed, names);
      return mayEnd ? undefined : words.needName;
    });
    const name = tidyName(answer);
    if (name === '') break;
    names.push(name);
  }
  return names;
}
