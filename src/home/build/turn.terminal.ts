import type { Language } from '../../engine/language.js';
import { wrapped } from '../../shared/text/layout.js';
import { keyLegend, type RenderContext } from '../../shared/text/render.js';
import { isKey } from '../../shared/text/screen.js';
import { actionOf, doneAction } from '../play/rulebook/rulebook.js';
import {
  alertOf,
  isClockRunning,
  isFrozen,
  ON_PHASE,
  ownOf,
  type PlayState,
  type PlayStep,
  playAction,
  playMoves,
  redo,
  type Scene,
  STOP_CLOCKS,
  timeLeft,
  titleOf,
  undo,
  withFocus,
  withWarning,
} from '../play/screen.terminal.js';
import { clockText, PLAY_WORDS } from '../play/words.js';
import { unusedCount } from '../rules/plan.js';
import { houseStatus } from '../solver/unfinished.js';
import { type Editor, type EditorContext, editorFor, updateEditor } from './keys.terminal.js';
import { editorView, pointerStyle } from './view.terminal.js';
import { EDITOR_WORDS } from './words.js';

const LAST_SECONDS = 30;

function deskOf(state: PlayState, lang: Language): EditorContext {
  const { view } = state;
  const { house, earlier } = ownOf(state);
  return {
    plan: house,
    lang,
    box: view.box ?? undefined,
    isBlind: view.variant === 'full',
    mayJudge: false,
    isFrozen: isFrozen(view),
    earlier,
    doorSearch: state.hotSeat.appraiser,
  };
}

function editorOf(state: PlayState): Editor {
  return state.editor ?? editorFor(ownOf(state).house);
}

function isLegal({ plan, earlier }: EditorContext): boolean {
  return houseStatus(plan, true, earlier).violations.length === 0;
}

/** At one laptop the clock is stopped first, so that an undo of the finishing leaves the builder the time they had. */
function finished(state: PlayState, lang: Language): PlayStep {
  const { seat, house } = ownOf(state);
  const stopping = !state.hotSeat.host && isClockRunning(state.view) ? [STOP_CLOCKS] : [];
  return playMoves(state, [...stopping, { ...doneAction(house), by: seat }], lang);
}

function leaving(state: PlayState, desk: EditorContext): PlayStep {
  if (state.view.phase === 'mending' && !isLegal(desk)) return withWarning(state, PLAY_WORDS[desk.lang].stillIllegal);
  if (desk.plan.unused !== null || desk.plan.variant === 'first') return withFocus(state, { on: 'finishing' });
  const editor = { ...editorOf(state), mode: { on: 'asking', question: 'unused', typed: '' } } as const;
  return withFocus({ ...state, editor }, { on: 'counting' });
}

function editorLines(state: PlayState, window: RenderContext): string[] {
  const { lang, paint } = window;
  const { seat } = ownOf(state);
  const left = timeLeft(state, seat);
  const style = left !== undefined && left <= LAST_SECONDS * 1000 ? paint.red.bold : paint.yellow;
  const heading = [
    titleOf(state, seat, [PLAY_WORDS[lang].phases[state.view.phase]], window),
    ...(left === undefined ? [] : [style(PLAY_WORDS[lang].timeLeft(clockText(left)))]),
  ];
  const frame = { heading, alert: alertOf(state, window), leave: EDITOR_WORDS[lang].keys.done };
  return editorView(editorOf(state), deskOf(state, lang), frame, window);
}

export const EDITING: Scene = {
  hasOwnKeys: true,
  update: (before, event, { lang }) => {
    const desk = deskOf(before, lang);
    const { editor, request } = updateEditor(editorOf(before), desk, event);
    const state = { ...before, editor };
    if (request === undefined || request.move === 'verdict')
      return editor.mode.on === 'asking' ? { state } : withFocus(state);
    if (request.move === 'undo') return undo(state, lang);
    if (request.move === 'redo') return redo(state, lang);
    if (request.move === 'leave') return leaving(state, desk);
    const focus = state.focus.on === 'counting' ? ({ on: 'finishing' } as const) : ON_PHASE;
    return playAction(state, actionOf(request, desk.plan), lang, focus);
  },
  view: (state, _look, window) => editorLines(state, window),
};

export const FINISHING: Scene = {
  hasOwnKeys: true,
  update: (state, event, { lang }) => {
    if (isKey(event, 'enter')) return finished(state, lang);
    return isKey(event, 'escape', 'ctrl-z') ? withFocus(state) : { state };
  },
  view: (state, _look, window) => {
    const { finish } = PLAY_WORDS[window.lang];
    const { keys } = EDITOR_WORDS[window.lang];
    const desk = deskOf(state, window.lang);
    const inHand = unusedCount(desk.plan);
    const question = [...(inHand > 0 ? [finish.inHand(inHand)] : []), isLegal(desk) ? finish.legal : finish.illegal];
    const [first = '', second = ''] = wrapped(question.join(' '), window.width).map((line) =>
      pointerStyle(window).bold(line),
    );
    const legend = keyLegend(
      [
        ['Enter', keys.yes],
        ['Esc', keys.no],
      ],
      window,
    );
    return [...editorLines(state, window).slice(0, window.height - 3), first, second, legend];
  },
};
