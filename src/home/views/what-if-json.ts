import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { say } from '../../shared/text/grammar.js';
import type { ReadFile } from '../formats/read-plan.js';
import { isLegal, type Verdict } from '../referee/verdict.js';
import { both, type HouseChange, pointsOf, type TableChange } from '../referee/what-if.js';
import { changesIn } from '../rules/house-rules.js';
import type { Line } from '../rules/scoring.js';
import { whyOf } from '../words/reasons.js';
import { VIOLATIONS } from '../words/violations.js';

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
