import * as z from 'zod';
import { itemAt } from '../../engine/lists.js';
import { replay, stateOf } from '../../engine/log.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { fieldOf, type JsonObject } from '../../shared/json/parse.js';
import { readWith } from '../../shared/json/read.js';
import { coded, extrasOf, fields, list, wholeNumber, word, yesOrNo } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { PLAY_KEYS, type Saved } from '../../shared/play/save.js';
import type { Setup } from '../referee/match.js';
import { LOS_RULES, type LosGame } from '../referee/rulebook.js';
import type { Card } from '../rules/card.js';
import { MAX_PILES, PILE_COUNTS } from '../rules/dealing.js';
import type { Game } from '../rules/game.js';
import { FIRST_ROTATION, hasForcedBet, levelOf } from '../rules/rota.js';
import { cardCode, parseCard } from './card-code.js';
import { type LosFault, type LosProblem, MAX_DECK_CARDS } from './faults.js';
import { migrateV1, V1_MOVE_SCHEMA } from './first-moves.js';
import { moveJson } from './move-json.js';
import { LOGGED_SCHEMA } from './move-schema.js';
import { readRecord, recordJson } from './record.js';
import { checkDeck, parsePoem } from './text-files.js';
import { VARIANT_WORDS } from './variants.js';

const VERSION = 2;
const STANDARD_DECK_NAME = 'standard-1';

/** A save is a game record with a `play` object. */
export interface Save extends Saved<LosGame> {
  readonly isMirrored: boolean;
  readonly isSpeaking: boolean;
  /** The record's `date`, and what the user added to the file, such as a `note`. */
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

const readV1Play = readWith<V1Play, LosFault>(V1_PLAY_SCHEMA);
const readPlay = readWith<Play, LosFault>(PLAY_SCHEMA);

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
    moves: log.moves.map(moveJson),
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
    extras: extrasOf(json, 'date'),
  });
}
