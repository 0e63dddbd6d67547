import { itemAt } from '../../engine/lists.js';
import type { LiveGame } from '../../engine/live-game.js';
import type { Result } from '../../engine/result.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { say } from '../../shared/text/grammar.js';
import { clipped, widthOf } from '../../shared/text/layout.js';
import { keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import { isKey, type Screen, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import { BET_SCENE } from '../bet/terminal.js';
import { entryAt, openSheet, sheetAt } from '../entry/model.js';
import { CARD_SCENE, onCorrectionKey, POSE_SCENE, startCorrecting } from '../entry/terminal.js';
import { ENTRY_WORDS } from '../entry/words.js';
import { lessonModel } from '../lesson/model.js';
import { HALF_TIME_SCENE, LESSON_SCENE } from '../lesson/terminal.js';
import { JOIN_SCENE, LEAVE_SCENE, MENU_SCENE } from '../menu/terminal.js';
import { PODIUM_SCENE } from '../podium/terminal.js';
import { bangMsAt, poemModel } from '../poem/model.js';
import { dealLines } from '../poem/terminal.js';
import { DEAL_WORDS } from '../poem/words.js';
import { atFrame, RESULTS_SCENE, turnShown } from '../results/terminal.js';
import { codesLines } from '../score/codes.terminal.js';
import type { Phase } from './match.js';
import { headingModel } from './model.js';
import { isBeingNarrated, type LosGame, undoStep } from './rulebook.js';
import {
  ANY_LANGUAGE,
  changePace,
  type Focus,
  focused,
  type Handler,
  type KeyResult,
  type PlayState,
  type Scene,
  slotOf,
  withActions,
} from './scene.terminal.js';
import type { MatchView } from './view.js';
import { MESSAGES, type Message, PLAY_WORDS, type Refused } from './words.js';

// The frame around the scenes: which one is shown, the keys that work in all of them, the heading and the footer.

type Live = LiveGame<LosGame>;

/** The poem has no frame, as it takes the whole window. */
const SCENES: Readonly<Record<Exclude<Phase, 'reading'> | 'menu' | 'join' | 'leave', Scene>> = {
  lesson: LESSON_SCENE,
  bet: BET_SCENE,
  ready: BET_SCENE,
  card: CARD_SCENE,
  pose: POSE_SCENE,
  scores: RESULTS_SCENE,
  'half-time': HALF_TIME_SCENE,
  over: PODIUM_SCENE,
  menu: MENU_SCENE,
  join: JOIN_SCENE,
  leave: LEAVE_SCENE,
};

const isMenu = (on: Focus['on']): on is 'menu' | 'join' | 'leave' => on === 'menu' || on === 'join' || on === 'leave';

/** Undefined during the poem and its bang. */
function sceneOf(state: PlayState): Scene | undefined {
  const { on } = state.focus;
  if (isMenu(on)) return SCENES[on];
  const name = slotOf(state)?.kind ?? state.view.phase;
  return on === 'bang' || name === 'reading' ? undefined : SCENES[name];
}

function headingLine(state: PlayState, { paint, lang }: RenderContext): string {
  const { view, focus } = state;
  const slot = slotOf(state);
  const { title, details } = headingModel(view, lang, slot && sheetAt(view, slot.round));
  const line = [paint.bold(title), ...details].join(' · ');
  return focus.on === 'correction' ? `${paint.inverse(` ${ENTRY_WORDS[lang].correcting} `)} ${line}` : line;
}

/** The most urgent thing that there is to say. */
function messageLine(scene: Scene, state: PlayState, { lang, paint, width, height }: RenderContext): string {
  const error = scene.error?.(state);
  if (error) return paint.red(say(MESSAGES[lang], error));
  if (state.message) return paint.yellow(say(MESSAGES[lang], state.message));
  if (state.saveProblem !== undefined) return paint.red(SAVE_WORDS[lang].failing(state.saveProblem));
  return scene.advice?.(state, lang) || (width < 80 || height < 24 ? paint.yellow(DEAL_WORDS[lang].tooSmall) : '');
}

function poemFooter(state: PlayState, ctx: RenderContext): string {
  const { lang, width } = ctx;
  const { keys } = PLAY_WORDS[lang];
  const lead = state.message ? say(MESSAGES[lang], state.message) : headingLine(state, ctx);
  const hints = ` · ${DEAL_WORDS[lang].pauseKey} · ↑↓ ${keys.pace} · Esc ${keys.menu}`;
  const room = Math.max(1, width - hints.length);
  // The heading loses whole parts from its end before any word is cut.
  const parts = lead.split(' · ');
  const fitting = parts.filter((_, index) => index === 0 || widthOf(parts.slice(0, index + 1).join(' · ')) <= room);
  return clipped(clipped(fitting.join(' · '), room) + hints, width);
}

function playView(state: PlayState, ctx: RenderContext): string[] {
  const { lang, paint, width, height } = ctx;
  if (state.focus.on === 'codes')
    return withFooter(codesLines(ctx), [keyLegend([['Enter', PLAY_WORDS[lang].keys.close]], ctx)], ctx);
  const scene = sceneOf(state);
  if (scene === undefined) {
    const { poem } = poemModel(state.view, lang);
    return poem ? dealLines(poem, poemFooter(state, ctx), ctx, state.message !== undefined) : [];
  }
  const heading = scene.title ? paint.bold(scene.title(state, lang)) : headingLine(state, ctx);
  return withFooter(
    [clipped(heading, width), ...scene.draw(state, height - 3, ctx)],
    [clipped(messageLine(scene, state, ctx), width), keyLegend(scene.hints(state, lang), ctx)],
    ctx,
  );
}

function refusedOr(next: PlayState, outcome: Result<void, Refused>, state: PlayState): PlayState {
  return outcome.ok ? next : { ...state, message: { code: 'refused', refusal: itemAt(outcome.problems, 0) } };
}

function undo(state: PlayState, live: Live): KeyResult {
  const [first] = live.wouldUndo('table', isBeingNarrated);
  const next: PlayState = { ...focused(state), message: first && { code: 'undone', move: first.move } };
  return { state: refusedOr(next, undoStep(live), state) };
}

/** Escape closes what is open, and with nothing open it brings up the menu. */
function onEscape(state: PlayState): KeyResult {
  const { focus, view } = state;
  if ((focus.on !== 'phase' && focus.on !== 'entry') || view.phase === 'over') return { state: focused(state) };
  if (view.phase === 'lesson') return withActions(state, [lessonModel(view, ANY_LANGUAGE).skip.action]);
  return {
    state: focused(state, { on: 'menu' }),
    actions: isBeingNarrated(view) && !view.narration?.isPaused ? [{ move: 'pause' }] : [],
  };
}

const onPoemKey: Handler = (state, event) => {
  const text = textOf(event);
  if (text === ' ') return withActions(state, [poemModel(state.view, ANY_LANGUAGE).toggle.action]);
  if (isKey(event, 'up') || text === '+') return changePace(state, 'faster');
  return isKey(event, 'down') || text === '-' ? changePace(state, 'slower') : { state };
};

function onKey(state: PlayState, event: ScreenEvent, live: Live): KeyResult {
  const { focus, entry } = state;
  // The bang stays up for a moment, but never holds up the typing.
  if (focus.on === 'bang') return onKey(focused(state), event, live);
  if (focus.on === 'codes') return { state: { ...state, focus: { on: 'phase' } } };
  if (focus.on === 'correction') return onCorrectionKey(state, event);
  if (isKey(event, 'escape') && (entry === '' || focus.on === 'join')) return onEscape(state);
  const scene = sceneOf(state);
  if (scene && isMenu(focus.on)) return scene.onKey(state, event);
  // Within an entry, going back means one letter.
  if (scene && isKey(event, 'left') && entry !== '')
    return scene.onKey(state, { ...event, type: 'key', key: 'backspace' });
  if (isKey(event, 'left', 'ctrl-z')) return undo(state, live);
  if (scene === undefined) return onPoemKey(state, event);
  if (textOf(event) === '?') return { state: { ...state, focus: { on: 'codes' } } };
  if (isKey(event, 'tab')) return startCorrecting(state, turnShown(state), live.wouldUndo('table')[0]);
  if (isKey(event, 'right', 'ctrl-y'))
    return { state: state.canRedo ? refusedOr(focused(state), live.redo('table'), state) : state };
  return scene.onKey(state, event);
}

function onTick(state: PlayState, now: number): PlayState {
  const { focus } = state;
  if (focus.on === 'animation') return atFrame(state, focus.frame + 1, now);
  return focus.on === 'bang' ? focused(state) : state;
}

const stageOf = ({ phase, round, isTrial, present }: MatchView): string => [phase, round, isTrial, present].join();

/** What was typed stays for as long as its slot is open. An empty line moves on once its slot is filled. */
function keepsFocus({ focus, entry, view: before }: PlayState, view: MatchView): boolean {
  const isSameStage = stageOf(before) === stageOf(view);
  if (!('slot' in focus)) return isSameStage || (focus.on === 'join' && view.phase !== 'reading');
  const { slot } = focus;
  const [old, sheet] = [sheetAt(before, slot.round), openSheet(view, slot.round, focus.on === 'correction')];
  if (old === undefined || sheet === undefined || String(old.order) !== String(sheet.order)) return false;
  return entry !== '' || (isSameStage && entryAt(old, slot) === entryAt(sheet, slot));
}

/** The screen once the game has moved on, by a key here, a tap elsewhere, or time. */
function withView(state: PlayState, view: MatchView, now: number): PlayState {
  const { phase, round } = state.view;
  if (keepsFocus(state, view)) return { ...state, view };
  const next = focused({ ...state, view });
  if (phase === 'reading' && view.phase === 'pose')
    return focused(next, { on: 'bang', nextAt: now + bangMsAt(view.pace) });
  const isJustScored = (phase === 'pose' || phase === 'card') && view.phase === 'scores' && round === view.round;
  return isJustScored ? atFrame(next, 0, now) : next;
}

/** The game's screen. `news` gives, once, a message from outside the game. */
export function playScreen(live: Live, news: () => Message | undefined = () => undefined): Screen<PlayState> {
  const upToDate = (state: PlayState, now: number): PlayState => ({
    ...withView(state, live.viewFor('table'), now),
    canRedo: live.canRedo('table'),
    saveProblem: live.saveProblem,
  });
  return {
    update: (before, event) => {
      const state = upToDate(event.type === 'tick' ? onTick(before, event.now) : before, event.now);
      if (event.type !== 'key' && event.type !== 'text')
        return { state: { ...state, message: news() ?? state.message } };
      // The game has a pause of its own, so any key ends one that a page has put on its clock.
      live.pause(false);
      const { state: ifAccepted, actions = [], isDone = false } = onKey(state, event, live);
      const moves = actions.map((action) => ({ ...action, by: 'table' as const }));
      const next = moves.length > 0 ? refusedOr(ifAccepted, live.play(moves), state) : ifAccepted;
      return { state: { ...upToDate(next, event.now), message: next.message }, isDone };
    },
    view: playView,
    wakeAt: ({ focus }) => ('nextAt' in focus ? focus.nextAt : undefined),
    watch: (onChange) => live.subscribe(onChange),
  };
}
