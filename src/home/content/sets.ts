import type { JsonFile } from '../../common/formats/json-file.js';
import { fail, ok, type Result, unwrap } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import type { HomeFault } from '../formats/faults.js';
import type { SetInUse } from '../formats/reading.js';
import { readSet, STANDARD_SET } from '../formats/set-format.js';
import type { GameSet } from '../rules/plan.js';
import standardJson from './standard-1.json' with { type: 'json' };

let standard: GameSet | undefined;

export function standardSet(): GameSet {
  standard ??= unwrap(readSet(standardJson));
  return standard;
}

export const STANDARD: SetInUse = { name: STANDARD_SET, contents: standardSet };

export function isStandardSet(name: string): boolean {
  return name === STANDARD_SET || wordKey(name) === wordKey(STANDARD_SET);
}

/** The set in a user's file, which a plan knows as `name`. */
export function setInFile(name: string, file: JsonFile): Result<SetInUse, HomeFault> {
  const set = file.json.ok ? readSet(file.json.value) : file.json;
  if (set.ok) return ok({ name, contents: () => set.value });
  const isMissing = set.problems[0]?.code === 'file-not-found';
  return fail(isMissing ? { code: 'unknown-set', typed: name } : { code: 'bad-set', file, problems: set.problems });
}
