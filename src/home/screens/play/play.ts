import type { RenderContext } from '../../../shared/text/render.js';
import { isKey, type Screen, type ScreenEvent, textOf } from '../../../shared/text/screen.js';
import { seatsInTurn } from '../../referee/play/seat.js';
import { isBuilding, isDrafting, type Phase } from '../../referee/play/state.js';
import type { View } from '../../referee/play/view.js';
import { EDITING, FINISHING } from './building.js';
import { afterTimeUp, isClockRunning, nextSecondAt, STOP_CLOCKS } from './clocks.js';
import { DISCARDING, DRAWN, PICKING } from './drafting.js';
import { handoverScene } from './handover.js';
import { FAMILY_IN_VIEW, FAMILY_UNDER_HOURGLASS, JUDGING, LAST_BUILDER, PAPER, READY } from './in-public.js';
import { type HotSeat, queueOf } from './laptop.js';
import { pageScene } from './pages.js';
import { RESULTS, scoringScene, verdictsOf } from './results.js';
import { framed, insideOf, type Scene } from './scene.js';
import { type PlayEffect, type PlayState, type PlayStep, refreshed, withFocus } from './state.js';
import { CONFIRM_UNDO, redo, redoActor, undo } from './undoing.js';
import { PAUSED, WAITING } from './waiting.js';

const SCENES: Readonly<Record<Phase, Scene>> = {
  ready: READY,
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

function sceneOf({ hotSeat: laptop, view, focus }: PlayState): Scene {
  if (focus.on === 'undoing') return CONFIRM_UNDO;
  if (laptop.game.isPaused) return PAUSED;
  if (focus.on === 'drawn') return DRAWN;
  if (focus.on === 'page') return pageScene(focus);
  if (focus.on === 'finishing') return FINISHING;
  if (focus.on === 'scoring' && verdictsOf(view).length > 0) return scoringScene(focus.line);
  if (view.own === null && (isDrafting(view) || isBuilding(view))) {
    const [next] = queueOf(laptop, view);
    return next === undefined ? WAITING : handoverScene(next);
  }
  return view.phase === 'family' && view.variant === 'first' ? FAMILY_IN_VIEW : SCENES[view.phase];
}

function react(state: PlayState, event: ScreenEvent, window: RenderContext): PlayStep {
  const scene = sceneOf(state);
  const answered = { ...state, remark: undefined };
  const { game, host } = state.hotSeat;
  if (host && isKey(event, 'ctrl-p')) {
    game.pause(!game.isPaused);
    return { state: answered };
  }
  if (!scene.hasOwnKeys) {
    if (isKey(event, 'ctrl-z')) return undo(answered, window.lang);
    if (isKey(event, 'ctrl-y')) return redo(answered, window.lang);
    const mayLookUp = textOf(event) === '?' && state.focus.on === 'phase';
    if (mayLookUp) return withFocus(answered, { on: 'page', page: 'rules', seat: 0, top: 0 });
  }
  return scene.update(answered, event, insideOf(window));
}

/** A bot picks in a few milliseconds, so a key that comes meanwhile is meant for the next screen. */
function areBotsPicking({ hotSeat: laptop, view, focus }: PlayState): boolean {
  const isOnBots = isDrafting(view) && seatsInTurn(view).every((seat) => view.seats[seat]?.bot);
  return isOnBots && focus.on === 'phase' && !laptop.host;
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

/** Among phones no key may come for long, so a remark goes once the game has moved on. */
function withoutStaleRemark(before: View, state: PlayState): PlayState {
  const { hotSeat: laptop, view } = state;
  const isStale = laptop.host && view.own === null && progressOf(view) !== progressOf(before);
  return isStale ? { ...state, warning: undefined } : state;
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
  } = afterKeys(afterTimeUp(before.view, withoutStaleRemark(before.view, current)), window);
  return {
    state: { ...state, tickAt: nextSecondAt(state, event.now) },
    effects: event.type === 'tick' ? [...effects, 'save-time'] : effects,
    isDone,
  };
}

/** `window` tells how far a page can scroll. */
export function playScreen(
  { game, reviews, appraiser }: HotSeat,
  window: () => RenderContext,
): Screen<PlayState, PlayEffect> {
  return {
    update: (state, event) => update(state, event, window()),
    view: (state, look) => framed(sceneOf(state), state, redoActor(state) !== undefined, look),
    wakeAt: ({ tickAt }) => tickAt,
    watch: (onChange) => {
      const stops = [game.subscribe(onChange), reviews.subscribe(onChange), appraiser.watch(onChange)];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
