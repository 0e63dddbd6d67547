import { itemAt, sumOf } from '../../engine/lists.js';
import type { Level } from './pose.js';
import type { Table } from './table.js';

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

export function roundsLeft(table: Table, rota: Rotation, present: readonly number[]): number {
  return sumOf(present, (player) => table.turns - turnsOf(player, rota));
}

export function levelOf({ variant }: Table, { isSecondHalf }: Rotation): Level {
  if (variant !== 'first') return variant;
  return isSecondHalf ? 'full' : 'basic';
}

/** The turn goes to whoever has had the fewest. Scoring runs backwards from them, and they come last if they pose. */
export function lineupOf(table: Table, rota: Rotation, present: readonly number[]): Lineup {
  const taken = present.map((player) => turnsOf(player, rota));
  const place = taken.indexOf(Math.min(...taken));
  const turn = itemAt(present, place);
  const narrator = (table.hasNarrator && present.length > 2) || hasForcedBet(table) ? turn : null;
  const order = [...present.slice(place), ...present.slice(0, place)].reverse().filter((player) => player !== narrator);
  return { present, turn, narrator, order, level: levelOf(table, rota) };
}

export function rotationAfter(rota: Rotation, { turn, present }: Lineup): Rotation {
  const turns = { ...rota.turns, [turn]: turnsOf(turn, rota) + 1 };
  return { turns, isSecondHalf: rota.isSecondHalf || present.every((player) => player in turns) };
}

/** The lineup of each round, and the rota that they leave. */
export function scheduleOf(
  table: Table,
  rounds: readonly Pick<Lineup, 'present'>[],
): { readonly lineups: readonly Lineup[]; readonly rota: Rotation } {
  let rota = FIRST_ROTATION;
  const lineups = rounds.map(({ present }) => {
    const lineup = lineupOf(table, rota, present);
    rota = rotationAfter(rota, lineup);
    return lineup;
  });
  return { lineups, rota };
}
