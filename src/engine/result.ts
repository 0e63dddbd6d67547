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
