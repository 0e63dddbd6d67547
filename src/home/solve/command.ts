import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { nameKey } from '../../engine/spelling.js';
import { readJsonFile } from '../../platform/cli/batch.js';
import { now, yieldToEvents } from '../../platform/cli/clock.js';
import { jsonOption, newCommand, numberOption } from '../../platform/cli/commands.js';
import { BadInput, EXIT, exitWith, Interrupted } from '../../platform/cli/exit.js';
import { print, printJson, reportUnreadable, showStatus, tell, warnAbout, write } from '../../platform/cli/output.js';
import { checkDestination, jsonKind, STANDARD_OUTPUT, saveOutput } from '../../platform/cli/output-file.js';
import { coreCount } from '../../platform/cli/workers.js';
import { findFiles } from '../../platform/files/find.js';
import { pathBeside, pathFrom } from '../../platform/files/paths.js';
import { onInterrupt } from '../../platform/tty/signals.js';
import { renderContextOf, STDERR } from '../../platform/tty/streams.js';
import type { Diagnostic } from '../../shared/json/diagnostics.js';
import { type JsonFile, metaOf } from '../../shared/json/file.js';
import { fieldOf } from '../../shared/json/parse.js';
import { jsonFileText } from '../../shared/json/write.js';
import { printable } from '../../shared/text/grammar.js';
import { PROGRAM_WORDS } from '../../shared/text/program.words.js';
import type { RenderContext } from '../../shared/text/render.js';
import { errorDiagnostics, warningDiagnostics } from '../check/diagnostics.js';
import { openPlan } from '../check/open-plan.command.js';
import { isTableJson, type PlanInFile, type ReadFile } from '../formats/read-plan.js';
import { rulesOption } from '../house-rules/option.command.js';
import type { House } from '../rules/house.js';
import type { HouseRules } from '../rules/house-rules.js';
import { checkHouse } from '../rules/legality.js';
import { type Plan, piecesOf } from '../rules/plan.js';
import { MAX_TILES } from '../solver/bits.js';
import { anyLegalDoors } from '../solver/doors.js';
import { alwaysBroken, type SolverProgress, solve } from '../solver/solve.js';
import { findTables, openTable } from '../tables/command.js';
import type { TableFiles } from '../tables/grouping.js';
import { solvedPlanJson, solveJson } from './model.js';
import { PartnerThread } from './partner.command.js';
import { progressLine, SolveRows, solveReport } from './terminal.js';
import { SOLVE_WORDS } from './words.js';

// Whose house `home solve` rebuilds, and against whom.

interface SeatToSolve extends ReadFile, PlanInFile {
  readonly rivals: readonly House[];
}

interface SeatOptions {
  readonly player: string | undefined;
  /** In place of the files' own. */
  readonly rules: HouseRules | undefined;
  readonly lang: Language;
  readonly json: boolean;
}

function refuse(file: JsonFile, errors: readonly Diagnostic[], { lang, json }: SeatOptions): undefined {
  reportUnreadable(file.name, errors, { lang, json, meta: metaOf(file) });
  return undefined;
}

async function filesOf(table: TableFiles, asked: SeatOptions): Promise<readonly ReadFile[] | undefined> {
  const first = itemAt(table.files, 0);
  const file = typeof first === 'string' ? await readJsonFile(first) : first;
  if (table.files.length === 1) {
    // Where the rooms stand does not matter, so neither does a missing entrance.
    const opened = openPlan(file, { isDraft: true, rules: asked.rules });
    if (opened.ok) return [{ file, contents: opened.value }];
    return refuse(file, errorDiagnostics(file, opened.problems, asked.lang), asked);
  }
  const seating = openTable(table, asked.lang, (bad, errors) => refuse(bad, errors, asked), { rules: asked.rules });
  if ('seated' in seating) return seating.seated;
  return seating.errors.length > 0 ? refuse(file, seating.errors, asked) : undefined;
}

/** While any is illegal the table has no scores, and as in `home score` the house stands alone. */
function rivalsOf(plans: readonly Plan[], lang: Language): House[] {
  const houses = plans.map((plan, index) => {
    // Nothing that houses are compared by depends on their doors, so the best ones are not waited for.
    const checked = checkHouse({ ...plan, doors: plan.doors ?? anyLegalDoors(plan) }, plans.slice(0, index));
    return checked.ok ? checked.value : undefined;
  });
  if (houses.every((house) => house !== undefined)) return houses;
  const illegal = plans.filter((_, index) => houses[index] === undefined);
  tell(SOLVE_WORDS[lang].illegalRivals(illegal.map(({ player }) => printable(player))), lang);
  exitWith(EXIT.refused);
  return [];
}

function playerNotice(
  typed: string | undefined,
  matches: number,
  players: readonly string[],
  lang: Language,
): Diagnostic {
  const words = SOLVE_WORDS[lang];
  if (typed === undefined) return { code: 'player-needed', message: words.playerNeeded(players) };
  if (matches === 0) return { code: 'unknown-player', message: words.unknownPlayer(typed, players) };
  return { code: 'ambiguous-player', message: words.sharedName(typed) };
}

/** Undefined once it has been said why there is nothing to solve. */
export async function seatAt(table: TableFiles, asked: SeatOptions): Promise<SeatToSolve | undefined> {
  const { player, lang } = asked;
  const files = await filesOf(table, asked);
  if (files === undefined) return undefined;
  const houses = files.flatMap((read) => read.contents.houses.map((house) => ({ ...read, ...house })));
  const matches = houses.filter(({ plan }) => player === undefined || nameKey(plan.player) === nameKey(player));
  const [own] = matches;
  if (own === undefined || matches.length > 1) {
    const players = houses.map(({ plan }) => plan.player);
    return refuse(itemAt(files, 0).file, [playerNotice(player, matches.length, players, lang)], asked);
  }
  for (const { file, contents } of files) warnAbout(file.name, warningDiagnostics(file, contents.warnings, lang), lang);
  const others = houses.filter((house) => house !== own).map(({ plan }) => plan);
  return { ...own, rivals: rivalsOf(others, lang) };
}

const MS_BETWEEN_YIELDS = 40;
const MS_BEFORE_PROGRESS = 200;

export interface TimedSearch extends SolverProgress {
  readonly ending: 'finished' | 'timed-out' | 'interrupted';
}

/** Runs the solver until it ends, its time is up or Ctrl-C is pressed, and shows its progress meanwhile. */
export async function solveInTime(
  plan: Plan,
  rivals: readonly House[],
  seconds: number,
  lang: Language,
): Promise<TimedSearch> {
  const startedAt = now();
  const partner = coreCount() > 1 ? new PartnerThread(plan, rivals) : undefined;
  const search = solve(plan, { rivals, partner });
  let progress = search.next().value as SolverProgress;
  let ending: TimedSearch['ending'] | undefined;
  const stopListening = onInterrupt(() => {
    ending = 'interrupted';
  });
  for (let yieldedAt = 0; ending === undefined; ) {
    const step = search.next();
    const elapsed = now() - startedAt;
    progress = step.value ?? progress;
    if (step.done) ending = 'finished';
    else if (elapsed >= seconds * 1000) ending = 'timed-out';
    else if (elapsed - yieldedAt >= MS_BETWEEN_YIELDS) {
      yieldedAt = elapsed;
      partner?.runIf(!progress.proven);
      if (elapsed >= MS_BEFORE_PROGRESS) showStatus(progressLine(progress, elapsed, renderContextOf(lang, STDERR)));
      await yieldToEvents();
    }
  }
  partner?.runIf(false);
  stopListening();
  showStatus('');
  return { ...progress, ending };
}

const PLAN = jsonKind((json) => !isTableJson(json) && (fieldOf(json, 'rooms') ?? fieldOf(json, 'plot')) !== undefined);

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

export function noteTilesNotTried(plan: Plan, lang: Language): void {
  const words = SOLVE_WORDS[lang];
  if (typeof plan.unused === 'number' && plan.unused > 0) tell(words.unnamedTiles(plan.unused), lang);
  if (piecesOf(plan).length > MAX_TILES) tell(words.tooManyTiles(MAX_TILES), lang);
}

async function solveSeat(
  seat: SeatToSolve,
  { time, output, json }: Flags,
  rows: SolveRows | undefined,
  ctx: RenderContext,
): Promise<void> {
  const { lang } = ctx;
  const { file, plan, rivals, meta } = seat;
  const isSaved = output !== undefined && output !== STANDARD_OUTPUT;
  if (isSaved) checkDestination(output, PLAN, lang);
  const { ending, ...progress } = await solveInTime(plan, rivals, time, lang);
  const result = { ...progress, file: file.name, plan, rivals, meta, finished: ending === 'finished' };
  const best = progress.best?.house.plan;
  if (!rows && !alwaysBroken(plan, rivals)) noteTilesNotTried(plan, lang);
  if (json) printJson(solveJson(result, best && planFile(best, seat), lang));
  else if (output !== STANDARD_OUTPUT) print(rows ? [rows.row(result)] : solveReport(result, ctx));
  else if (best) write(jsonFileText(planFile(best, seat)));
  else tell(solveReport(result, ctx).join('\n'), lang);
  if (best === undefined) exitWith(EXIT.refused);
  else if (isSaved) {
    saveOutput(jsonFileText(planFile(best, seat, output)), output, PLAN, lang);
    if (!json) tell(SOLVE_WORDS[lang].saved(printable(output)), lang, 'dim');
  }
  if (ending === 'interrupted') throw new Interrupted();
}

export function command(ctx: RenderContext): CommandUnknownOpts {
  const { lang } = ctx;
  const words = SOLVE_WORDS[lang];
  return newCommand('solve', words.help, ctx)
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
      const rows = tables.length > 1 && !flags.json ? new SolveRows(names, ctx) : undefined;
      if (rows) print([rows.heading()]);
      for (const table of tables) {
        const seat = await seatAt(table, { player, rules, lang, json: flags.json === true });
        if (seat) await solveSeat(seat, flags, rows, ctx);
      }
    });
}
