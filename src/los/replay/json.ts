import { itemAt } from '../../engine/lists.js';
import type { GameResult } from '../rules/game.js';
import { type PoseJson, poseJson } from '../score/json.js';

export interface FiguresJson {
  readonly name: string;
  readonly moose: number;
  readonly rabbit: number;
}

export interface RoundJson {
  readonly narrator: string | null;
  /** In scoring order. */
  readonly scores: readonly (PoseJson & { readonly name: string })[];
  /** After the catch-up, in the order of the players. */
  readonly trail: readonly FiguresJson[];
}

/** What `los replay --json` prints for a game, after its `file` and before its `meta`. */
export interface ReplayJson {
  readonly status: 'finished' | 'unfinished';
  readonly rounds: readonly RoundJson[];
  readonly ranking: readonly (FiguresJson & { readonly place: number })[];
}

export function replayJson({ table, rounds, ranking, isFinished }: GameResult): ReplayJson {
  const nameOf = (player: number): string => itemAt(table.players, player);
  return {
    status: isFinished ? 'finished' : 'unfinished',
    rounds: rounds.map(({ narrator, scores, trail }) => ({
      narrator: narrator === null ? null : nameOf(narrator),
      scores: scores.map((score) => ({ name: nameOf(score.player), ...poseJson(score) })),
      trail: trail.map(({ moose, rabbit }, player) => ({ name: nameOf(player), moose, rabbit })),
    })),
    ranking: ranking.map(({ player, place, moose, rabbit }) => ({ name: nameOf(player), place, moose, rabbit })),
  };
}
