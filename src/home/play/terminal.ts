import type { Language } from '../../engine/language.js';
import type { RenderContext } from '../../shared/text/render.js';
import { isKey, type Screen, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import { ON_PLOT } from '../build/keys.terminal.js';
import { EDITING, FINISHING } from '../build/turn.terminal.js';
import { DISCARDING, DRAWN, PICKING } from '../draft/terminal.js';
import { FAMILY_UNDER_HOURGLASS, GETTING_READY, WHAT_SCORES_PAGE } from '../family/terminal.js';
import { JUDGING, RESULTS, scoringScene } from '../results/terminal.js';
import {
  type HotSeat,
  isClockRunning,
  ON_PHASE,
  type PlayEffect,
  type PlayState,
  type PlayStep,
  queueOf,
  redo,
  refreshed,
  STOP_CLOCKS,
  undo,
  withPage,
} from './hot-seat.terminal.js';
import { seatsInTurn } from './rulebook/rulebook.js';
import { isBuilding, isDrafting, type Phase } from './rulebook/state.js';
import type { View } from './rulebook/view.js';
import { framed, insideOf, readingScene, type Scene } from './screen.terminal.js';
import { CONFIRM_UNDO, handoverScene, LAST_BUILDER, PAPER, PAUSED, WAITING } from './table.terminal.js';

// The game in the terminal: which scene is shown, the keys that work in all of them, and the clocks.

const SCENES: Readonly<Record<Phase, Scene>> = {
  ready: GETTING_READY,
  family: FAMILY_UNDER_HOURGLASS,
  'first-wave': PICKING,
  discards: DISCARDING,
  'second-wave': PICKING,
  paper: PAPER,
  'last-builder': LAST_BUILDER,
  building: EDITING,
  mending: EDITING,
  judging: JUDGING,
  over: RESULTS,
};

function sceneOf({ hotSeat, view, focus }: PlayState, lang: Language): Scene {
  if (focus.on === 'undoing') return CONFIRM_UNDO;
  if (hotSeat.game.isPaused) return PAUSED;
  if (focus.on === 'drawn') return DRAWN;
  if (focus.on === 'page') return readingScene(focus.page, focus.top);
  if (focus.on === 'finishing') return FINISHING;
  if (focus.on === 'scoring') return scoringScene(view, focus.step, lang);
  if (view.own === null && (isDrafting(view) || isBuilding(view))) {
    const [next] = queueOf(hotSeat, view);
    return next === undefined ? WAITING : handoverScene(next);
  }
  return view.phase === 'family' && view.variant === 'first' ? GETTING_READY : SCENES[view.phase];
}

function react(state: PlayState, event: ScreenEvent, window: RenderContext): PlayStep {
  const scene = sceneOf(state, window.lang);
  const answered = { ...state, warning: undefined };
  const { game, host } = state.hotSeat;
  if (host && isKey(event, 'ctrl-p')) {
    game.pause(!game.isPaused);
    return { state: answered };
  }
  if (!scene.hasOwnKeys) {
    if (isKey(event, 'ctrl-z')) return undo(answered, window.lang);
    if (isKey(event, 'ctrl-y')) return redo(answered, window.lang);
    const mayLookUp = textOf(event) === '?' && state.focus.on === 'phase';
    if (mayLookUp) return withPage(answered, WHAT_SCORES_PAGE);
  }
  return scene.update(answered, event, insideOf(window));
}

/** A bot picks in a few milliseconds, so a key that comes meanwhile is meant for the next screen. */
function areBotsPicking({ hotSeat, view, focus }: PlayState): boolean {
  const isOnBots = isDrafting(view) && seatsInTurn(view).every((seat) => view.seats[seat]?.bot);
  return isOnBots && focus.on === 'phase' && !hotSeat.host;
}

function afterKeys(start: PlayStep, window: RenderContext): PlayStep {
  let step = start;
  while (!step.isDone && !areBotsPicking(step.state)) {
    const [event, ...typedAhead] = step.state.typedAhead;
    if (event === undefined) break;
    const { state, isDone = false } = react({ ...step.state, typedAhead }, event, window);
    step = { ...step, state: refreshed(state), isDone };
  }
  return step;
}

function progressOf({ phase, seats }: View): string {
  return JSON.stringify([phase, seats.map(({ status, tilesHeld, roomsBuilt }) => [status, tilesHeld, roomsBuilt])]);
}

/** Among phones no key may come for long, so a warning goes once the game has moved on. */
function withoutStaleWarning(before: View, state: PlayState): PlayState {
  const { hotSeat, view } = state;
  const isStale = hotSeat.host && view.own === null && progressOf(view) !== progressOf(before);
  return isStale ? { ...state, warning: undefined } : state;
}

function isFrozen({ own, seats }: View): boolean {
  return own !== null && seats[own.seat]?.isFrozen === true;
}

/** When a clock next shows another second, given the time on the screen's own clock. */
function nextSecondAt({ hotSeat: { game }, view }: PlayState, now: number): number | undefined {
  const ends = [view.hourglass, ...view.seats.map(({ deadline }) => deadline)].filter((end) => end !== null);
  const waits = game.isPaused ? [] : ends.map((end) => Math.max(0, end - game.now()) % 1000 || 1000);
  return waits.length > 0 ? now + Math.min(...waits) : undefined;
}

/** What follows if time has run out since `before`. A tile that a builder holds then goes back where it was. */
function afterTimeUp(before: View, state: PlayState): PlayStep {
  const { hotSeat, view, editor } = state;
  if (before.own && !isFrozen(before) && isFrozen(view)) {
    const stopped = { ...state, focus: ON_PHASE, editor: editor && { cursor: editor.cursor, mode: ON_PLOT } };
    return { state: stopped, effects: ['bell'] };
  }
  const isHourglassOut = before.hourglass !== null && view.hourglass === null && hotSeat.game.now() >= before.hourglass;
  return { state, effects: isHourglassOut ? ['bell'] : [] };
}

function update(before: PlayState, event: ScreenEvent, window: RenderContext): PlayStep {
  const { game, host } = before.hotSeat;
  // A resumed builder's clock waits until they hold the laptop again.
  if (event.type === 'start' && !host && isClockRunning(before.view)) game.play([STOP_CLOCKS]);
  const keys = event.type === 'key' || event.type === 'text' ? [event] : [];
  const current = refreshed({ ...before, typedAhead: [...before.typedAhead, ...keys] });
  const {
    state,
    effects = [],
    isDone = false,
  } = afterKeys(afterTimeUp(before.view, withoutStaleWarning(before.view, current)), window);
  return {
    state: { ...state, tickAt: nextSecondAt(state, event.now) },
    effects: event.type === 'tick' ? [...effects, 'save-time'] : effects,
    isDone,
  };
}

/** `window` tells how far a page can scroll. */
export function playScreen(
  { game, reviews, doorSearch }: HotSeat,
  window: () => RenderContext,
): Screen<PlayState, PlayEffect> {
  return {
    update: (state, event) => update(state, event, window()),
    view: (state, context) => framed(sceneOf(state, context.lang), state, context),
    wakeAt: ({ tickAt }) => tickAt,
    watch: (onChange) => {
      const stops = [game.subscribe(onChange), reviews.subscribe(onChange), doorSearch.watch(onChange)];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
