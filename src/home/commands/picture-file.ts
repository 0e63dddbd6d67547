import type { Language } from '../../engine/language.js';
import { BadInput } from '../../terminal/exit.js';
import { tell } from '../../terminal/messages.js';
import { write } from '../../terminal/output.js';
import { saveOrStop } from '../../terminal/write-file.js';
import { SET_WORDS } from '../words/set.js';

/** Names under which no viewer would open the markup. A browser shows SVG in a file named as HTML. */
const OTHER_FORMAT = /\.(png|jpe?g|gif|webp|pdf|svg)$/i;

/** Writes to the file of `-o`, or to standard output, and tells whether it was a file. A slip cannot cost a plan. */
export function deliver(markup: string, path: string | undefined, ending: string, lang: Language): boolean {
  if (path === undefined || path === '-') {
    write(markup);
    return false;
  }
  if (/\.json$/i.test(path)) throw new BadInput(SET_WORDS[lang].notOverJson(path, ending));
  if (OTHER_FORMAT.test(path) && !path.toLowerCase().endsWith(ending)) {
    throw new BadInput(SET_WORDS[lang].otherFormat(path, ending));
  }
  saveOrStop(path, markup, lang);
  tell(SET_WORDS[lang].written(path), lang, 'dim');
  return true;
}
