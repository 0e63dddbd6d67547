import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { MAX_PROBLEMS_SHOWN } from '../../common/formats/faults.js';
import type { Look } from '../../common/views/look.js';
import { itemAt } from '../../engine/lists.js';
import { readJsonFile } from '../../terminal/batch.js';
import { newCommand } from '../../terminal/command.js';
import { EXIT, exitWith } from '../../terminal/exit.js';
import { reportUnreadable, warnAbout } from '../../terminal/messages.js';
import { plansIn } from '../formats/read-plan.js';
import { judgeEach, judgeTable } from '../referee/verdict.js';
import { errorNotices } from '../views/notices.js';
import { floorPlanSvg } from '../views/picture/floor-plan.js';
import { houseResults, statusOfTable, violationNotices } from '../views/results.js';
import { SET_HELP } from '../words/set-help.js';
import { openPlan } from './open-plan.js';
import { deliver } from './picture-file.js';
import { rulesOption } from './rules-option.js';

export function command(look: Look): CommandUnknownOpts {
  const { lang } = look;
  const help = SET_HELP[lang];
  return newCommand('draw', help.draw, look)
    .argument('<file>', help.plan)
    .addOption(rulesOption(lang, 'replace'))
    .option('-o, --output <file>', help.output)
    .action(async (name, { output, rules }) => {
      const file = await readJsonFile(name);
      const opened = openPlan(file, { rules });
      if (!opened.ok) return reportUnreadable(file.name, errorNotices(file, opened.problems, lang), { lang });
      const files = [{ file, contents: opened.value }];
      const verdicts = (opened.value.isTable ? judgeTable : judgeEach)(plansIn(files));
      const houses = houseResults(files, verdicts, lang);
      deliver(floorPlanSvg(verdicts, lang), output, '.svg', lang);
      const violations = houses.flatMap((house) => violationNotices(house, lang, MAX_PROBLEMS_SHOWN));
      warnAbout(file.name, [...violations, ...itemAt(houses, 0).warnings], lang);
      if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
    });
}
