import type { Language } from '../../engine/language.js';
import type { Place, Position } from '../../engine/result.js';
import { printable } from '../text/grammar.js';
import { type DecodedText, dependsOnEncoding } from './encoding.js';
import { GUESSED_ENCODING } from './words.js';

// The library's types reach this file, so its exports may name no type of a package.

export interface DiagnosticJson {
  readonly code: string;
  readonly message: string;
  readonly line: number | null;
  readonly column: number | null;
  readonly file?: string | undefined;
}

export interface UnreadableJson {
  readonly file: string;
  readonly status: 'unreadable';
  readonly errors: readonly DiagnosticJson[];
  readonly meta?: unknown;
}

/** A problem, violation or warning in words, with its place in the file. */
export interface Diagnostic {
  readonly code: string;
  /** What is wrong and, after a line break, how to fix it. */
  readonly message: string;
  readonly position?: Position | undefined;
  /** Set when it lies in another file than the one being read, such as a plan's set. */
  readonly file?: string;
}

export type Locate = (place: Place) => Position | undefined;

/** Puts problems into words, in the order of the file. */
export function diagnosticsOf<Problem extends { readonly code: string } & Place>(
  problems: readonly Problem[],
  explain: (problem: Problem) => string,
  locate: Locate,
): Diagnostic[] {
  if (problems.length === 0) return [];
  return problems
    .map((problem) => ({
      code: problem.code,
      message: explain(problem),
      position: locate(problem),
    }))
    .sort(({ position: a }, { position: b }) => (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0));
}

/** A warning if any of these names was read from the file by a guess at its encoding. */
export function encodingWarnings(
  source: DecodedText | undefined,
  names: Iterable<string>,
  lang: Language,
): Diagnostic[] {
  if (source?.encoding.charset !== 'windows-1250') return [];
  const guessed = [...new Set(names)].filter(
    (name) => dependsOnEncoding(name, source.encoding) && source.text.includes(name),
  );
  return guessed.length > 0 ? [{ code: 'guessed-encoding', message: GUESSED_ENCODING[lang](guessed) }] : [];
}

export function diagnosticJson({ code, message, position, file }: Diagnostic): DiagnosticJson {
  const [line, column] = [position?.line ?? null, position?.column ?? null];
  return { code, message: message.replaceAll('\n', ' '), line, column, file };
}

export function unreadableJson(file: string, diagnostics: readonly Diagnostic[], meta?: unknown): UnreadableJson {
  return { file, status: 'unreadable', errors: diagnostics.map(diagnosticJson), meta };
}

/** `file:line:column`, as editors and terminals follow it. */
export function placeText(file: string, position: Position | undefined): string {
  return printable(file) + (position ? `:${position.line}:${position.column}` : '');
}
