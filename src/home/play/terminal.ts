import { itemAt } from '../../engine/lists.js';
import { paragraphs } from '../../shared/text/layout.js';
import type { KeyHint, RenderContext } from '../../shared/text/render.js';
import { isKey, type Screen, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import { familyLines } from '../art/pieces.terminal.js';
import { arrowOf, clamped } from '../build/keys.terminal.js';
import { generalRules, pieceRow } from '../build/panel.terminal.js';
import { EDITING, FINISHING } from '../build/turn.terminal.js';
import { EDITOR_WORDS } from '../build/words.js';
import { scoreGrid } from '../check/terminal.js';
import { DISCARDING, DRAWN, handCards, PICKING } from '../draft/terminal.js';
import { FAMILY_IN_VIEW, FAMILY_UNDER_HOURGLASS, JUDGING, LAST_BUILDER, PAPER, READY } from '../family/terminal.js';
import { exhibitCount, RESULTS, reviewLines, scoredHouseLines, scoringScene, verdictsOf } from '../results/terminal.js';
import { REVIEW_WORDS } from '../results/words.js';
import { defaultId } from '../rules/tile.js';
import { seatsInTurn } from './rulebook/rulebook.js';
import { isBuilding, isDrafting, type Phase } from './rulebook/state.js';
import type { View } from './rulebook/view.js';
import {
  afterTimeUp,
  CONFIRM_UNDO,
  type Focus,
  framed,
  type HelpPage,
  type HotSeat,
  insideOf,
  isClockRunning,
  nameAt,
  nextSecondAt,
  ownOf,
  type PlayEffect,
  type PlayState,
  type PlayStep,
  queueOf,
  redo,
  redoActor,
  refreshed,
  type Scene,
  STOP_CLOCKS,
  titleOf,
  undo,
  withFocus,
} from './screen.terminal.js';
import { handoverScene, PAUSED, WAITING } from './table.terminal.js';
import { PLAY_WORDS } from './words.js';

// Pages to read, which scroll and then close.

/** What the others hold, in an open draft. */
function openHands(state: PlayState, own: number, look: RenderContext): string[][] {
  return state.view.seats.map(({ hand }, seat) => {
    const rows = (seat === own ? [] : (hand ?? [])).map((tile) => pieceRow({ id: defaultId(tile), tile }, look));
    return rows.length > 0 ? [look.paint.bold(nameAt(state, seat)), ...rows] : [];
  });
}

const PAGES: Readonly<Record<HelpPage, (state: PlayState, seat: number, look: RenderContext) => string[]>> = {
  rules: ({ view: { variant, family, rules } }, _seat, look) =>
    paragraphs(
      variant === 'first' ? familyLines(family ?? [], variant, look, rules) : [],
      generalRules(variant, rules).flatMap((block) => block(look)),
    ),
  hand: (state, seat, look) => paragraphs(handCards(ownOf(state).house, look), ...openHands(state, seat, look)),
  house: ({ view }, seat, look) => scoredHouseLines(itemAt(verdictsOf(view), seat), look),
  grid: ({ view }, _seat, look) => scoreGrid(verdictsOf(view), look),
  best: ({ hotSeat: laptop, view, cursor }, seat, look) => {
    const review = laptop.reviews.all()[seat];
    return review ? reviewLines(verdictsOf(view), seat, review, cursor.x, look) : ['', PLAY_WORDS[look.lang].searching];
  },
};

function pageTitle(state: PlayState, page: HelpPage, seat: number, look: RenderContext): string {
  // The review opens on the house as built, which must not pass for the best one.
  if (page === 'best') return look.paint.bold(REVIEW_WORDS[look.lang].couldHave(nameAt(state, seat)));
  const isPersonal = page !== 'rules' && page !== 'grid';
  return titleOf(state, isPersonal ? seat : undefined, [PLAY_WORDS[look.lang].keys[page]], look);
}

function pageScene(focus: Extract<Focus, { readonly on: 'page' }>): Scene {
  const { page, seat, top } = focus;
  return {
    hasOwnKeys: true,
    update: (state, event, look) => {
      const review = page === 'best' ? state.hotSeat.reviews.all()[seat] : undefined;
      const arrow = arrowOf(event);
      if (review && arrow) {
        const count = exhibitCount(review);
        return {
          state: { ...state, cursor: { ...state.cursor, x: (state.cursor.x + arrow.x + arrow.y + count) % count } },
        };
      }
      const pages = Number(isKey(event, 'pagedown') || textOf(event) === ' ') - Number(isKey(event, 'pageup'));
      const step = arrow?.y ?? pages * look.height;
      const last = PAGES[page](state, seat, look).length - look.height;
      return step === 0 ? withFocus(state) : withFocus(state, { ...focus, top: clamped(top + step, last) });
    },
    view: (state, look) => {
      const { keys, space } = EDITOR_WORDS[look.lang];
      const lines = PAGES[page](state, seat, look);
      const first = clamped(top, lines.length - look.height);
      const review = page === 'best' ? state.hotSeat.reviews.all()[seat] : undefined;
      const choice: KeyHint[] = review && exhibitCount(review) > 1 ? [['↑↓', REVIEW_WORDS[look.lang].compare]] : [];
      const scroll: KeyHint[] =
        lines.length > look.height ? [[page === 'best' ? 'PgUp PgDn' : `↑↓ ${space}`, keys.scroll]] : [];
      return {
        title: pageTitle(state, page, seat, look),
        body: lines.slice(first),
        message: first + look.height < lines.length ? look.paint.dim('  ↓') : '',
        hints: [...choice, ...scroll, ['Esc', keys.close]],
      };
    },
  };
}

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
