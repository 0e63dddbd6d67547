import * as z from 'zod';
import { fieldOf, type JsonObject } from '../../common/formats/json.js';
import { readWith } from '../../common/formats/read-with.js';
import { coded, extrasOf, fields, list, name, wholeNumber, word, yesOrNo } from '../../common/formats/schema.js';
import { vocabulary } from '../../common/formats/vocabulary.js';
import { itemAt } from '../../engine/lists.js';
import { replay, stateOf } from '../../engine/moves.js';
import type { Path } from '../../engine/problems.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { MATCH, type MatchLog, type Move } from '../referee/match.js';
import type { Card } from '../rules/card.js';
import { MAX_PILES, PILE_COUNTS } from '../rules/dealing.js';
import { type Game, levelOf } from '../rules/game.js';
import { cardCode, parseCard } from './card-code.js';
import { type LosFault, type LosProblem, MAX_DECK_CARDS } from './faults.js';
import { findPlayer } from './players.js';
import { parsePose, poseCode } from './pose-code.js';
import { readRecord, recordJson } from './record.js';
import { checkDeck, parsePoem } from './text-files.js';
import { LEVEL_WORDS, VARIANT_WORDS } from './variants.js';

const VERSION = 1;
const STANDARD_DECK_NAME = 'standard-1';

/** How a table likes to play. None of it changes the game. */
export interface Habits {
  /** Milliseconds a line. */
  readonly pace: number;
  /** Undefined for our own, which follows the language. */
  readonly poem: readonly string[] | undefined;
  readonly isMirrored: boolean;
  readonly isSpeaking: boolean;
}

/** A save is a game record with a `play` object. */
export interface Save {
  readonly log: MatchLog;
  readonly habits: Habits;
  /** What the user added to the file, such as a `note`. */
  readonly extras: JsonObject;
}

const MOVE_SCHEMA = fields({
  move: word(vocabulary(['bet', 'deal', 'card', 'pose', 'next', 'level', 'correct'])),
  round: wholeNumber(1).optional(),
  player: name.optional(),
  card: coded(parseCard).optional(),
  pose: coded(parsePose).optional(),
  level: word(LEVEL_WORDS).optional(),
});

const PLAY_SCHEMA = fields({
  version: wholeNumber(VERSION, VERSION),
  variant: word(VARIANT_WORDS),
  piles: wholeNumber(),
  box: yesOrNo,
  seed: z.string(),
  deck: z.union([word(vocabulary([STANDARD_DECK_NAME])), list(coded(parseCard), 1, MAX_DECK_CARDS)]),
  poem: list(z.string(), 1, MAX_PILES).optional(),
  paceMs: wholeNumber(0),
  mirror: yesOrNo,
  speak: yesOrNo,
  moves: list(MOVE_SCHEMA),
});

const readPlay = readWith<z.output<typeof PLAY_SCHEMA>, LosFault>(PLAY_SCHEMA);

function moveJson(move: Move, players: readonly string[]): JsonObject {
  return {
    ...move,
    ...('round' in move && { round: move.round + 1 }),
    ...('player' in move && { player: itemAt(players, move.player) }),
    ...('card' in move && { card: cardCode(move.card) }),
    ...('pose' in move && { pose: poseCode(move.pose) }),
  };
}

function moveOf(typed: z.output<typeof MOVE_SCHEMA>, players: readonly string[]): Move | undefined {
  const { move, round, card, pose, level } = typed;
  const found = findPlayer(players, typed.player ?? '');
  if (move === 'deal' || move === 'next') return { move };
  if (move === 'card') return card && { move, card };
  if (move === 'pose') return pose && { move, pose };
  if (move === 'level') return level && { move, level };
  if (!found.ok) return undefined;
  if (move === 'bet') return { move, player: found.value };
  return round && pose ? { move, round: round - 1, player: found.value, pose } : undefined;
}

export function saveJson({ log, habits, extras }: Save, standardDeck: readonly Card[]): JsonObject {
  const { variant, piles, isBox, seed, deck, players } = log.setup;
  const play = {
    version: VERSION,
    variant,
    piles,
    box: isBox,
    seed,
    deck: deck === standardDeck ? STANDARD_DECK_NAME : deck.map(cardCode),
    poem: habits.poem,
    paceMs: habits.pace,
    mirror: habits.isMirrored,
    speak: habits.isSpeaking,
    moves: log.moves.map((move) => moveJson(move, players)),
  };
  return { ...recordJson(stateOf(log).game), ...extras, play };
}

function refusedAt(path: Path, { problems }: { readonly problems: readonly LosProblem[] }): Result<never, LosProblem> {
  return fail(...problems.map((problem) => ({ ...problem, path: ['play', ...path] })));
}

function logOf(
  game: Game,
  play: z.output<typeof PLAY_SCHEMA>,
  standardDeck: readonly Card[],
): Result<MatchLog, LosProblem> {
  const piles = PILE_COUNTS.find((count) => count === play.piles);
  if (piles === undefined) {
    return fail({
      code: 'unknown-word',
      typed: String(play.piles),
      known: PILE_COUNTS.map(String),
      path: ['play', 'piles'],
    });
  }
  const { rounds: _, ...seated } = game;
  const table = { ...seated, variant: play.variant };
  const deck = checkDeck(typeof play.deck === 'string' ? standardDeck : play.deck, levelOf(table, 0), piles);
  if (!deck.ok) return refusedAt(['deck'], deck);
  const moves = play.moves.map((typed) => moveOf(typed, game.players));
  const badMove = (index: number): Result<never, LosProblem> =>
    fail({ code: 'bad-move', path: ['play', 'moves', index] });
  if (!moves.every((move) => move !== undefined)) return badMove(moves.indexOf(undefined));
  const log = replay(MATCH, { ...table, piles, isBox: play.box, seed: play.seed, deck: deck.value }, moves);
  return log.ok ? log : badMove(itemAt(log.problems, 0).index);
}

/** Rebuilds a game from its moves. A record that was edited to say something else is refused, never overwritten. */
export function readSave(json: unknown, standardDeck: readonly Card[]): Result<Save, LosProblem> {
  const game = readRecord(json);
  if (!game.ok) return game;
  const typed = fieldOf(json, 'play');
  if (typed === undefined) return fail({ code: 'not-a-save', path: [] });
  if (Number(fieldOf(typed, 'version')) > VERSION) return fail({ code: 'newer-save', path: ['play', 'version'] });
  const play = readPlay(typed, ['play']);
  if (!play.ok) return play;
  const log = logOf(game.value, play.value, standardDeck);
  if (!log.ok) return log;
  if (JSON.stringify(recordJson(stateOf(log.value).game)) !== JSON.stringify(recordJson(game.value))) {
    return fail({ code: 'save-edited', path: ['rounds'] });
  }
  const { paceMs: pace, mirror: isMirrored, speak: isSpeaking, piles } = play.value;
  const poem = play.value.poem ? parsePoem(play.value.poem.join('\n'), piles) : ok(undefined);
  if (!poem.ok) return refusedAt(['poem'], poem);

  return ok({ log: log.value, habits: { pace, poem: poem.value, isMirrored, isSpeaking }, extras: extrasOf(json) });
}
