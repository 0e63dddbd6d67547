import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { PROGRAM_WORDS } from '../../common/words/program.js';
import type { Language } from '../../engine/language.js';
import { findFiles } from '../../platform/files/find.js';
import { pathBeside, pathFrom } from '../../platform/files/paths.js';
import { saveOrStop } from '../../platform/files/write.js';
import { jsonFileText } from '../../shared/json/write.js';
import { printable } from '../../shared/text/grammar.js';
import type { RenderContext } from '../../shared/text/render.js';
import { newCommand } from '../../terminal/command.js';
import { BadInput, EXIT, exitWith, Interrupted } from '../../terminal/exit.js';
import { tell } from '../../terminal/messages.js';
import { jsonOption, numberOption } from '../../terminal/options.js';
import { print, printJson, write } from '../../terminal/output.js';
import { type Plan, piecesOf } from '../rules/plan.js';
import { MAX_TILES } from '../solver/bits.js';
import { alwaysBroken } from '../solver/obstacles.js';
import { findTables } from '../tables/command.js';
import { SolveRows, solveReport } from '../views/solve.js';
import { solvedPlanJson, solveJson } from '../views/solve-json.js';
import { SOLVE_WORDS } from '../words/solve.js';
import { rulesOption } from './rules-option.js';
import { solveInTime } from './solve-in-time.js';
import { type SeatToSolve, seatAt } from './solve-seats.js';

const STANDARD_OUTPUT = '-';
const DEFAULT_SECONDS = 5;
const SECONDS = { min: 0.001, max: 86_400, isWhole: false };

interface Flags {
  readonly time: number;
  readonly output?: string;
  readonly json?: true;
}

function planFile(plan: Plan, { file, contents, meta }: SeatToSolve, savedAs?: string): unknown {
  const { name } = contents.set;
  return solvedPlanJson(plan, contents, meta, savedAs && name && pathFrom(savedAs, pathBeside(file.name, name.trim())));
}

function noteTilesNotTried(plan: Plan, lang: Language): void {
  const words = SOLVE_WORDS[lang];
  if (typeof plan.unused === 'number' && plan.unused > 0) tell(words.unnamedTiles(plan.unused), lang);
  if (piecesOf(plan).length > MAX_TILES) tell(words.tooManyTiles(MAX_TILES), lang);
}

async function solveSeat(
  seat: SeatToSolve,
  { time, output, json }: Flags,
  rows: SolveRows | undefined,
  look: RenderContext,
): Promise<void> {
  const { lang } = look;
  const { file, plan, rivals, meta } = seat;
  const isSaved = output !== undefined && output !== STANDARD_OUTPUT;
  if (isSaved && seat.contents.isTable && pathFrom(output, file.name) === pathFrom(output, output)) {
    throw new BadInput(SOLVE_WORDS[lang].outputIsTable(output));
  }
  const { ending, ...progress } = await solveInTime(plan, rivals, time, lang);
  const result = { ...progress, file: file.name, plan, rivals, meta, finished: ending === 'finished' };
  const best = progress.best?.house.plan;
  if (!rows && !alwaysBroken(plan, rivals)) noteTilesNotTried(plan, lang);
  if (json) printJson(solveJson(result, best && planFile(best, seat), lang));
  else if (output !== STANDARD_OUTPUT) print(rows ? [rows.row(result)] : solveReport(result, look));
  else if (best) write(jsonFileText(planFile(best, seat)));
  else tell(solveReport(result, look).join('\n'), lang);
  if (best === undefined) exitWith(EXIT.refused);
  else if (isSaved) {
    saveOrStop(output, jsonFileText(planFile(best, seat, output)), lang);
    if (!json) tell(SOLVE_WORDS[lang].saved(printable(output)), lang, 'dim');
  }
  if (ending === 'interrupted') throw new Interrupted();
}

export function command(look: RenderContext): CommandUnknownOpts {
  const { lang } = look;
  const words = SOLVE_WORDS[lang];
  return newCommand('solve', words.help, look)
    .argument('<file...>', PROGRAM_WORDS[lang].files)
    .option('--player <name>', words.player)
    .addOption(numberOption('--time <seconds>', words.time, SECONDS, lang).default(DEFAULT_SECONDS))
    .option('-o, --output <file>', words.output)
    .addOption(rulesOption(lang, 'replace'))
    .addOption(jsonOption(lang))
    .action(async (typed, { player, rules, ...flags }) => {
      const names = await findFiles(typed, lang);
      // With --player, plans sit down together as they do in `home score`.
      const tables =
        player === undefined
          ? names.map((name) => ({ game: undefined, files: [name] }))
          : await findTables(names, lang, { overrides: { rules } });
      if (flags.output !== undefined && tables.length > 1) throw new BadInput(words.oneOutput);
      const rows = tables.length > 1 && !flags.json ? new SolveRows(names, look) : undefined;
      if (rows) print([rows.heading()]);
      for (const table of tables) {
        const seat = await seatAt(table, { player, rules, lang, json: flags.json === true });
        if (seat) await solveSeat(seat, flags, rows, look);
      }
    });
}
