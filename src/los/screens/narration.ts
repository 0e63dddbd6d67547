import type { Screen, ScreenEvent, Step } from '../../common/screens/screen.js';
import { itemAt } from '../../engine/lists.js';
import { verseOf } from '../formats/text-files.js';
import { narrationLines, type Reading } from '../views/narration.js';

export const USUAL_PACE = 2.5;
export const SLOWEST_PACE = 60;

/** The share of a line's time that passes before its last word. */
const LEAD_SHARE = 0.7;
const COUNTDOWN_MS = 1000;
/** Long enough for the bang to be seen and heard before the screen changes. */
const BANG_MS = 1200;

/** A round as it is read out. Each line has two beats: its start, and its last word with a card. */
export interface Narration extends Reading {
  /** Milliseconds a line. */
  readonly pace: number;
  /** When beat 0 is due. Every beat is timed from here, so that none can drift. */
  readonly origin: number;
  readonly pausedAt: number | null;
}

export type NarrationEffect =
  | { readonly type: 'say'; readonly text: string; readonly ms: number }
  | { readonly type: 'hush' }
  | { readonly type: 'bang'; readonly ms: number };

function offsetOf({ pace, drawn }: Pick<Narration, 'pace' | 'drawn'>, beat: number): number {
  if (beat < 0) return beat * Math.min(pace, COUNTDOWN_MS);
  if (beat === 2 * drawn.length) return offsetOf({ pace, drawn }, beat - 1) + Math.min(pace, BANG_MS);
  return ((beat >> 1) + (beat % 2) * LEAD_SHARE) * pace;
}

/** Its first beat is due at `now`, after `countdown` beats of counting. */
export function narrationOf(
  reading: Pick<Narration, 'drawn' | 'poem' | 'pace'>,
  now: number,
  countdown = 0,
): Narration {
  return { ...reading, beat: -countdown - 1, origin: now - offsetOf(reading, -countdown), pausedAt: null };
}

export function nextBeatAt(narration: Narration): number | undefined {
  return narration.pausedAt === null ? narration.origin + offsetOf(narration, narration.beat + 1) : undefined;
}

/** The line and its last word are spoken apart, so that the voice cannot know of the hunter before the eyes do. */
function effectsOf({ beat, drawn, poem, pace }: Narration): NarrationEffect[] {
  if (beat < 0) return [];
  const ms = pace * LEAD_SHARE;
  if (beat === 2 * drawn.length - 1) return [{ type: 'bang', ms }];
  const { lead, lastWord } = verseOf(itemAt(poem, (beat >> 1) % poem.length));
  return [{ type: 'say', text: beat % 2 === 0 ? lead : lastWord, ms }];
}

export function nextBeat(narration: Narration): Step<Narration, NarrationEffect> {
  if (narration.beat + 1 === 2 * narration.drawn.length) return { state: narration, isDone: true };
  const state = { ...narration, beat: narration.beat + 1 };
  return { state, effects: effectsOf(state) };
}

export function narrate(narration: Narration, event: ScreenEvent<unknown>): Step<Narration, NarrationEffect> {
  const { origin, pausedAt, beat, drawn } = narration;
  if (event.type === 'tick' && event.now >= (nextBeatAt(narration) ?? Number.POSITIVE_INFINITY))
    return nextBeat(narration);
  if (event.type !== 'text' || event.text !== ' ' || beat === 2 * drawn.length - 1) return { state: narration };
  if (pausedAt === null) return { state: { ...narration, pausedAt: event.now }, effects: [{ type: 'hush' }] };
  return { state: { ...narration, origin: origin + event.now - pausedAt, pausedAt: null } };
}

/** One round by itself. `footer` stands in the last line. */
export function dealScreen(footer: string): Screen<Narration, NarrationEffect> {
  return {
    update: (state, event) =>
      event.type === 'start' ? nextBeat(narrationOf(state, event.now)) : narrate(state, event),
    view: (state, look) => narrationLines(state, footer, look),
    wakeAt: nextBeatAt,
  };
}
