import { fail, ok, type Result } from '../../../engine/result.js';
import { type WishLine, wishLinesOf } from '../../rules/wishes.js';
import { type Action, OUT_OF_TURN, type Refusal } from './moves.js';
import { playerAt, type State, withPlayer } from './state.js';

/** A wish that only the players can judge, in one house. */
export interface Question {
  readonly seat: number;
  readonly line: WishLine;
}

export function nextQuestion({ players }: State): Question | undefined {
  const open = players.flatMap(({ house }, seat) =>
    wishLinesOf(house.family, house.variant, house.rules)
      .filter(({ id, wish }) => wish.form === 'judged' && !(id in house.judged))
      .map((line) => ({ seat, line })),
  );
  return open[0];
}

/** Bots cannot judge, so in a game of theirs such wishes stay pending. */
export function toJudging(state: State): State {
  const hasJudge = state.setup.seats.some(({ bot }) => bot === undefined);
  return { ...state, phase: hasJudge && nextQuestion(state) ? 'judging' : 'over' };
}

/** A verdict names its question, so that of two given at once the second cannot answer the next one. */
export function judge(state: State, verdict: Extract<Action, { readonly move: 'judge' }>): Result<State, Refusal> {
  const { seat, line, holds } = verdict;
  const question = state.phase === 'judging' ? nextQuestion(state) : undefined;
  if (question?.seat !== seat || question.line.id !== line) return fail(OUT_OF_TURN);
  const { house } = playerAt(state, seat);
  return ok(toJudging(withPlayer(state, seat, { house: { ...house, judged: { ...house.judged, [line]: holds } } })));
}

/** A paper house that was entered wrongly can be corrected after the scoring. */
export function reopen(state: State, seat: number): Result<State, Refusal> {
  const house = state.phase === 'over' && state.setup.isBox ? state.players[seat]?.house : undefined;
  if (house === undefined) return fail(OUT_OF_TURN);
  return ok({ ...withPlayer(state, seat, { house: { ...house, judged: {} }, status: 'working' }), phase: 'mending' });
}
