import { printable } from '../shared/text/grammar.js';
import { givenLanguage } from './given-language.js';

/** cmd knows only double quotes. In them PowerShell still expands `$` and backticks, so those get its single quotes. */
function windowsWord(text: string): string {
  if (/^[\w.\\/:+=-]+$/.test(text)) return text;
  return /[$`"“”„]/.test(text) ? `'${text.replace(/['‘’‚‛]/g, '$&$&')}'` : `"${text}"`;
}

/** A user's text as one argument in the platform's shells. */
export function shellWord(text: string, platform: string): string {
  if (platform === 'win32') return windowsWord(printable(text));
  return /^[\w./:@+-][\w./:@+=,-]*$/.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`;
}

/** A path that cannot be taken for an option. */
export function asArgument(path: string): string {
  return path.startsWith('-') ? `./${path}` : path;
}

/** A command for the user to copy, with the `--lang` that they gave this one. Print it indented, on its own line. */
export function suggestedCommand(words: readonly string[]): string {
  const lang = givenLanguage();
  return [...words, ...(lang ? ['--lang', lang] : [])].map((word) => shellWord(word, process.platform)).join(' ');
}
