import * as z from 'zod';
import { itemAt, range } from '../../engine/lists.js';
import { fail, ok, okUnless, type Path, type Result } from '../../engine/result.js';
import { dateKey } from '../../shared/json/date.js';
import { kindOfFile } from '../../shared/json/file.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { readWith } from '../../shared/json/read.js';
import {
  ANY_FILE_KEYS,
  coded,
  dictionary,
  fields,
  freeObject,
  idKey,
  list,
  name,
  wholeNumber,
  word,
  yesOrNo,
} from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { MAX_PILES } from '../rules/dealing.js';
import type { Game, Round } from '../rules/game.js';
import type { Pose } from '../rules/pose.js';
import {
  type Attendance,
  afterJoining,
  afterLeaving,
  FIRST_ROTATION,
  isPlayable,
  type Lineup,
  lineupOf,
  MAX_NAMES,
  MAX_PLAYERS,
  MAX_TURNS,
  MIN_PLAYERS,
  rotationAfter,
  roundsLeft,
  scheduleOf,
  type Table,
  USUAL_TURNS,
} from '../rules/table.js';
import { LONGEST_GAP, START, spacesOf, type Trail } from '../rules/trail.js';
import { cardsCode, parseCard, parsePose, parseTops, poseCode, VARIANT_WORDS } from './codes.js';
import { checkPlayers, findPlayer } from './entries.js';
import { LOS_FILES } from './file-kinds.js';
import type { LosError, LosProblem } from './problems.js';

const RECORD_FORMAT = 'los-game/1';

export const FIGURES_SCHEMA = fields({
  moose: wholeNumber().optional().describe('The space of the moose.'),
  rabbit: wholeNumber().optional().describe('The space of the rabbit.'),
});

const CHANGE_KEYS = {
  leave: list(name, 0, MAX_NAMES).optional().describe('Those who are out from this round on.'),
  join: list(name, 0, MAX_NAMES)
    .optional()
    .describe('Those who are in from this round on: newcomers, or players who are back.'),
};

const CHANGES_SCHEMA = fields(CHANGE_KEYS);

export const CARDS_SCHEMA = z
  .union([coded(parseTops), list(coded(parseCard), 1, MAX_PILES)])
  .describe('The tops of the piles, as a list or as one text: "BU/_:+3 xD/xD:+1 MOOSE:x2 HUNTER".');

const ROUND_SCHEMA = fields({
  ...CHANGE_KEYS,
  bet: name.optional().describe('The player on whom the narrator bet. Left out when nobody narrates.'),
  cards: CARDS_SCHEMA,
  poses: dictionary(coded(parsePose)).describe(
    'The pose of everyone present but the narrator: "BU/CD", "ST/FS+T" or "bush".',
  ),
});

export const RECORD_SCHEMA = fields({
  format: word(vocabulary([RECORD_FORMAT] as const))
    .optional()
    .describe(`The version of this format; ${RECORD_FORMAT} when left out.`),
  players: list(name)
    .meta({ minItems: MIN_PLAYERS, maxItems: MAX_PLAYERS })
    .describe('Those who begin, in the order in which they narrate.'),
  date: dateKey,
  id: idKey,
  variant: word(VARIANT_WORDS)
    .optional()
    .describe('full (the default), basic, or first: basic until everyone has narrated once.'),
  turns: wholeNumber(1, MAX_TURNS).optional().describe('How often each player narrates; 2 when left out.'),
  narrator: yesOrNo.optional().describe('false for the house rule in which everyone poses and nobody bets.'),
  start: dictionary(FIGURES_SCHEMA).optional().describe('Where figures begin, by player. The others start on 5.'),
  rounds: list(ROUND_SCHEMA).describe('The rounds played so far.'),
  next: CHANGES_SCHEMA.optional().describe('Who has come or gone since the last round.'),
  ended: yesOrNo.optional().describe('true if the table chose to stop before everyone had had their turns.'),
  play: freeObject.optional().describe('What `los play` needs to resume the game.'),
  ...ANY_FILE_KEYS,
});

/** A record whose values are read but not yet checked against each other. */
export type RecordFields = z.output<typeof RECORD_SCHEMA>;
type ChangeFields = z.output<typeof CHANGES_SCHEMA>;
export type RoundFields = z.output<typeof ROUND_SCHEMA>;

/** Everyone who ever came, those who are there at the end, and those who were there in each round. */
export interface AttendanceByRound extends Attendance {
  readonly byRound: readonly (readonly number[])[];
}

function leaving(attendance: Attendance, name: string): Result<Attendance, LosProblem> {
  const player = findPlayer(attendance.players, name);
  return player.ok ? afterLeaving(attendance, player.value) : player;
}

function changed(before: Attendance, changes: ChangeFields, path: Path): Result<Attendance, LosProblem> {
  let attendance = before;
  for (const [key, change] of [
    ['leave', leaving],
    ['join', afterJoining],
  ] as const) {
    for (const [index, name] of (changes[key] ?? []).entries()) {
      const next = change(attendance, name);
      if (!next.ok) return fail({ ...itemAt<LosProblem>(next.problems, 0), path: [...path, key, index] });
      attendance = next.value;
    }
  }
  return isPlayable(attendance)
    ? ok(attendance)
    : fail({ code: 'player-count', found: attendance.present.length, path });
}

/** Stops at the first problem, since every later round depends on who is there. */
function readAttendance({ players, rounds, next }: RecordFields): Result<AttendanceByRound, LosProblem> {
  let attendance: Attendance = { players, present: range(players.length) };
  const byRound: (readonly number[])[] = [];
  for (const [index, round] of rounds.entries()) {
    const now = changed(attendance, round, ['rounds', index]);
    if (!now.ok) return now;
    attendance = now.value;
    byRound.push(attendance.present);
  }
  const last = next === undefined ? ok(attendance) : changed(attendance, next, ['next']);
  return last.ok ? ok({ ...last.value, byRound }) : last;
}

function changesJson(players: readonly string[], before: readonly number[], after: readonly number[]): JsonObject {
  const onlyIn = (these: readonly number[], those: readonly number[]): string[] =>
    these.filter((player) => !those.includes(player)).map((player) => itemAt(players, player));
  const [leave, join] = [onlyIn(before, after), onlyIn(after, before)];
  return { ...(leave.length > 0 && { leave }), ...(join.length > 0 && { join }) };
}

const readFields = readWith<RecordFields, LosError>(RECORD_SCHEMA);

/** Values by player's name as values by player. A stranger's name is a problem. */
export function byPlayer<Value>(
  players: readonly string[],
  named: ReadonlyMap<string, Value>,
  path: Path,
  problems: LosProblem[],
): Map<number, Value> {
  const values = new Map<number, Value>();
  for (const [name, value] of named) {
    const player = findPlayer(players, name);
    if (player.ok) values.set(player.value, value);
    else problems.push({ ...itemAt(player.problems, 0), path: [...path, name], onKey: true });
  }
  return values;
}

function startOf({ players, start = new Map() }: RecordFields, problems: LosProblem[]): Trail {
  const given = byPlayer(players, start, ['start'], problems);
  const trail = players.map((_, player) => {
    const { moose = START.moose, rabbit = START.rabbit } = given.get(player) ?? {};
    return { moose, rabbit };
  });
  const [rear, front] = [Math.min(...spacesOf(trail)), Math.max(...spacesOf(trail))];
  if (front - rear > LONGEST_GAP) problems.push({ code: 'start-too-wide', rear, front, path: ['start'] });
  return trail;
}

function betOf(
  { players }: Table,
  lineup: Lineup,
  bet: string | undefined,
  path: Path,
  problems: LosProblem[],
): number | null {
  const { narrator, present } = lineup;
  const refuse = (error: LosProblem): null => {
    problems.push({ ...error, path });
    return null;
  };
  if (narrator === null) return bet === undefined ? null : refuse({ code: 'bet-without-narrator' });
  const name = itemAt(players, narrator);
  if (bet === undefined) return refuse({ code: 'missing-bet', name });
  const player = findPlayer(players, bet);
  if (!player.ok) return refuse(itemAt(player.problems, 0));
  if (!present.includes(player.value)) return refuse({ code: 'player-out', name: bet });
  return player.value === narrator ? refuse({ code: 'bet-on-self', name }) : player.value;
}

function posesOf(
  { players }: Table,
  lineup: Lineup,
  named: RoundFields['poses'],
  path: Path,
  problems: LosProblem[],
): Pose[] {
  const strangers: LosProblem[] = [];
  const poses = byPlayer(players, named, path, strangers);
  problems.push(...strangers.slice(0, MAX_PROBLEMS_SHOWN));
  for (const player of poses.keys()) {
    if (lineup.order.includes(player)) continue;
    const name = itemAt(players, player);
    problems.push({
      code: player === lineup.narrator ? 'narrator-pose' : 'player-out',
      name,
      path: [...path, name],
      onKey: true,
    });
  }
  return lineup.order.flatMap((player) => {
    const name = itemAt(players, player);
    // A misspelt name is one problem, not also a missing pose.
    const isMisspelt = strangers.some((stranger) => 'meant' in stranger && stranger.meant === name);
    if (!poses.has(player) && !isMisspelt) problems.push({ code: 'missing-pose', name, path });
    return poses.get(player) ?? [];
  });
}

function roundsOf(
  table: Table,
  typed: readonly RoundFields[],
  attendance: readonly (readonly number[])[],
  problems: LosProblem[],
): Round[] {
  const rounds: Round[] = [];
  let rotation = FIRST_ROTATION;
  for (const [index, { bet, cards, poses }] of typed.entries()) {
    const [present, path] = [itemAt(attendance, index), ['rounds', index]];
    if (roundsLeft(table, rotation, present) === 0) {
      problems.unshift({ code: 'too-many-rounds', found: typed.length, max: index, path });
      break;
    }
    const lineup = lineupOf(table, rotation, present);
    rounds.push({
      present,
      bet: betOf(table, lineup, bet, [...path, 'bet'], problems),
      cards,
      poses: posesOf(table, lineup, poses, [...path, 'poses'], problems),
    });
    rotation = rotationAfter(rotation, lineup);
  }
  return rounds;
}

/** Reads a game record from parsed JSON. */
export function readRecord(json: unknown): Result<Game, LosProblem> {
  const kind = kindOfFile(json, LOS_FILES);
  if (kind === 'home' || kind === 'home-set') return fail({ code: 'other-game', path: [] });
  if (kind === 'los-round') return fail({ code: 'not-a-game', path: [] });
  const read = readFields(json);
  if (!read.ok) return read;
  const { variant = 'full', turns = USUAL_TURNS, narrator: hasNarrator = true, ended: isCutShort = false } = read.value;
  const names = checkPlayers(read.value.players);
  const attendance = names.ok ? readAttendance(read.value) : names;
  if (!attendance.ok) return attendance;

  const problems: LosProblem[] = [];
  const { players, present, byRound } = attendance.value;
  const table: Table = { players, variant, turns, hasNarrator, start: startOf(read.value, problems) };
  const rounds = roundsOf(table, read.value.rounds, byRound, problems);
  return okUnless(problems.slice(0, MAX_PROBLEMS_SHOWN), { ...table, rounds, present, isCutShort });
}

/** The JSON that `readRecord` reads back as this game. */
export function recordJson(game: Game): JsonObject {
  const { players, start, rounds } = game;
  const nameOf = (player: number): string => itemAt(players, player);
  const isUsualStart = spacesOf(start).every((space) => space === START.moose);
  const changesBefore = (round: number, present: readonly number[]): JsonObject =>
    changesJson(players, rounds[round - 1]?.present ?? range(start.length), present);
  const { lineups } = scheduleOf(game, rounds);
  const next = changesBefore(rounds.length, game.present);
  return {
    format: RECORD_FORMAT,
    players: players.slice(0, start.length),
    variant: game.variant,
    turns: game.turns,
    narrator: game.hasNarrator,
    ...(!isUsualStart && { start: Object.fromEntries(start.map((figures, player) => [nameOf(player), figures])) }),
    rounds: rounds.map(({ present, bet, cards, poses }, index) => ({
      ...changesBefore(index, present),
      ...(bet !== null && { bet: nameOf(bet) }),
      cards: cardsCode(cards),
      poses: Object.fromEntries(
        itemAt(lineups, index).order.map((player, turn) => [nameOf(player), poseCode(itemAt(poses, turn))]),
      ),
    })),
    ...(Object.keys(next).length > 0 && { next }),
    ...(game.isCutShort && { ended: true }),
  };
}
