import { isKey, textOf } from '../../../common/screens/entry.js';
import type { Screen, ScreenEvent } from '../../../common/screens/screen.js';
import type { Look } from '../../../common/views/look.js';
import { afterBotTurn, BOTS } from '../../bots/bots.js';
import { moverOf, type Phase } from '../../rules/play/game.js';
import { EDITING, FINISHING } from './building.js';
import { nextSecondAt, timed, wound } from './clocks.js';
import { DISCARDING, drawnScene, PICKING } from './drafting.js';
import {
  ANNOUNCING,
  BOT_AT_WORK,
  FAMILY_IN_VIEW,
  FAMILY_UNDER_HOURGLASS,
  HANDOVER,
  JUDGING,
  LAST_BUILDER,
  PAPER,
} from './in-public.js';
import { bestHouse, pageScene } from './pages.js';
import { RESULTS, scoringScene, verdictsOf } from './results.js';
import { framed, insideOf, type Scene } from './scene.js';
import {
  arrivedAt,
  awaitsHandover,
  focused,
  gameOf,
  type Play,
  type PlayEffect,
  type PlayStep,
  saving,
} from './state.js';
import { askedToUndo, redid } from './undoing.js';

/** The reply to a save is the cause of its failure. */
type Event = ScreenEvent<string | undefined>;

const SCENES: Readonly<Record<Phase, Scene>> = {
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

function sceneOf(state: Play): Scene {
  const { focus } = state;
  const game = gameOf(state);
  if (focus.on === 'drawn') return drawnScene(focus.seat);
  if (focus.on === 'page') return pageScene(focus);
  if (focus.on === 'undoing') return ANNOUNCING;
  if (focus.on === 'finishing') return FINISHING;
  if (focus.on === 'scoring' && verdictsOf(game).length > 0) return scoringScene(focus.line);
  if (moverOf(game)?.bot) return BOT_AT_WORK;
  if (awaitsHandover(state)) return HANDOVER;
  return game.phase === 'family' && game.setup.variant === 'first' ? FAMILY_IN_VIEW : SCENES[game.phase];
}

/** Long work, done on a tick so that the screen can say first what is going on. */
function choreOf(state: Play): (() => PlayStep) | undefined {
  const { focus, log, best } = state;
  if (focus.on === 'page' && focus.page === 'best' && !best.has(focus.seat)) {
    return () => ({ state: { ...state, best: new Map(best).set(focus.seat, bestHouse(state, focus.seat)) } });
  }
  const level = focus.on === 'phase' ? moverOf(gameOf(state))?.bot : undefined;
  return level && (() => arrivedAt(state, afterBotTurn(log, BOTS[level]), state.undone));
}

function react(state: Play, event: Event, window: Look): PlayStep {
  if (event.type === 'start') return saving(state);
  if (event.type === 'reply') return { state: { ...state, saveFailure: event.reply } };
  if (event.type === 'resize') return { state };
  if (event.type === 'tick') return choreOf(state)?.() ?? { state };
  const scene = sceneOf(state);
  const answered = { ...state, remark: undefined };
  if (!scene.hasOwnKeys) {
    if (isKey(event, 'ctrl-z')) return askedToUndo(answered, window.lang);
    if (isKey(event, 'ctrl-y')) return redid(answered, window.lang);
    const mayLookUp = textOf(event) === '?' && state.focus.on === 'phase';
    if (mayLookUp) return focused(answered, { on: 'page', page: 'rules', seat: 0, top: 0 });
  }
  return scene.update(answered, event, insideOf(window));
}

/** `window` tells how far a page can scroll. */
export function playScreen(window: () => Look): Screen<Play, PlayEffect, string | undefined> {
  return {
    update: (state, event) => {
      const clocked = timed(state, event);
      const step = react(clocked.state, event, window());
      return {
        ...step,
        state: wound(step.state, event.now),
        effects: [...(clocked.effects ?? []), ...(step.effects ?? [])],
      };
    },
    view: (state, look) => framed(sceneOf(state), state, look),
    wakeAt: (state) => (choreOf(state) ? 0 : nextSecondAt(state)),
  };
}
