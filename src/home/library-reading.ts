import type { Language } from '../engine/language.js';
import { fail, ok, type Result } from '../engine/result.js';
import { type UnreadableJson, unreadableJson } from '../shared/json/diagnostics.js';
import { type JsonFile, metaOf } from '../shared/json/file.js';
import { type FileOptions, type Input, inputFile } from '../shared/library.js';
import { isStandardSet, STANDARD, setInFile } from './content/sets.js';
import type { HomeError, HomeProblem } from './formats/faults.js';
import { defaultPlayerOf, type HomeFile, type ReadFile, readHomeJson } from './formats/read-plan.js';
import type { SetInUse } from './formats/reading.js';
import type { FileSource } from './tables/files.js';
import { errorNotices } from './views/notices.js';

// How the library reads what a script hands it.

/** `set` stands for whatever set file the plans name. */
export function sourceWith(set: Input | undefined, isDraft = false): FileSource {
  const sets = new Map<string, Result<SetInUse, HomeError>>();
  const findSet = (name: string): Result<SetInUse, HomeError> => {
    if (isStandardSet(name)) return ok(STANDARD);
    if (set === undefined) return fail({ code: 'unknown-set', typed: name });
    const found = sets.get(name) ?? setInFile(name, inputFile(set, name));
    sets.set(name, found);
    return found;
  };
  return {
    fetch: (file) => file as JsonFile,
    open: ({ name, json }) =>
      json.ok ? readHomeJson(json.value, { player: defaultPlayerOf(name), findSet, isDraft }) : json,
    folderOf: (name) => name.slice(0, 1 + Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'))),
    realPathOf: (name) => name,
  };
}

export function unreadable(file: JsonFile, problems: readonly HomeProblem[], lang: Language): UnreadableJson {
  return unreadableJson(file.name, errorNotices(file, problems, lang), metaOf(file));
}

function withUnusedSetWarning(contents: HomeFile, set: Input | undefined): HomeFile {
  const { name } = contents.set;
  if (set === undefined || (name !== undefined && !isStandardSet(name))) return contents;
  return { ...contents, warnings: [...contents.warnings, { code: 'set-unused', path: ['set'] }] };
}

/** One file, which must be of the kind that is `wanted`. A `draft` is a plan whose rooms are yet to be arranged. */
export function readInput(
  input: Input,
  wanted: 'plan' | 'draft' | 'table' | 'either',
  { file: name, lang = 'en', set }: FileOptions & { readonly set?: Input },
): ReadFile | UnreadableJson {
  const file = inputFile(input, name);
  const opened = sourceWith(set, wanted === 'draft').open(file);
  if (!opened.ok) return unreadable(file, opened.problems, lang);
  const { isTable } = opened.value;
  if (wanted === 'either' || isTable === (wanted === 'table'))
    return { file, contents: withUnusedSetWarning(opened.value, set) };
  const problem = isTable
    ? ({ code: 'not-a-plan', found: 'table' } as const)
    : ({ code: 'missing-key', key: 'houses' } as const);
  return unreadable(file, [{ ...problem, path: [] }], lang);
}
