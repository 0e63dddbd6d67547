import { fail, ok, type Result, unwrap } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import type { JsonFile } from '../../shared/json/file.js';
import type { FindSet, HomeError, SetInUse } from '../formats/problems.js';
import { readSet, resolveSet, STANDARD_SET } from '../formats/set.js';
import type { Wish } from '../rules/family.js';
import type { GameSet } from '../rules/plan.js';
import standardJson from './standard-1.json' with { type: 'json' };

let standard: GameSet | undefined;

/** Our own cards mean just what their ids say. */
function exact(wish: Wish): Wish {
  return wish.form === 'room' ? { ...wish, vague: undefined } : wish;
}

function readStandardSet(): GameSet {
  const { tiles, clients, plots } = unwrap(readSet(standardJson));
  const exactClients = clients.map((client) => ({
    ...client,
    wishes: client.wishes.map(exact),
    dislike: client.dislike && exact(client.dislike),
  }));
  return { tiles, clients: exactClients, plots };
}

export function standardSet(): GameSet {
  standard ??= readStandardSet();
  return standard;
}

export const STANDARD: SetInUse = { name: STANDARD_SET, contents: standardSet };

export function isStandardSet(name: string): boolean {
  return name === STANDARD_SET || wordKey(name) === wordKey(STANDARD_SET);
}

const builtInOnly: FindSet = (name) =>
  isStandardSet(name) ? ok(STANDARD) : fail({ code: 'unknown-set', typed: name });

/** The set in a user's file, which a plan knows as `name`. `findBase` finds the set that it may extend. */
export function setInFile(name: string, file: JsonFile, findBase = builtInOnly): Result<SetInUse, HomeError> {
  const own = file.json.ok ? readSet(file.json.value) : file.json;
  const set = own.ok ? resolveSet(own.value, findBase) : own;
  if (set.ok) {
    const fields = unwrap(own);
    const base = fields.extends === undefined ? undefined : unwrap(findBase(fields.extends));
    return ok({ name, contents: () => set.value, source: { file, own: fields, base } });
  }
  const isMissing = set.problems[0]?.code === 'file-not-found';
  return fail(isMissing ? { code: 'unknown-set', typed: name } : { code: 'bad-set', file, problems: set.problems });
}
