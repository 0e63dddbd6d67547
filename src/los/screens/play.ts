import { isKey, textOf } from '../../common/screens/entry.js';
import type { Screen, ScreenEvent } from '../../common/screens/screen.js';
import { itemAt } from '../../engine/lists.js';
import type { LiveGame } from '../../engine/live-game.js';
import type { Result } from '../../engine/result.js';
import type { LosGame } from '../referee/rulebook.js';
import { isAmidReading, undoStep } from '../referee/undo.js';
import type { Message } from '../words/play.js';
import type { Refused } from '../words/refusals.js';
import { correction, entering, startCorrecting } from './entry-steps.js';
import { followed } from './follow.js';
import { MENU_HANDLERS } from './menu.js';
import { moving } from './moving.js';
import { focused, type KeyResult, type PlayState, withActions } from './play-state.js';
import { PHASE_HANDLERS } from './play-steps.js';
import { playView } from './play-view.js';

type Live = LiveGame<LosGame>;

function refusedOr(next: PlayState, outcome: Result<void, Refused>, state: PlayState): PlayState {
  return outcome.ok ? next : { ...state, remark: { code: 'refused', refusal: itemAt(outcome.problems, 0) } };
}

function undone(state: PlayState, live: Live): KeyResult {
  const [first] = live.wouldUndo('table', isAmidReading);
  return {
    state: refusedOr(
      { ...focused(state), remark: first && { code: 'undone', move: first.move } },
      undoStep(live),
      state,
    ),
  };
}

/** Escape closes what is open, and with nothing open it brings up the menu. */
function escaped(state: PlayState): KeyResult {
  const { focus, view } = state;
  if (focus.on !== 'phase' && focus.on !== 'entry') return { state: focused(state) };
  if (view.phase === 'lesson') return withActions(state, [{ move: 'next' }]);
  if (view.phase === 'over') return { state: focused(state) };
  return {
    state: focused(state, { on: 'menu' }),
    actions: isAmidReading(view) && !view.reading?.isPaused ? [{ move: 'pause' }] : [],
  };
}

function pressed(state: PlayState, event: ScreenEvent, live: Live): KeyResult {
  const { focus, entry, view } = state;
  // The bang stays up for a moment, but never holds up the typing.
  if (focus.on === 'bang') return pressed(focused(state), event, live);
  if (focus.on === 'codes') return { state: { ...state, focus: { on: 'phase' } } };
  if (focus.on === 'correction') return correction(state, event);
  if (isKey(event, 'escape') && (entry === '' || focus.on === 'join')) return escaped(state);
  if (focus.on === 'menu' || focus.on === 'join' || focus.on === 'leave') return MENU_HANDLERS[focus.on](state, event);
  // Within an entry, going back means one letter.
  if (isKey(event, 'left') && entry !== '') return entering(state, { ...event, type: 'key', key: 'backspace' });
  if (isKey(event, 'left', 'ctrl-z')) return undone(state, live);
  if (isAmidReading(view)) return PHASE_HANDLERS.reading(state, event);
  if (textOf(event) === '?') return { state: { ...state, focus: { on: 'codes' } } };
  if (isKey(event, 'tab')) return startCorrecting(state, live.wouldUndo('table')[0]);
  if (isKey(event, 'right', 'ctrl-y'))
    return { state: state.canRedo ? refusedOr(focused(state), live.redo('table'), state) : state };
  return (focus.on === 'entry' ? entering : PHASE_HANDLERS[view.phase])(state, event);
}

function ticked(state: PlayState, now: number): PlayState {
  const { focus } = state;
  if (focus.on === 'moving') return moving(state, focus.shown + 1, now);
  return focus.on === 'bang' ? focused(state) : state;
}

/** The terminal's seat at a game. `news` gives, once, what there is to say from outside it. */
export function playScreen(live: Live, news: () => Message | undefined = () => undefined): Screen<PlayState> {
  const upToDate = (state: PlayState, now: number): PlayState => ({
    ...followed(state, live.viewFor('table'), now),
    canRedo: live.canRedo('table'),
    saveProblem: live.saveProblem,
  });
  return {
    update: (before, event) => {
      const state = upToDate(event.type === 'tick' ? ticked(before, event.now) : before, event.now);
      if (event.type !== 'key' && event.type !== 'text') return { state: { ...state, remark: news() ?? state.remark } };
      // The game has a pause of its own, so any key ends one that a page has put on its clock.
      live.pause(false);
      const { state: hoped, actions = [], isDone = false } = pressed(state, event, live);
      const moves = actions.map((action) => ({ ...action, by: 'table' as const }));
      const next = moves.length > 0 ? refusedOr(hoped, live.play(moves), state) : hoped;
      return { state: { ...upToDate(next, event.now), remark: next.remark }, isDone };
    },
    view: playView,
    wakeAt: ({ focus }) => ('nextAt' in focus ? focus.nextAt : undefined),
    watch: (onChange) => live.subscribe(onChange),
  };
}
