import { isKey, movedCursor } from '../../common/screens/entry.js';
import type { Screen, ScreenEvent } from '../../common/screens/screen.js';
import { itemAt, range } from '../../engine/lists.js';
import { poseCode } from '../formats/pose-code.js';
import { posesIn } from '../referee/match.js';
import { scoringOrder } from '../rules/game.js';
import { slotOf, typedPose } from './entries.js';
import { type Narration, narrate, nextBeatAt } from './narration.js';
import {
  focused,
  made,
  matchOf,
  type Play,
  type PlayEffect,
  type PlayReply,
  type PlayStep,
  redid,
  undid,
} from './play-state.js';
import { type Handler, moving, PHASE_HANDLERS, typed } from './play-steps.js';
import { playView } from './play-view.js';

type Event = ScreenEvent<PlayReply>;

/** Every pose typed so far, the oldest first. */
function slotsOf(state: Play): { readonly round: number; readonly turn: number }[] {
  const match = matchOf(state);
  return range(match.round + 1).flatMap((round) => posesIn(match, round).map((_, turn) => ({ round, turn })));
}

function correcting(state: Play, slot: ReturnType<typeof slotOf> | undefined): PlayStep {
  return {
    state: slot ? focused(state, { on: 'correction', ...slot }) : { ...state, remark: { code: 'nothing-to-correct' } },
  };
}

const correction: Handler = (state, event) => {
  const { round, turn } = slotOf(state);
  const slots = slotsOf(state);
  const cursor = movedCursor(
    slots.findIndex((slot) => slot.round === round && slot.turn === turn),
    slots.length,
    event,
  );
  if (cursor !== undefined) return correcting(state, slots[cursor]);
  if (isKey(event, 'left', 'right')) {
    const wanted = round + (isKey(event, 'left') ? -1 : 1);
    return correcting(state, slots.find((slot) => slot.round === wanted) ?? { round, turn });
  }
  if (isKey(event, 'escape', 'tab')) return { state: focused(state) };
  const { value: pose } = typedPose(state);
  if (!pose || !isKey(event, 'enter')) return typed(state, event);
  const match = matchOf(state);
  const player = itemAt(scoringOrder(match.game, round), turn);
  const [from, to] = [poseCode(itemAt(posesIn(match, round), turn)), poseCode(pose)];
  const name = itemAt(match.game.players, player);
  return made(state, { move: 'correct', round, player, pose }, { code: 'corrected', round: round + 1, name, from, to });
};

function duringNarration(state: Play, before: Narration, event: Event): PlayStep {
  const isPressed = event.type === 'key' || event.type === 'text';
  // The bang stays up for a moment, but never holds up the typing.
  if (matchOf(state).phase !== 'deal' && isPressed) return update(focused(state), event);
  if (isKey(event, 'left', 'ctrl-z')) return { state: focused(state), effects: [{ type: 'hush' }] };
  const { state: narration, effects = [], isDone } = narrate(before, event);
  if (isDone) return { state: { ...state, focus: { on: 'phase' } } };
  const focus = { on: 'narration', narration } as const;
  if (!effects.some(({ type }) => type === 'bang')) return { state: { ...state, focus }, effects };
  const step = made(state, { move: 'deal' }, state.remark);
  const { cards, stock } = matchOf(step.state);
  return {
    state: { ...step.state, focus },
    effects: [...effects, ...(step.effects ?? []), { type: 'dealt', cards, level: stock.level }],
  };
}

function update(state: Play, event: Event): PlayStep {
  const { focus } = state;
  if (event.type === 'start') return { state, effects: [{ type: 'save', log: state.log }] };
  if (event.type === 'reply') return { state: { ...state, ...event.reply } };
  if (focus.on === 'narration') return duringNarration(state, focus.narration, event);
  if (event.type === 'resize') return { state };
  if (event.type === 'tick')
    return { state: focus.on === 'moving' ? moving(state, focus.shown + 1, event.now) : state };
  if (focus.on === 'codes') return { state: { ...state, focus: { on: 'phase' } } };
  if (focus.on === 'correction') return correction(state, event);
  if (event.type === 'text' && event.text === '?') return { state: { ...state, focus: { on: 'codes' } } };
  if (isKey(event, 'tab')) return correcting(state, slotsOf(state).at(-1));
  // Within an entry, going back means one letter.
  if (isKey(event, 'left') && state.entry !== '') return typed(state, { ...event, type: 'key', key: 'backspace' });
  if (isKey(event, 'left', 'ctrl-z')) return undid(state);
  if (isKey(event, 'right', 'ctrl-y')) return redid(state);
  return PHASE_HANDLERS[matchOf(state).phase](state, event);
}

export const PLAY_SCREEN: Screen<Play, PlayEffect, PlayReply> = {
  update,
  view: playView,
  wakeAt: ({ focus }) =>
    focus.on === 'narration' ? nextBeatAt(focus.narration) : focus.on === 'moving' ? focus.nextAt : undefined,
};
