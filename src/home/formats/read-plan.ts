import { fail, ok, type Path, type Result } from '../../engine/result.js';
import { tidyName } from '../../engine/spelling.js';
import { type JsonFile, kindOfFile } from '../../shared/json/file.js';
import { fieldOf, type JsonObject } from '../../shared/json/parse.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { readWith } from '../../shared/json/read.js';
import { type Client, type Family, isWholeFamily } from '../rules/family.js';
import { type HouseRules, LITERAL } from '../rules/house-rules.js';
import type { Plan } from '../rules/plan.js';
import { warningsAbout } from './doubts.js';
import type { HomeError, HomeProblem, HomeWarning } from './faults.js';
import { type PlanFields, planFile, type TableFields, tableFile } from './plan-schema.js';
import { readHouse } from './read-house.js';
import { Diagnostics, type FindSet, type SetInUse } from './reading.js';
import { findInSet, resolveSet, STANDARD_SET } from './set-format.js';
import { ROLE_WORDS } from './vocabularies.js';

export interface ReadOptions {
  /** For a plan that names none. */
  readonly player: string;
  readonly findSet: FindSet;
  /** A plan that is still to be built or rearranged needs neither an entrance nor doors. */
  readonly isDraft?: boolean;
  /** These two stand in place of the file's own. */
  readonly rules?: HouseRules | undefined;
  readonly set?: SetInUse | undefined;
}

/** A plan and where it stands in its file. */
export interface PlanInFile {
  readonly plan: Plan;
  readonly path: Path;
  readonly meta: JsonObject | undefined;
}

/** What a plan file or a table file holds. */
export interface HomeFile {
  readonly isTable: boolean;
  readonly game: string | null;
  readonly date: string | null;
  /** The solver's house, which nobody built. */
  readonly isMightHaveBeen: boolean;
  readonly set: SetInUse;
  readonly houses: readonly PlanInFile[];
  readonly play: JsonObject | undefined;
  readonly warnings: readonly HomeWarning[];
}

/** A file and what was read from it. */
export interface ReadFile {
  readonly file: JsonFile;
  readonly contents: HomeFile;
}

export function plansIn(files: readonly ReadFile[]): Plan[] {
  const plans: Plan[] = [];
  for (const { contents } of files) for (const { plan } of contents.houses) plans.push(plan);
  return plans;
}

const readPlanFields = readWith<PlanFields, HomeError>(planFile);
const readTableFields = readWith<TableFields, HomeError>(tableFile);

export function readClient(typed: Client | string, set: SetInUse): Result<Client, HomeProblem> {
  if (typeof typed !== 'string') return ok(typed);
  const role = ROLE_WORDS.read(typed);
  if (role.ok) return ok({ role: role.value, wishes: [] });
  const card = findInSet(set.contents(), 'clients', typed);
  return card.ok || /\d/.test(typed) ? card : role;
}

function readFamily(typed: PlanFields['family'], set: SetInUse, reading: Diagnostics): Family | undefined {
  const family = typed.map((client, index) => reading.take(readClient(client, set), 'family', index));
  if (!family.every((client) => client !== undefined)) return undefined;
  if (isWholeFamily(family)) return family;
  return reading.report({ code: 'wrong-family', roles: family.map((client) => client.role) }, 'family');
}

function setOf({ set = STANDARD_SET }: PlanFields | TableFields, options: ReadOptions): Result<SetInUse, HomeProblem> {
  if (options.set) return ok(options.set);
  if (typeof set === 'string') return options.findSet(set);
  const whole = resolveSet(set, options.findSet);
  return whole.ok ? ok({ name: undefined, contents: () => whole.value }) : whole;
}

function resolve(typed: PlanFields | TableFields, options: ReadOptions): Result<HomeFile, HomeProblem> {
  const reading = new Diagnostics([]);
  const set = reading.take(setOf(typed, options), 'set');
  if (set === undefined) return fail(...reading.problems);
  const family = readFamily(typed.family, set, reading);
  const rules = options.rules ?? typed.rules ?? LITERAL;
  const setting = { variant: typed.variant ?? 'full', rules, family, set, isDraft: options.isDraft ?? false };
  const isTable = 'houses' in typed;
  const houses = (isTable ? typed.houses : [typed]).map((house, index) => {
    const path = isTable ? ['houses', index] : [];
    const plan = readHouse(house, isTable ? String(index + 1) : options.player, setting, reading.within(...path));
    return { plan: plan as Plan, path, meta: house.meta ?? typed.meta };
  });
  if (reading.problems.length > 0) return fail(...reading.problems.slice(0, MAX_PROBLEMS_SHOWN));
  const play = isTable ? typed.play : undefined;
  const warnings = warningsAbout(houses, set);
  if (play?.finished === false) warnings.push({ code: 'unfinished-game', path: ['play', 'finished'] });
  const isMightHaveBeen = !isTable && typed.mightHaveBeen === true;
  return ok({
    isTable,
    game: typed.game ?? null,
    date: typed.date ?? null,
    isMightHaveBeen,
    set,
    houses,
    play,
    warnings,
  });
}

/** The file's name without its folder and extension. */
export function defaultPlayerOf(fileName: string): string {
  const stem = fileName
    .slice(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1)
    .replace(/(?<=.)\.[^.]*$/, '');
  return fileName === '-' ? 'stdin' : tidyName(stem) || stem;
}

export function isTableJson(json: unknown): boolean {
  if (fieldOf(json, 'houses') !== undefined) return true;
  const format = fieldOf(json, 'rooms') === undefined && fieldOf(json, 'format');
  return typeof format === 'string' && /table/i.test(format);
}

/** Reads the JSON of a plan or a table. */
export function readHomeJson(json: unknown, options: ReadOptions): Result<HomeFile, HomeProblem> {
  const typed = isTableJson(json) ? readTableFields(json) : readPlanFields(json);
  if (typed.ok) return resolve(typed.value, options);
  const found = kindOfFile(json);
  return found === 'los' || found === 'home-set' ? fail({ code: 'not-a-plan', found, path: [] }) : typed;
}
