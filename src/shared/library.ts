import type { Language } from '../engine/language.js';
import { fail, ok, type Result } from '../engine/result.js';
import { type UnreadableJson, unreadableJson } from './json/diagnostics.js';
import { type DecodedText, decodeText, UTF_8 } from './json/encoding.js';
import { type JsonFile, jsonFileOf } from './json/file.js';
import { type FileError, MAX_FILE_BYTES, type Problem } from './json/problems.js';
import { FILE_ERRORS } from './json/words.js';
import type { LeagueRow } from './league/standings.js';
import { say } from './text/grammar.js';

/** A file's bytes in any encoding that the commands read, its text, or its parsed JSON. */
export type Input = Uint8Array | string | object;

export interface LanguageOption {
  /** The language of reasons and messages; English by default. */
  readonly lang?: Language;
}

export interface FileOptions extends LanguageOption {
  /** Echoed as the result's `file`. Nothing is read from disk. */
  readonly file?: string;
}

/** Many files by their names. A name's folder counts as it does on disk. */
export type Inputs = Readonly<Record<string, Input>>;

export interface StandingsOptions extends LanguageOption {
  /** The contents of a roster file. */
  readonly roster?: string | Uint8Array;
  /** The ends of the period: a day, a month or a year, as in "2026-03". */
  readonly from?: string;
  readonly to?: string;
}

export interface ClubOptions extends StandingsOptions {
  /** The contents of a club file. The roster and the results that it names are looked up among the files. */
  readonly club: Input;
}

export interface LeagueMessageJson {
  readonly code: string;
  readonly files: readonly string[];
  readonly message: string;
}

export interface StandingsJson<Place extends number | null = number> {
  readonly status: 'ranked';
  readonly standings: readonly LeagueRow<Place>[];
  /** How many games counted. */
  readonly games: number;
  readonly leftOut: readonly LeagueMessageJson[];
  readonly warnings: readonly LeagueMessageJson[];
  readonly unreadable: readonly UnreadableJson[];
}

/** `unreadable` only for a bad option, which is then its `file`. Only a club's `minGames` makes a place null. */
export type StandingsResult<Place extends number | null = number> = StandingsJson<Place> | UnreadableJson;

/** An object is read from its JSON text, so that it meets every check that a file does. */
export function inputText(input: Input): Result<DecodedText, FileError> {
  const content =
    input instanceof Uint8Array || typeof input === 'string' ? input : (JSON.stringify(input, null, 2) ?? '');
  if (content.length > MAX_FILE_BYTES) return fail({ code: 'file-too-large' });
  return typeof content === 'string'
    ? ok({ text: content.replace(/^\ufeff/, ''), encoding: UTF_8 })
    : decodeText(content);
}

export function inputFile(input: Input, name = '-'): JsonFile {
  return jsonFileOf(name, inputText(input));
}

export function inputFiles(inputs: Inputs): JsonFile[] {
  return Object.entries(inputs).map(([name, input]) => inputFile(input, name));
}

/** The result for options that cannot be read. Its `file` is the first of them. */
export function badOptions(problems: readonly Problem[], lang: Language): UnreadableJson {
  const optionOf = (problem?: Problem): string => String(problem?.path?.[0] ?? 'options');
  const errors = problems.map((problem) => ({
    code: problem.code,
    message: `${optionOf(problem)}: ${say(FILE_ERRORS[lang], problem)}`,
  }));
  return unreadableJson(optionOf(problems[0]), errors);
}
