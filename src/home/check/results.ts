import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { Path } from '../../engine/result.js';
import { type Diagnostic, diagnosticJson, encodingWarnings } from '../../shared/json/diagnostics.js';
import type { JsonFile } from '../../shared/json/file.js';
import type { JsonObject } from '../../shared/json/parse.js';
import type { ReadFile } from '../formats/read-plan.js';
import { namedDoors } from '../rules/edits.js';
import { layoutOf } from '../rules/house.js';
import { changesIn } from '../rules/house-rules.js';
import { whyOf } from '../rules/scoring.words.js';
import { isLegal, statusOf, type Verdict } from '../solver/verdict.js';
import type { TableProblem } from '../tables/read.js';
import { errorDiagnostics, violationDiagnostic, warningDiagnostics } from './diagnostics.js';
import type { HouseJson, TableJson } from './result-json.js';
import { vagueWishWarnings } from './vague-wishes.js';

// Verdicts as the JSON that scripts rely on. Text and CSV are made from the same results.

/** A verdict with the place that its plan came from. */
export interface HouseResult {
  readonly file: JsonFile;
  readonly path: Path;
  readonly game: string | null;
  readonly date: string | null;
  readonly meta: JsonObject | undefined;
  readonly warnings: readonly Diagnostic[];
  readonly verdict: Verdict;
}

/** A file's own warnings, and those that only its houses' verdicts bring out. */
function fileWarnings({ file, contents }: ReadFile, verdicts: readonly Verdict[], lang: Language): Diagnostic[] {
  const vague = vagueWishWarnings(itemAt(contents.houses, 0).plan, verdicts);
  const names = contents.houses.map(({ plan }) => plan.player);
  return [
    ...warningDiagnostics(file, [...contents.warnings, ...vague], lang),
    ...encodingWarnings(file.source, names, lang),
  ];
}

/** Pairs the verdicts on the plans of these files with where each plan stands. */
export function houseResults(files: readonly ReadFile[], verdicts: readonly Verdict[], lang: Language): HouseResult[] {
  const results: HouseResult[] = [];
  for (const read of files) {
    const { file, contents } = read;
    const warnings = fileWarnings(read, verdicts.slice(results.length, results.length + contents.houses.length), lang);
    for (const { path, meta } of contents.houses) {
      results.push({
        file,
        path,
        game: contents.game,
        date: contents.date,
        meta,
        warnings,
        verdict: itemAt(verdicts, results.length),
      });
    }
  }
  return results;
}

/** Scripts get them all; people need only the first `most`. */
export function violationDiagnostics(
  { verdict, file, path }: HouseResult,
  lang: Language,
  most?: number,
): Diagnostic[] {
  return isLegal(verdict)
    ? []
    : verdict.violations
        .slice(0, most)
        .map((violation) => violationDiagnostic(violation, verdict.plan, file, path, lang));
}

export function tableDiagnostics(problems: readonly TableProblem[], lang: Language): Diagnostic[] {
  return problems.flatMap(({ file, problem }) =>
    errorDiagnostics(file, [problem], lang).map((diagnostic) => ({ ...diagnostic, file: file.name })),
  );
}

export function statusOfTable(houses: readonly HouseResult[]): 'legal' | 'illegal' {
  return statusOf(houses.map(({ verdict }) => verdict));
}

export function houseResultJson(result: HouseResult, lang: Language): HouseJson {
  const { verdict } = result;
  const { plan } = verdict;
  const legal = isLegal(verdict) ? verdict : undefined;
  const lines = legal?.sheet.lines ?? [];
  const violations = isLegal(verdict) ? [] : verdict.violations;
  return {
    file: result.file.name,
    game: result.game,
    date: result.date,
    player: plan.player,
    variant: plan.variant,
    rules: changesIn(plan.rules),
    status: verdict.status,
    forfeited: plan.isForfeited,
    perimeter: legal?.house.perimeter ?? null,
    total: legal?.sheet.total ?? null,
    pending: lines.filter((line) => line.points === null).map((line) => line.id),
    doors: namedDoors(plan.rooms, (legal?.house ?? layoutOf(plan)).doors),
    doorsPlaced: verdict.hasPlacedDoors,
    lines: lines.map(({ id, points, reason }) => ({ id, points, why: whyOf(reason, lang) })),
    violations: violationDiagnostics(result, lang).map((diagnostic, index) => {
      const { code, rooms } = itemAt(violations, index);
      const { message, line, column } = diagnosticJson(diagnostic);
      return { code, rooms: rooms.map((room) => room.id), message, line, column };
    }),
    warnings: result.warnings.map(diagnosticJson),
    meta: result.meta,
  };
}

export function tableResultJson(
  houses: readonly HouseResult[],
  meta: JsonObject | undefined,
  lang: Language,
  shown = houses,
): TableJson {
  return {
    files: [...new Set(houses.map(({ file }) => file))].map((file) => file.name),
    game: itemAt(houses, 0).game,
    date: houses.find(({ date }) => date !== null)?.date ?? null,
    rules: changesIn(itemAt(houses, 0).verdict.plan.rules),
    status: statusOfTable(houses),
    houses: shown.map((house) => ({ ...houseResultJson(house, lang), place: house.verdict.place })),
    meta,
  };
}
