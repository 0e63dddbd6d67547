import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { MAX_PROBLEMS_SHOWN } from '../../common/formats/faults.js';
import type { Look } from '../../common/views/look.js';
import { itemAt } from '../../engine/lists.js';
import { readJsonFile } from '../../terminal/batch.js';
import { newCommand } from '../../terminal/command.js';
import { EXIT, exitWith } from '../../terminal/exit.js';
import { reportUnreadable, warnAbout } from '../../terminal/messages.js';
import { errorNotices } from '../views/notices.js';
import { floorPlanSvg } from '../views/picture/floor-plan.js';
import { checkedHouses, scoredHouses, statusOfTable, violationNotices } from '../views/results.js';
import { SET_HELP } from '../words/set-help.js';
import { openPlan } from './open-plan.js';
import { deliver } from './picture-file.js';

export function command(look: Look): CommandUnknownOpts {
  const { lang } = look;
  const help = SET_HELP[lang];
  return newCommand('draw', help.draw, look)
    .argument('<file>', help.plan)
    .option('-o, --output <file>', help.output)
    .action(async (name, { output }) => {
      const file = await readJsonFile(name);
      const opened = openPlan(file);
      if (!opened.ok) return reportUnreadable(file.name, errorNotices(file, opened.problems, lang), { lang });
      const read = { file, contents: opened.value };
      const houses = opened.value.isTable ? scoredHouses([read], lang) : checkedHouses(read, lang);
      deliver(
        floorPlanSvg(
          houses.map(({ verdict }) => verdict),
          lang,
        ),
        output,
        '.svg',
        lang,
      );
      const violations = houses.flatMap((house) => violationNotices(house, lang, MAX_PROBLEMS_SHOWN));
      warnAbout(file.name, [...violations, ...itemAt(houses, 0).warnings], lang);
      if (statusOfTable(houses) === 'illegal') exitWith(EXIT.refused);
    });
}
