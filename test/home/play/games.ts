import { begin, play, stateOf } from '../../../src/engine/log.js';
import { ok, unwrap } from '../../../src/engine/result.js';
import { BOTS } from '../../../src/home/bots/bots.js';
import { afterNextTurn } from '../../../src/home/bots/driver.js';
import { STANDARD, standardSet } from '../../../src/home/content/sets.js';
import { readHomeJson } from '../../../src/home/formats/read-plan.js';
import { tileOf } from '../../../src/home/formats/tile.js';
import { HOME_RULES, seatsInTurn } from '../../../src/home/play/rulebook/rulebook.js';
import { newSave, readSave } from '../../../src/home/play/rulebook/save.js';
import { dealtSetup } from '../../../src/home/play/rulebook/setup.js';
import { LITERAL } from '../../../src/home/rules/house-rules.js';

const NAMES = ['Ann', 'Bob', 'Cyd', 'Dee', 'Eli', 'Fay'];

/** A game of the standard set at its start: people first, then bots. */
export function newLog({ people = 2, bots = 0, level = 'easy', ...rest } = {}) {
  const players = NAMES.slice(0, people + bots).map((name, seat) => ({ name, bot: seat < people ? undefined : level }));
  const terms = { variant: 'full', rules: LITERAL, seed: '1', isBox: false, isOpenDraft: false, seconds: undefined };
  return begin(HOME_RULES, unwrap(dealtSetup({ ...terms, set: standardSet(), ...rest }, players)));
}

export const timeOf = (log) => log.moves.at(-1)?.time ?? 0;
export const viewOf = (log, viewer = 'table') => HOME_RULES.viewFor(stateOf(log), viewer, timeOf(log));
export const housesOf = (log) => stateOf(log).players.map(({ house }) => house);

/** Who would move next at one laptop. */
export const seatOf = (log) => seatsInTurn(viewOf(log))[0];

const TABLE_MOVES = ['go-on', 'judge', 'reopen', 'hand-over', 'stop-clocks', 'hourglass'];

/** Unless the move says otherwise, it is made at once by whoever is next. */
const attempt = (log, move) =>
  play(HOME_RULES, log, [
    { by: TABLE_MOVES.includes(move.move) ? 'table' : (seatOf(log) ?? 0), time: timeOf(log), ...move },
  ]);

export const afterMoves = (log, ...moves) => moves.reduce((before, move) => unwrap(attempt(before, move)), log);

export const refusalOf = (log, move) => attempt(log, move).problems?.[0].refusal.code;

/** Plays every seat as a bot would, until the game reaches a phase. */
export function until(phase, start, bot = BOTS.easy) {
  let log = start;
  while (stateOf(log).phase !== phase) {
    const isOnTheClock = log.setup.seconds && stateOf(log).phase === 'building';
    log = afterNextTurn(isOnTheClock ? afterMoves(log, { move: 'begin' }) : log, () => bot);
  }
  return log;
}

export const saveOf = (log, more = {}) => ({
  ...newSave(log.setup, STANDARD, '2026-03-14'),
  log,
  time: timeOf(log),
  ...more,
});

/** A tile with bare walls, so that it fits anywhere. */
export const roomOf = (kind, width = 2, depth = 2) => unwrap(tileOf({ kind, size: { width, depth } }, 'spelled-out'));

export const JUDGED_FAMILY = [
  { role: 'mother', wishes: [{ form: 'judged', text: 'a view of the pond' }] },
  ...['father', 'son', 'aunt'].map((role) => ({ role, wishes: [] })),
];

export const readJson = (json, isDraft = false) =>
  readHomeJson(json, { player: 'Ann', isDraft, findSet: () => ok(STANDARD) });

export const reread = (json) => readSave(json, unwrap(readJson(json)));
