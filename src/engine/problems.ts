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
export type Located<Fault extends { readonly code: string }> = Fault & Place;
