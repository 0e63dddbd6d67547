import type { Language } from '../engine/language.js';
import { type Diagnostic, diagnosticLines, unreadableJson } from '../shared/json/diagnostics.js';
import { wrapped } from '../shared/text/layout.js';
import { EXIT, exitWith } from './exit.js';
import { printJson, warn } from './output.js';
import { renderContextOf, STDERR } from './surroundings.js';

/** A remark on standard error, wrapped to the window. A command to copy is indented, and is never broken. */
export function tell(message: string, lang: Language, colour: 'yellow' | 'red' | 'dim' = 'yellow'): void {
  const { paint, width } = renderContextOf(lang, STDERR);
  const lines = message.split('\n').flatMap((line) => (line.startsWith('  ') ? line : wrapped(line, width)));
  warn(lines.map((line) => paint[colour](line)));
}

export function warnAbout(file: string, warnings: readonly Diagnostic[], lang: Language): void {
  if (warnings.length === 0) return;
  const look = renderContextOf(lang, STDERR);
  warn(warnings.flatMap((notice) => diagnosticLines(file, notice, look, look.paint.yellow)));
}

/** Says why a file cannot be read, as its line of JSON or on standard error, and asks for exit code 2. */
export function reportUnreadable(
  file: string,
  errors: readonly Diagnostic[],
  { lang, json, meta }: { readonly lang: Language; readonly json?: boolean | undefined; readonly meta?: unknown },
): void {
  exitWith(EXIT.badInput);
  if (json) printJson(unreadableJson(file, errors, meta));
  else warn(errors.flatMap((notice) => diagnosticLines(file, notice, renderContextOf(lang, STDERR))));
}
