import type { Language } from '../../engine/language.js';
import { ok, type Result } from '../../engine/result.js';
import { type FixtureGame, unreadableOutcome } from '../../shared/fixtures/model.js';
import { type Diagnostic, diagnosticsOf, encodingWarnings } from '../../shared/json/diagnostics.js';
import type { JsonFile } from '../../shared/json/file.js';
import { outcomeOf, readExpect } from '../formats/expect.js';
import type { LosProblem } from '../formats/faults.js';
import { readRecord } from '../formats/record.js';
import { type GameResult, scoreGame } from '../rules/game.js';
import { hasForcedBet } from '../rules/rota.js';
import { explain } from '../words/faults.js';
import { GAME_WORDS } from '../words/game.js';

/** Puts a result's problems into words, each with its place in the file. */
export function withMessages<Value>(
  result: Result<Value, LosProblem>,
  file: JsonFile,
  lang: Language,
): Result<Value, Diagnostic> {
  if (result.ok) return result;
  return { ok: false, problems: diagnosticsOf(result.problems, (problem) => explain(problem, lang), file.locate) };
}

export function scoreRecord(file: JsonFile, lang: Language): Result<GameResult, Diagnostic> {
  const game = withMessages(file.json.ok ? readRecord(file.json.value) : file.json, file, lang);
  return game.ok ? ok(scoreGame(game.value)) : game;
}

/** What can be scored as it stands, but the user should know of. */
export function recordWarnings(file: JsonFile, { table }: GameResult, lang: Language): Diagnostic[] {
  const forced = hasForcedBet(table) ? [{ code: 'forced-bet', message: GAME_WORDS[lang].forcedBet }] : [];
  return [...forced, ...encodingWarnings(file.source, table.players, lang)];
}

export const LOS_FIXTURES: FixtureGame = {
  kind: 'los',
  run: (file, lang) => {
    const result = scoreRecord(file, lang);
    return {
      outcome: result.ok ? outcomeOf(result.value) : unreadableOutcome(result.problems),
      errors: result.ok ? [] : result.problems,
      readExpect: (json) =>
        withMessages(readExpect(json, result.ok ? result.value.table.players : undefined), file, lang),
    };
  },
};
