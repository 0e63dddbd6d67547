import type { Located } from '../../engine/result.js';

export const MAX_FILE_MEGABYTES = 5;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
export const MAX_NESTING = 32;
/** A name, an id or a card's text, in characters. */
export const MAX_TEXT_LENGTH = 10_000;
/** More would hide the first ones, which are often the cause of the rest. */
export const MAX_PROBLEMS_SHOWN = 100;

export type JsonType = 'text' | 'number' | 'whole-number' | 'fraction' | 'boolean' | 'list' | 'object' | 'null';

export type SyntaxMistake =
  | 'comma'
  | 'colon'
  | 'key'
  | 'value'
  | 'quotes'
  | 'fence'
  | 'foreign-value'
  | 'open-text'
  | 'open-comment'
  | 'open-object'
  | 'open-list'
  | 'escape'
  | 'number'
  | 'trailing-text';

/** What would have been right, and the nearest of it to what was typed. */
export interface Alternatives {
  readonly known: readonly string[];
  readonly meant?: string | undefined;
}

/** What can be wrong with any file, whichever game it belongs to. */
export type FileError =
  | { readonly code: 'file-not-found' }
  | { readonly code: 'file-unreadable'; readonly cause: string }
  | { readonly code: 'file-too-large' }
  | { readonly code: 'not-text' }
  | { readonly code: 'empty-file' }
  | { readonly code: 'too-deep' }
  | { readonly code: 'bad-json'; readonly mistake: SyntaxMistake }
  | { readonly code: 'repeated-key'; readonly key: string }
  | ({ readonly code: 'unknown-key'; readonly key: string } & Alternatives)
  | { readonly code: 'missing-key'; readonly key: string }
  | { readonly code: 'wrong-type'; readonly expected: readonly JsonType[]; readonly found: JsonType }
  | ({ readonly code: 'unknown-word'; readonly typed: string } & Alternatives)
  | { readonly code: 'empty-text' }
  | { readonly code: 'text-too-long'; readonly length: number }
  | { readonly code: 'bad-date'; readonly typed: string; readonly days?: readonly [string, string] }
  | { readonly code: 'out-of-range'; readonly found: number; readonly min: number; readonly max: number }
  | { readonly code: 'wrong-count'; readonly found: number; readonly min: number; readonly max: number }
  | { readonly code: 'empty-expect' };

/** A game's own errors and those of any file, each with its place. */
export type Problem<Own extends { readonly code: string } = FileError> = Located<Own | FileError>;
