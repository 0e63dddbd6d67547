import { type JsonFile, metaOf } from '../common/formats/json-file.js';
import { type FileOptions, type Input, inputFile } from '../common/library.js';
import type { UnreadableJson } from '../common/views/notice-json.js';
import { unreadableJson } from '../common/views/notices.js';
import type { Language } from '../engine/language.js';
import { itemAt } from '../engine/lists.js';
import { fail, ok, type Result } from '../engine/result.js';
import { isStandardSet, STANDARD, setInFile } from './content/sets.js';
import type { HomeProblem } from './formats/faults.js';
import { defaultPlayerOf, type HomeFile, plansIn, type ReadOptions, readHomeJson } from './formats/read-plan.js';
import { judgeEach, judgeTable } from './referee/verdict.js';
import { errorNotices } from './views/notices.js';
import type { HouseJson, TableJson } from './views/result-json.js';
import { houseResultJson, houseResults, tableResultJson } from './views/results.js';

export interface PlanOptions extends FileOptions {
  /** The contents of the set file that the plan's `set` names, if it names one. */
  readonly set?: Input;
}

export type PlanResult = HouseJson | UnreadableJson;
export type TableResult = TableJson | UnreadableJson;

function read(file: JsonFile, wantsTable: boolean, set: Input | undefined): Result<HomeFile, HomeProblem> {
  const findSet: ReadOptions['findSet'] = (name) => {
    if (isStandardSet(name)) return ok(STANDARD);
    return set === undefined ? fail({ code: 'unknown-set', typed: name }) : setInFile(name, inputFile(set, name));
  };
  const contents = file.json.ok
    ? readHomeJson(file.json.value, { player: defaultPlayerOf(file.name), findSet })
    : file.json;
  if (!contents.ok || contents.value.isTable === wantsTable) return contents;
  return fail(
    wantsTable ? { code: 'missing-key', key: 'houses', path: [] } : { code: 'not-a-plan', found: 'table', path: [] },
  );
}

function unreadable(file: JsonFile, problems: readonly HomeProblem[], lang: Language): UnreadableJson {
  return unreadableJson(file.name, errorNotices(file, problems, lang), metaOf(file));
}

/** Checks and scores one plan, as `home check --json` does. */
export function checkPlan(plan: Input, { file: name, lang = 'en', set }: PlanOptions = {}): PlanResult {
  const file = inputFile(plan, name);
  const contents = read(file, false, set);
  if (!contents.ok) return unreadable(file, contents.problems, lang);
  const files = [{ file, contents: contents.value }];
  return houseResultJson(itemAt(houseResults(files, judgeEach(plansIn(files)), lang), 0), lang);
}

/** Scores a table's houses against each other, as `home score --json` does. */
export function scoreTable(table: Input, { file: name, lang = 'en', set }: PlanOptions = {}): TableResult {
  const file = inputFile(table, name);
  const contents = read(file, true, set);
  if (!contents.ok) return unreadable(file, contents.problems, lang);
  const files = [{ file, contents: contents.value }];
  return tableResultJson(houseResults(files, judgeTable(plansIn(files)), lang), metaOf(file), lang);
}
