import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { metaOf } from '../../common/formats/json-file.js';
import type { Look } from '../../common/views/look.js';
import { PROGRAM_WORDS } from '../../common/words/program.js';
import { eachJsonFile } from '../../terminal/batch.js';
import { newCommand } from '../../terminal/command.js';
import { findFiles } from '../../terminal/find-files.js';
import { reportUnreadable, warnAbout } from '../../terminal/messages.js';
import { jsonOption } from '../../terminal/options.js';
import { print, printJson } from '../../terminal/output.js';
import { hasForcedBet } from '../rules/rota.js';
import { judgeRecord } from '../views/judge.js';
import { batchTable, replayLines } from '../views/replay.js';
import { replayJson } from '../views/replay-json.js';
import { GAME_WORDS } from '../words/game.js';
import { HELP } from '../words/help.js';

export function command(look: Look): CommandUnknownOpts {
  const { lang } = look;
  return newCommand('replay', HELP[lang].replay, look)
    .argument('<file...>', PROGRAM_WORDS[lang].files)
    .addOption(jsonOption(lang))
    .action(async (typed, { json }) => {
      const names = await findFiles(typed, lang);
      const batch = names.length > 1 && !json ? batchTable(names, look) : undefined;
      const tally = { finished: 0, unfinished: 0, unreadable: 0 };
      if (batch) print([batch.titles]);
      await eachJsonFile(names, lang, (file) => {
        const result = judgeRecord(file, lang);
        const meta = metaOf(file);
        tally[result.ok ? (result.value.isFinished ? 'finished' : 'unfinished') : 'unreadable']++;
        if (result.ok && hasForcedBet(result.value.table))
          warnAbout(file.name, [{ code: 'forced-bet', message: GAME_WORDS[lang].forcedBet }], lang);
        if (batch) print([batch.row(file.name, result.ok ? result.value : undefined)]);
        if (!result.ok) reportUnreadable(file.name, result.problems, { lang, json, meta });
        else if (json) printJson({ file: file.name, ...replayJson(result.value), meta });
        else if (!batch) print(replayLines(result.value, look));
      });
      if (batch) print(['', GAME_WORDS[lang].summary(tally.finished, tally.unfinished, tally.unreadable)]);
    });
}
