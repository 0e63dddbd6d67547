import { EXIT, exitWith } from '../../terminal/exit.js';
import { warnAbout } from '../../terminal/messages.js';
import { plansIn } from '../formats/read-plan.js';
import { judgeEach, judgeTable } from '../referee/verdict.js';
import { type HouseResult, houseResults, statusOfTable } from '../views/results.js';
import { type Gathering, type Overrides, seatTable } from './gather-tables.js';
import { type Form, reportBadFile, reportBadTable } from './reporting.js';

/** The table's houses, or undefined once it has been said why there are none. A plan that stands alone gets no place. */
export function scoreTable(table: Gathering, overrides: Overrides, form: Form): HouseResult[] | undefined {
  const reported = new Set<string>();
  const seating = seatTable(
    table,
    form.lang,
    (file, errors) => {
      reported.add(file.name);
      reportBadFile(file, errors, form);
    },
    overrides,
  );
  if ('errors' in seating) {
    reportBadTable(table, reported, seating.errors, form);
    return undefined;
  }
  const plans = plansIn(seating.seated);
  const houses = houseResults(seating.seated, (plans.length > 1 ? judgeTable : judgeEach)(plans), form.lang);
  if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
  for (const [file, warnings] of new Map(houses.map((house) => [house.file, house.warnings]))) {
    warnAbout(file.name, warnings, form.lang);
  }
  return houses;
}
