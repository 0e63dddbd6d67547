/** One line of a score sheet. */
export interface SheetLine {
  /** Null while the line cannot be settled. */
  readonly points: number | null;
  /** Multiplies the whole sheet's sum. */
  readonly factor?: number;
}

/** The only place where a total is worked out, so it always agrees with the lines shown. */
export function totalOf(lines: readonly SheetLine[]): number {
  let sum = 0;
  let factor = 1;
  for (const line of lines) {
    sum += line.points ?? 0;
    factor *= line.factor ?? 1;
  }
  // Adding zero turns -0 into 0.
  return sum * factor + 0;
}

/** Negative when the first is the better. */
export type Ranking<Entry> = (first: Entry, second: Entry) => number;

/** Places are shared as in sport: 1, 2, 3, 3, 5. */
export function placeAmong<Entry>(entry: Entry, field: readonly Entry[], ranking: Ranking<Entry>): number {
  return 1 + field.filter((rival) => ranking(rival, entry) < 0).length;
}
