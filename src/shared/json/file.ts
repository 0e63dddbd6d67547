import type { Place, Position, Result } from '../../engine/result.js';
import type { DecodedText } from './encoding.js';
import { fieldOf, isJsonObject, type JsonObject, parseJson, parseLooseJson } from './parse.js';
import { locatorFor } from './positions.js';
import type { FileError, Problem } from './problems.js';

/** A file as far as it can be understood without knowing its game. */
export interface JsonFile {
  readonly name: string;
  /** Undefined when the file could not be opened or is not text. */
  readonly source: DecodedText | undefined;
  readonly json: Result<unknown, Problem>;
  readonly locate: (place: Place) => Position | undefined;
}

export function jsonFileOf(name: string, source: Result<DecodedText, FileError>): JsonFile {
  if (!source.ok) return { name, source: undefined, json: source, locate: () => undefined };
  const { text } = source.value;
  const json = parseJson(text);
  return { name, source: source.value, json, locate: json.ok ? locatorFor(text) : (place) => place.position };
}

/** The file's JSON, or as much as can be made of it when it is broken. */
export function partialJson({ json, source }: JsonFile): unknown {
  return json.ok ? json.value : parseLooseJson(source?.text ?? '').value;
}

/** The user's own data, which is echoed even when the rest of the file is at fault. */
export function metaOf({ json }: JsonFile): JsonObject | undefined {
  const meta = json.ok ? fieldOf(json.value, 'meta') : undefined;
  return isJsonObject(meta) ? meta : undefined;
}

export type FileKind = 'los' | 'home' | 'home-set';

const TELLING_KEYS: readonly (readonly [FileKind, readonly string[]])[] = [
  ['home', ['rooms', 'houses', 'plot', 'family']],
  ['los', ['rounds', 'players']],
  ['home-set', ['tiles', 'clients', 'plots', 'extends']],
];

/** What `--standings --json` wrote. */
export function isStandings(json: unknown): boolean {
  return fieldOf(json, 'meanPlace') !== undefined;
}

/** Whether it is plainly a file of ours, but not one of this game's: the other game's, a set, or saved standings. */
export function isOtherKind(file: JsonFile, game: FileKind): boolean {
  const json = partialJson(file);
  const kind = kindOfFile(json);
  return kind === undefined ? isStandings(json) : kind !== game;
}

/** Which game a file belongs to, by its keys or else its `format`. */
export function kindOfFile(json: unknown): FileKind | undefined {
  const byKeys = TELLING_KEYS.find(([, keys]) => keys.some((key) => fieldOf(json, key) !== undefined));
  const format = fieldOf(json, 'format');
  const byFormat = typeof format === 'string' ? /^(los|home-set|home)\b/.exec(format.trim().toLowerCase()) : null;
  return byKeys?.[0] ?? (byFormat?.[1] as FileKind | undefined);
}

/** The keys that any of our files may carry. */
export interface AnyFile {
  $schema?: string;
  note?: unknown;
  /** Your own data, echoed in the result. */
  meta?: Readonly<Record<string, unknown>>;
  expect?: unknown;
}

/** Compiles only for `true`. With `SameKeys` it holds a file's type to its schema. */
export type Holds<_ extends true> = never;
export type SameKeys<One, Other> = [keyof One, keyof Other] extends [keyof Other, keyof One] ? true : false;
