import { Option } from '@commander-js/extra-typings';
import { PROGRAM_WORDS } from '../common/words/program.js';
import type { Language } from '../engine/language.js';
import type { Vocabulary } from '../shared/json/vocabulary.js';
import { BadInput } from './exit.js';

// Options whose values are read as people type them, and refused in the user's language.

type Parsed<Flags extends string, Value> = Option<Flags, undefined, undefined, Value>;

function longFlagOf(flags: string): string {
  return /--[\w-]+/.exec(flags)?.[0] ?? flags;
}

export function readChoice<Word extends string>(
  flag: string,
  { words, read }: Vocabulary<Word>,
  typed: string,
  lang: Language,
): Word {
  const word = read(typed);
  if (word.ok) return word.value;
  throw new BadInput(PROGRAM_WORDS[lang].badChoice(flag, typed, words, word.problems[0]?.meant));
}

/** Help and shell completion list the choices. */
export function choiceOption<Flags extends string, Word extends string>(
  flags: Flags,
  description: string,
  choices: Vocabulary<Word>,
  lang: Language,
): Parsed<Flags, Word> {
  const option = new Option(flags, description);
  option.argChoices = [...choices.words];
  return option.argParser((typed) => readChoice(longFlagOf(flags), choices, typed, lang));
}

export interface NumberRange {
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
}

/** `2,5` is read like `2.5`. */
export function numberOption<Flags extends string>(
  flags: Flags,
  description: string,
  { min, max, isWhole }: NumberRange,
  lang: Language,
): Parsed<Flags, number> {
  return new Option(flags, description).argParser((typed) => {
    const digits = typed.trim().replace(',', '.');
    const number = (isWhole ? /^\d+$/ : /^(\d+\.?\d*|\.\d+)$/).test(digits) ? Number(digits) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new BadInput(PROGRAM_WORDS[lang].badNumber(longFlagOf(flags), typed, min, max, isWhole));
  });
}

export function jsonOption(lang: Language): Option<'--json'> {
  return new Option('--json', PROGRAM_WORDS[lang].json);
}

export function seedOption(lang: Language): Option<'--seed <text>'> {
  return new Option('--seed <text>', PROGRAM_WORDS[lang].seed);
}
