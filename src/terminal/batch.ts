import { type JsonFile, jsonFileOf } from '../common/formats/json-file.js';
import { PROGRAM_WORDS } from '../common/words/program.js';
import type { Language } from '../engine/language.js';
import { breathe, now } from './clock.js';
import { onInterrupt } from './interrupts.js';
import { buffering, flush, showStatus } from './output.js';
import { readStandardInput, readText, readTextFile, STANDARD_INPUT } from './read-file.js';

const MS_BETWEEN_BREATHS = 100;
const MS_BEFORE_PROGRESS = 300;

export async function readJsonFile(name: string): Promise<JsonFile> {
  return jsonFileOf(name, await readText(name));
}

/** Reads the files one at a time. Output streams, a long run shows progress, and Ctrl-C ends it between two files. */
export async function eachJsonFile(
  names: readonly string[],
  lang: Language,
  visit: (file: JsonFile) => void | Promise<void>,
): Promise<void> {
  const startedAt = now();
  let breathedAt = startedAt;
  const stopListening = onInterrupt();
  await buffering(async () => {
    for (const [done, name] of names.entries()) {
      if (name === STANDARD_INPUT || now() - breathedAt > MS_BETWEEN_BREATHS) {
        flush();
        breathedAt = now();
        if (breathedAt - startedAt > MS_BEFORE_PROGRESS) showStatus(PROGRAM_WORDS[lang].progress(done, names.length));
        await breathe();
      }
      const pending = visit(jsonFileOf(name, name === STANDARD_INPUT ? await readStandardInput() : readTextFile(name)));
      if (pending) await pending;
    }
  });
  showStatus('');
  stopListening();
}
