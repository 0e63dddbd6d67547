import type { Place, Position, Result } from '../../engine/result.js';
import { nearest } from '../../engine/spelling.js';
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

/** The file's JSON, or as much as can be read when it is broken. */
export function partialJson({ json, source }: JsonFile): unknown {
  return json.ok ? json.value : parseLooseJson(source?.text ?? '').value;
}

/** The user's own data, which is echoed even when the rest of the file has errors. */
export function metaOf({ json }: JsonFile): JsonObject | undefined {
  const meta = json.ok ? fieldOf(json.value, 'meta') : undefined;
  return isJsonObject(meta) ? meta : undefined;
}

/** How a game tells its files from the others that may lie in the same folder. */
export interface FileKinds {
  /** The kind that holds a game. A `format` begins with the name of its kind. */
  readonly own: string;
  /** A kind that holds no game, but that `verify` runs. */
  readonly fixtureOnly?: string;
  /** For files that have no `format`: a file is of the first kind that has one of its keys. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
}

/** The kind of a file: one of those listed, the name in a `format` that is none of theirs, or undefined. */
export function kindOfFile(json: unknown, { keys }: FileKinds): string | undefined {
  const kinds = Object.keys(keys);
  const typed = fieldOf(json, 'format');
  const format = typeof typed === 'string' ? typed.trim().toLowerCase() : '';
  const name = /^([a-z]+)[\w-]*\/\d+$/.exec(format)?.[1];
  // A misspelt format must be reported, so it does not make the file another game's.
  if (name && !kinds.some((kind) => name.startsWith(kind)) && !nearest(name, kinds)) return name;
  const byKeys = kinds.find((kind) => keys[kind]?.some((key) => fieldOf(json, key) !== undefined));
  if (byKeys) return byKeys;
  const longestFirst = kinds.toSorted((one, other) => other.length - one.length);
  return longestFirst.find((kind) => format.startsWith(kind) && !/^\w/.test(format.slice(kind.length)));
}

/** What `--standings --json` wrote. */
export function isStandings(json: unknown): boolean {
  return fieldOf(json, 'meanPlace') !== undefined;
}

/** Whether it clearly holds something other than this game: another game, a set, or saved standings. */
export function isOtherKind(file: JsonFile, kinds: FileKinds): boolean {
  const json = partialJson(file);
  const kind = kindOfFile(json, kinds);
  return kind === undefined ? isStandings(json) : kind !== kinds.own;
}
