import { digitOf } from '../../common/screens/entry.js';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import type { CodeProblem } from '../formats/faults.js';
import { beginsWord, handsSoFar, parseQuickCard, parseQuickPose } from '../formats/quick-codes.js';
import { type Slot, sheetAt } from '../referee/slots.js';
import type { Sheet } from '../referee/view.js';
import { type Card, mirroredCard } from '../rules/card.js';
import { type Level, mirroredPose, type Pose, poseAt } from '../rules/pose.js';
import type { Head } from '../views/head.js';
import type { Message } from '../words/play.js';
import { numberOf } from './picking.js';
import { type PlayState, slotOf } from './play-state.js';

export const LONGEST_ENTRY = 24;

/** The line that is being typed. */
export type TypedLine = Pick<PlayState, 'entry' | 'isRefused' | 'isMirrored'>;

/** What is made of the entry so far. */
export interface Typing<Value> {
  /** Undefined until the entry is complete. */
  readonly value: Value | undefined;
  readonly sketch: Head;
  readonly objection: Message | undefined;
}

/** Where the typing goes, on a page that has an entry. */
export function typingTargetOf(state: PlayState): { readonly sheet: Sheet; readonly slot: Slot } {
  const slot = slotOf(state) as Slot;
  return { slot, sheet: sheetAt(state.view, slot.round) as Sheet };
}

/** A code that is only unfinished is no slip until Enter says that it is whole. */
function objectionTo({ entry, isRefused }: TypedLine, problems: readonly CodeProblem[]): Message | undefined {
  const { slip, position } = itemAt(problems, 0);
  const mayGoOn =
    position.column > entry.length || /[+/:x-]\s*$/i.test(entry.slice(position.column - 1)) || beginsWord(entry);
  return isRefused || !mayGoOn ? { code: 'slip', slip } : undefined;
}

function typing<Value>(state: TypedLine, read: Result<Value, Message | undefined>): Typing<Value> {
  const { left, right } = handsSoFar(state.entry);
  const sketch = state.isMirrored ? { left: right, right: left } : { left, right };
  return read.ok
    ? { value: read.value, sketch, objection: undefined }
    : { value: undefined, sketch, objection: read.problems[0] };
}

export function typedCode(line: TypedLine, level: Level): Typing<Pose> {
  const pose = parseQuickPose(line.entry);
  if (!pose.ok) return typing<Pose>(line, fail(objectionTo(line, pose.problems)));
  return typing(line, ok(poseAt(level, line.isMirrored ? mirroredPose(pose.value) : pose.value)));
}

/** A code, or the number of a player with the same pose. */
export function typedPose(state: PlayState): Typing<Pose> {
  const { sheet } = typingTargetOf(state);
  const seat = digitOf(state.entry.trim());
  if (seat === undefined) return typedCode(state, sheet.level);
  const same = sheet.poses[sheet.order.findIndex((player) => numberOf(sheet, player) === seat)];
  return typing<Pose>(state, same ? ok(same) : fail({ code: 'no-such-pose', seat }));
}

export function typedCard(state: TypedLine): Typing<Card> {
  const card = parseQuickCard(state.entry);
  if (!card.ok) return typing<Card>(state, fail(objectionTo(state, card.problems)));
  return typing(state, ok(state.isMirrored ? mirroredCard(card.value) : card.value));
}
