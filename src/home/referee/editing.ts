import type { Timer } from '../../engine/game-clock.js';
import { LiveGame } from '../../engine/live-game.js';
import { begin, stateOf } from '../../engine/log.js';
import type { Rulebook } from '../../engine/rulebook.js';
import { applyEdit, type Edit, type EditRefusal, type Judgement } from '../rules/edits.js';
import type { Plan } from '../rules/plan.js';

/** Editing a plan is a game of its own, with no secrets and no clock, which the table plays alone. */
export interface Editing {
  readonly setup: Plan;
  readonly state: Plan;
  readonly move: (Edit | Judgement) & { readonly by: 'table' };
  readonly view: Plan;
  readonly refusal: EditRefusal;
}

const same = (plan: Plan): Plan => plan;

const EDITING_RULES: Rulebook<Editing> = {
  start: same,
  actors: () => ['table'],
  apply: applyEdit,
  deadline: () => undefined,
  timeUp: same,
  viewFor: same,
  mayUndo: () => true,
};

/** `save` gives the cause of a failure, or undefined. */
export function startEditing(plan: Plan, timer: Timer, save: (plan: Plan) => string | undefined): LiveGame<Editing> {
  return new LiveGame(EDITING_RULES, { log: begin(EDITING_RULES, plan), time: 0 }, timer, ({ log }) =>
    save(stateOf(log)),
  );
}
