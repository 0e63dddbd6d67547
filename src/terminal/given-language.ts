import type { Language } from '../engine/language.js';
import { LANGUAGE_NAMES } from '../shared/json/vocabulary.js';

/** The language of `--lang`. It has to be known before commander runs, since it words the help and the errors. */
export function givenLanguage(args: readonly string[] = process.argv.slice(2)): Language | undefined {
  const options = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined).flatMap((arg) => arg.split('='));
  return options.includes('--lang') ? LANGUAGE_NAMES.find(options[options.lastIndexOf('--lang') + 1] ?? '') : undefined;
}
