import { LANGUAGES, type Label, labelIn } from '../../engine/language.js';
import { ok, okUnless, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import { KIND_OR_GROUP_WORDS, ROLE_WORDS } from '../formats/notation.js';
import type { HomeError } from '../formats/problems.js';
import { findInSet } from '../formats/set.js';
import { isKind } from '../rules/kinds.js';
import type { GameSet } from '../rules/plan.js';

type Entry = GameSet[keyof GameSet][number];

const SORTS = { tiles: KIND_OR_GROUP_WORDS, clients: ROLE_WORDS, plots: undefined };

function namesOf({ name }: { readonly name?: Label | undefined }): string[] {
  return name === undefined ? [] : LANGUAGES.map((lang) => labelIn(name, lang));
}

function isOfSort(entry: Entry, typed: string): boolean {
  if ('role' in entry) return entry.role === ROLE_WORDS.find(typed);
  const kind = KIND_OR_GROUP_WORDS.find(typed);
  return 'kind' in entry && kind !== undefined && isKind(entry.kind, kind);
}

function entriesCalled(set: GameSet, part: keyof GameSet, typed: string): Result<readonly Entry[], HomeError> {
  const byCode = findInSet(set, part, typed);
  if (byCode.ok) return ok([byCode.value]);
  const entries: readonly Entry[] = set[part];
  const sorts = SORTS[part];
  if (sorts?.find(typed)) return ok(entries.filter((entry) => isOfSort(entry, typed)));
  const stemOf = ({ code }: Entry): string => String(code).replace(/\d+$/, '');
  const named = entries.filter((entry) =>
    [stemOf(entry), ...namesOf(entry)].some((name) => name !== '' && wordKey(name) === wordKey(typed)),
  );
  const known = [...entries.flatMap((entry) => [String(entry.code), ...namesOf(entry)]), ...(sorts?.words ?? [])];
  return okUnless(named.length > 0 ? [] : [{ code: 'not-in-set', part, typed, meant: nearest(typed, known) }], named);
}

/** The entries that are asked for by code, the letters of a code, name, kind or role. Asking for nothing gives all. */
export function selectFrom<Part extends keyof GameSet>(
  set: GameSet,
  part: Part,
  asked: readonly string[],
): Result<GameSet[Part], HomeError> {
  if (asked.length === 0) return ok(set[part]);
  const results = asked.map((typed) => entriesCalled(set, part, typed));
  const entries: readonly Entry[] = [...new Set(results.flatMap((found) => (found.ok ? found.value : [])))];
  return okUnless(
    results.flatMap((found) => (found.ok ? [] : found.problems)),
    entries as GameSet[Part],
  );
}
