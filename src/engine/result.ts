/** An expected failure is a value, and it lists every problem rather than the first. */
export type Result<Value, Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problems: readonly Problem[] };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Problem>(...problems: readonly Problem[]): Result<never, Problem> {
  return { ok: false, problems };
}

/** The value, unless problems were met on the way to it. */
export function okUnless<Value, Problem>(problems: readonly Problem[], value: Value): Result<Value, Problem> {
  return problems.length > 0 ? { ok: false, problems } : { ok: true, value };
}

/** For results that can fail only through a bug of ours, such as reading our own content. */
export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Unexpected problems: ${JSON.stringify(result.problems)}`);
  return result.value;
}

/** The keys and list indexes that lead to a value in a JSON file. */
export type Path = readonly (string | number)[];

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Where a problem lies. A path is turned into a position only when the problem is shown. */
export interface Place {
  readonly path?: Path;
  /** Point at the path's last key rather than at its value. */
  readonly onKey?: boolean;
  /** For plain-text files, and for JSON too broken to have paths. */
  readonly position?: Position;
}

/** A problem is a code, the facts behind it and its place; `words` makes the sentence. */
export type Located<Problem extends { readonly code: string }> = Problem & Place;
