import { fail, ok, type Result } from '../../engine/result.js';
import { nameKey } from '../../engine/spelling.js';
import type { Trail } from './trail.js';

export const MIN_PLAYERS = 2;
/** At once. */
export const MAX_PLAYERS = 6;
/** In a whole game, with all who came and went. */
export const MAX_NAMES = 12;
/** Of a name that is typed during a game. */
export const LONGEST_NAME = 40;
export const USUAL_TURNS = 2;
export const MAX_TURNS = 99;

/** `first` is basic until everyone has narrated once, and full from then on. */
export const VARIANTS = ['basic', 'full', 'first'] as const;
export type Variant = (typeof VARIANTS)[number];

/** Who plays, and by which rules. A player is known by their index in `players`. */
export interface Table {
  /** In the order in which they narrate: those who began, then the newcomers as they came. */
  readonly players: readonly string[];
  readonly variant: Variant;
  /** How often each player narrates. */
  readonly turns: number;
  readonly hasNarrator: boolean;
  /** The figures of those who began. */
  readonly start: Trail;
}

export interface Attendance {
  readonly players: readonly string[];
  /** Those who are at the table, in the order of the players. */
  readonly present: readonly number[];
}

export type AttendanceFault =
  | { readonly code: 'already-in'; readonly name: string }
  | { readonly code: 'already-out'; readonly name: string }
  | { readonly code: 'too-many-names' };

/** A known name comes back, and any other is a newcomer. */
export function afterJoining({ players, present }: Attendance, name: string): Result<Attendance, AttendanceFault> {
  const known = players.map(nameKey).indexOf(nameKey(name));
  if (present.includes(known)) return fail({ code: 'already-in', name });
  if (known >= 0) return ok({ players, present: [...present, known].sort((first, second) => first - second) });
  if (players.length === MAX_NAMES) return fail({ code: 'too-many-names' });
  return ok({ players: [...players, name], present: [...present, players.length] });
}

export function afterLeaving({ players, present }: Attendance, player: number): Result<Attendance, AttendanceFault> {
  if (!present.includes(player)) return fail({ code: 'already-out', name: players[player] ?? String(player) });
  return ok({ players, present: present.filter((other) => other !== player) });
}

/** Those who sit out, and may come back. */
export function absenteesOf({ players, present }: Attendance): number[] {
  return [...players.keys()].filter((player) => !present.includes(player));
}

export function isPlayable({ present }: Attendance): boolean {
  return present.length >= MIN_PLAYERS && present.length <= MAX_PLAYERS;
}
