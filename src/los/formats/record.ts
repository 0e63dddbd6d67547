import { MAX_PROBLEMS_SHOWN } from '../../common/formats/faults.js';
import type { JsonObject } from '../../common/formats/json.js';
import { kindOfFile } from '../../common/formats/json-file.js';
import { readWith } from '../../common/formats/read-with.js';
import { itemAt } from '../../engine/lists.js';
import type { Path } from '../../engine/problems.js';
import { fail, okUnless, type Result } from '../../engine/result.js';
import { type Game, narratorOf, type Round, roundCount, scoringOrder, type Table, USUAL_TURNS } from '../rules/game.js';
import type { Pose } from '../rules/pose.js';
import { LONGEST_GAP, START, spacesOf, type Trail } from '../rules/trail.js';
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

function betOf(table: Table, index: number, bet: string | undefined, problems: LosProblem[]): number | null {
  const narrator = narratorOf(table, index);
  const refuse = (fault: LosProblem): null => {
    problems.push({ ...fault, path: ['rounds', index, 'bet'] });
    return null;
  };
  if (narrator === null) return bet === undefined ? null : refuse({ code: 'bet-without-narrator' });
  const name = itemAt(table.players, narrator);
  if (bet === undefined) return refuse({ code: 'missing-bet', name });
  const player = findPlayer(table.players, bet);
  if (!player.ok) return refuse(itemAt(player.problems, 0));
  return player.value === narrator ? refuse({ code: 'bet-on-self', name }) : player.value;
}

function posesOf(table: Table, index: number, named: RoundFields['poses'], problems: LosProblem[]): Pose[] {
  const path = ['rounds', index, 'poses'];
  const strangers: LosProblem[] = [];
  const poses = byPlayer(table.players, named, path, strangers);
  problems.push(...strangers.slice(0, MAX_PROBLEMS_SHOWN));
  const narrator = narratorOf(table, index);
  if (narrator !== null && poses.has(narrator)) {
    const name = itemAt(table.players, narrator);
    problems.push({ code: 'narrator-pose', name, path: [...path, name], onKey: true });
  }
  return scoringOrder(table, index).flatMap((player) => {
    const name = itemAt(table.players, player);
    // A misspelt name is one problem, not also a missing pose.
    const isMisspelt = strangers.some((stranger) => 'meant' in stranger && stranger.meant === name);
    if (!poses.has(player) && !isMisspelt) problems.push({ code: 'missing-pose', name, path });
    return poses.get(player) ?? [];
  });
}

/** Reads a game record from parsed JSON. */
export function readRecord(json: unknown): Result<Game, LosProblem> {
  if ((kindOfFile(json) ?? 'los') !== 'los') return fail({ code: 'other-game', path: [] });
  const read = readFields(json);
  if (!read.ok) return read;
  const { players, variant = 'full', turns = USUAL_TURNS, narrator: hasNarrator = true } = read.value;
  const seated = checkPlayers(players);
  if (!seated.ok) return seated;

  const problems: LosProblem[] = [];
  const table: Table = { players, variant, turns, hasNarrator, start: startOf(read.value, problems) };
  const [found, max] = [read.value.rounds.length, roundCount(table)];
  if (found > max) problems.push({ code: 'too-many-rounds', found, max, path: ['rounds', max] });
  const rounds = read.value.rounds.slice(0, max).map(
    ({ bet, cards, poses }, index): Round => ({
      bet: betOf(table, index, bet, problems),
      cards,
      poses: posesOf(table, index, poses, problems),
    }),
  );
  return okUnless(problems.slice(0, MAX_PROBLEMS_SHOWN), { ...table, rounds });
}

/** The JSON that `readRecord` reads back as this game. */
export function recordJson(game: Game): JsonObject {
  const nameOf = (player: number): string => itemAt(game.players, player);
  const isUsualStart = spacesOf(game.start).every((space) => space === START.moose);
  return {
    format: RECORD_FORMAT,
    players: game.players,
    variant: game.variant,
    turns: game.turns,
    narrator: game.hasNarrator,
    ...(!isUsualStart && { start: Object.fromEntries(game.start.map((figures, player) => [nameOf(player), figures])) }),
    rounds: game.rounds.map(({ bet, cards, poses }, index) => ({
      ...(bet !== null && { bet: nameOf(bet) }),
      cards: cardsCode(cards),
      poses: Object.fromEntries(
        scoringOrder(game, index).map((player, turn) => [nameOf(player), poseCode(itemAt(poses, turn))]),
      ),
    })),
  };
}
