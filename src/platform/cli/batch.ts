import type { Language } from '../../engine/language.js';
import { type FileKinds, isOtherKind, type JsonFile, jsonFileOf } from '../../shared/json/file.js';
import { type Skipped, skippedPhrases } from '../../shared/json/words.js';
import { capitalised } from '../../shared/text/grammar.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import { isRegularFile, readText, readTextFile } from '../files/read.js';
import { onInterrupt } from '../tty/signals.js';
import { now, yieldToEvents } from './clock.js';
import { EXIT, exitWith } from './exit.js';
import { buffering, flush, limitWarnings, showStatus, tell } from './output.js';

const MS_BETWEEN_YIELDS = 100;
const MS_BEFORE_PROGRESS = 300;
const LONG_BATCH = 20;
const HUGE_BATCH = 500;

const V8_FLAGS_FOR_BATCHES = [
  // An inlined `map` makes another kind of array than the usual one, so all the code that reads it is compiled again.
  '--no-turbo-inline-array-builtins',
  // V8 lets the heap grow to four times what is in use, and a season keeps something of every game.
  '--heap-growing-percent=100',
];

export async function readJsonFile(name: string): Promise<JsonFile> {
  return jsonFileOf(name, await readText(name));
}

/** Works through a list. Output streams, a long run shows progress, and Ctrl-C ends it between two items. */
export async function eachInTurn<Item>(
  items: readonly Item[],
  lang: Language,
  visit: (item: Item) => void | Promise<void>,
): Promise<void> {
  if (items.length >= HUGE_BATCH)
    process.getBuiltinModule('node:v8').setFlagsFromString(V8_FLAGS_FOR_BATCHES.join(' '));
  const countHiddenWarnings = items.length >= LONG_BATCH ? limitWarnings(lang) : undefined;
  const startedAt = now();
  let yieldedAt = startedAt;
  const stopListening = onInterrupt();
  await buffering(async () => {
    for (const [done, item] of items.entries()) {
      if (now() - yieldedAt > MS_BETWEEN_YIELDS) {
        flush();
        yieldedAt = now();
        if (yieldedAt - startedAt > MS_BEFORE_PROGRESS) showStatus(PROGRAM_WORDS[lang].progress(done, items.length));
        await yieldToEvents();
      }
      const pending = visit(item);
      if (pending) await pending;
    }
  });
  showStatus('');
  countHiddenWarnings?.();
  stopListening();
}

/**
 * Holds one file in memory at a time. `typed` is the command line: only what it names itself can be a pipe, and
 * `visit` is told whether it names the file.
 */
export function eachJsonFile(
  names: readonly string[],
  lang: Language,
  visit: (file: JsonFile, isNamed: boolean) => void | Promise<void>,
  typed: readonly string[] = names,
): Promise<void> {
  const named = new Set(typed);
  return eachInTurn(names, lang, (name) => {
    const isNamed = named.has(name);
    if (!isNamed || isRegularFile(name)) return visit(jsonFileOf(name, readTextFile(name)), isNamed);
    flush();
    return readJsonFile(name).then((file) => visit(file, true));
  });
}

/** The same, but skips a file of another kind unless the command line names it. */
export async function eachGameFile(
  kinds: FileKinds,
  names: readonly string[],
  typed: readonly string[],
  lang: Language,
  visit: (file: JsonFile) => void,
): Promise<Skipped> {
  let otherKinds = 0;
  const visitOrSkip = (file: JsonFile, isNamed: boolean): void => {
    if (!isNamed && isOtherKind(file, kinds)) otherKinds++;
    else visit(file);
  };
  await eachJsonFile(names, lang, visitOrSkip, typed);
  return { otherKinds };
}

/** Counts the files that a batch skipped. If that was all of them, it had nothing to work on. */
export function reportSkipped(skipped: Skipped, files: number, lang: Language): void {
  const phrases = skippedPhrases(skipped, lang);
  if (phrases.length > 0) tell(`${capitalised(phrases.join(', '))}.`, lang, 'dim');
  if (skipped.otherKinds === files) exitWith(EXIT.badInput);
}
