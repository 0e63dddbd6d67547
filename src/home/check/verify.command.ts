import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { fail } from '../../engine/result.js';
import type { GameInfo } from '../../platform/cli/game.js';
import { verifyCommand } from '../../platform/cli/verify.js';
import { EXPECT, type FixtureRun, unreadableOutcome } from '../../shared/fixtures/model.js';
import { type JsonFile, partialJson } from '../../shared/json/file.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import type { RenderContext } from '../../shared/text/render.js';
import { isTableJson, plansIn } from '../formats/read-plan.js';
import { judgeEach, judgeTable } from '../solver/verdict.js';
import { errorDiagnostics } from './diagnostics.js';
import { houseOutcome, readPlanExpect, readTableExpect, tableOutcome } from './expectations.js';
import { openPlan } from './open-plan.command.js';
import { houseResults, violationDiagnostics } from './results.js';

export function runPlanFixture(file: JsonFile, lang: Language): FixtureRun {
  const isTable = isTableJson(partialJson(file));
  const readExpect: FixtureRun['readExpect'] = (json) => {
    const expected = isTable ? readTableExpect(json, EXPECT) : readPlanExpect(json, EXPECT);
    return expected.ok ? expected : fail(...errorDiagnostics(file, expected.problems, lang));
  };
  const opened = openPlan(file);
  if (!opened.ok) {
    const errors = errorDiagnostics(file, opened.problems, lang);
    return { outcome: unreadableOutcome(errors), errors, readExpect };
  }
  const files = [{ file, contents: opened.value }];
  const verdicts = (isTable ? judgeTable : judgeEach)(plansIn(files));
  const outcome = isTable ? tableOutcome(verdicts) : houseOutcome(itemAt(verdicts, 0));
  const unplaced = houseResults(files, verdicts, lang).filter(({ verdict }) => verdict.place === null);
  const violations = unplaced.flatMap((house) => violationDiagnostics(house, lang, MAX_PROBLEMS_SHOWN));
  return { outcome, errors: [], violations, readExpect };
}

export function command(ctx: RenderContext, game: GameInfo): CommandUnknownOpts {
  return verifyCommand(game, runPlanFixture, ctx);
}
