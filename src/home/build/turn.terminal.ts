import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { keyLegend, type RenderContext } from '../../shared/text/render.js';
import { isKey } from '../../shared/text/screen.js';
import {
  isClockRunning,
  mustBegin,
  ON_PHASE,
  ownOf,
  type PlayState,
  type PlayStep,
  playAction,
  playMoves,
  redo,
  STOP_CLOCKS,
  undo,
  withFocus,
  withWarning,
} from '../play/hot-seat.terminal.js';
import { builderTime } from '../play/model.js';
import type { Action } from '../play/rulebook/moves.js';
import { actionOf } from '../play/rulebook/rulebook.js';
import type { OwnView } from '../play/rulebook/view.js';
import { alertOf, type Scene, styled, titleOf } from '../play/screen.terminal.js';
import { PLAY_WORDS } from '../play/words.js';
import { type Editor, type EditorContext, editorFor, updateEditor } from './keys.terminal.js';
import { briefingModel, type FinishingModel, finishingModel, houseInProgress } from './turn.model.js';
import { TURN_KEY_WORDS, TURN_WORDS } from './turn.words.js';
import { editorView, pointerStyle } from './view.terminal.js';
import { EDITOR_WORDS } from './words.js';

/** What a builder reads before their editor opens: the briefing, and the keys that they will need. */
export function builderAdvice({ hotSeat: { game } }: PlayState, seat: number, lang: Language): string[] {
  const keys = TURN_KEY_WORDS[lang];
  const view = game.viewFor(seat);
  const time = view.hourglass === null ? undefined : builderTime(view, seat, game.now());
  const briefing = itemAt(view.seats, seat).isFrozen
    ? [EDITOR_WORDS[lang].frozen]
    : [
        ...briefingModel(view, view.own as OwnView, lang).sentences,
        ...(mustBegin(view, seat) ? [keys.clockStarts] : []),
        view.isBox || view.phase === 'mending' ? keys.toFinish : keys.toBuild,
      ];
  return [
    ...briefing,
    ...(view.isBox ? [keys.realBox] : []),
    ...(view.variant === 'full' ? [view.isBox ? keys.doorTokens : keys.doorsCount] : []),
    ...(time ? [TURN_WORDS[lang].timeLeft(time.text)] : []),
  ];
}

function editorContext(state: PlayState, lang: Language): EditorContext {
  const own = ownOf(state);
  return {
    ...houseInProgress(state.view, own, own.house, lang),
    mayJudge: false,
    doorSearch: state.hotSeat.doorSearch,
  };
}

function editorOf(state: PlayState): Editor {
  return state.editor ?? editorFor(ownOf(state).house);
}

function finishingOf(state: PlayState, lang: Language): FinishingModel {
  const own = ownOf(state);
  return finishingModel(state.view, own, own.house, lang);
}

/** At one laptop the clock is stopped first, so that an undo of the finishing leaves the builder the time they had. */
function finished(state: PlayState, action: Action, lang: Language): PlayStep {
  const stopping = !state.hotSeat.host && isClockRunning(state.view) ? [STOP_CLOCKS] : [];
  return playMoves(state, [...stopping, { ...action, by: ownOf(state).seat }], lang);
}

function leaving(state: PlayState, lang: Language): PlayStep {
  const { finish, problem, asksForLeftOver } = finishingOf(state, lang);
  if (!finish) return withWarning(state, `${problem} ${TURN_KEY_WORDS[lang].whyIllegal}`);
  const isCounted = ownOf(state).house.unused !== null;
  if (!asksForLeftOver || isCounted) return withFocus(state, { on: 'finishing' });
  const editor = { ...editorOf(state), mode: { on: 'asking', question: 'unused', typed: '' } } as const;
  return withFocus({ ...state, editor }, { on: 'counting' });
}

function editorLines(state: PlayState, window: RenderContext): string[] {
  const { lang, paint } = window;
  const { seat } = ownOf(state);
  const time = builderTime(state.view, seat, state.hotSeat.game.now());
  const style = time?.isShort ? paint.red.bold : paint.yellow;
  const heading = [
    titleOf(state, seat, [PLAY_WORDS[lang].phases[state.view.phase]], window),
    ...(time ? [style(TURN_WORDS[lang].timeLeft(time.text))] : []),
  ];
  const frame = { heading, alert: alertOf(state, window), leave: EDITOR_WORDS[lang].keys.done };
  return editorView(editorOf(state), editorContext(state, lang), frame, window);
}

export const EDITING: Scene = {
  hasOwnKeys: true,
  update: (before, event, { lang }) => {
    const house = editorContext(before, lang);
    const { editor, request } = updateEditor(editorOf(before), house, event);
    const state = { ...before, editor };
    if (request === undefined || request.move === 'verdict')
      return editor.mode.on === 'asking' ? { state } : withFocus(state);
    if (request.move === 'undo') return undo(state, lang);
    if (request.move === 'redo') return redo(state, lang);
    if (request.move === 'leave') return leaving(state, lang);
    const focus = state.focus.on === 'counting' ? ({ on: 'finishing' } as const) : ON_PHASE;
    return playAction(state, actionOf(request, house.plan), lang, focus);
  },
  view: (state, _context, window) => editorLines(state, window),
};

export const FINISHING: Scene = {
  hasOwnKeys: true,
  update: (state, event, { lang }) => {
    const { finish } = finishingOf(state, lang);
    if (finish && isKey(event, 'enter')) return finished(state, finish.action, lang);
    return isKey(event, 'escape', 'ctrl-z') ? withFocus(state) : { state };
  },
  view: (state, _context, window) => {
    const { keys } = EDITOR_WORDS[window.lang];
    const { title, problem, doors, inHand } = finishingOf(state, window.lang);
    const question = [doors, inHand, problem ?? title].filter(Boolean).join(' ');
    const [first = '', second = ''] = styled(question, pointerStyle(window).bold, window.width);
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
