import { itemAt } from '../engine/lists.js';
import {
  type DiagnosticJson,
  diagnosticJson,
  diagnosticsOf,
  type UnreadableJson,
  unreadableJson,
} from '../shared/json/diagnostics.js';
import { isOtherKind, metaOf } from '../shared/json/file.js';
import { standingsResult } from '../shared/league/model.js';
import {
  type FileOptions,
  type Input,
  type Inputs,
  inputFile,
  inputFiles,
  type LanguageOption,
  type StandingsOptions,
  type StandingsResult,
} from '../shared/library.js';
import { parsePose, parseTops } from './formats/codes.js';
import { LOS_FILES } from './formats/file-kinds.js';
import type { LosProblem } from './formats/problems.js';
import { explain } from './formats/words.js';
import { leagueEntry } from './league/model.js';
import { type ReplayJson, replayJson } from './replay/json.js';
import { scoreRecord } from './replay/model.js';
import { type CardLineJson, type PoseJson, scoreJson } from './score/json.js';

export interface PoseOptions extends LanguageOption {
  /** In `basic` the tongue is dropped from the pose. `full` by default. */
  readonly variant?: 'basic' | 'full';
}

export type PoseResult =
  | (PoseJson & { readonly status: 'scored'; readonly lines: readonly CardLineJson[] })
  | { readonly status: 'unreadable'; readonly errors: readonly DiagnosticJson[] };

export type GameResult = (ReplayJson & { readonly file: string; readonly meta?: unknown }) | UnreadableJson;

/** Scores a pose such as `BU/CD+T` against the tops of the piles, as `los score` does. */
export function scorePose(
  pose: string,
  cards: string | readonly string[],
  { variant = 'full', lang = 'en' }: PoseOptions = {},
): PoseResult {
  const posed = parsePose(pose);
  const tops = parseTops(typeof cards === 'string' ? cards : cards.join(', '));
  if (posed.ok && tops.ok) {
    const { name: _, ...score } = itemAt(
      scoreJson([{ name: null, pose: posed.value }], tops.value, variant, lang).players,
      0,
    );
    return { status: 'scored', ...score };
  }
  const problems = [posed, tops].flatMap((result): readonly LosProblem[] => (result.ok ? [] : result.problems));
  const errors = diagnosticsOf(
    problems,
    (problem) => explain(problem, lang),
    (place) => place.position,
  );
  return { status: 'unreadable', errors: errors.map(diagnosticJson) };
}

/** Scores a game record, as `los replay --json` does. */
export function replayGame(record: Input, { file: name, lang = 'en' }: FileOptions = {}): GameResult {
  const file = inputFile(record, name);
  const game = scoreRecord(file, lang);
  const meta = metaOf(file);
  return game.ok
    ? { file: file.name, ...replayJson(game.value), meta }
    : unreadableJson(file.name, game.problems, meta);
}

/** The league of these records, as `los replay --standings` gives it for a folder. */
export function losStandings(records: Inputs, options: StandingsOptions = {}): StandingsResult {
  const { lang = 'en' } = options;
  const unreadable: UnreadableJson[] = [];
  const entries = inputFiles(records).flatMap((file) => {
    if (isOtherKind(file, LOS_FILES)) return [];
    const game = scoreRecord(file, lang);
    if (!game.ok) unreadable.push(unreadableJson(file.name, game.problems, metaOf(file)));
    return leagueEntry(file, game, false, lang);
  });
  return standingsResult(entries, unreadable, options);
}
