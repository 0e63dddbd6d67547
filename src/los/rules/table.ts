import { itemAt, sumOf } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { nameKey } from '../../engine/spelling.js';
import type { Level } from './pose.js';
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

export type AttendanceError =
  | { readonly code: 'already-in'; readonly name: string }
  | { readonly code: 'already-out'; readonly name: string }
  | { readonly code: 'too-many-names' };

/** A known name comes back, and any other is a newcomer. */
export function afterJoining({ players, present }: Attendance, name: string): Result<Attendance, AttendanceError> {
  const known = players.map(nameKey).indexOf(nameKey(name));
  if (present.includes(known)) return fail({ code: 'already-in', name });
  if (known >= 0) return ok({ players, present: [...present, known].sort((first, second) => first - second) });
  if (players.length === MAX_NAMES) return fail({ code: 'too-many-names' });
  return ok({ players: [...players, name], present: [...present, players.length] });
}

export function afterLeaving({ players, present }: Attendance, player: number): Result<Attendance, AttendanceError> {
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

/** What the rounds so far mean for those to come. */
export interface Rotation {
  /** How many each player has had; none where there is no entry. */
  readonly turns: Readonly<Record<number, number>>;
  /** Everyone at the table has had a turn. Latecomers do not bring the first half back. */
  readonly isSecondHalf: boolean;
}

export const FIRST_ROTATION: Rotation = { turns: {}, isSecondHalf: false };

/** Who does what in a round. */
export interface Lineup {
  readonly present: readonly number[];
  /** Whose turn it is, even if nobody narrates. */
  readonly turn: number;
  readonly narrator: number | null;
  /** Those who pose, in scoring order. */
  readonly order: readonly number[];
  readonly level: Level;
}

/** Two players with a narrator: the bet gives both the same moves. Records of such games still score as they did. */
export function hasForcedBet({ hasNarrator, players }: Table): boolean {
  return hasNarrator && players.length === 2;
}

const turnsOf = (player: number, { turns }: Rotation): number => turns[player] ?? 0;

export function roundsLeft(table: Table, rotation: Rotation, present: readonly number[]): number {
  return sumOf(present, (player) => table.turns - turnsOf(player, rotation));
}

export function levelOf({ variant }: Table, { isSecondHalf }: Rotation): Level {
  if (variant !== 'first') return variant;
  return isSecondHalf ? 'full' : 'basic';
}

/** The turn goes to whoever has had the fewest. Scoring runs backwards from them, and they come last if they pose. */
export function lineupOf(table: Table, rotation: Rotation, present: readonly number[]): Lineup {
  const taken = present.map((player) => turnsOf(player, rotation));
  const place = taken.indexOf(Math.min(...taken));
  const turn = itemAt(present, place);
  const narrator = (table.hasNarrator && present.length > 2) || hasForcedBet(table) ? turn : null;
  const order = [...present.slice(place), ...present.slice(0, place)].reverse().filter((player) => player !== narrator);
  return { present, turn, narrator, order, level: levelOf(table, rotation) };
}

export function rotationAfter(rotation: Rotation, { turn, present }: Lineup): Rotation {
  const turns = { ...rotation.turns, [turn]: turnsOf(turn, rotation) + 1 };
  return { turns, isSecondHalf: rotation.isSecondHalf || present.every((player) => player in turns) };
}

/** The lineup of each round, and the rotation that they leave. */
export function scheduleOf(
  table: Table,
  rounds: readonly Pick<Lineup, 'present'>[],
): { readonly lineups: readonly Lineup[]; readonly rotation: Rotation } {
  let rotation = FIRST_ROTATION;
  const lineups = rounds.map(({ present }) => {
    const lineup = lineupOf(table, rotation, present);
    rotation = rotationAfter(rotation, lineup);
    return lineup;
  });
  return { lineups, rotation };
}
