import { PROGRAM_WORDS } from '../common/words/program.js';
import type { Language } from '../engine/language.js';
import { BadInput } from './exit.js';
import { tell } from './messages.js';
import { write } from './output.js';
import { saveOrStop } from './write-file.js';

export const STANDARD_OUTPUT = '-';

/** Names under which no viewer would open what we write. A browser shows SVG in a file named as HTML. */
const OTHER_FORMAT = /\.(png|jpe?g|gif|webp|pdf|svg|xlsx?|ods|docx?)$/i;

/** Refuses a name for `-o` that does not suit a file with this ending. A slip cannot cost a plan. */
export function checkDestination(path: string, ending: string, lang: Language): void {
  if (path.toLowerCase().endsWith(ending)) return;
  if (/\.json$/i.test(path)) throw new BadInput(PROGRAM_WORDS[lang].notOverJson(path, ending));
  if (OTHER_FORMAT.test(path) || (ending === '.csv' && /\.html?$/i.test(path))) {
    throw new BadInput(PROGRAM_WORDS[lang].otherFormat(path, ending));
  }
}

/** Writes to the file of `-o`, or to standard output, and tells whether it was a file. */
export function writeOutput(text: string, path: string | undefined, ending: string, lang: Language): boolean {
  if (path === undefined || path === STANDARD_OUTPUT) {
    write(text);
    return false;
  }
  checkDestination(path, ending, lang);
  saveOrStop(path, text, lang);
  tell(PROGRAM_WORDS[lang].written(path), lang, 'dim');
  return true;
}
