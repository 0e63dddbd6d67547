import { edited, isContinueKey, isKey, textOf } from '../../common/screens/entry.js';
import type { Screen, ScreenEvent, Step } from '../../common/screens/screen.js';
import { dealRound } from '../rules/dealing.js';
import { isBestPose, paceAfter } from '../rules/practice.js';
import { COUNTDOWN_BEATS, tempoFrom } from '../rules/reading.js';
import type { Cue } from './cues.js';
import { LONGEST_ENTRY, typedCode } from './entries.js';
import { dealScreen, isBang, nextBeat, nextBeatAt } from './narration.js';
import type { PracticeState, Stage } from './practice-state.js';
import { practiceView } from './practice-view.js';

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
