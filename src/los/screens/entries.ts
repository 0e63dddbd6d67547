import { digitOf } from '../../common/screens/entry.js';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import type { CodeProblem } from '../formats/faults.js';
import { handsSoFar, parseQuickCard, parseQuickPose } from '../formats/quick-codes.js';
import { posesIn } from '../referee/match.js';
import { type Card, mirroredCard } from '../rules/card.js';
import { levelOf, scoringOrder } from '../rules/game.js';
import { mirroredPose, type Pose, poseAt } from '../rules/pose.js';
import type { Head } from '../views/art.js';
import type { Remark } from '../words/play.js';
import { matchOf, type Play } from './play-state.js';

/** Words of which a beginning looks like a slip in a hand's code. */
const WORDS = [
  'bush',
  'krovi',
  'moose',
  'rabbit',
  'tongue',
  'hunter',
  'flip',
  'los',
  'lovec',
  'zajic',
  'jazyk',
  'obraceni',
];

/** What is made of the entry so far. */
export interface Typing<Value> {
  /** Undefined until the entry is complete. */
  readonly value: Value | undefined;
  readonly sketch: Head;
  readonly objection: Remark | undefined;
}

/** The pose that is being typed: the next one, or one to correct. */
export function slotOf(state: Play): { readonly round: number; readonly turn: number } {
  const { round, poses } = matchOf(state);
  return state.focus.on === 'correction' ? state.focus : { round, turn: poses.length };
}

/** A code that is only unfinished is no slip until Enter says that it is whole. */
function objectionTo({ entry, isRefused }: Play, problems: readonly CodeProblem[]): Remark | undefined {
  const { slip, position } = itemAt(problems, 0);
  const mayGoOn =
    position.column > entry.length ||
    /[+/:x-]\s*$/i.test(entry.slice(position.column - 1)) ||
    WORDS.some((word) => word.startsWith(wordKey(entry)));
  return isRefused || !mayGoOn ? { code: 'slip', slip } : undefined;
}

function typing<Value>(state: Play, read: Result<Value, Remark | undefined>): Typing<Value> {
  const { left, right } = handsSoFar(state.entry);
  const sketch = state.isMirrored ? { left: right, right: left } : { left, right };
  return read.ok
    ? { value: read.value, sketch, objection: undefined }
    : { value: undefined, sketch, objection: read.problems[0] };
}

function poseTyped(state: Play): Result<Pose, Remark | undefined> {
  const match = matchOf(state);
  const { round } = slotOf(state);
  const seat = digitOf(state.entry.trim());
  if (seat !== undefined) {
    const same = posesIn(match, round)[scoringOrder(match.game, round).indexOf(seat - 1)];
    return same === undefined ? fail({ code: 'no-such-pose', seat }) : ok(same);
  }
  const pose = parseQuickPose(state.entry);
  if (!pose.ok) return fail(objectionTo(state, pose.problems));
  return ok(poseAt(levelOf(match.game, round), state.isMirrored ? mirroredPose(pose.value) : pose.value));
}

export function typedPose(state: Play): Typing<Pose> {
  return typing(state, poseTyped(state));
}

export function typedCard(state: Play): Typing<Card> {
  const card = parseQuickCard(state.entry);
  if (!card.ok) return typing<Card>(state, fail(objectionTo(state, card.problems)));
  return typing(state, ok(state.isMirrored ? mirroredCard(card.value) : card.value));
}
