import { itemAt, range } from '../../engine/lists.js';
import { contendersOf, type Game, scoreGame } from '../rules/game.js';
import { MAX_PLAYERS } from '../rules/table.js';
import { type Figures, LONGEST_GAP, rankingOf, spacesOf, type Trail } from '../rules/trail.js';

export const SPACES = LONGEST_GAP + 1;

/** Who is on the trail, and where. */
export interface Race {
  readonly players: readonly string[];
  readonly present: readonly number[];
  readonly trail: Trail;
  /** Those who are in the running, if not all who have figures. */
  readonly contenders?: readonly number[];
}

/** The race as it stands, or at an earlier moment. */
export function raceOf(game: Game, { present, trail }: Pick<Race, 'present' | 'trail'> = scoreGame(game)): Race {
  return {
    players: game.players,
    present,
    trail,
    contenders: contendersOf(game).filter((player) => player < trail.length),
  };
}

export interface Lane extends Figures {
  readonly player: number;
  readonly name: string;
  /** The space of the slower figure, which decides the game. */
  readonly rear: number;
  /** Nobody leads while all are level. */
  readonly isLeader: boolean;
  readonly isOut: boolean;
}

/** The first of the trail's cards. It is relaid only as far as the figures need. */
export function firstSpaceOf(trail: Trail): number {
  return Math.min(Math.max(1, Math.max(...spacesOf(trail)) - LONGEST_GAP), ...spacesOf(trail));
}

/** Those who are out keep their lanes, as long as no more are needed than at a full table. */
export function lanesOf({ players, present, trail, contenders = range(trail.length) }: Race): Lane[] {
  const leaders = rankingOf(trail, contenders).flatMap(({ player, place }) => (place === 1 ? player : []));
  return (contenders.length <= MAX_PLAYERS ? contenders : present).map((player) => {
    const { moose, rabbit } = itemAt(trail, player);
    const isLeader = leaders.includes(player) && leaders.length < contenders.length;
    const isOut = !present.includes(player);
    return { player, name: itemAt(players, player), moose, rabbit, rear: Math.min(moose, rabbit), isLeader, isOut };
  });
}
