import * as z from 'zod';
import { itemAt } from '../../../engine/lists.js';
import { begin, type Logged, play, stateOf, TIME_UP, timeOf } from '../../../engine/log.js';
import { fail, ok, type Result, unwrap } from '../../../engine/result.js';
import { fieldOf, type JsonObject } from '../../../shared/json/parse.js';
import type { Problem } from '../../../shared/json/problems.js';
import { readWith } from '../../../shared/json/read.js';
import { extrasOf, fields, list, name, wholeNumber, word, yesOrNo } from '../../../shared/json/schema.js';
import { PLAY_KEYS, type Saved } from '../../../shared/play/save.js';
import type { HomeError, SetInUse } from '../../formats/problems.js';
import type { HomeFile } from '../../formats/read-plan.js';
import { STANDARD_SET } from '../../formats/set.js';
import { houseJson, plotOrCode, tableJson } from '../../formats/write-plan.js';
import type { AvailablePieces } from '../../rules/own-box.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Plan, plotSuits } from '../../rules/plan.js';
import { completed } from '../../solver/verdict.js';
import { nextQuestion } from './building.js';
import { mayHideWishes, withCode } from './draft.js';
import { LEVEL_WORDS, type LoggedFields, loggedFields, loggedIn, loggedJson, plotOrItsCode } from './move-format.js';
import type { Move } from './moves.js';
import { HOME_RULES, type Home, type HomeLog, seatsInTurn } from './rulebook.js';
import type { Seat, Setup } from './setup.js';
import { awaitedSeats, HOURGLASS_SECONDS, playerAt, type State } from './state.js';
import { viewFor } from './view.js';

// In a save of version 1 a move belongs to whoever's turn it was at the one laptop, and no move has a time. Each seat
// has only the seconds that it used in building.

type Moves = readonly Logged<Home>[];

/** A builder's clock runs for as long as it did, and stops. */
function spending(state: State, seat: number, seconds: number, time: number): Moves {
  const { bot, timeLeft } = playerAt(state, seat);
  if (state.phase !== 'building' || bot || timeLeft === null) return [];
  const end = time + Math.min(seconds * 1000, timeLeft);
  return [
    { by: 'table', time, move: 'begin', seat },
    end === time + timeLeft ? { ...TIME_UP, time: end } : { by: 'table', time: end, move: 'stop-clocks' },
  ];
}

function translated(typed: LoggedFields, log: HomeLog, seconds: readonly number[]): (Logged<Home> | undefined)[] {
  const [state, time] = [stateOf(log), timeOf(log)];
  const byTable = (more: Partial<LoggedFields>): Logged<Home> | undefined =>
    loggedIn({ ...typed, by: 'table', time, ...more });
  if (typed.move === 'reopen') return [byTable({ seat: typed.seat && typed.seat - 1 })];
  if (typed.move === 'judge') return [byTable({ seat: nextQuestion(state)?.seat, line: nextQuestion(state)?.line.id })];
  if (typed.move === 'go-on') {
    return [byTable({}), ...(state.phase === 'ready' ? [{ ...TIME_UP, time: time + HOURGLASS_SECONDS * 1000 }] : [])];
  }
  const [by] = seatsInTurn(viewFor(state, 'table', time));
  if (by === undefined) return [undefined];
  const spent = spending(state, by, itemAt(seconds, by), time);
  const before = typed.move === 'done' ? spent : spent.slice(0, playerAt(state, by).status === 'called' ? 1 : 0);
  return [...before, loggedIn({ ...typed, by, time: before.at(-1)?.time ?? time })];
}

/** Up to version 2 the sand hid the wishes by itself. */
function withWishesHidden(log: HomeLog): HomeLog {
  const hidden = { by: 'table', move: 'hide-wishes', time: timeOf(log) } as const;
  return mayHideWishes(stateOf(log)) ? unwrap(play(HOME_RULES, log, [hidden])) : log;
}

/** The same game in today's moves, or the index of the first old move that cannot be made. */
function migrated(setup: Setup, old: readonly LoggedFields[], seconds: readonly number[]): Result<HomeLog, number> {
  let log = begin(HOME_RULES, setup);
  const plays = (moves: readonly (Logged<Home> | undefined)[]): boolean => {
    const next = moves.every((move) => move !== undefined) ? play(HOME_RULES, log, moves) : undefined;
    if (next?.ok) log = withWishesHidden(next.value);
    return next?.ok === true;
  };
  const refused = old.findIndex((typed) => !plays(translated(typed, log, seconds)));
  if (refused >= 0) return fail(refused);
  for (const seat of awaitedSeats(stateOf(log)))
    plays(spending(stateOf(log), seat, itemAt(seconds, seat), timeOf(log)));
  return ok(log);
}

const VERSION = 3;

export const BUILDING_SECONDS = { min: 1, max: 86_400, isWhole: true };

/** A save is a table file with a `play` object. */
export interface Save extends Saved<Home> {
  readonly set: SetInUse;
  readonly date: string | null;
  readonly id: string | undefined;
  /** By seat, the tiles that were seen and then put back by an undo. No undo lowers it. */
  readonly takenBack: readonly number[];
  /** The file that the game was resumed from, whose `note` and the like are kept. */
  readonly source?: unknown;
}

export type SaveError =
  | { readonly code: 'not-a-save' }
  | { readonly code: 'newer-save' }
  | { readonly code: 'bad-seat' }
  | { readonly code: 'bad-move' }
  | { readonly code: 'save-edited' };

export type SaveProblem = Problem<HomeError | SaveError>;

const seatFields = fields({
  name,
  plot: plotOrItsCode,
  bot: word(LEVEL_WORDS).optional(),
  /** In version 1 only. */
  secondsUsed: wholeNumber(0).optional(),
  takenBack: wholeNumber(0).optional(),
});

export const PLAY_SCHEMA = fields({
  version: wholeNumber(1, VERSION),
  finished: yesOrNo,
  seed: z.string(),
  box: yesOrNo,
  openDraft: yesOrNo.optional(),
  seconds: wholeNumber(BUILDING_SECONDS.min, BUILDING_SECONDS.max).optional(),
  ...PLAY_KEYS,
  seats: list(seatFields, MIN_PLAYERS, MAX_PLAYERS),
  moves: list(loggedFields),
});

const readPlay = readWith<z.output<typeof PLAY_SCHEMA>, HomeError>(PLAY_SCHEMA);

/** A set of the user's own is spelled out in the save, which then needs no other file. */
export function newSave(setup: Setup, set: SetInUse, date: string | null, id?: string): Save {
  return {
    log: begin(HOME_RULES, setup),
    time: 0,
    lang: undefined,
    set: set.name === STANDARD_SET ? set : { ...set, name: undefined },
    date,
    id,
    takenBack: setup.seats.map(() => 0),
  };
}

/** Counts the tiles that people have seen and that these undone moves put back. */
export function afterUndo(save: Save, undone: readonly Move[]): Save {
  const isPerson = (seat: number): boolean => playerAt(stateOf(save.log), seat).bot === null;
  const taken = (seat: number): number => undone.filter(({ by, move }) => by === seat && move === 'take').length;
  return { ...save, takenBack: save.takenBack.map((count, seat) => count + (isPerson(seat) ? taken(seat) : 0)) };
}

export function saveJson({ log, time, lang, set, date, id, takenBack, source }: Save): JsonObject {
  const { seed, isBox, isOpenDraft, seconds, seats } = log.setup;
  const { players, phase } = stateOf(log);
  const plans = players.map(({ house }) => completed(house));
  const filed = fieldOf(source, 'houses');
  const play = {
    version: VERSION,
    finished: phase === 'over',
    seed,
    box: isBox,
    openDraft: isOpenDraft || undefined,
    seconds,
    lang,
    time,
    seats: seats.map(({ name, plot, bot }, seat) => ({
      name,
      plot: plotOrCode(plot, set),
      bot,
      takenBack: itemAt(takenBack, seat) || undefined,
    })),
    moves: log.moves.map(loggedJson),
  };
  return {
    ...tableJson(plans, { game: null, date, id, set }),
    ...extrasOf(source, 'game'),
    houses: plans.map((plan, seat) => ({ ...houseJson(plan, set), ...extrasOf(Array.isArray(filed) && filed[seat]) })),
    play,
  };
}

/** What the moves left open, the file had to fill in, and that is not compared. */
function agrees(replayed: Plan, filed: Plan, set: SetInUse): boolean {
  const comparable = {
    ...filed,
    doors: replayed.doors && filed.doors,
    entrance: replayed.entrance === null ? null : filed.entrance,
  };
  return JSON.stringify(houseJson(replayed, set)) === JSON.stringify(houseJson(comparable, set));
}

/** The game, or the index of the first move that cannot be made. */
function replayMoves(setup: Setup, typed: readonly LoggedFields[], version: number): Result<HomeLog, number> {
  const moves = typed.map(loggedIn);
  if (!moves.every((move) => move !== undefined)) return fail(moves.indexOf(undefined));
  const afterSand = version === 2 ? moves.findIndex(({ by }) => by === 'clock') + 1 : 0;
  const start = play(HOME_RULES, begin(HOME_RULES, setup), moves.slice(0, afterSand));
  const log = start.ok ? play(HOME_RULES, withWishesHidden(start.value), moves.slice(afterSand)) : start;
  return log.ok ? log : fail(itemAt(log.problems, 0).index + (start.ok ? afterSand : 0));
}

/** Rebuilds a game from its moves. A table that was edited to say something else is refused, never overwritten. */
export function readSave(
  source: unknown,
  { play: typed, houses, set, date, id }: HomeFile,
  kept?: () => AvailablePieces,
): Result<Save, SaveProblem> {
  if (typed === undefined) return fail({ code: 'not-a-save', path: [] });
  if (Number(fieldOf(typed, 'version')) > VERSION) return fail({ code: 'newer-save', path: ['play', 'version'] });
  const read = readPlay(typed, ['play']);
  if (!read.ok) return read;
  const play = read.value;
  const { seed, box: isBox, openDraft: isOpenDraft = false, seconds, lang, time = 0 } = play;
  const { variant, rules, family } = itemAt(houses, 0).plan;

  const seats = play.seats.map(({ name, plot: named, bot }, seat): Seat | undefined => {
    const plot = typeof named === 'string' ? withCode(set.contents().plots, named) : named;
    const { adjustments } = { ...houses[seat]?.plan };
    return plot && plotSuits(variant, plot) && !(bot && isBox) ? { name, plot, bot, adjustments } : undefined;
  });
  if (!seats.every((seat) => seat !== undefined))
    return fail({ code: 'bad-seat', path: ['play', 'seats', seats.indexOf(undefined)] });
  const setup = {
    variant,
    rules,
    seed,
    isBox,
    isOpenDraft,
    seconds,
    set: set.contents(),
    family,
    seats,
    kept: isBox ? kept?.() : undefined,
  };
  const used = play.seats.map(({ secondsUsed = 0 }) => secondsUsed);
  const log = play.version === 1 ? migrated(setup, play.moves, used) : replayMoves(setup, play.moves, play.version);
  if (!log.ok) return fail({ code: 'bad-move', path: ['play', 'moves', itemAt(log.problems, 0)] });

  const { players } = stateOf(log.value);
  const isSame =
    players.length === houses.length &&
    houses.every(({ plan }, seat) => agrees(itemAt(players, seat).house, plan, set));
  if (!isSame) return fail({ code: 'save-edited', path: ['houses'], onKey: true });
  const takenBack = play.seats.map(({ takenBack = 0 }) => takenBack);
  return ok({ log: log.value, time, lang, set, date, id, takenBack, source });
}
