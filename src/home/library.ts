import * as z from 'zod';
import type { Language } from '../engine/language.js';
import { itemAt } from '../engine/lists.js';
import { timeOf } from '../engine/log.js';
import { fail, ok, type Result } from '../engine/result.js';
import { newSeed } from '../engine/shuffle.js';
import {
  type DiagnosticJson,
  diagnosticJson,
  type UnreadableJson,
  unreadableJson,
} from '../shared/json/diagnostics.js';
import { type JsonFile, metaOf } from '../shared/json/file.js';
import { readWith } from '../shared/json/read.js';
import { fields, wholeNumber, word } from '../shared/json/schema.js';
import { type InputLeague, standingsResult } from '../shared/league/library.js';
import {
  badOptions,
  type ClubOptions,
  type FileOptions,
  type Input,
  type Inputs,
  inputFile,
  type LanguageOption,
  type StandingsOptions,
  type StandingsResult,
} from '../shared/library.js';
import { botNames } from '../shared/lobby/seats.js';
import { say } from '../shared/text/grammar.js';
import { playedOut } from './bots/driver.js';
import { errorDiagnostics, warningDiagnostics } from './check/diagnostics.js';
import type { HouseJson, TableJson } from './check/result-json.js';
import { houseResultJson, houseResults, tableResultJson } from './check/results.js';
import { isStandardSet, STANDARD, setInFile } from './content/sets.js';
import { HOME_FILES } from './formats/file-kinds.js';
import type { PlanFile, SetFile, TableFile } from './formats/file-types.js';
import { parseRules, readRulesFile } from './formats/house-rules.js';
import { VARIANT_WORDS } from './formats/notation.js';
import type { HomeError, HomeProblem, SetInUse } from './formats/problems.js';
import {
  defaultPlayerOf,
  type HomeFile,
  plansIn,
  type ReadFile,
  type ReadOptions,
  readHomeJson,
} from './formats/read-plan.js';
import { STANDARD_SET, setJson } from './formats/set.js';
import { CLUB_SECTION, withClubRules } from './league/club.js';
import { leagueEntry, withoutMissingPlans } from './league/model.js';
import { DEAL_ERRORS } from './play/command.words.js';
import { LEVEL_WORDS } from './play/rulebook/move-format.js';
import { newSave, saveJson } from './play/rulebook/save.js';
import { DEFAULT_LEVEL, type DealError, dealtSetup } from './play/rulebook/setup.js';
import { floorPlanSvg } from './print/floor-plan.js';
import { type HouseRules, LITERAL } from './rules/house-rules.js';
import { MAX_PLAYERS, MIN_PLAYERS } from './rules/plan.js';
import { type SolveJson, solvedPlanJson, solveJson } from './solve/model.js';
import { solveWithin } from './solver/solve.js';
import { judgeEach, judgeTable, statusOf, winnerFirst } from './solver/verdict.js';
import { type FileSource, summarizeFile } from './tables/files.js';
import { groupIntoTables } from './tables/grouping.js';
import { readTable } from './tables/read.js';

// How the library reads what a script hands it.

/** `set` stands for whatever set file the plans name. */
export function sourceWith(set: Input | undefined, overrides: Pick<ReadOptions, 'isDraft' | 'rules'> = {}): FileSource {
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
      json.ok ? readHomeJson(json.value, { player: defaultPlayerOf(name), findSet, ...overrides }) : json,
    folderOf: (name) => name.slice(0, 1 + Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\'))),
    realPathOf: (name) => name,
  };
}

function unreadable(file: JsonFile, problems: readonly HomeProblem[], lang: Language): UnreadableJson {
  return unreadableJson(file.name, errorDiagnostics(file, problems, lang), metaOf(file));
}

/** A text is what `--rules` takes, unless it is JSON. A bad value is an unreadable file called `rules`. */
function rulesIn(input: Input | undefined, lang: Language): Result<HouseRules | undefined, UnreadableJson> {
  if (input === undefined) return ok(undefined);
  const file = inputFile(input, 'rules');
  const isLine = typeof input === 'string' && !input.includes('{');
  const rules = isLine ? parseRules(input) : file.json.ok ? readRulesFile(file.json.value) : file.json;
  if (rules.ok) return rules;
  const errors = errorDiagnostics(file, rules.problems, lang);
  return fail(
    unreadableJson(
      file.name,
      errors.map((error) => ({ ...error, message: `rules: ${error.message}` })),
    ),
  );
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
  { file: name, lang = 'en', set, rules: ownRules }: PlanOptions,
): ReadFile | UnreadableJson {
  const rules = rulesIn(ownRules, lang);
  if (!rules.ok) return itemAt(rules.problems, 0);
  const file = inputFile(input, name);
  const opened = sourceWith(set, { isDraft: wanted === 'draft', rules: rules.value }).open(file);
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

interface RulesOption {
  /** House rules in place of the files' own: a line as `--rules` takes it, or the contents of a file of rules. */
  readonly rules?: Input;
}

export interface PlanOptions extends FileOptions, SetOption, RulesOption {}

export interface BestHouseOptions extends PlanOptions {
  /** How long to search: 100,000 by default, which is a few seconds. */
  readonly steps?: number;
}

const USUAL_STEPS = 100_000;

/** With the `Good` status these values are never null. With the others they keep the types that were released. */
type NarrowedBy<Json extends { readonly status: string }, Good, Keys extends keyof Json> = Json &
  (
    | ({ readonly status: Good } & { readonly [Key in Keys]: NonNullable<Json[Key]> })
    | { readonly status: Exclude<Json['status'], Good> }
  );

type JudgedHouse = NarrowedBy<HouseJson, 'legal', 'total' | 'perimeter'>;
type JudgedTable = Omit<TableJson, 'houses'> & {
  readonly houses: readonly (JudgedHouse & { readonly place: number | null })[];
};
type BestHouseJson = Omit<SolveJson, 'plan'> & {
  readonly plan: PlanFile | null;
  readonly warnings: readonly DiagnosticJson[];
};

export type BestHouseResult = NarrowedBy<BestHouseJson, 'solved', 'total' | 'perimeter' | 'plan'> | UnreadableJson;
export type PlanResult = JudgedHouse | UnreadableJson;
export type TableResult = JudgedTable | UnreadableJson;
export type DrawingResult =
  | { readonly status: 'legal' | 'illegal'; readonly svg: string; readonly warnings: readonly DiagnosticJson[] }
  | UnreadableJson;

/** Checks and scores one plan, as `home check --json` does. */
export function checkPlan(plan: Input, options: PlanOptions = {}): PlanResult {
  const { lang = 'en' } = options;
  const read = readInput(plan, 'plan', options);
  if ('errors' in read) return read;
  return houseResultJson(itemAt(houseResults([read], judgeEach(plansIn([read])), lang), 0), lang) as JudgedHouse;
}

/** Scores a table's houses against each other, as `home score --json` does. */
export function scoreTable(table: Input, options: PlanOptions = {}): TableResult {
  const { lang = 'en' } = options;
  const read = readInput(table, 'table', options);
  if ('errors' in read) return read;
  return tableResultJson(
    houseResults([read], judgeTable(plansIn([read])), lang),
    metaOf(read.file),
    lang,
  ) as JudgedTable;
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
export function homeStandings(
  files: Inputs,
  options: ClubOptions & SetOption & RulesOption,
): StandingsResult<number | null>;
export function homeStandings(files: Inputs, options?: StandingsOptions & SetOption & RulesOption): StandingsResult;
export function homeStandings(
  inputs: Inputs,
  options: StandingsOptions & SetOption & RulesOption = {},
): StandingsResult<number | null> {
  const { lang = 'en' } = options;
  const rules = rulesIn(options.rules, lang);
  if (!rules.ok) return itemAt(rules.problems, 0);
  const source = sourceWith(options.set, { rules: rules.value });
  const entriesOf: InputLeague['entriesOf'] = (files, section, unreadables) => {
    const summaries = files.map((file) => summarizeFile(file, file, source)).filter(({ kind }) => kind !== 'other');
    const { tables } = groupIntoTables(summaries, source, 'always');
    const entries = tables.map((table) => {
      const seating = readTable(table, withClubRules(source, section, table), (file, problems) =>
        unreadables.push(unreadable(file, problems, lang)),
      );
      return leagueEntry(table, seating, false, lang);
    });
    return withoutMissingPlans(entries, tables);
  };
  return standingsResult({ kinds: HOME_FILES, clubSection: CLUB_SECTION, entriesOf }, inputs, options);
}

export interface BotsOptions extends LanguageOption, RulesOption {
  /** How many play: 2 to 6. */
  readonly bots: number;
  /** The same seed and options play the same game. Without it, one is chosen. */
  readonly seed?: string;
  /** `full` by default. */
  readonly variant?: 'first' | 'full';
  /** `strong` by default. */
  readonly level?: 'easy' | 'strong';
  /** The contents of a set file. */
  readonly set?: Input;
}

export type BotsResult = (TableFile & { readonly status?: never }) | UnreadableJson;

const readBotsOptions = readWith(
  fields({
    bots: wholeNumber(MIN_PLAYERS, MAX_PLAYERS),
    seed: z.coerce.string().optional(),
    variant: word(VARIANT_WORDS).optional(),
    level: word(LEVEL_WORDS).optional(),
  }),
);

function setIn(input: Input, lang: Language): Result<SetInUse, UnreadableJson> {
  if (typeof input === 'string' && isStandardSet(input)) return ok(STANDARD);
  const file = inputFile(input, 'set');
  const set = setInFile(file.name, file);
  return set.ok ? set : fail(unreadable(file, set.problems, lang));
}

/** A game of bots alone, as `home play --bots` saves it. It has no `id` and no `date`, so that a seed repeats it. */
export function playBots(options: BotsOptions): BotsResult {
  const { lang = 'en', rules: ownRules, set: ownSet = STANDARD_SET, ...plain } = { ...options };
  const [read, rules, set] = [readBotsOptions(plain), rulesIn(ownRules, lang), setIn(ownSet, lang)];
  if (!read.ok) return badOptions(read.problems, lang);
  if (!rules.ok) return itemAt(rules.problems, 0);
  if (!set.ok) return itemAt(set.problems, 0);
  const { bots, seed = newSeed(), variant = 'full', level = DEFAULT_LEVEL } = read.value;
  const settings = { variant, seed, isBox: false, isOpenDraft: false, seconds: undefined };
  const setup = dealtSetup(
    { ...settings, rules: rules.value ?? LITERAL, set: set.value.contents() },
    botNames([], bots).map((name) => ({ name, bot: level })),
  );
  if (!setup.ok) {
    // The second line of each message names flags of the command.
    const messageOf = (problem: DealError): string => say(DEAL_ERRORS[lang], problem).replace(/\n.*/, '');
    return unreadableJson(
      'set',
      setup.problems.map((problem) => ({ code: problem.code, message: messageOf(problem) })),
    );
  }
  const save = newSave(setup.value, set.value, null);
  const log = playedOut(save.log);
  return JSON.parse(JSON.stringify(saveJson({ ...save, log, time: timeOf(log), lang })));
}

/** The built-in tiles, clients and plots, as a set file of the caller's own. */
export function standardSet(): SetFile & Required<Pick<SetFile, 'tiles' | 'clients' | 'plots'>> {
  return JSON.parse(JSON.stringify(setJson(STANDARD.contents())));
}
