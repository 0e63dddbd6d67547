import { itemAt, range } from '../../engine/lists.js';
import { fail, okUnless, type Path, type Result } from '../../engine/result.js';
import { kindOfFile } from '../../shared/json/file.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { readWith } from '../../shared/json/read.js';
import type { Game, Round } from '../rules/game.js';
import type { Pose } from '../rules/pose.js';
import { FIRST_ROTATION, type Lineup, lineupOf, rotationAfter, roundsLeft, scheduleOf } from '../rules/rota.js';
import { type Table, USUAL_TURNS } from '../rules/table.js';
import { LONGEST_GAP, START, spacesOf, type Trail } from '../rules/trail.js';
import { changesJson, readAttendance } from './attendance.js';
import { cardsCode } from './card-code.js';
import type { LosFault, LosProblem } from './faults.js';
import { checkPlayers, findPlayer } from './players.js';
import { poseCode } from './pose-code.js';
import { RECORD_FORMAT, RECORD_SCHEMA, type RecordFields, type RoundFields } from './record-schema.js';

const readFields = readWith<RecordFields, LosFault>(RECORD_SCHEMA);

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
  const refuse = (fault: LosProblem): null => {
    problems.push({ ...fault, path });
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
  let rota = FIRST_ROTATION;
  for (const [index, { bet, cards, poses }] of typed.entries()) {
    const [present, path] = [itemAt(attendance, index), ['rounds', index]];
    if (roundsLeft(table, rota, present) === 0) {
      problems.unshift({ code: 'too-many-rounds', found: typed.length, max: index, path });
      break;
    }
    const lineup = lineupOf(table, rota, present);
    rounds.push({
      present,
      bet: betOf(table, lineup, bet, [...path, 'bet'], problems),
      cards,
      poses: posesOf(table, lineup, poses, [...path, 'poses'], problems),
    });
    rota = rotationAfter(rota, lineup);
  }
  return rounds;
}

/** Reads a game record from parsed JSON. */
export function readRecord(json: unknown): Result<Game, LosProblem> {
  if ((kindOfFile(json) ?? 'los') !== 'los') return fail({ code: 'other-game', path: [] });
  const read = readFields(json);
  if (!read.ok) return read;
  const { variant = 'full', turns = USUAL_TURNS, narrator: hasNarrator = true, ended: isCutShort = false } = read.value;
  const seated = checkPlayers(read.value.players);
  const attendance = seated.ok ? readAttendance(read.value) : seated;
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
