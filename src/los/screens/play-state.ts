import type { Step } from '../../common/screens/screen.js';
import { play, stateOf, undo } from '../../engine/moves.js';
import { unwrap } from '../../engine/result.js';
import { MATCH, type Match, type MatchLog, type Move } from '../referee/match.js';
import type { Card } from '../rules/card.js';
import type { Level } from '../rules/pose.js';
import type { Remark } from '../words/play.js';
import type { Narration, NarrationEffect } from './narration.js';

/** What is in front of the game's own phase, if anything. None of it is saved. */
export type Focus =
  | { readonly on: 'phase' }
  | { readonly on: 'narration'; readonly narration: Narration }
  | { readonly on: 'moving'; readonly shown: number; readonly nextAt: number }
  | { readonly on: 'reasons'; readonly turn: number }
  | { readonly on: 'correction'; readonly round: number; readonly turn: number }
  | { readonly on: 'codes' };

export interface Play {
  readonly log: MatchLog;
  /** The moves that were undone, the next to redo last. */
  readonly undone: readonly Move[];
  readonly pace: number;
  readonly poem: readonly string[];
  readonly isMirrored: boolean;
  readonly focus: Focus;
  readonly entry: string;
  /** Enter was pressed on an entry that is not complete. */
  readonly isRefused: boolean;
  readonly cursor: number;
  readonly remark: Remark | undefined;
  /** The cause, for as long as saving fails. */
  readonly saveFailure: string | undefined;
}

export type PlayEffect =
  | NarrationEffect
  | { readonly type: 'save'; readonly log: MatchLog }
  | { readonly type: 'dealt'; readonly cards: readonly Card[]; readonly level: Level };

export type PlayReply = { readonly saveFailure: string | undefined } | { readonly remark: Remark };
export type PlayStep = Step<Play, PlayEffect>;

const AT_REST = { focus: { on: 'phase' }, entry: '', isRefused: false, cursor: 0, remark: undefined } as const;

export function playOf(log: MatchLog, habits: Pick<Play, 'pace' | 'poem' | 'isMirrored'>): Play {
  const { pace, poem, isMirrored } = habits;
  return { ...AT_REST, log, undone: [], pace, poem, isMirrored, saveFailure: undefined };
}

export function focused(state: Play, focus: Focus = AT_REST.focus): Play {
  return { ...state, ...AT_REST, focus };
}

function arrivedAt(state: Play, log: MatchLog, undone: readonly Move[], remark?: Remark): PlayStep {
  return { state: { ...focused(state), log, undone, remark }, effects: [{ type: 'save', log }] };
}

/** The screens offer only moves that the rules allow. */
export function made(state: Play, move: Move, remark?: Remark): PlayStep {
  return arrivedAt(state, unwrap(play(MATCH, state.log, move)), [], remark);
}

export function undid(state: Play): PlayStep {
  const move = state.log.moves.at(-1);
  if (move === undefined) return { state: { ...state, remark: { code: 'nothing-to-undo' } } };
  return arrivedAt(state, undo(state.log), [...state.undone, move], { code: 'undone', move: move.move });
}

export function redid(state: Play): PlayStep {
  const move = state.undone.at(-1);
  return move ? arrivedAt(state, unwrap(play(MATCH, state.log, move)), state.undone.slice(0, -1)) : { state };
}

export function matchOf({ log }: Play): Match {
  return stateOf(log);
}
