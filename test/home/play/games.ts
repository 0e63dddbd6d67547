import { begin, play, stateOf } from '../../../src/engine/moves.js';
import { ok, unwrap } from '../../../src/engine/result.js';
import { afterBotTurn, BOTS } from '../../../src/home/bots/bots.js';
import { STANDARD, standardSet } from '../../../src/home/content/sets.js';
import { readSave } from '../../../src/home/formats/play/save.js';
import { readHomeJson } from '../../../src/home/formats/read-plan.js';
import { tileOf } from '../../../src/home/formats/tile-format.js';
import { drawFamily, drawPlots } from '../../../src/home/rules/dealing.js';
import { GAME_RULES } from '../../../src/home/rules/play/course.js';

const NAMES = ['Ann', 'Bob', 'Cyd', 'Dee', 'Eli', 'Fay'];

/** A game of the standard set at its start: people first, then easy bots. */
export function newLog({ variant = 'full', seed = '1', people = 2, bots = 0, ...rest } = {}) {
  const set = standardSet();
  const seats = unwrap(drawPlots(set, variant, people + bots, seed)).map((plot, seat) => ({
    name: NAMES[seat],
    plot,
    bot: seat < people ? undefined : 'easy',
  }));
  const family = unwrap(drawFamily(set, seed));
  return begin(GAME_RULES, {
    variant,
    seed,
    isBox: false,
    seconds: undefined,
    tiles: set.tiles,
    family,
    seats,
    ...rest,
  });
}

export const afterMoves = (log, ...moves) =>
  moves.reduce((before, move) => unwrap(play(GAME_RULES, before, move)), log);

export const refusalOf = (log, move) => play(GAME_RULES, log, move).problems?.[0].code;

/** Plays every seat as a bot would, until the game reaches a phase. */
export function until(phase, start, bot = BOTS.easy) {
  let log = start;
  while (stateOf(log).phase !== phase) {
    const isTables = ['family', 'paper', 'last-builder'].includes(stateOf(log).phase);
    log = isTables ? afterMoves(log, { move: 'go-on' }) : afterBotTurn(log, bot);
  }
  return log;
}

export function saveOf(log, more = {}) {
  const zeros = log.setup.seats.map(() => 0);
  return { log, set: STANDARD, timeUsed: zeros, takenBack: zeros, ...more };
}

/** A tile with bare walls, so that it fits anywhere. */
export const roomOf = (kind, width = 2, depth = 2) => unwrap(tileOf({ kind, size: { width, depth } }, 'spelled-out'));

export const JUDGED_FAMILY = [
  { role: 'mother', wishes: [{ form: 'judged', text: 'a view of the pond' }] },
  ...['father', 'son', 'aunt'].map((role) => ({ role, wishes: [] })),
];

export const readJson = (json, isDraft = false) =>
  readHomeJson(json, { player: 'Ann', isDraft, findSet: () => ok(STANDARD) });

export const reread = (json) => readSave(json, unwrap(readJson(json)));
