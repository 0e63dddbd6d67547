import type { Language } from '../engine/language.js';
import { itemAt } from '../engine/lists.js';
import { fail, ok, type Result } from '../engine/result.js';
import {
  type DiagnosticJson,
  diagnosticJson,
  type UnreadableJson,
  unreadableJson,
} from '../shared/json/diagnostics.js';
import { type JsonFile, metaOf } from '../shared/json/file.js';
import { standingsResult } from '../shared/league/model.js';
import {
  type FileOptions,
  type Input,
  type Inputs,
  inputFile,
  inputFiles,
  type StandingsOptions,
  type StandingsResult,
} from '../shared/library.js';
import { errorDiagnostics, warningDiagnostics } from './check/diagnostics.js';
import type { HouseJson, TableJson } from './check/result-json.js';
import { houseResultJson, houseResults, tableResultJson } from './check/results.js';
import { isStandardSet, STANDARD, setInFile } from './content/sets.js';
import type { PlanFile, SetFile } from './formats/file-types.js';
import type { HomeError, HomeProblem, SetInUse } from './formats/problems.js';
import { defaultPlayerOf, type HomeFile, plansIn, type ReadFile, readHomeJson } from './formats/read-plan.js';
import { setJson } from './formats/set.js';
import { leagueEntry, withoutMissingPlans } from './league/model.js';
import { floorPlanSvg } from './print/floor-plan.js';
import { type SolveJson, solvedPlanJson, solveJson } from './solve/model.js';
import { solveWithin } from './solver/solve.js';
import { judgeEach, judgeTable, statusOf, winnerFirst } from './solver/verdict.js';
import { type FileSource, summarizeFile } from './tables/files.js';
import { groupIntoTables } from './tables/grouping.js';
import { readTable } from './tables/read.js';

// How the library reads what a script hands it.

/** `set` stands for whatever set file the plans name. */
export function sourceWith(set: Input | undefined, isDraft = false): FileSource {
  const sets = new Map<string, Result<SetInUse, HomeError>>();
  const findSet = (name: string): Result<SetInUse, HomeError> => {
    if (isStandardSet(name)) return ok(STANDARD);
    if (set === undefined) return fail({ code: 'unknown-set', typed: name });
    const found = sets.get(name) ?? setInFile(name, inputFile(set, name));
    sets.set(name, found);
    return found;
  };
  return {
    fetch: (file) => file as JsonFile,
    open: ({ name, json }) =>
      json.ok ? readHomeJson(json.value, { player: defaultPlayerOf(name), findSet, isDraft }) : json,
    folderOf: (name) => name.slice(0, 1 + Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'))),
    realPathOf: (name) => name,
  };
}

function unreadable(file: JsonFile, problems: readonly HomeProblem[], lang: Language): UnreadableJson {
  return unreadableJson(file.name, errorDiagnostics(file, problems, lang), metaOf(file));
}

function withUnusedSetWarning(contents: HomeFile, set: Input | undefined): HomeFile {
  const { name } = contents.set;
  if (set === undefined || (name !== undefined && !isStandardSet(name))) return contents;
  return { ...contents, warnings: [...contents.warnings, { code: 'set-unused', path: ['set'] }] };
}

/** One file, which must be of the kind that is `wanted`. A `draft` is a plan whose rooms are yet to be arranged. */
function readInput(
  input: Input,
  wanted: 'plan' | 'draft' | 'table' | 'either',
  { file: name, lang = 'en', set }: FileOptions & { readonly set?: Input },
): ReadFile | UnreadableJson {
  const file = inputFile(input, name);
  const opened = sourceWith(set, wanted === 'draft').open(file);
  if (!opened.ok) return unreadable(file, opened.problems, lang);
  const { isTable } = opened.value;
  if (wanted === 'either' || isTable === (wanted === 'table'))
    return { file, contents: withUnusedSetWarning(opened.value, set) };
  const problem = isTable
    ? ({ code: 'not-a-plan', found: 'table' } as const)
    : ({ code: 'missing-key', key: 'houses' } as const);
  return unreadable(file, [{ ...problem, path: [] }], lang);
}

interface SetOption {
  /** The contents of the set file that a plan's `set` names. A plan that names none gets a warning. */
  readonly set?: Input;
}

export interface PlanOptions extends FileOptions, SetOption {}

export interface BestHouseOptions extends PlanOptions {
  /** How long to search: 100,000 by default, which is a few seconds. */
  readonly steps?: number;
}

const USUAL_STEPS = 100_000;

export type BestHouseResult =
  | (Omit<SolveJson, 'plan'> & { readonly plan: PlanFile | null; readonly warnings: readonly DiagnosticJson[] })
  | UnreadableJson;
export type PlanResult = HouseJson | UnreadableJson;
export type TableResult = TableJson | UnreadableJson;
export type DrawingResult =
  | { readonly status: 'legal' | 'illegal'; readonly svg: string; readonly warnings: readonly DiagnosticJson[] }
  | UnreadableJson;

/** Checks and scores one plan, as `home check --json` does. */
export function checkPlan(plan: Input, options: PlanOptions = {}): PlanResult {
  const { lang = 'en' } = options;
  const read = readInput(plan, 'plan', options);
  if ('errors' in read) return read;
  return houseResultJson(itemAt(houseResults([read], judgeEach(plansIn([read])), lang), 0), lang);
}

/** Scores a table's houses against each other, as `home score --json` does. */
export function scoreTable(table: Input, options: PlanOptions = {}): TableResult {
  const { lang = 'en' } = options;
  const read = readInput(table, 'table', options);
  if ('errors' in read) return read;
  return tableResultJson(houseResults([read], judgeTable(plansIn([read])), lang), metaOf(read.file), lang);
}

/** The best house from a plan's tiles, as `home solve --json` gives it. The same steps give the same house anywhere. */
export function bestHouse(plan: Input, options: BestHouseOptions = {}): BestHouseResult {
  const { lang = 'en', steps = USUAL_STEPS } = options;
  const read = readInput(plan, 'draft', options);
  if ('errors' in read) return read;
  const house = itemAt(read.contents.houses, 0);
  const progress = solveWithin(house.plan, steps, { budget: steps });
  const best = progress.best && solvedPlanJson(progress.best.house.plan, read.contents, house.meta);
  const warnings = warningDiagnostics(read.file, read.contents.warnings, lang).map(diagnosticJson);
  // Through JSON, which drops the keys that a file leaves out.
  const json = solveJson({ ...progress, ...house, file: read.file.name, rivals: [] }, best, lang);
  return JSON.parse(JSON.stringify({ ...json, warnings }));
}

/** The floor plan of a plan or a table, as `home draw` writes it. */
export function drawPlan(planOrTable: Input, options: PlanOptions = {}): DrawingResult {
  const { lang = 'en' } = options;
  const read = readInput(planOrTable, 'either', options);
  if ('errors' in read) return read;
  const verdicts = (read.contents.isTable ? judgeTable : judgeEach)(plansIn([read]));
  const warnings = itemAt(houseResults([read], verdicts, lang), 0).warnings.map(diagnosticJson);
  return { status: statusOf(verdicts), svg: floorPlanSvg(winnerFirst(verdicts), lang), warnings };
}

/** The league of these plans and tables, as `home score --standings` gives it for a folder. */
export function homeStandings(files: Inputs, options: StandingsOptions & SetOption = {}): StandingsResult {
  const { lang = 'en' } = options;
  const source = sourceWith(options.set);
  const summaries = inputFiles(files).map((file) => summarizeFile(file, file, source));
  const { tables } = groupIntoTables(
    summaries.filter(({ kind }) => kind !== 'other'),
    source,
    'always',
  );
  const unreadables: UnreadableJson[] = [];
  const entries = tables.map((table) => {
    const seating = readTable(table, source, (file, problems) => unreadables.push(unreadable(file, problems, lang)));
    return leagueEntry(table, seating, false, lang);
  });
  return standingsResult(withoutMissingPlans(entries, tables), unreadables, options);
}

/** The built-in tiles, clients and plots, as a set file of the caller's own. */
export function standardSet(): SetFile & Required<Pick<SetFile, 'tiles' | 'clients' | 'plots'>> {
  return JSON.parse(JSON.stringify(setJson(STANDARD.contents())));
}
