import { isKey } from '../../../common/screens/entry.js';
import { keyLegend } from '../../../common/views/controls.js';
import { wrapped } from '../../../common/views/layout.js';
import type { Look } from '../../../common/views/look.js';
import type { Language } from '../../../engine/language.js';
import { itemAt } from '../../../engine/lists.js';
import { play } from '../../../engine/moves.js';
import { appraise } from '../../referee/work-in-progress.js';
import { namedDoors } from '../../rules/edits.js';
import { unusedCount } from '../../rules/plan.js';
import { GAME_RULES } from '../../rules/play/course.js';
import { houseOf, type Move } from '../../rules/play/game.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { PLAY_WORDS } from '../../words/play.js';
import { updateEditor } from '../editor/editor.js';
import type { Desk } from '../editor/state.js';
import { editorView } from '../editor/view.js';
import { alertOf, type Scene, titleOf } from './scene.js';
import { arrivedAt, focused, gameOf, made, type Play, type PlayStep, remarking, timeLeft } from './state.js';
import { askedToUndo, redid } from './undoing.js';

const LAST_SECONDS = 30;

/** "4:05". */
export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Drafted tiles cannot be anyone else's, so the other houses stay off the desk. */
function deskOf(state: Play, lang: Language): Desk {
  const game = gameOf(state);
  const { isBox, variant } = game.setup;
  return {
    plan: houseOf(game),
    lang,
    set: isBox ? state.set.contents() : undefined,
    isBlind: variant === 'full',
    mayJudge: false,
    isFrozen: timeLeft(state) === 0,
    earlier: isBox ? game.houses.slice(0, game.seat) : [],
  };
}

function isLegal({ plan, earlier }: Desk): boolean {
  return appraise(plan, true, earlier).violations.length === 0;
}

/** In the full game the doors in view become the player's own, so that the referee does not improve on them. */
function finishing({ plan: draft, isBlind, earlier }: Desk): Move {
  const { rooms, doors, entrance } = appraise(draft, isBlind, earlier).plan;
  return {
    move: 'done',
    doors: isBlind || draft.doors ? namedDoors(rooms, doors) : null,
    entrance: entrance === null ? null : itemAt(rooms, entrance).id,
  };
}

function leaving(state: Play, desk: Desk): PlayStep {
  if (gameOf(state).phase === 'mending' && !isLegal(desk)) return remarking(state, PLAY_WORDS[desk.lang].stillIllegal);
  if (desk.plan.unused !== null || desk.plan.variant === 'first') return focused(state, { on: 'finishing' });
  const editor = { ...state.editor, mode: { on: 'asking', question: 'unused', typed: '' } } as const;
  return focused({ ...state, editor }, { on: 'counting' });
}

function editorLines(state: Play, window: Look): string[] {
  const { lang, paint } = window;
  const { seat, phase } = gameOf(state);
  const left = timeLeft(state);
  const style = left !== undefined && left <= LAST_SECONDS * 1000 ? paint.red.bold : paint.yellow;
  const heading = [
    titleOf(state, seat, [PLAY_WORDS[lang].phases[phase]], window),
    ...(left === undefined ? [] : [style(PLAY_WORDS[lang].timeLeft(clockText(left)))]),
  ];
  const frame = { heading, alert: alertOf(state, window), leave: EDITOR_WORDS[lang].keys.done };
  return editorView(state.editor, deskOf(state, lang), frame, window);
}

export const EDITING: Scene = {
  hasOwnKeys: true,
  update: (before, event, { lang }) => {
    const desk = deskOf(before, lang);
    const { editor, request } = updateEditor(before.editor, desk, event);
    const state = { ...before, editor };
    if (request === undefined || request.move === 'verdict')
      return editor.mode.on === 'asking' ? { state } : focused(state);
    if (request.move === 'undo') return askedToUndo(state, lang);
    if (request.move === 'redo') return redid(state, lang);
    if (request.move === 'leave') return leaving(state, desk);
    const log = play(GAME_RULES, state.log, request);
    if (!log.ok) return remarking(state, PLAY_WORDS[lang].noMoreRooms);
    const step = arrivedAt(state, log.value, []);
    return state.focus.on === 'counting' ? { ...step, state: { ...step.state, focus: { on: 'finishing' } } } : step;
  },
  view: (state, _look, window) => editorLines(state, window),
};

export const FINISHING: Scene = {
  hasOwnKeys: true,
  update: (state, event, { lang }) => {
    if (isKey(event, 'enter')) return made(state, finishing(deskOf(state, lang)));
    return isKey(event, 'escape', 'ctrl-z') ? focused(state) : { state };
  },
  view: (state, _look, window) => {
    const { finish } = PLAY_WORDS[window.lang];
    const { keys } = EDITOR_WORDS[window.lang];
    const desk = deskOf(state, window.lang);
    const inHand = unusedCount(desk.plan);
    const question = [...(inHand > 0 ? [finish.inHand(inHand)] : []), isLegal(desk) ? finish.legal : finish.illegal];
    const [first = '', second = ''] = wrapped(question.join(' '), window.width).map((line) =>
      window.paint.yellow.bold(line),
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
