import { textOf } from '../../common/screens/entry.js';
import type { Screen, Step } from '../../common/screens/screen.js';
import type { Card } from '../rules/card.js';
import { bangBeatOf, readingOn, type Tempo, tempoFrom, timeOf, withPause } from '../rules/reading.js';
import { dealLines } from '../views/deal.js';
import type { PoemState } from '../views/recital.js';
import { type Cue, cuesOn } from './cues.js';

/** One round by itself, as it is read out. */
export interface SingleRound {
  readonly drawn: readonly Card[];
  /** A line for each pile. */
  readonly poem: readonly string[];
  readonly beat: number;
  readonly tempo: Tempo;
}

/** Long enough for the bang to be seen and heard before the screen changes. */
const BANG_MS = 1500;

export const bangMsAt = (pace: number): number => Math.min(pace, BANG_MS);

export const poemStateOf = ({ beat, drawn, tempo, poem }: SingleRound): PoemState => ({
  ...readingOn(beat, drawn, tempo),
  poem,
});

export const isBang = ({ beat, drawn }: SingleRound): boolean => beat === bangBeatOf(drawn);

/** After the bang, it is when that has been seen for long enough. */
export function nextBeatAt(narration: SingleRound): number | undefined {
  const { tempo, beat, drawn } = narration;
  return isBang(narration) ? readingOn(beat, drawn, tempo).since + bangMsAt(tempo.pace) : timeOf(tempo, beat + 1);
}

export function nextBeat(narration: SingleRound): Step<SingleRound, Cue> {
  if (isBang(narration)) return { state: narration, isDone: true };
  const state = { ...narration, beat: narration.beat + 1 };
  return { state, effects: cuesOn({ beat: state.beat, isBang: isBang(state) }, state.poem, state.tempo.pace) };
}

/** The beat after the state's own falls on the screen's start. `footer` stands in the last line. */
export function dealScreen(footer: string): Screen<SingleRound, Cue> {
  return {
    update: (state, event) => {
      const { tempo, beat } = state;
      if (event.type === 'start') return nextBeat({ ...state, tempo: tempoFrom(beat + 1, event.now, tempo.pace) });
      if (event.type === 'tick' && event.now >= (nextBeatAt(state) ?? Number.POSITIVE_INFINITY)) return nextBeat(state);
      if (textOf(event) !== ' ' || isBang(state)) return { state };
      const isPaused = tempo.pausedAt === null;
      return {
        state: { ...state, tempo: withPause(tempo, isPaused, event.now) },
        effects: isPaused ? [{ type: 'hush' }] : [],
      };
    },
    view: (state, look) => dealLines(poemStateOf(state), footer, look),
    wakeAt: nextBeatAt,
  };
}
