import type { Located, Path, Result } from '../../engine/result.js';
import type { JsonFile } from '../../shared/json/file.js';
import type { Alternatives, Problem } from '../../shared/json/problems.js';
import type { Role } from '../rules/family.js';
import type { Side } from '../rules/grid.js';
import type { KindOrGroup } from '../rules/kinds.js';
import type { GameSet } from '../rules/plan.js';

/** Why a plan, a table or a set cannot be understood. */
export type HomeError =
  | { readonly code: 'wrong-format'; readonly typed: string; readonly expected: string }
  | { readonly code: 'not-a-plan'; readonly found: 'los' | 'home-set' | 'table' }
  | { readonly code: 'bad-size'; readonly typed: string }
  | { readonly code: 'too-large'; readonly typed: string }
  | { readonly code: 'bad-cell'; readonly typed: string }
  | { readonly code: 'bad-turn'; readonly typed: string }
  | { readonly code: 'bad-wall'; readonly typed: string; readonly meant?: string | undefined }
  | { readonly code: 'south-or-north'; readonly typed: string }
  | { readonly code: 'code-for-tile'; readonly typed: string }
  | { readonly code: 'shared-name'; readonly typed: string; readonly known: readonly string[] }
  | { readonly code: 'no-such-unit'; readonly side: Side; readonly unit: number; readonly length: number }
  | { readonly code: 'gate-missing' }
  | { readonly code: 'gate-not-garage' }
  | { readonly code: 'several-gates' }
  | { readonly code: 'key-clash'; readonly key: string; readonly other: string }
  | { readonly code: 'empty-wish' }
  | { readonly code: 'bounds-crossed'; readonly atLeast: number; readonly atMost: number }
  | { readonly code: 'wrong-family'; readonly roles: readonly Role[] }
  | { readonly code: 'unknown-rules'; readonly typed: string; readonly meant?: string | undefined }
  | { readonly code: 'awards-rise'; readonly place: number }
  | { readonly code: 'unknown-set'; readonly typed: string }
  | { readonly code: 'set-circle'; readonly typed: string }
  | { readonly code: 'nothing-to-remove'; readonly typed: string; readonly meant?: string | undefined }
  | { readonly code: 'bad-set'; readonly file: JsonFile; readonly problems: readonly HomeProblem[] }
  | {
      readonly code: 'not-in-set';
      readonly part: keyof GameSet;
      readonly typed: string;
      readonly meant?: string | undefined;
    }
  | { readonly code: 'repeated-code'; readonly typed: string }
  | { readonly code: 'repeated-id'; readonly id: string }
  | ({ readonly code: 'unknown-id'; readonly typed: string } & Alternatives)
  | { readonly code: 'door-to-itself'; readonly id: string }
  | { readonly code: 'no-entrance'; readonly halls: number }
  | { readonly code: 'no-printed-hall' }
  | { readonly code: 'entrance-is-hall' }
  | { readonly code: 'doors-needed'; readonly rooms: number }
  | { readonly code: 'not-judged'; readonly typed: string; readonly known: readonly string[] }
  | { readonly code: 'table-size'; readonly plans: number; readonly game: string | null }
  | { readonly code: 'table-disagrees'; readonly key: 'variant' | 'set' | 'family' | 'rules'; readonly other: string }
  | ({ readonly code: 'table-incomplete' } & MissingPlan);

/** A file that may be a plan which its table lacks, and why it was not counted with that table. */
export interface MissingPlan {
  readonly other: string;
  readonly why: 'unreadable' | 'unknown-game' | 'alone' | 'might-have-been';
}

export type HomeProblem = Problem<HomeError>;

/** A word for a room that can be read in two ways, and the players whose points depend on which. */
interface TwoSenses {
  readonly taken: KindOrGroup;
  readonly other: KindOrGroup;
  readonly players: readonly string[];
}

/** Something that can be scored as it stands, but is probably a mistake. */
export type Warning =
  | { readonly code: 'item-near-miss'; readonly typed: string; readonly meant: string }
  | ({ readonly code: 'wish-any-room' } & TwoSenses)
  | ({ readonly code: 'wish-separate-room' } & TwoSenses)
  | { readonly code: 'unfinished-game' }
  | { readonly code: 'set-unused' }
  | { readonly code: 'repeated-player'; readonly player: string }
  | { readonly code: 'game-spellings'; readonly names: readonly string[] }
  | { readonly code: 'near-games'; readonly other: string }
  | { readonly code: 'several-folders'; readonly game: string | null }
  | { readonly code: 'copied-plan'; readonly copy: string }
  | { readonly code: 'same-house'; readonly other: string };

export type HomeWarning = Located<Warning>;

/** A plan's set. The built-in one is read only when a plan names something in it. */
export interface SetInUse {
  /** As a plan names it; undefined for a set spelled out in the file. */
  readonly name: string | undefined;
  readonly contents: () => GameSet;
  /** For a set with a file of its own: the pieces that the file gives, and the set that it extends. */
  readonly source?: { readonly file: JsonFile; readonly own: GameSet; readonly base: SetInUse | undefined };
}

/** Finds a set by its name or path. */
export type FindSet = (name: string) => Result<SetInUse, HomeError>;

/** Gathers the problems of one file, so that reading can go on past the first. */
export class Diagnostics {
  constructor(
    readonly problems: HomeProblem[],
    private readonly base: Path = [],
  ) {}

  /** Adds to the same list, with paths that start deeper in the file. */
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
