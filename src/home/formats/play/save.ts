import * as z from 'zod';
import type { Problem } from '../../../common/formats/faults.js';
import { fieldOf, type JsonObject } from '../../../common/formats/json.js';
import { readWith } from '../../../common/formats/read-with.js';
import { extrasOf, fields, list, name, wholeNumber, word, yesOrNo } from '../../../common/formats/schema.js';
import { vocabulary } from '../../../common/formats/vocabulary.js';
import { itemAt } from '../../../engine/lists.js';
import { replay, stateOf } from '../../../engine/moves.js';
import { fail, ok, type Result } from '../../../engine/result.js';
import { completed } from '../../referee/work-in-progress.js';
import { MAX_PLAYERS, MIN_PLAYERS, type Plan } from '../../rules/plan.js';
import { GAME_RULES, type GameLog } from '../../rules/play/course.js';
import { BOT_LEVELS, type Seat } from '../../rules/play/game.js';
import type { HomeFault } from '../faults.js';
import type { HomeFile } from '../read-plan.js';
import type { SetInUse } from '../reading.js';
import { houseJson, plotOrCode, tableJson } from '../write-plan.js';
import { moveFields, moveJson, moveOf, plotOf, plotOrItsCode } from './moves.js';

const VERSION = 1;

export const BUILDING_SECONDS = { min: 1, max: 86_400, isWhole: true };
export const LEVEL_WORDS = vocabulary(BOT_LEVELS, { easy: ['lehká', 'snadná'], strong: ['silná', 'těžká'] });

/** What no undo takes back, by seat. */
export interface Tally {
  /** Of the time limit, in milliseconds. */
  readonly timeUsed: readonly number[];
  /** Tiles that were seen and then put back by an undo. */
  readonly takenBack: readonly number[];
}

/** A save is a table file with a `play` object. */
export interface Save extends Tally {
  readonly log: GameLog;
  readonly set: SetInUse;
  /** The file that the game was resumed from, whose `note` and the like are kept. */
  readonly source?: unknown;
}

export type SaveFault =
  | { readonly code: 'not-a-save' }
  | { readonly code: 'newer-save' }
  | { readonly code: 'bad-seat' }
  | { readonly code: 'bad-move' }
  | { readonly code: 'save-edited' };

export type SaveProblem = Problem<HomeFault | SaveFault>;

const seatFields = fields({
  name,
  plot: plotOrItsCode,
  bot: word(LEVEL_WORDS).optional(),
  secondsUsed: wholeNumber(0).optional(),
  takenBack: wholeNumber(0).optional(),
});

const playFields = fields({
  version: wholeNumber(VERSION, VERSION),
  finished: yesOrNo,
  seed: z.string(),
  box: yesOrNo,
  seconds: wholeNumber(BUILDING_SECONDS.min, BUILDING_SECONDS.max).optional(),
  seats: list(seatFields, MIN_PLAYERS, MAX_PLAYERS),
  moves: list(moveFields),
});

const readPlay = readWith<z.output<typeof playFields>, HomeFault>(playFields);

export function saveJson({ log, set, timeUsed, takenBack, source }: Save): JsonObject {
  const { seed, isBox, seconds, seats } = log.setup;
  const { houses, phase } = stateOf(log);
  const plans = houses.map(completed);
  const filed = fieldOf(source, 'houses');
  const play = {
    version: VERSION,
    finished: phase === 'over',
    seed,
    box: isBox,
    seconds,
    seats: seats.map(({ name, plot, bot }, seat) => ({
      name,
      plot: plotOrCode(plot, set),
      bot,
      secondsUsed: Math.floor(itemAt(timeUsed, seat) / 1000) || undefined,
      takenBack: itemAt(takenBack, seat) || undefined,
    })),
    moves: log.moves.map((move) => moveJson(move, set)),
  };
  return {
    ...tableJson(plans, { game: null, set }),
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

/** Rebuilds a game from its moves. A table that was edited to say something else is refused, never overwritten. */
export function readSave(source: unknown, { play: typed, houses, set }: HomeFile): Result<Save, SaveProblem> {
  if (typed === undefined) return fail({ code: 'not-a-save', path: [] });
  if (Number(fieldOf(typed, 'version')) > VERSION) return fail({ code: 'newer-save', path: ['play', 'version'] });
  const play = readPlay(typed, ['play']);
  if (!play.ok) return play;
  const { seed, box: isBox, seconds } = play.value;
  const { variant, family } = itemAt(houses, 0).plan;

  const seats = play.value.seats.map(({ name, plot: typedPlot, bot }): Seat | undefined => {
    const plot = plotOf(typedPlot, set);
    return plot && (variant === 'full' || plot.hall) && !(bot && isBox) ? { name, plot, bot } : undefined;
  });
  if (!seats.every((seat) => seat !== undefined))
    return fail({ code: 'bad-seat', path: ['play', 'seats', seats.indexOf(undefined)] });
  const moves = play.value.moves.map((move) => moveOf(move, set));
  const badMove = (index: number): Result<never, SaveProblem> =>
    fail({ code: 'bad-move', path: ['play', 'moves', index] });
  if (!moves.every((move) => move !== undefined)) return badMove(moves.indexOf(undefined));
  const log = replay(GAME_RULES, { variant, seed, isBox, seconds, tiles: set.contents().tiles, family, seats }, moves);
  if (!log.ok) return badMove(itemAt(log.problems, 0).index);

  const replayed = stateOf(log.value).houses;
  const isSame =
    replayed.length === houses.length && houses.every(({ plan }, seat) => agrees(itemAt(replayed, seat), plan, set));
  if (!isSame) return fail({ code: 'save-edited', path: ['houses'], onKey: true });
  const timeUsed = play.value.seats.map(({ secondsUsed = 0 }) => secondsUsed * 1000);
  return ok({
    log: log.value,
    set,
    timeUsed,
    takenBack: play.value.seats.map(({ takenBack = 0 }) => takenBack),
    source,
  });
}
