import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { say } from '../../shared/text/grammar.js';
import type { ReadFile } from '../formats/read-plan.js';
import { changesIn } from '../rules/house-rules.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import type { Line, LineId } from '../rules/scoring.js';
import { whyOf } from '../rules/scoring.words.js';
import { isLegal, type Verdict } from '../solver/verdict.js';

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

function outcomeJson(verdict: Verdict, lang: Language): object {
  const violations = (isLegal(verdict) ? [] : verdict.violations).map((violation) => ({
    code: violation.code,
    rooms: violation.rooms.map(({ id }) => id),
    message: say(VIOLATIONS[lang], violation).replaceAll('\n', ' '),
  }));
  return {
    status: verdict.status,
    total: isLegal(verdict) ? verdict.sheet.total : null,
    place: verdict.place,
    violations,
  };
}

function houseChangeJson(house: HouseChange, lang: Language): object {
  return {
    player: house.after.plan.player,
    changed: house.isChanged,
    ...both(house, (verdict) => outcomeJson(verdict, lang)),
    lines: house.lines.map((change) => ({
      id: change.id,
      ...both(change, pointsOf),
      why: whyOf(((change.after ?? change.before) as Line).reason, lang),
    })),
  };
}

/** What `home what-if --json` prints for a table. */
export function tableChangeJson(files: readonly ReadFile[], change: TableChange, lang: Language): object {
  return {
    files: files.map(({ file }) => file.name),
    game: itemAt(files, 0).contents.game,
    status: change.isChanged ? 'changed' : 'unchanged',
    rules: both(itemAt(change.houses, 0), ({ plan }) => changesIn(plan.rules)),
    winners: change.winners,
    houses: change.houses.map((house) => houseChangeJson(house, lang)),
  };
}
