import * as z from 'zod';
import { itemAt } from '../../engine/lists.js';
import { begin, type Log, type Logged, play, replay, stateOf, TIME_UP } from '../../engine/log.js';
import { fail, ok, type Result, unwrap } from '../../engine/result.js';
import { fieldOf, type JsonObject } from '../../shared/json/parse.js';
import { readWith } from '../../shared/json/read.js';
import {
  coded,
  extrasOf,
  fields,
  list,
  name,
  valueOrIssues,
  wholeNumber,
  word,
  yesOrNo,
} from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { convertedOnce } from '../../shared/json/write.js';
import { gameTime, PLAY_KEYS, type Saved } from '../../shared/play/save.js';
import { cardCode, LEVEL_WORDS, parseCard, parsePose, VARIANT_WORDS } from '../formats/codes.js';
import { findPlayer } from '../formats/entries.js';
import { type LosError, type LosProblem, MAX_DECK_CARDS } from '../formats/problems.js';
import { readRecord, recordJson } from '../formats/record.js';
import { checkDeck, parsePoem } from '../formats/text-files.js';
import type { Card } from '../rules/card.js';
import { MAX_PILES, PILE_COUNTS } from '../rules/dealing.js';
import type { Game } from '../rules/game.js';
import { FIRST_ROTATION, hasForcedBet, levelOf } from '../rules/table.js';
import type { Match, Setup } from './match.js';
import { type Action, MOVES, type Move, type MoveFields, type MoveName } from './moves.js';
import { LOS_RULES, type LosGame, moveJson } from './rulebook.js';

const count = wholeNumber(0).optional();

const FIELD_SCHEMAS: { readonly [Field in keyof MoveFields]: z.ZodOptional<z.ZodType<MoveFields[Field]>> } = {
  round: count,
  player: count,
  pile: count,
  page: count,
  pace: count,
  name: name.optional(),
  card: coded(parseCard).optional(),
  pose: coded(parsePose).optional(),
  level: word(LEVEL_WORDS).optional(),
};

const MOVE_KEYS = {
  by: word(vocabulary(['table', TIME_UP.by])),
  move: word(vocabulary([...(Object.keys(MOVES) as MoveName[]), TIME_UP.move])),
  ...FIELD_SCHEMAS,
};

const MOVE_FIELDS = fields(MOVE_KEYS);

function moveOf(typed: z.output<typeof MOVE_FIELDS>): Result<Move, LosProblem> {
  const { by, move } = typed;
  if (by === TIME_UP.by || move === TIME_UP.move) return fail({ code: 'bad-move' });
  const details = MOVES[move].fields.map((key) => [key, typed[key]]);
  if (details.some(([, value]) => value === undefined)) return fail({ code: 'bad-move' });
  return ok({ by, move, ...Object.fromEntries(details) });
}

/** A move as a phone sends it. Whether it may be made is for the rules to say. */
export const MOVE_SCHEMA: z.ZodType<Move> = MOVE_FIELDS.transform((typed, context) =>
  valueOrIssues(moveOf(typed), context),
);

/** The same move as a save holds it, or else the clock's. */
const LOGGED_SCHEMA: z.ZodType<Logged<LosGame>> = fields({ ...MOVE_KEYS, time: gameTime }).transform(
  (typed, context) => {
    const isTimeUp = typed.by === TIME_UP.by && typed.move === TIME_UP.move;
    return { ...(isTimeUp ? TIME_UP : valueOrIssues(moveOf(typed), context)), time: typed.time };
  },
);

// Saves of version 1. Their moves have no actor and no time, and a pose or a card goes to the next free place.

const V1_MOVE_SCHEMA = fields({
  move: word(vocabulary(['bet', 'deal', 'card', 'pose', 'next', 'level', 'correct'])),
  round: wholeNumber(1).optional(),
  player: name.optional(),
  card: coded(parseCard).optional(),
  pose: coded(parsePose).optional(),
  level: word(LEVEL_WORDS).optional(),
});

type V1Move = z.output<typeof V1_MOVE_SCHEMA>;

function actionOf({ move, card, pose, level, ...typed }: V1Move, match: Match): Action | undefined {
  const { round, lineup, poses, cards, game } = match;
  if (move === 'deal') return { move: 'start' };
  if (move === 'next') return { move };
  if (move === 'level') return level && { move, level };
  if (move === 'card') return card && { move, round, pile: cards.indexOf(null), card };
  if (move === 'pose') return pose && { move, round, player: lineup.order[poses.indexOf(null)] ?? -1, pose };
  const found = findPlayer(game.players, typed.player ?? '');
  if (!found.ok) return undefined;
  if (move === 'bet') return { move, player: found.value };
  return typed.round && pose ? { move: 'pose', round: typed.round - 1, player: found.value, pose } : undefined;
}

/** The same game in today's moves, or the index of the first move that cannot be made. */
function migrateV1(setup: Setup, moves: readonly V1Move[]): Result<Log<LosGame>, { readonly index: number }> {
  let [log, time] = [begin(LOS_RULES, setup), 0];
  for (const [index, typed] of moves.entries()) {
    const action = actionOf(typed, stateOf(log));
    const next = action && play(LOS_RULES, log, [{ ...action, by: 'table', time }]);
    if (!next?.ok) return fail({ index });
    log = next.value;
    // A deal was saved only once it had been read to its bang.
    const bang = LOS_RULES.deadline(stateOf(log));
    if (bang !== undefined) [log, time] = [unwrap(play(LOS_RULES, log, [{ ...TIME_UP, time: bang }])), bang];
  }
  return ok(log);
}

const VERSION = 2;
const STANDARD_DECK_NAME = 'standard-1';

/** A save is a game record with a `play` object. */
export interface Save extends Saved<LosGame> {
  readonly isMirrored: boolean;
  readonly isSpeaking: boolean;
  /** The record's `date` and `id`, and what the user added to the file, such as a `note`. */
  readonly extras: JsonObject;
}

const SETUP_KEYS = {
  version: wholeNumber(1, VERSION),
  variant: word(VARIANT_WORDS),
  piles: wholeNumber(),
  box: yesOrNo,
  seed: z.string(),
  deck: z.union([word(vocabulary([STANDARD_DECK_NAME])), list(coded(parseCard), 1, MAX_DECK_CARDS)]),
  poem: list(z.string(), 1, MAX_PILES).optional(),
  paceMs: wholeNumber(0),
  mirror: yesOrNo,
  speak: yesOrNo,
};

export const V1_PLAY_SCHEMA = fields({ ...SETUP_KEYS, moves: list(V1_MOVE_SCHEMA) });
export const PLAY_SCHEMA = fields({
  ...SETUP_KEYS,
  ...PLAY_KEYS,
  narrator: yesOrNo,
  lesson: yesOrNo,
  moves: list(LOGGED_SCHEMA),
});

type V1Play = z.output<typeof V1_PLAY_SCHEMA>;
type Play = z.output<typeof PLAY_SCHEMA>;

const readV1Play = readWith<V1Play, LosError>(V1_PLAY_SCHEMA);
const readPlay = readWith<Play, LosError>(PLAY_SCHEMA);

const loggedJson = convertedOnce(moveJson);

export function saveJson(
  { log, time, lang, isMirrored, isSpeaking, extras }: Save,
  standardDeck: readonly Card[],
): JsonObject {
  const { variant, hasNarrator, piles, isBox, seed, deck, poem, pace, hasLesson } = log.setup;
  const play = {
    version: VERSION,
    lang,
    variant,
    narrator: hasNarrator,
    piles,
    box: isBox,
    seed,
    deck: deck === standardDeck ? STANDARD_DECK_NAME : deck.map(cardCode),
    poem: poem ?? undefined,
    paceMs: pace,
    lesson: hasLesson,
    mirror: isMirrored,
    speak: isSpeaking,
    time,
    moves: log.moves.map(loggedJson),
  };
  const { rounds, next, ended, ...table } = recordJson(stateOf(log).game);
  return { ...table, ...extras, rounds, next, ended, play };
}

function refusedAt(key: string, { problems }: { readonly problems: readonly LosProblem[] }): Result<never, LosProblem> {
  return fail(...problems.map((problem) => ({ ...problem, path: ['play', key] })));
}

function setupOf(game: Game, play: Play | V1Play, standardDeck: readonly Card[]): Result<Setup, LosProblem> {
  const piles = PILE_COUNTS.find((count) => count === play.piles);
  if (piles === undefined) {
    const known = PILE_COUNTS.map(String);
    return fail({ code: 'unknown-word', typed: String(play.piles), known, path: ['play', 'piles'] });
  }
  const { turns, start } = game;
  const { narrator: hasNarrator, lesson: hasLesson } = { narrator: game.hasNarrator, lesson: false, ...play };
  const table = { players: game.players.slice(0, start.length), variant: play.variant, turns, hasNarrator, start };
  const deck = checkDeck(
    typeof play.deck === 'string' ? standardDeck : play.deck,
    levelOf(table, FIRST_ROTATION),
    piles,
  );
  if (!deck.ok) return refusedAt('deck', deck);
  const poem = play.poem ? parsePoem(play.poem.join('\n'), piles) : ok(null);
  if (!poem.ok) return refusedAt('poem', poem);
  const dealing = { piles, isBox: play.box, seed: play.seed, deck: deck.value, poem: poem.value, pace: play.paceMs };
  return ok({ ...table, ...dealing, hasForcedBet: hasForcedBet(game), hasLesson });
}

/** Rebuilds a game from its moves. A record that was edited to say something else is refused, never overwritten. */
export function readSave(json: unknown, standardDeck: readonly Card[]): Result<Save, LosProblem> {
  const game = readRecord(json);
  if (!game.ok) return game;
  const typed = fieldOf(json, 'play');
  if (typed === undefined) return fail({ code: 'not-a-save', path: [] });
  const version = Number(fieldOf(typed, 'version'));
  if (version > VERSION) return fail({ code: 'newer-save', path: ['play', 'version'] });
  const read = version === 1 ? readV1Play(typed, ['play']) : readPlay(typed, ['play']);
  if (!read.ok) return read;
  const play = read.value;
  const setup = setupOf(game.value, play, standardDeck);
  if (!setup.ok) return setup;
  const log = 'lesson' in play ? replay(LOS_RULES, setup.value, play.moves) : migrateV1(setup.value, play.moves);
  if (!log.ok) return fail({ code: 'bad-move', path: ['play', 'moves', itemAt(log.problems, 0).index] });
  if (JSON.stringify(recordJson(stateOf(log.value).game)) !== JSON.stringify(recordJson(game.value))) {
    return fail({ code: 'save-edited', path: ['rounds'] });
  }
  const { lang, time = 0 } = { lang: undefined, time: undefined, ...play };
  return ok({
    log: log.value,
    time,
    lang,
    isMirrored: play.mirror,
    isSpeaking: play.speak,
    extras: extrasOf(json, 'date', 'id'),
  });
}
