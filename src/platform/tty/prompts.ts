import type { DistinctQuestion } from 'inquirer';
import type { Language } from '../../engine/language.js';
import { tidyName } from '../../engine/spelling.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { Interrupted } from '../cli/exit.js';
import { tell } from '../cli/output.js';
import { exitInterrupted, onInterrupt } from './signals.js';
import { isTerminal, STDERR, STDIN } from './streams.js';

/** Nothing tells that a list goes on, so most are shown whole. */
const CHOICES_IN_VIEW = 20;

/** From `bin/launch.js`. inquirer is too large to bundle, and saved bytecode cannot use `import()`. */
declare function importPackage(name: 'inquirer'): Promise<typeof import('inquirer')>;

/** A command checks this before it asks anything, and otherwise says which argument it lacks. */
export function canPrompt(): boolean {
  return isTerminal(STDIN) && isTerminal(STDERR);
}

async function ask<Answer>(question: object): Promise<Answer> {
  const { default: inquirer } = await importPackage('inquirer');
  const suspension = new AbortController();
  const prompt = inquirer.createPromptModule({ output: process.stderr, signal: suspension.signal });
  // After Ctrl-Z and `fg` a prompt neither reads nor redraws, so the question is put again.
  const onContinue = (): void => void setImmediate(() => suspension.abort());
  process.on('SIGCONT', onContinue);
  process.stdin.prependListener('error', exitInterrupted);
  const stopHandling = onInterrupt();
  try {
    return (await prompt([{ ...question, name: 'answer' } as DistinctQuestion])).answer as Answer;
  } catch (error) {
    if (!(error instanceof Error && /^(Exit|Abort)PromptError$/.test(error.name))) throw error;
    if (!suspension.signal.aborted) throw new Interrupted();
  } finally {
    process.off('SIGCONT', onContinue);
    process.stdin.off('error', exitInterrupted);
    stopHandling();
  }
  return ask(question);
}

/** Asks until `objection` has none. An `earlier` answer stands in the line, to be edited. */
export function askText(
  message: string,
  objection?: (typed: string) => string | undefined,
  earlier = '',
): Promise<string> {
  const validate = (typed: string): string | true => objection?.(typed) ?? true;
  return ask({ type: 'input', message, validate, ...(earlier && { default: earlier, prefill: 'editable' }) });
}

export function askChoice<Value>(
  message: string,
  choices: readonly { readonly name: string; readonly value: Value }[],
  lang: Language,
): Promise<Value> {
  const theme = { style: { keysHelpTip: () => PROGRAM_WORDS[lang].chooseKeys } };
  return ask({ type: 'select', message, choices, theme, pageSize: CHOICES_IN_VIEW });
}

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
