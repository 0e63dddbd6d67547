import { edited, isKey, movedCursor, textOf } from '../../common/screens/entry.js';
import { itemAt } from '../../engine/lists.js';
import type { Move } from '../referee/moves.js';
import { entryAt, isSameSlot, poseAction, type Slot, sheetAt, slotsOn } from '../referee/slots.js';
import { type MatchView, sheetsOf } from '../referee/view.js';
import type { Card } from '../rules/card.js';
import type { Pose } from '../rules/pose.js';
import type { Message } from '../words/play.js';
import { LONGEST_ENTRY, typedCard, typedPose, typingTargetOf } from './entries.js';
import { turnShown } from './moving.js';
import { focused, type Handler, type KeyResult, type PlayState, withActions } from './play-state.js';

/** Everything entered so far, the oldest round first. */
function filledSlots(view: MatchView): Slot[] {
  return sheetsOf(view).flatMap((sheet) => slotsOn(sheet, view).filter((slot) => entryAt(sheet, slot) !== null));
}

function slotWrittenBy(move: Move | undefined, view: MatchView): Slot | undefined {
  if (move?.move === 'card') return { round: move.round, kind: 'card', index: move.pile };
  const index = move?.move === 'pose' ? sheetAt(view, move.round)?.order.indexOf(move.player) : undefined;
  return move?.move === 'pose' && index !== undefined ? { round: move.round, kind: 'pose', index } : undefined;
}

function correcting(state: PlayState, slot: Slot | undefined): KeyResult {
  return {
    state: slot ? focused(state, { on: 'correction', slot }) : { ...state, remark: { code: 'nothing-to-correct' } },
  };
}

/** Starts on the player whose reasons are shown, or else on what was entered last. */
export function startCorrecting(state: PlayState, lastMove: Move | undefined): KeyResult {
  const { view } = state;
  const index = turnShown(state);
  if (index !== undefined) return correcting(state, { round: view.round, kind: 'pose', index });
  return correcting(state, slotWrittenBy(lastMove, view) ?? filledSlots(view).at(-1));
}

function sent(state: PlayState): KeyResult | undefined {
  const { sheet, slot } = typingTargetOf(state);
  const { round, index } = slot;
  const corrected = (
    place: string | number,
    from: Pose | Card | null | undefined,
    to: Pose | Card,
  ): Message | undefined => (from ? { code: 'corrected', round: round + 1, place, from, to } : undefined);
  if (slot.kind === 'card') {
    const card = typedCard(state).value;
    return (
      card &&
      withActions(state, [{ move: 'card', round, pile: index, card }], corrected(index + 1, sheet.cards[index], card))
    );
  }
  const pose = typedPose(state).value;
  const name = itemAt(state.view.game.players, itemAt(sheet.order, index));
  return pose && withActions(state, [poseAction(sheet, index, pose)], corrected(name, sheet.poses[index], pose));
}

const typed: Handler = (state, event) => {
  const { slot } = typingTargetOf(state);
  const isEnter = isKey(event, 'enter');
  const answer = isEnter || (slot.kind === 'card' && /^[ ,;]$/.test(textOf(event))) ? sent(state) : undefined;
  if (answer) return answer;
  if (isEnter) return { state: { ...state, isRefused: state.entry !== '' } };
  const entry = isKey(event, 'escape') ? '' : edited(state.entry, event, LONGEST_ENTRY)?.trimStart();
  if (entry === undefined) return { state };
  const on = state.focus.on === 'correction' ? 'correction' : 'entry';
  return { state: { ...state, focus: { on, slot }, entry, isRefused: false, remark: undefined } };
};

function movedAmong(slots: readonly Slot[], slot: Slot, event: Parameters<Handler>[1]): Slot | undefined {
  const cursor = movedCursor(
    slots.findIndex((other) => isSameSlot(other, slot)),
    slots.length,
    event,
  );
  return cursor === undefined ? undefined : slots[cursor];
}

/** The arrows take what is typed along to another player or pile. */
export const entering: Handler = (state, event) => {
  const { sheet, slot } = typingTargetOf(state);
  const moved = movedAmong(slotsOn(sheet, state.view), slot, event);
  if (moved === undefined) return typed(state, event);
  return {
    state: { ...focused(state, { on: 'entry', slot: moved }), entry: moved.kind === slot.kind ? state.entry : '' },
  };
};

export const correction: Handler = (state, event) => {
  const { slot } = typingTargetOf(state);
  const slots = filledSlots(state.view);
  const moved = movedAmong(slots, slot, event);
  if (moved) return correcting(state, moved);
  if (isKey(event, 'left', 'right')) {
    const wanted = slot.round + (isKey(event, 'left') ? -1 : 1);
    return correcting(state, slots.find(({ round }) => round === wanted) ?? slot);
  }
  return isKey(event, 'escape', 'tab') ? { state: focused(state) } : typed(state, event);
};
