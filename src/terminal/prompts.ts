import type { DistinctQuestion } from 'inquirer';
import { PROGRAM_WORDS } from '../common/words/program.js';
import type { Language } from '../engine/language.js';
import { Interrupted } from './exit.js';
import { exitInterrupted, onInterrupt } from './interrupts.js';
import { isTerminal, STDERR, STDIN } from './surroundings.js';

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
