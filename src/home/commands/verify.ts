import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { type JsonFile, salvagedJson } from '../../common/formats/json-file.js';
import { EXPECT, type FixtureGame, type Trial, unreadableOutcome } from '../../common/views/fixtures.js';
import type { Look } from '../../common/views/look.js';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { fail } from '../../engine/result.js';
import { verifyCommand } from '../../terminal/verify.js';
import { readPlanExpect, readTableExpect } from '../formats/expect-format.js';
import { isTableJson } from '../formats/read-plan.js';
import { judgeHouse, judgeTable } from '../referee/verdict.js';
import { errorNotices } from '../views/notices.js';
import { houseOutcome, tableOutcome } from '../views/outcomes.js';
import { openPlan } from './open-plan.js';

function tryOut(file: JsonFile, lang: Language): Trial {
  const isTable = isTableJson(salvagedJson(file));
  const readExpect: Trial['readExpect'] = (json) => {
    const expected = isTable ? readTableExpect(json, EXPECT) : readPlanExpect(json, EXPECT);
    return expected.ok ? expected : fail(...errorNotices(file, expected.problems, lang));
  };
  const opened = openPlan(file);
  if (!opened.ok) {
    const errors = errorNotices(file, opened.problems, lang);
    return { outcome: unreadableOutcome(errors), errors, readExpect };
  }
  const plans = opened.value.houses.map(({ plan }) => plan);
  const outcome = isTable ? tableOutcome(judgeTable(plans)) : houseOutcome(judgeHouse(itemAt(plans, 0)));
  return { outcome, errors: [], readExpect };
}

export const HOME_FIXTURES: FixtureGame = { kind: 'home', tryOut };

export function command(look: Look): CommandUnknownOpts {
  return verifyCommand(HOME_FIXTURES, look);
}
