import { itemAt } from '../../engine/lists.js';
import { say, signed } from '../../shared/text/grammar.js';
import { clipped, paragraphs, sideBySide, wrapped } from '../../shared/text/layout.js';
import { entryLine, type KeyHint, keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import {
  edited,
  isContinueKey,
  isKey,
  type Screen,
  type ScreenEvent,
  type Step,
  textOf,
} from '../../shared/text/screen.js';
import { centred, LONGEST_ENTRY, livePicture, poseText, typedCode } from '../entry/terminal.js';
import { shownPose } from '../formats/codes.js';
import { CODE_WORDS } from '../formats/codes.words.js';
import { MENU_WORDS } from '../menu/words.js';
import { MESSAGES, PLAY_WORDS } from '../play/words.js';
import type { Cue } from '../poem/model.js';
import { dealLines, dealScreen, isBang, nextBeat, nextBeatAt, poemStateOf } from '../poem/terminal.js';
import { DEAL_WORDS } from '../poem/words.js';
import { comparisonLines } from '../results/terminal.js';
import { dealRound } from '../rules/dealing.js';
import { COUNTDOWN_BEATS, tempoFrom } from '../rules/narration.js';
import { bestScores, type Score, scorePose } from '../rules/scoring.js';
import { withKeys } from '../score/codes.terminal.js';
import { bestLine, callOf, linesThatCount } from '../score/model.js';
import { reasonLines } from '../score/terminal.js';
import type { PracticeState, Stage } from './model.js';
import { isBestPose, paceAfter } from './streaks.js';
import { PRACTICE_WORDS } from './words.js';

interface Page {
  readonly body: readonly string[];
  readonly message: string;
  readonly hints: readonly KeyHint[];
}

function legendOf({ stock }: PracticeState, look: RenderContext): string[] {
  const codes = CODE_WORDS[look.lang];
  const example = stock.level === 'full' ? codes.exampleWithTongue : codes.example;
  return [codes.ownOrder, ...codes.hands, example, itemAt(codes.shortcuts, 0)].map((line) => withKeys(line, look));
}

function inMiddle(lines: readonly string[], look: RenderContext): string[] {
  return [...Array<string>(Math.max(0, look.height - lines.length) >> 1).fill(''), ...centred(lines, look)];
}

function startPage(state: PracticeState, look: RenderContext): Page {
  const words = PRACTICE_WORDS[look.lang];
  const howTo = words.howTo.flatMap((line) => wrapped(line, look.width));
  const sample = sideBySide([livePicture({ left: 'BU', right: 'CD' }, look), legendOf(state, look)], 4);
  const hints: KeyHint[] = [
    ['Enter', words.keys.deal],
    ['Esc', PLAY_WORDS[look.lang].keys.quit],
  ];
  return { body: inMiddle(paragraphs(howTo, sample), look), message: '', hints };
}

function posePage(state: PracticeState, stage: Extract<Stage, { readonly on: 'pose' }>, look: RenderContext): Page {
  const { lang, paint } = look;
  const { value, sketch, objection } = typedCode(stage, state.stock.level);
  const entry = entryLine(PRACTICE_WORDS[lang].askPose, stage.entry, look);
  const block = sideBySide([livePicture(value ?? sketch, look), legendOf(state, look)], 4);
  const lines = [...block, '', value ? `${entry}  → ${poseText(value, look)}` : entry];
  const { keys } = PLAY_WORDS[lang];
  return {
    body: inMiddle(lines.slice(-Math.max(1, look.height)), look),
    message: objection ? paint.red(say(MESSAGES[lang], objection)) : '',
    hints: [
      ['Enter', keys.confirm],
      ['Ctrl-C', keys.quit],
    ],
  };
}

function resultPage(
  { stock: { level }, streak }: PracticeState,
  stage: Extract<Stage, { readonly on: 'result' }>,
  look: RenderContext,
): Page {
  const { lang, paint } = look;
  const words = PRACTICE_WORDS[lang];
  const { cards, pose, showsWhy } = stage;
  const [own, best] = [scorePose(pose, cards), itemAt(bestScores(level, cards), 0)];
  const explained = (score: Score): string[] => [
    paint.bold(`${shownPose(score.pose, lang)}  ${callOf(score, look)}`),
    ...reasonLines(score, look),
  ];
  const whyOf = (scores: readonly Score[]): string[] => [...scores.flatMap(explained), bestLine(cards, level, look)];
  const scores = streak > 0 ? [own] : [own, best];
  // In a low window only the cards that counted are explained.
  const whole = whyOf(scores);
  const why =
    whole.length <= look.height ? whole : whyOf(scores.map((score) => ({ ...score, lines: linesThatCount(score) })));
  const praise = paint.bold.green(stage.isRecord ? words.record : words.hit);
  return {
    body: showsWhy ? why : comparisonLines({ cards, level, pose }, look),
    message: streak > 0 ? praise : words.miss(signed(own.points), signed(best.points)),
    hints: [
      ['Enter', words.keys.deal],
      ['↑↓', showsWhy ? words.keys.picture : words.keys.why],
      ['Esc', PLAY_WORDS[lang].keys.quit],
    ],
  };
}

function practiceView(state: PracticeState, look: RenderContext): string[] {
  const { stage, streak, best } = state;
  const { lang, paint, width } = look;
  const title = PRACTICE_WORDS[lang].title(streak, best);
  if (stage.on === 'reading')
    return dealLines(poemStateOf(stage.narration), `${title} · ${DEAL_WORDS[lang].pauseKey}`, look);
  const room = { ...look, height: Math.max(0, look.height - 3) };
  const page =
    stage.on === 'start'
      ? startPage(state, room)
      : stage.on === 'pose'
        ? posePage(state, stage, room)
        : resultPage(state, stage, room);
  const heading = `${paint.bold(title)} · ${MENU_WORDS[lang].pace(paceAfter(streak, state.pace))}`;
  return withFooter(
    [clipped(heading, width), ...page.body],
    [clipped(page.message, width), keyLegend(page.hints, look)],
    look,
  );
}

export type PracticeEffect = Cue | { readonly type: 'record'; readonly streak: number };
type PracticeStep = Step<PracticeState, PracticeEffect>;
type StageOn<On extends Stage['on']> = Extract<Stage, { readonly on: On }>;

function dealt(state: PracticeState, now: number): PracticeStep {
  const { poem } = state;
  const { drawn, cards, stock } = dealRound(state.stock, poem.length);
  const tempo = tempoFrom(-COUNTDOWN_BEATS, now, paceAfter(state.streak, state.pace));
  const { state: narration } = nextBeat({ drawn, poem, tempo, beat: -COUNTDOWN_BEATS - 1 });
  return { state: { ...state, stock, stage: { on: 'reading', cards, narration } } };
}

function posing(state: PracticeState, stage: StageOn<'pose'>, event: ScreenEvent): PracticeStep {
  const { level } = state.stock;
  if (!isKey(event, 'enter')) {
    const entry = isKey(event, 'escape') ? '' : edited(stage.entry, event, LONGEST_ENTRY)?.trimStart();
    return { state: entry === undefined ? state : { ...state, stage: { ...stage, entry, isRefused: false } } };
  }
  const { value: pose } = typedCode(stage, level);
  if (pose === undefined) return { state: { ...state, stage: { ...stage, isRefused: stage.entry !== '' } } };
  const isHit = isBestPose(pose, level, stage.cards);
  const streak = isHit ? state.streak + 1 : 0;
  const isRecord = streak > state.best;
  const tally = {
    deals: state.deals + 1,
    hits: state.hits + Number(isHit),
    streak,
    best: Math.max(streak, state.best),
  };
  return {
    state: { ...state, ...tally, stage: { on: 'result', cards: stage.cards, pose, isRecord, showsWhy: false } },
    effects: isRecord ? [{ type: 'record', streak }] : [],
  };
}

function reading(state: PracticeState, stage: StageOn<'reading'>, event: ScreenEvent): PracticeStep {
  const { narration, cards } = stage;
  const typing = { on: 'pose', cards, entry: '', isRefused: false, isMirrored: false } as const;
  // The bang stays up for a moment, but never holds up the typing.
  if (isBang(narration) && textOf(event).trim() !== '') return posing({ ...state, stage: typing }, typing, event);
  const { state: next, effects = [], isDone } = dealScreen('').update(narration, event);
  return { state: { ...state, stage: isDone ? typing : { ...stage, narration: next } }, effects };
}

function update(state: PracticeState, event: ScreenEvent): PracticeStep {
  const { stage } = state;
  if (stage.on === 'pose') return posing(state, stage, event);
  if (isKey(event, 'escape')) return { state, isDone: true };
  if (stage.on === 'reading') return reading(state, stage, event);
  if (isContinueKey(event)) return dealt(state, event.now);
  const isAsking = stage.on === 'result' && (isKey(event, 'up', 'down') || textOf(event) === '?');
  return { state: isAsking ? { ...state, stage: { ...stage, showsWhy: !stage.showsWhy } } : state };
}

export const PRACTICE_SCREEN: Screen<PracticeState, PracticeEffect> = {
  update,
  view: practiceView,
  wakeAt: ({ stage }) => (stage.on === 'reading' ? nextBeatAt(stage.narration) : undefined),
};
