import { type KeyHint, keyLegend, withFooter } from '../../common/views/controls.js';
import { clipped } from '../../common/views/layout.js';
import type { RenderContext } from '../../common/views/look.js';
import { widthOf } from '../../common/views/width.js';
import { say } from '../../common/words/catalogue.js';
import { SAVE_WORDS } from '../../common/words/saves.js';
import { itemAt } from '../../engine/lists.js';
import { isOffered } from '../referee/actions.js';
import { sheetAt } from '../referee/slots.js';
import { absenteesOf } from '../rules/table.js';
import { LESSON_LENGTH } from '../rules/trial.js';
import { codesLines } from '../views/codes.js';
import { dealLines } from '../views/deal.js';
import { roundTitle } from '../views/round.js';
import { DEAL_WORDS } from '../words/deal.js';
import { LESSON_WORDS } from '../words/lesson.js';
import { MENU_WORDS } from '../words/menu.js';
import { MESSAGES, PLAY_WORDS } from '../words/play.js';
import { type Body, beforeDeal, halfTime, lesson, over, scores } from './bodies.js';
import { typedCard, typedPose } from './entries.js';
import { cardEntryLines, poseEntryLines } from './entry-view.js';
import { joinBody, leaveBody, menuBody } from './menu.js';
import { type PlayState, slotOf } from './play-state.js';
import { TABLE_KEY } from './play-steps.js';
import { poemOf } from './poem.js';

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

export function playView(state: PlayState, look: RenderContext): string[] {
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
