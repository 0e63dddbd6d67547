import { itemAt } from '../../engine/lists.js';
import type { LiveGame } from '../../engine/live-game.js';
import type { Result } from '../../engine/result.js';
import { SAVE_WORDS } from '../../shared/play/words.js';
import { say } from '../../shared/text/grammar.js';
import { clipped, widthOf } from '../../shared/text/layout.js';
import { type KeyHint, keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import { isKey, type Screen, type ScreenEvent, textOf } from '../../shared/text/screen.js';
import { entryAt, isPast, sheetAt } from '../entry/slots.js';
import {
  cardEntryLines,
  correction,
  entering,
  poseEntryLines,
  startCorrecting,
  typedCard,
  typedPose,
} from '../entry/terminal.js';
import { LESSON_WORDS } from '../lesson/words.js';
import { joinBody, leaveBody, MENU_HANDLERS, menuBody } from '../menu/terminal.js';
import { MENU_WORDS } from '../menu/words.js';
import { poemOf } from '../poem/model.js';
import { bangMsAt, dealLines } from '../poem/terminal.js';
import { DEAL_WORDS } from '../poem/words.js';
import { roundTitle } from '../replay/terminal.js';
import { moving } from '../results/terminal.js';
import { LESSON_LENGTH } from '../rules/narration.js';
import { absenteesOf } from '../rules/table.js';
import { codesLines } from '../score/codes.terminal.js';
import { type Body, beforeDeal, halfTime, lesson, over, scores } from './bodies.terminal.js';
import { isOffered } from './moves.js';
import type { Refused } from './refusals.words.js';
import { isBeingNarrated, type LosGame, undoStep } from './rulebook.js';
import { focused, type KeyResult, type PlayState, slotOf, withActions } from './state.terminal.js';
import { PHASE_HANDLERS, TABLE_KEY } from './steps.terminal.js';
import type { MatchView } from './view.js';
import { MESSAGES, type Message, PLAY_WORDS } from './words.js';

const stageOf = ({ phase, round, isTrial, present }: MatchView): string => [phase, round, isTrial, present].join();

/** Typing stays until its round is left behind or a poem starts. An empty line gives way once its slot is filled. */
function keepsFocus({ focus, entry, view: before }: PlayState, view: MatchView): boolean {
  if (view.phase === 'reading' && before.phase !== 'reading') return false;
  if (focus.on === 'entry' && isPast(focus.slot, view)) return false;
  if (!('slot' in focus)) return focus.on === 'join' || stageOf(before) === stageOf(view);
  const [old, sheet] = [sheetAt(before, focus.slot.round), sheetAt(view, focus.slot.round)];
  if (old === undefined || sheet === undefined || String(old.order) !== String(sheet.order)) return false;
  if (entry !== '') return true;
  return stageOf(before) === stageOf(view) && entryAt(old, focus.slot) === entryAt(sheet, focus.slot);
}

/** The screen once the game has moved on, by a key here, a tap elsewhere, or time. */
function followed(state: PlayState, view: MatchView, now: number): PlayState {
  const { phase, round } = state.view;
  if (keepsFocus(state, view)) return { ...state, view };
  const next = focused({ ...state, view });
  if (phase === 'reading' && view.phase === 'pose')
    return focused(next, { on: 'bang', nextAt: now + bangMsAt(view.pace) });
  const isJustScored = (phase === 'pose' || phase === 'card') && view.phase === 'scores' && round === view.round;
  return isJustScored ? moving(next, 0, now) : next;
}

const BODIES = {
  lesson,
  bet: beforeDeal,
  ready: beforeDeal,
  card: cardEntryLines,
  pose: poseEntryLines,
  scores,
  'half-time': halfTime,
  over,
  menu: menuBody,
  join: joinBody,
  leave: leaveBody,
} satisfies Readonly<Record<string, Body>>;

type Page = keyof typeof BODIES;

function pageOf(state: PlayState): Page | 'reading' | 'codes' {
  const { on } = state.focus;
  if (on === 'menu' || on === 'join' || on === 'leave' || on === 'codes') return on;
  return on === 'bang' ? 'reading' : (slotOf(state)?.kind ?? state.view.phase);
}

function titleOf(page: Page | 'reading', state: PlayState, look: RenderContext): string {
  const { view, focus } = state;
  const { paint, lang } = look;
  const words = PLAY_WORDS[lang];
  if (page === 'over' || page === 'half-time') return paint.bold(page === 'over' ? words.over : words.halfTime);
  if (page === 'menu' || page === 'join' || page === 'leave') return paint.bold(MENU_WORDS[lang].title);
  if (page === 'lesson')
    return paint.bold(
      `${words.lesson(view.lessonPage + 1, LESSON_LENGTH)}: ${itemAt(LESSON_WORDS[lang].pages, view.lessonPage).title}`,
    );
  const sheet = sheetAt(view, slotOf(state)?.round ?? view.round) ?? view;
  const title = view.isTrial
    ? paint.bold(words.trial)
    : roundTitle(view.game, { ...sheet, roundCount: view.roundCount }, look);
  return focus.on === 'correction' ? `${paint.inverse(` ${words.correcting} `)} ${title}` : title;
}

function hintsOf(page: Page, { focus, view, canRedo }: PlayState, { lang }: RenderContext): KeyHint[] {
  const { keys, rematchKey } = PLAY_WORDS[lang];
  const choose: KeyHint = ['↑↓', keys.choose];
  const confirm: KeyHint = ['Enter', keys.confirm];
  const cancel: KeyHint = ['Esc', keys.cancel];
  const quit: KeyHint = ['Ctrl-C', keys.quit];
  const undo: KeyHint[] = [['←', keys.undo], ...(canRedo ? [['→', keys.redo] as const] : [])];
  const correct: KeyHint = ['Tab', keys.correct];
  if (focus.on === 'correction') return [choose, ['←→', keys.round], confirm, cancel];
  const inRound = (...own: KeyHint[]): KeyHint[] => [
    ...own,
    ...undo,
    correct,
    ['Esc', keys.menu],
    ['?', keys.codes],
    quit,
  ];
  const hints: Readonly<Record<Page, KeyHint[]>> = {
    lesson: [
      ['Enter', view.lessonPage + 1 < LESSON_LENGTH ? keys.next : keys.trial],
      ['Esc', keys.skip],
      ...undo,
      quit,
    ],
    bet: inRound(choose, ['Enter', keys.bet]),
    ready: inRound(['Enter', keys.start]),
    card: inRound(confirm, choose),
    pose: inRound(confirm, ['↑↓', keys.player]),
    scores: inRound(
      ['Enter', focus.on === 'reasons' || focus.on === 'table' ? keys.close : keys.next],
      ['↑↓', keys.why],
      [TABLE_KEY, keys.table],
    ),
    'half-time': inRound(choose, confirm),
    over: [[rematchKey, keys.rematch], ['Enter', keys.quit], ...undo, correct],
    menu: [choose, confirm, ['Esc', keys.close], quit],
    join: [confirm, ...(absenteesOf(view.game).length > 0 ? [choose] : []), cancel],
    leave: [choose, confirm, cancel],
  };
  return hints[page];
}

function adviceOn(page: Page, { view, focus }: PlayState, { lang }: RenderContext): string {
  const words = PLAY_WORDS[lang];
  if (page === 'lesson') return view.lessonPage === 0 ? words.lessonOffer : '';
  if (!view.isBox || focus.on === 'correction') return '';
  if (page === 'pose' && isOffered('lesson', view)) return words.dealYourOwn;
  return view.phase === 'card' && view.cards.every((card) => card === null) ? words.letGo : '';
}

/** The most pressing thing that there is to say. */
function messageOf(page: Page, state: PlayState, look: RenderContext): string {
  const { lang, paint } = look;
  const typing = page === 'card' ? typedCard(state) : page === 'pose' ? typedPose(state) : undefined;
  if (typing?.objection) return paint.red(say(MESSAGES[lang], typing.objection));
  if (state.remark) return paint.yellow(say(MESSAGES[lang], state.remark));
  if (state.saveProblem !== undefined) return paint.red(SAVE_WORDS[lang].failing(state.saveProblem));
  return adviceOn(page, state, look);
}

function readingFooter(state: PlayState, look: RenderContext): string {
  const { keys } = PLAY_WORDS[look.lang];
  const lead = state.remark ? say(MESSAGES[look.lang], state.remark) : titleOf('reading', state, look);
  const hints = ` · ${DEAL_WORDS[look.lang].pauseKey} · ↑↓ ${keys.pace} · Esc ${keys.menu}`;
  const room = Math.max(1, look.width - hints.length);
  // The title loses whole parts from its end before any word is cut.
  const parts = lead.split(' · ');
  const fitting = parts.filter((_, index) => index === 0 || widthOf(parts.slice(0, index + 1).join(' · ')) <= room);
  return clipped(clipped(fitting.join(' · '), room) + hints, look.width);
}

function playView(state: PlayState, look: RenderContext): string[] {
  const { view } = state;
  const page = pageOf(state);
  if (page === 'reading')
    return view.reading
      ? dealLines(
          { ...view.reading, poem: poemOf(view, look.lang) },
          readingFooter(state, look),
          look,
          state.remark !== undefined,
        )
      : [];
  if (page === 'codes')
    return withFooter(codesLines(look), [keyLegend([['Enter', PLAY_WORDS[look.lang].keys.close]], look)], look);
  const body = BODIES[page](state, look.height - 3, look);
  const isCramped = look.width < 80 || look.height < 24;
  const message = messageOf(page, state, look) || (isCramped ? look.paint.yellow(DEAL_WORDS[look.lang].tooSmall) : '');
  const footer = [clipped(message, look.width), keyLegend(hintsOf(page, state, look), look)];
  return withFooter([clipped(titleOf(page, state, look), look.width), ...body], footer, look);
}

type Live = LiveGame<LosGame>;

function refusedOr(next: PlayState, outcome: Result<void, Refused>, state: PlayState): PlayState {
  return outcome.ok ? next : { ...state, remark: { code: 'refused', refusal: itemAt(outcome.problems, 0) } };
}

function undone(state: PlayState, live: Live): KeyResult {
  const [first] = live.wouldUndo('table', isBeingNarrated);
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
    actions: isBeingNarrated(view) && !view.reading?.isPaused ? [{ move: 'pause' }] : [],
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
  if (isBeingNarrated(view)) return PHASE_HANDLERS.reading(state, event);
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
