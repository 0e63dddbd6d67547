/** Negative when the first is the better. */
export type Ranking<Entry> = (first: Entry, second: Entry) => number;

/** Places are shared as in sport: 1, 2, 3, 3, 5. */
export function placeAmong<Entry>(entry: Entry, field: readonly Entry[], ranking: Ranking<Entry>): number {
  return 1 + field.filter((rival) => ranking(rival, entry) < 0).length;
}
