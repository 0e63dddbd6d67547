import type { LiveGame } from '../../engine/live-game.js';
import { fail, ok, type Result } from '../../engine/result.js';
import type { Rulebook } from '../../engine/rulebook.js';
import { openingBest } from '../build/doors.js';
import { legalHouses } from '../build/model.js';
import { type EditAction, editOf } from '../play/rulebook/building.js';
import type { Refusal } from '../play/rulebook/state.js';
import { applyEdit } from '../rules/edits.js';
import { EMPTY_SET } from '../rules/own-box.js';
import { builtRooms, type Plan, type PlanWithDoors, piecesOf } from '../rules/plan.js';
import { solutionOf } from '../solver/incumbent.js';
import { finish } from '../solver/search.js';
import type { Level } from './hand.js';
import { type Hint, liesIn, smallestGain, stepTowards } from './hints.js';

// A practice is a game that the table plays alone, with no secrets, no clock and no save.

/** Plain JSON. */
export interface Exercise {
  /** The tiles and the plot, with or without a house on it. */
  readonly hand: Plan;
  readonly rivals: readonly PlanWithDoors[];
  readonly best: { readonly plan: PlanWithDoors; readonly total: number; readonly isProven: boolean };
  /** How a hand was dealt, or what its house scored in a game. */
  readonly origin: { readonly level: Level; readonly seed: string } | { readonly builtTotal: number | undefined };
}

export interface PracticeView extends Omit<Exercise, 'hand'> {
  readonly plan: Plan;
  readonly hint: Hint | undefined;
  /** The highest total from which no single change gained. Hints then lead on to the best house, and never back. */
  readonly stuckAt: number | undefined;
  /** At the end, the house with its doors. */
  readonly final: PlanWithDoors | undefined;
}

export const OWN_MOVES = ['hint', 'finish'] as const;
export type PracticeAction = EditAction | { readonly move: 'hint' } | { readonly move: 'finish' };

/** Whether it is a move that only a practice has. */
export function isOwnMove<Move extends { readonly move: string }>(
  move: Move,
): move is Extract<Move, { readonly move: (typeof OWN_MOVES)[number] }> {
  return OWN_MOVES.some((own) => own === move.move);
}

export interface Practice {
  readonly setup: Exercise;
  readonly state: PracticeView;
  readonly move: PracticeAction & { readonly by: 'table' };
  readonly view: PracticeView;
  readonly refusal: Refusal;
}

function start({ hand, ...exercise }: Exercise): PracticeView {
  const rooms = hand.rooms.filter((room) => !builtRooms(hand).includes(room));
  const unused = piecesOf(hand).map(({ id, tile }) => ({ id, tile }));
  const plan = { ...hand, rooms, unused, doors: null, entrance: rooms.length > 0 ? 0 : null };
  return { ...exercise, plan, hint: undefined, stuckAt: undefined, final: undefined };
}

function withHint(state: PracticeView): PracticeView {
  const { plan, best, stuckAt } = state;
  const [own, rivals] = [finish(openingBest(plan)), legalHouses(state.rivals)];
  const built = solutionOf(own, rivals);
  if (built && built.total >= best.total) return { ...state, hint: { kind: 'reached' } };
  // On the way to the best house, a house may have to be illegal for a while.
  if (!built && stuckAt === undefined && builtRooms(plan).length > 0) return { ...state, hint: { kind: 'illegal' } };
  const past = built ? Math.max(built.total, stuckAt ?? built.total) : stuckAt;
  const gain = built && smallestGain(built, rivals, past as number);
  return gain ? { ...state, hint: gain } : { ...state, hint: stepTowards(best.plan, own, rivals), stuckAt: past };
}

/** A hint stays in view for as long as the builder is carrying it out. */
function isUnderWay(hint: Hint | undefined, action: EditAction, plan: Plan): boolean {
  if (hint === undefined || !('change' in hint) || !('id' in action)) return false;
  const ids = [...hint.rooms, ...('piece' in hint.change ? [hint.change.piece] : [])].map(({ id }) => id);
  return ids.includes(action.id) && hint.rooms.some((room) => !liesIn(plan, room));
}

export function afterEdit(state: PracticeView, action: EditAction): Result<PracticeView, Refusal> {
  const edit = editOf(action, state.plan, { isBox: false, set: EMPTY_SET });
  const plan = edit.ok ? applyEdit(state.plan, edit.value) : edit;
  if (!plan.ok) return plan;
  return ok({ ...state, plan: plan.value, hint: isUnderWay(state.hint, action, plan.value) ? state.hint : undefined });
}

export const PRACTICE_RULES: Rulebook<Practice> = {
  start,
  actors: () => ['table'],
  apply: (state, move) => {
    if (state.final) return fail({ code: 'out-of-turn' });
    if (move.move === 'hint') return ok(withHint(state));
    return move.move === 'finish' ? ok({ ...state, final: finish(openingBest(state.plan)) }) : afterEdit(state, move);
  },
  deadline: () => undefined,
  timeUp: (state) => state,
  viewFor: (state) => state,
  mayUndo: () => true,
};

export type PracticeGame = LiveGame<Practice>;

/** Takes back the last edit, with the hints that came after it. */
export function undoEdit(game: PracticeGame): ReturnType<PracticeGame['undo']> {
  const isHint = (_: PracticeView, { move }: PracticeAction): boolean => move === 'hint';
  const hasEdit = game.wouldUndo('table', isHint).some(({ move }) => move !== 'hint');
  return hasEdit ? game.undo('table', isHint) : fail({ code: 'nothing-to-undo' });
}
