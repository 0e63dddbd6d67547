import type { Path, Result } from '../../engine/result.js';
import type { GameSet } from '../rules/plan.js';
import type { HomeError, HomeProblem } from './faults.js';

/** A plan's set. The built-in one is read only when a plan names something in it. */
export interface SetInUse {
  /** As a plan names it; undefined for a set spelled out in the file. */
  readonly name: string | undefined;
  readonly contents: () => GameSet;
}

/** Finds a set by its name or path. */
export type FindSet = (name: string) => Result<SetInUse, HomeError>;

/** Gathers the problems of one file, so that reading can go on past the first. */
export class Diagnostics {
  constructor(
    readonly problems: HomeProblem[],
    private readonly base: Path = [],
  ) {}

  /** The same reading, with paths that start deeper in the file. */
  within(...path: Path): Diagnostics {
    return new Diagnostics(this.problems, [...this.base, ...path]);
  }

  report(problem: HomeProblem, ...path: Path): undefined {
    this.problems.push({ ...problem, path: [...this.base, ...path, ...(problem.path ?? [])] });
    return undefined;
  }

  /** The value, or undefined with its problems reported. */
  take<Value>(result: Result<Value, HomeProblem>, ...path: Path): Value | undefined {
    if (result.ok) return result.value;
    for (const problem of result.problems) this.report(problem, ...path);
    return undefined;
  }
}
