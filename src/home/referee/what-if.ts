import { itemAt } from '../../engine/lists.js';
import type { Line, LineId } from '../rules/scoring.js';
import { isLegal, type Verdict } from './verdict.js';

// One table judged twice: as it was played, and under other rules or with another set.

export interface BeforeAndAfter<Value> {
  readonly before: Value;
  readonly after: Value;
}

/** A changed card may gain or lose a line, which is then undefined on one side. */
export interface LineChange extends BeforeAndAfter<Line | undefined> {
  readonly id: LineId;
}

export interface HouseChange extends BeforeAndAfter<Verdict> {
  /** The lines whose points differ. None unless the house is legal both times. */
  readonly lines: readonly LineChange[];
  readonly isChanged: boolean;
}

export interface TableChange {
  readonly houses: readonly HouseChange[];
  /** Nobody wins where there are no places. */
  readonly winners: BeforeAndAfter<readonly string[]>;
  readonly hasOtherWinners: boolean;
  readonly isChanged: boolean;
}

export function both<Value, Part>(
  { before, after }: BeforeAndAfter<Value>,
  part: (value: Value) => Part,
): BeforeAndAfter<Part> {
  return { before: part(before), after: part(after) };
}

/** A line that is absent scores as one that does not hold; null is pending. */
export function pointsOf(line: Line | undefined): number | null {
  return line === undefined ? 0 : line.points;
}

function lineChanges({ before, after }: BeforeAndAfter<Verdict>): LineChange[] {
  if (!isLegal(before) || !isLegal(after)) return [];
  const sheets = { before: before.sheet.lines, after: after.sheet.lines };
  return [...new Set([...sheets.after, ...sheets.before].map(({ id }) => id))]
    .map((id) => ({ id, ...both(sheets, (lines) => lines.find((line) => line.id === id)) }))
    .filter((change) => pointsOf(change.before) !== pointsOf(change.after));
}

function houseChange(verdicts: BeforeAndAfter<Verdict>): HouseChange {
  const { before, after } = verdicts;
  const lines = lineChanges(verdicts);
  return {
    before,
    after,
    lines,
    isChanged: lines.length > 0 || before.status !== after.status || before.place !== after.place,
  };
}

/** Both lists hold the same houses in the same order. */
export function tableChange(verdicts: BeforeAndAfter<readonly Verdict[]>): TableChange {
  const houses = verdicts.before.map((before, seat) => houseChange({ before, after: itemAt(verdicts.after, seat) }));
  return {
    houses,
    winners: both(verdicts, (all) => all.filter(({ place }) => place === 1).map(({ plan }) => plan.player)),
    hasOtherWinners: houses.some(({ before, after }) => (before.place === 1) !== (after.place === 1)),
    isChanged: houses.some(({ isChanged }) => isChanged),
  };
}
