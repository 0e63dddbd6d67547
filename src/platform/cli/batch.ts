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
import type { SharedWork } from './shared-batch.js';
import { tuneV8 } from './v8-flags.js';

const MS_BETWEEN_YIELDS = 100;
const MS_BEFORE_PROGRESS = 300;
const HUGE_BATCH = 500;
/** With fewer, a second thread costs more to warm up than it saves. */
const FILES_FOR_TWO_THREADS = 3000;

export async function readJsonFile(name: string): Promise<JsonFile> {
  return jsonFileOf(name, await readText(name));
}

/** Works through a list. Output streams, a long run shows progress, and Ctrl-C ends it between two items. */
export async function eachInTurn<Item>(
  items: readonly Item[],
  lang: Language,
  visit: (item: Item, index: number) => void | Promise<void>,
): Promise<void> {
  const countHiddenWarnings = limitWarnings(items.length, lang);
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
      // The first item may start a thread.
      if (done === 1 && items.length >= HUGE_BATCH) tuneV8();
      const pending = visit(item, done);
      if (pending) await pending;
    }
  });
  showStatus('');
  countHiddenWarnings();
  stopListening();
}

/**
 * Holds one file in memory at a time. `typed` is the command line: only what it names itself can be a pipe, and
 * `visit` is told whether it names the file. In a long batch `work` takes the files that it can, on two threads.
 */
export async function eachJsonFile<Setup, Outcome>(
  names: readonly string[],
  lang: Language,
  visit: (file: JsonFile, isNamed: boolean) => void | Promise<void>,
  typed: readonly string[] = names,
  work?: SharedWork<Setup, Outcome>,
): Promise<void> {
  const named = new Set(typed);
  const read = (name: string): void | Promise<void> => {
    const isNamed = named.has(name);
    if (!isNamed || isRegularFile(name)) return visit(jsonFileOf(name, readTextFile(name)), isNamed);
    flush();
    return readJsonFile(name).then((file) => visit(file, true));
  };
  const isLong = work !== undefined && names.length >= FILES_FOR_TWO_THREADS;
  const shared = isLong && (await import('./shared-batch.js')).shareBatch(names, named, work);
  if (!shared) return eachInTurn(names, lang, read);
  await eachInTurn(names, lang, (name, index) => shared.finish(name, index, read)).finally(() => shared.stop());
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
