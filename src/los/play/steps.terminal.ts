import { itemAt } from '../../engine/lists.js';
import { isContinueKey, isKey, movedCursor, textOf } from '../../shared/text/screen.js';
import { candidatesOf, pickedAmong } from '../bet/terminal.js';
import { entering } from '../entry/terminal.js';
import { paced } from '../menu/terminal.js';
import { LESSON_LENGTH } from '../rules/narration.js';
import type { Phase } from './match.js';
import { focused, type Handler, withActions } from './state.terminal.js';
import { PLAY_WORDS } from './words.js';

export const HALF_TIME_CHOICES = ['full', 'basic'] as const;

/** No letter or digit, since those pick a player. */
export const TABLE_KEY = '=';

const lesson: Handler = (state, event) => {
  const page = state.view.lessonPage + 1;
  if (!isContinueKey(event)) return { state };
  return withActions(state, [page < LESSON_LENGTH ? { move: 'lesson', page } : { move: 'trial' }]);
};

const bet: Handler = (state, event) => {
  const { view, cursor } = state;
  const candidates = candidatesOf(view);
  if (!isKey(event, 'enter'))
    return { state: { ...state, cursor: pickedAmong(candidates, cursor, view.game, event) ?? cursor } };
  const placed = { move: 'bet', player: itemAt(candidates, cursor) } as const;
  return withActions(state, view.isBox ? [placed] : [placed, { move: 'start' }]);
};

const reading: Handler = (state, event) => {
  const text = textOf(event);
  if (text === ' ') return withActions(state, [{ move: state.view.reading?.isPaused ? 'resume' : 'pause' }]);
  if (isKey(event, 'up') || text === '+') return paced(state, true);
  return isKey(event, 'down') || text === '-' ? paced(state, false) : { state };
};

const scores: Handler = (state, event) => {
  const { focus, view } = state;
  // The first Enter only closes what is open, so that a doubled one cannot skip the scores.
  if (isContinueKey(event))
    return focus.on === 'phase' ? withActions(state, [{ move: 'next' }]) : { state: focused(state) };
  if (textOf(event) === TABLE_KEY) return { state: focused(state, { on: focus.on === 'table' ? 'phase' : 'table' }) };
  const from = focus.on === 'reasons' ? focus.turn : isKey(event, 'up') ? 0 : -1;
  const turn = pickedAmong(view.order, from, { players: view.game.players, present: view.present }, event);
  return { state: turn === undefined ? state : focused(state, { on: 'reasons', turn }) };
};

const halfTime: Handler = (state, event) => {
  if (isKey(event, 'enter'))
    return withActions(state, [{ move: 'level', level: itemAt(HALF_TIME_CHOICES, state.cursor) }]);
  return { state: { ...state, cursor: movedCursor(state.cursor, HALF_TIME_CHOICES.length, event) ?? state.cursor } };
};

const over: Handler = (state, event) => {
  const wantsRematch = Object.values(PLAY_WORDS).some(({ rematchKey }) => rematchKey === textOf(event).toUpperCase());
  return { state: { ...state, wantsRematch }, isDone: wantsRematch || isKey(event, 'enter') };
};

export const PHASE_HANDLERS: Readonly<Record<Phase, Handler>> = {
  lesson,
  bet,
  ready: (state, event) => (isContinueKey(event) ? withActions(state, [{ move: 'start' }]) : { state }),
  reading,
  card: entering,
  pose: entering,
  scores,
  'half-time': halfTime,
  over,
};
