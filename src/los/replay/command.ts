import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { eachGameFile, reportSkipped } from '../../platform/cli/batch.js';
import { newCommand } from '../../platform/cli/commands.js';
import type { GameInfo } from '../../platform/cli/game.js';
import { print, printJson, reportUnreadable, warnAbout } from '../../platform/cli/output.js';
import { CsvOutput, csvStyleOf } from '../../platform/cli/output-file.js';
import { Period } from '../../platform/cli/period.js';
import {
  checkWithoutStandings,
  runStandings,
  type StandingsFlags,
  withStandingsOptions,
} from '../../platform/cli/standings.js';
import { findFiles } from '../../platform/files/find.js';
import { metaOf } from '../../shared/json/file.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { HELP } from '../help.words.js';
import { replayHeader, replayRows } from './csv.js';
import { replayJson } from './json.js';
import { recordWarnings, scoreRecord } from './model.js';
import { batchTable, replayLines } from './terminal.js';
import { GAME_WORDS } from './words.js';

async function replay(
  game: GameInfo,
  typed: readonly string[],
  flags: StandingsFlags,
  ctx: RenderContext,
): Promise<void> {
  const { lang } = ctx;
  const { json } = flags;
  const period = new Period(flags, lang);
  const names = await findFiles(typed, lang);
  const style = csvStyleOf(flags);
  const csv = style && new CsvOutput(style, lang, flags.output);
  csv?.write(replayHeader(csv.style, lang));
  const batch = names.length > 1 && !json && !csv ? batchTable(names, ctx) : undefined;
  const tally = { finished: 0, unfinished: 0, unreadable: 0 };
  if (batch) print([batch.titles]);
  const skipped = await eachGameFile(game.files, names, typed, lang, (file) => {
    const result = scoreRecord(file, lang);
    if (
      !period.includes(
        () => [file],
        () => result.ok,
      )
    )
      return;
    const meta = metaOf(file);
    tally[result.ok ? (result.value.isFinished ? 'finished' : 'unfinished') : 'unreadable']++;
    if (result.ok) warnAbout(file.name, recordWarnings(file, result.value, lang), lang);
    const scored = result.ok ? result.value : undefined;
    if (batch) print([batch.row(file.name, scored)]);
    csv?.write(replayRows(file, scored, csv.style, lang));
    if (!result.ok) reportUnreadable(file.name, result.problems, { lang, json, meta });
    else if (json) printJson({ file: file.name, ...replayJson(result.value), meta });
    else if (!batch && !csv) print(replayLines(result.value, ctx));
  });
  if (batch && Object.values(tally).some((count) => count > 0))
    print(['', GAME_WORDS[lang].summary(tally.finished, tally.unfinished, tally.unreadable)]);
  period.report();
  csv?.close();
  reportSkipped(skipped, names.length, lang);
}

export function command(ctx: RenderContext, game: GameInfo): CommandUnknownOpts {
  const { lang } = ctx;
  const own = newCommand('replay', HELP[lang].replay, ctx).argument('[file...]', PROGRAM_WORDS[lang].files);
  withStandingsOptions(own, lang);
  return own.action(async (typed, flags: StandingsFlags) => {
    if (flags.standings) return runStandings(game, typed, flags, ctx);
    checkWithoutStandings(own, csvStyleOf(flags) && !flags.json ? [] : ['output'], lang);
    return replay(game, typed, flags, ctx);
  });
}
