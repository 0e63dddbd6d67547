import { say } from '../../shared/text/grammar.js';
import { clipped, paragraphs, sideBySide, wrapped } from '../../shared/text/layout.js';
import { type KeyHint, keyLegend, type RenderContext, withFooter } from '../../shared/text/render.js';
import { isContinueKey, isKey, type Screen, type ScreenEvent, type Step, textOf } from '../../shared/text/screen.js';
import { cutTop, scene } from '../art/bitmap.terminal.js';
import {
  centred,
  editedEntry,
  livePicture,
  poseEntryLine,
  poseLegend,
  type TypedLine,
  typedCode,
} from '../entry/terminal.js';
import { shownPose } from '../formats/codes.js';
import { CODE_WORDS } from '../formats/codes.words.js';
import { keyHints } from '../play/scene.terminal.js';
import { MESSAGES, PLAY_WORDS } from '../play/words.js';
import { type Cue, isAtBang, nextBeatAt, poemStateOf } from '../poem/model.js';
import { dealLines, dealScreen } from '../poem/terminal.js';
import { DEAL_WORDS } from '../poem/words.js';
import { paintPoseScore } from '../results/terminal.js';
import type { Card } from '../rules/card.js';
import type { Line, Score } from '../rules/scoring.js';
import { linesThatCount } from '../score/model.js';
import { reasonLines } from '../score/terminal.js';
import { afterDeal, afterPose, type Comparison, type Practice, type PracticeResult, practiceModel } from './model.js';
import { PRACTICE_WORDS } from './words.js';

export interface PracticeState extends Practice, TypedLine {
  /** The result is shown as reasons, not as pictures. */
  readonly showsWhy: boolean;
}

type PracticeEffect = Cue | { readonly type: 'record'; readonly streak: number };
type PracticeStep = Step<PracticeState, PracticeEffect>;

/** The screen as each stage begins. */
export function practiceStateOf(practice: Practice): PracticeState {
  return { ...practice, entry: '', isRefused: false, isMirrored: false, showsWhy: false };
}

function onPoseKey(state: PracticeState, cards: readonly Card[], event: ScreenEvent): PracticeStep {
  if (!isKey(event, 'enter')) {
    const entry = editedEntry(state.entry, event);
    return { state: entry === undefined ? state : { ...state, entry, isRefused: false } };
  }
  const { value: pose } = typedCode(state, state.stock.level);
  if (pose === undefined) return { state: { ...state, isRefused: state.entry !== '' } };
  const next = afterPose(state, cards, pose);
  return {
    state: practiceStateOf(next),
    effects: next.best > state.best ? [{ type: 'record', streak: next.best }] : [],
  };
}

function update(state: PracticeState, event: ScreenEvent): PracticeStep {
  const { stage } = state;
  if (stage.on === 'pose') return onPoseKey(state, stage.cards, event);
  if (isKey(event, 'escape')) return { state, isDone: true };
  if (stage.on === 'reading') {
    const typing: PracticeState = { ...state, stage: { on: 'pose', cards: stage.cards } };
    // The bang stays up for a moment, but never holds up the typing.
    if (isAtBang(stage.narration) && textOf(event).trim() !== '') return update(typing, event);
    const { state: narration, effects = [], isDone } = dealScreen('').update(stage.narration, event);
    return { state: isDone ? typing : { ...state, stage: { ...stage, narration } }, effects };
  }
  if (isContinueKey(event)) return { state: practiceStateOf(afterDeal(state, event.now)) };
  const asksWhy = isKey(event, 'up', 'down') || textOf(event) === '?';
  return { state: asksWhy ? { ...state, showsWhy: !state.showsWhy } : state };
}

interface Page {
  readonly body: readonly string[];
  readonly message: string;
  readonly hints: readonly KeyHint[];
}

/** Without its last line, which is about other players. */
function legendOf({ stock }: Practice, ctx: RenderContext): string[] {
  return poseLegend(CODE_WORDS[ctx.lang].ownOrder, stock.level, ctx).slice(0, -1);
}

function inMiddle(lines: readonly string[], ctx: RenderContext): string[] {
  return [...Array<string>(Math.max(0, ctx.height - lines.length) >> 1).fill(''), ...centred(lines, ctx)];
}

function startPage(state: PracticeState, ctx: RenderContext): Page {
  const words = PRACTICE_WORDS[ctx.lang];
  const howTo = words.howTo.flatMap((line) => wrapped(line, ctx.width));
  const sample = sideBySide([livePicture({ left: 'BU', right: 'CD' }, ctx), legendOf(state, ctx)], 4);
  const hints: KeyHint[] = [
    ['Enter', words.keys.deal],
    ['Esc', PLAY_WORDS[ctx.lang].keys.quit],
  ];
  return { body: inMiddle(paragraphs(howTo, sample), ctx), message: '', hints };
}

function posePage(state: PracticeState, ctx: RenderContext): Page {
  const { lang, paint, height } = ctx;
  const { value, sketch, error } = typedCode(state, state.stock.level);
  const block = sideBySide([livePicture(value ?? sketch, ctx), legendOf(state, ctx)], 4);
  const lines = [...block, '', poseEntryLine(PRACTICE_WORDS[lang].askPose, state.entry, value, ctx)];
  return {
    body: inMiddle(lines.slice(-Math.max(1, height)), ctx),
    message: error ? paint.red(say(MESSAGES[lang], error)) : '',
    hints: keyHints(lang, { Enter: 'confirm', 'Ctrl-C': 'quit' }),
  };
}

/** A pose above the best one, each beside the cards that count. A best pose stands alone. */
export function comparisonLines({ own, best }: Comparison, ctx: RenderContext): string[] {
  const words = PRACTICE_WORDS[ctx.lang];
  return scene(ctx, 'forest', (bitmap, box) => {
    const [top, bottom] = cutTop(box, box.height >> 1);
    paintPoseScore(bitmap, { ...own, name: words.you, ink: best ? 'sky' : 'lime' }, best ? top : box);
    if (best) paintPoseScore(bitmap, { ...best, name: words.best, ink: 'lime' }, bottom);
  });
}

/** In a low window only the cards that count are explained. */
function whyLines({ own, best, bestPoses }: PracticeResult, ctx: RenderContext): string[] {
  const explained = (linesOf: (score: Score) => readonly Line[]): string[] => [
    ...(best ? [own, best] : [own]).flatMap(({ score, call }) => [
      ctx.paint.bold(`${shownPose(score.pose, ctx.lang)}  ${call}`),
      ...reasonLines({ ...score, lines: linesOf(score) }, ctx),
    ]),
    bestPoses,
  ];
  const whole = explained(({ lines }) => lines);
  return whole.length <= ctx.height ? whole : explained(linesThatCount);
}

function resultPage(result: PracticeResult, showsWhy: boolean, ctx: RenderContext): Page {
  const [{ keys }, { why, quit }] = [PRACTICE_WORDS[ctx.lang], PLAY_WORDS[ctx.lang].keys];
  return {
    body: showsWhy ? whyLines(result, ctx) : comparisonLines(result, ctx),
    message: result.best ? result.verdict : ctx.paint.bold.green(result.verdict),
    hints: [
      ['Enter', keys.deal],
      ['↑↓', showsWhy ? keys.picture : why],
      ['Esc', quit],
    ],
  };
}

function view(state: PracticeState, ctx: RenderContext): string[] {
  const { stage } = state;
  const { lang, paint, width, height } = ctx;
  const { title, pace, result } = practiceModel(state, lang);
  if (stage.on === 'reading')
    return dealLines(poemStateOf(stage.narration), `${title} · ${DEAL_WORDS[lang].pauseKey}`, ctx);
  const room = { ...ctx, height: Math.max(0, height - 3) };
  const page = result
    ? resultPage(result, state.showsWhy, room)
    : (stage.on === 'pose' ? posePage : startPage)(state, room);
  return withFooter(
    [clipped(`${paint.bold(title)} · ${pace}`, width), ...page.body],
    [clipped(page.message, width), keyLegend(page.hints, ctx)],
    ctx,
  );
}

export const PRACTICE_SCREEN: Screen<PracticeState, PracticeEffect> = {
  update,
  view,
  wakeAt: ({ stage }) => (stage.on === 'reading' ? nextBeatAt(stage.narration) : undefined),
};
