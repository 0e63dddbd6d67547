import { itemAt, range } from '../../engine/lists.js';
import { fail, ok, type Path, type Result } from '../../engine/result.js';
import type { JsonObject } from '../../shared/json/parse.js';
import { type Attendance, afterJoining, afterLeaving, isPlayable } from '../rules/table.js';
import type { LosProblem } from './faults.js';
import { findPlayer } from './players.js';
import type { ChangeFields, RecordFields } from './record-schema.js';

/** Everyone who ever came, those who are there at the end, and those who were there in each round. */
export interface AttendanceByRound extends Attendance {
  readonly byRound: readonly (readonly number[])[];
}

function leaving(company: Attendance, name: string): Result<Attendance, LosProblem> {
  const player = findPlayer(company.players, name);
  return player.ok ? afterLeaving(company, player.value) : player;
}

function changed(before: Attendance, changes: ChangeFields, path: Path): Result<Attendance, LosProblem> {
  let company = before;
  for (const [key, change] of [
    ['leave', leaving],
    ['join', afterJoining],
  ] as const) {
    for (const [index, name] of (changes[key] ?? []).entries()) {
      const next = change(company, name);
      if (!next.ok) return fail({ ...itemAt<LosProblem>(next.problems, 0), path: [...path, key, index] });
      company = next.value;
    }
  }
  return isPlayable(company) ? ok(company) : fail({ code: 'player-count', found: company.present.length, path });
}

/** Stops at the first problem, since every later round depends on who is there. */
export function readAttendance({ players, rounds, next }: RecordFields): Result<AttendanceByRound, LosProblem> {
  let company: Attendance = { players, present: range(players.length) };
  const byRound: (readonly number[])[] = [];
  for (const [index, round] of rounds.entries()) {
    const now = changed(company, round, ['rounds', index]);
    if (!now.ok) return now;
    company = now.value;
    byRound.push(company.present);
  }
  const last = next === undefined ? ok(company) : changed(company, next, ['next']);
  return last.ok ? ok({ ...last.value, byRound }) : last;
}

export function changesJson(
  players: readonly string[],
  before: readonly number[],
  after: readonly number[],
): JsonObject {
  const onlyIn = (these: readonly number[], those: readonly number[]): string[] =>
    these.filter((player) => !those.includes(player)).map((player) => itemAt(players, player));
  const [leave, join] = [onlyIn(before, after), onlyIn(after, before)];
  return { ...(leave.length > 0 && { leave }), ...(join.length > 0 && { join }) };
}
