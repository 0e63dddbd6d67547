import { fail, ok, type Result } from '../../engine/result.js';
import { pathBeside } from '../../platform/files/paths.js';
import { readTextFile, STANDARD_INPUT } from '../../platform/files/read.js';
import { type JsonFile, jsonFileOf } from '../../shared/json/file.js';
import { isStandardSet, STANDARD, setInFile } from '../content/sets.js';
import type { HomeError, HomeProblem, SetInUse } from '../formats/problems.js';
import { defaultPlayerOf, type HomeFile, type ReadOptions, readHomeJson } from '../formats/read-plan.js';

/** A batch of plans reads each set file once. */
const setsByPath = new Map<string, Result<SetInUse, HomeError>>();

/** `extending` are the set files that led here, each extending the next. */
function setBeside(namedIn: string, name: string, extending: readonly string[]): Result<SetInUse, HomeError> {
  if (isStandardSet(name)) return ok(STANDARD);
  const path = pathBeside(namedIn, name.trim());
  if (extending.includes(path)) return fail({ code: 'set-circle', typed: name });
  const key = JSON.stringify([name, path]);
  const set =
    setsByPath.get(key) ??
    setInFile(name, jsonFileOf(path, readTextFile(path)), (base) => setBeside(path, base, [...extending, path]));
  setsByPath.set(key, set);
  return set;
}

/** A set by its name, or by its path from the file that names it; with no such file, from the current folder. */
export function openSet(name: string, namedIn = STANDARD_INPUT): Result<SetInUse, HomeError> {
  return setBeside(namedIn, name, []);
}

/** The plan or table in a file, with the set file that it may name. */
export function openPlan(
  { name, json }: JsonFile,
  { isDraft = false, rules, set }: Pick<ReadOptions, 'isDraft' | 'rules' | 'set'> = {},
): Result<HomeFile, HomeProblem> {
  if (!json.ok) return json;
  return readHomeJson(json.value, {
    isDraft,
    rules,
    set,
    player: defaultPlayerOf(name),
    findSet: (named) => openSet(named, name),
  });
}
