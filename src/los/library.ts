import * as z from 'zod';
import { itemAt } from '../engine/lists.js';
import { ok } from '../engine/result.js';
import { newSeed } from '../engine/shuffle.js';
import {
  type DiagnosticJson,
  diagnosticJson,
  type UnreadableJson,
  unreadableJson,
} from '../shared/json/diagnostics.js';
import { isOtherKind, metaOf } from '../shared/json/file.js';
import { readWith } from '../shared/json/read.js';
import { fields, word } from '../shared/json/schema.js';
import { vocabulary } from '../shared/json/vocabulary.js';
import { PLAIN_SECTION } from '../shared/league/club.js';
import { type InputLeague, standingsResult } from '../shared/league/library.js';
import {
  badOptions,
  type ClubOptions,
  type FileOptions,
  type Input,
  type Inputs,
  inputFile,
  inputText,
  type LanguageOption,
  type StandingsOptions,
  type StandingsResult,
} from '../shared/library.js';
import { STANDARD_DECK } from './content/deck.js';
import { type DealJson, dealJson } from './deal/json.js';
import { LEVEL_WORDS, parsePose, parseTops } from './formats/codes.js';
import { LOS_FILES } from './formats/file-kinds.js';
import type { LosProblem } from './formats/problems.js';
import { parsePlayableDeck } from './formats/text-files.js';
import { textDiagnostics } from './formats/words.js';
import { leagueEntry } from './league/model.js';
import { type ReplayJson, replayJson } from './replay/json.js';
import { scoreRecord } from './replay/model.js';
import { dealRound as dealFromStock, freshStock, PILE_COUNTS, USUAL_PILES } from './rules/dealing.js';
import { type CardLineJson, type PoseJson, scoreJson } from './score/json.js';

export interface PoseOptions extends LanguageOption {
  /** In `basic` the tongue is dropped from the pose. `full` by default. */
  readonly variant?: 'basic' | 'full';
}

export type PoseResult =
  | (PoseJson & { readonly status: 'scored'; readonly lines: readonly CardLineJson[] })
  | { readonly status: 'unreadable'; readonly errors: readonly DiagnosticJson[] };

export type GameResult = (ReplayJson & { readonly file: string; readonly meta?: unknown }) | UnreadableJson;

export interface DealOptions extends LanguageOption {
  /** The same seed and options deal the same cards. Without it, one is chosen. */
  readonly seed?: string;
  /** `full` by default. */
  readonly variant?: 'basic' | 'full';
  /** 4, 6 or 8; 6 by default. */
  readonly piles?: number;
  /** The contents of a deck file. */
  readonly deck?: string | Uint8Array;
}

export type DealResult = (DealJson & { readonly status?: never }) | UnreadableJson;

const readDealOptions = readWith(
  fields({
    seed: z.coerce.string().optional(),
    variant: word(LEVEL_WORDS).optional(),
    piles: z
      .preprocess(String, word(vocabulary(PILE_COUNTS.map(String))))
      .transform(Number)
      .optional(),
  }),
);

/** Deals one round, as `los deal --json` does. */
export function dealRound({ deck: own, lang = 'en', ...options }: DealOptions = {}): DealResult {
  const read = readDealOptions(options);
  if (!read.ok) return badOptions(read.problems, lang);
  const { seed = newSeed(), variant: level = 'full', piles = USUAL_PILES } = read.value;
  const source = own === undefined ? undefined : inputText(own);
  const deck = source?.ok ? parsePlayableDeck(source.value.text, level, piles) : (source ?? ok(STANDARD_DECK));
  if (!deck.ok) return unreadableJson('deck', textDiagnostics(deck.problems, lang));
  return dealJson(seed, dealFromStock(freshStock(deck.value, level, seed), piles));
}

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
  return { status: 'unreadable', errors: textDiagnostics(problems, lang).map(diagnosticJson) };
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
export function losStandings(records: Inputs, options: ClubOptions): StandingsResult<number | null>;
export function losStandings(records: Inputs, options?: StandingsOptions): StandingsResult;
export function losStandings(records: Inputs, options: StandingsOptions = {}): StandingsResult<number | null> {
  const { lang = 'en' } = options;
  const entriesOf: InputLeague['entriesOf'] = (files, _, unreadable) =>
    files.flatMap((file) => {
      if (isOtherKind(file, LOS_FILES)) return [];
      const game = scoreRecord(file, lang);
      if (!game.ok) unreadable.push(unreadableJson(file.name, game.problems, metaOf(file)));
      return leagueEntry(file, game, false, lang);
    });
  return standingsResult({ kinds: LOS_FILES, clubSection: PLAIN_SECTION, entriesOf }, records, options);
}
