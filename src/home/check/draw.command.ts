import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { readJsonFile, reportSkipped } from '../../platform/cli/batch.js';
import { newCommand } from '../../platform/cli/commands.js';
import { BadInput } from '../../platform/cli/exit.js';
import { warnAbout } from '../../platform/cli/output.js';
import { SVG, writeOutput } from '../../platform/cli/output-file.js';
import { findFiles } from '../../platform/files/find.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import type { RenderContext } from '../../shared/text/render.js';
import { rulesOption } from '../house-rules/option.command.js';
import { floorPlanSvg } from '../print/floor-plan.js';
import { SET_HELP } from '../set/words.js';
import { winnerFirst } from '../solver/verdict.js';
import { groupFiles, type Overrides } from '../tables/command.js';
import { nameOf } from '../tables/files.js';
import type { TableFiles } from '../tables/grouping.js';
import { PlayerFilter, playerOption } from './output.command.js';
import { violationDiagnostics } from './results.js';
import { scoreOrReport } from './score.command.js';
import { CHECK_HELP, REPORT_WORDS } from './words.js';

async function tablesIn(
  typed: readonly string[],
  overrides: Overrides,
  lang: Language,
): Promise<readonly TableFiles[]> {
  const names = await findFiles(typed, lang);
  if (names.length === 1) return [{ game: undefined, files: [await readJsonFile(itemAt(names, 0))] }];
  const { tables, skipped } = await groupFiles(names, lang, { typed, overrides });
  reportSkipped(skipped, names.length, lang);
  // An unreadable plan is grouped on its own. If it belongs to one of the tables, it is not a second game.
  const missing = new Set(tables.map(({ missingPlan }) => missingPlan?.other));
  const games = tables.filter(({ files }) => !missing.has(nameOf(itemAt(files, 0))));
  if (games.length > 1) throw new BadInput(REPORT_WORDS[lang].oneGame(games.length));
  const [only] = tables;
  return only && tables.length === 1 && only.files.length === 1 ? [{ ...only, game: undefined }] : tables;
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  return newCommand('draw', CHECK_HELP[lang].draw, ctx)
    .argument('<file...>', CHECK_HELP[lang].drawn)
    .addOption(rulesOption(lang, 'replace'))
    .addOption(playerOption(lang))
    .option('-o, --output <file>', SET_HELP[lang].output)
    .action(async (typed, { output, rules, player: name }) => {
      const player = new PlayerFilter(name);
      for (const table of await tablesIn(typed, { rules }, lang)) {
        const all = scoreOrReport(table, { rules }, player, { lang, json: false });
        if (typeof all === 'string') continue;
        const houses = player.among(all);
        writeOutput(floorPlanSvg(winnerFirst(houses.map(({ verdict }) => verdict)), lang), output, SVG, lang);
        for (const house of houses)
          warnAbout(house.file.name, violationDiagnostics(house, lang, MAX_PROBLEMS_SHOWN), lang);
      }
      player.checkFound(lang);
    });
}
