import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { choiceOption, jsonOption, newCommand, numberOption } from '../../platform/cli/commands.js';
import { EXIT, exitWith } from '../../platform/cli/exit.js';
import type { GameInfo } from '../../platform/cli/game.js';
import { print, printJson, showStatus, tell } from '../../platform/cli/output.js';
import { checkDestination, HTML, STANDARD_OUTPUT, writeOutput } from '../../platform/cli/output-file.js';
import type { RenderContext } from '../../shared/text/render.js';
import { VARIANT_WORDS } from '../formats/notation.js';
import type { SetInUse } from '../formats/problems.js';
import { rulesOption } from '../house-rules/option.command.js';
import { LITERAL } from '../rules/house-rules.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { faultsOf, type SetFault } from '../set/faults.js';
import { chosenSet, setOption } from '../set/option.command.js';
import { balancePage } from './document.js';
import { setupOf, type Terms } from './games.js';
import { playGames } from './job.command.js';
import { checkModel, type Run, reportModel, runJson } from './model.js';
import { reportOf } from './report.js';
import { checkLines, reportLines, summaryLines } from './terminal.js';
import { BALANCE_HELP, BALANCE_WORDS } from './words.js';

/** About a minute on two cores. */
const USUAL_GAMES = 300;
const MAX_GAMES = 10_000;
const USUAL_BOTS = 3;

async function playedRun(
  set: SetInUse,
  terms: Terms,
  faults: readonly SetFault[],
  wanted: number | undefined,
  lang: Language,
): Promise<Run> {
  const words = BALANCE_WORDS[lang];
  const unplayed = { set, terms, faults, games: 0, isInterrupted: false, report: undefined };
  const setup = setupOf(set.contents(), terms);
  if (wanted !== 0 && !setup.ok) tell(words.cannotPlay(itemAt(setup.problems, 0)), lang);
  if (wanted === 0 || !setup.ok) return unplayed;

  const base = set.source?.base?.contents();
  const sets = [set.contents(), ...(base && setupOf(base, terms).ok ? [base] : [])];
  const count = wanted ?? USUAL_GAMES / sets.length;
  const played = await playGames({ sets, terms }, count, (done) => showStatus(words.progress(done, count)));
  showStatus('');
  const [own, other] = sets.map((one, at) => ({ set: one, games: played.map((records) => itemAt(records, at)) }));
  const report = own && played.length > 0 ? reportOf(own, other, terms, faults) : undefined;
  return { ...unplayed, games: played.length, isInterrupted: played.length < count, report };
}

export function command(ctx: RenderContext, game: GameInfo): CommandUnknownOpts {
  const { lang } = ctx;
  const help = BALANCE_HELP[lang];
  const between = (min: number, max: number) => ({ min, max, isWhole: true });
  return newCommand('balance', help.command, ctx)
    .addOption(setOption(lang))
    .addOption(rulesOption(lang))
    .addOption(choiceOption('--variant <name>', help.variant, VARIANT_WORDS, lang))
    .addOption(numberOption('--games <count>', help.games(USUAL_GAMES), between(0, MAX_GAMES), lang))
    .addOption(numberOption('--bots <count>', help.bots(USUAL_BOTS), between(MIN_PLAYERS, MAX_PLAYERS), lang))
    .option('--seed <text>', help.seed, '1')
    .option('-o, --output <file>', help.output)
    .addOption(jsonOption(lang))
    .action(async (flags) => {
      const { variant = 'full', rules = LITERAL, bots = USUAL_BOTS, seed, json, output } = flags;
      if (output !== undefined) checkDestination(output, HTML, lang);
      const set = chosenSet(flags, lang);
      if (set === undefined) return;
      const faults = faultsOf(set, variant);
      const check = checkModel(set, faults, lang);
      const isText = !json && output !== STANDARD_OUTPUT;
      if (isText) print(checkLines(check, ctx));

      const run = await playedRun(set, { variant, rules, bots, seed }, faults, flags.games, lang);
      if (run.isInterrupted) exitWith(EXIT.interrupted);
      const model = reportModel(run, lang);
      if (json) printJson(runJson(run, lang));
      if (isText && model) print(['', ...(output === undefined ? reportLines : summaryLines)(model, ctx)]);
      if (output !== undefined) writeOutput(balancePage(check, model, game.title, lang), output, HTML, lang);
    });
}
