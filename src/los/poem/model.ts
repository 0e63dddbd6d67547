import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped } from '../../shared/text/layout.js';
import type { Step } from '../../shared/text/screen.js';
import { POEMS } from '../content/poems.js';
import { verseOf } from '../formats/text-files.js';
import type { Offer } from '../play/model.js';
import type { Action } from '../play/moves.js';
import type { MatchView } from '../play/view.js';
import type { Card } from '../rules/card.js';
import { topsAfter } from '../rules/dealing.js';
import {
  bangBeatOf,
  faster,
  LEAD_SHARE,
  type Narration,
  narrationOn,
  slower,
  type Tempo,
  timeOf,
  trialPaceOf,
} from '../rules/narration.js';
import { DEAL_WORDS, POEM_WORDS } from './words.js';

// The poem and its deal, for `los play`, `los deal` and `los practice` alike.

/** A round at one beat of its poem, which has a line for each pile. */
export interface PoemState extends Omit<Narration, 'since'> {
  readonly poem: readonly string[];
}

const lineIndexOf = ({ beat, poem }: PoemState): number => (beat < 0 ? -1 : (beat >> 1) % poem.length);

export interface VerseModel {
  /** Shown in place of a line until the poem starts. */
  readonly countdown: string | undefined;
  /** The line's place in the poem; -1 during the countdown. */
  readonly index: number;
  readonly line: string;
  readonly nextLine: string;
  readonly lead: string;
  readonly lastWord: string;
  /** The last word comes only with its card, so nobody can see the hunter coming. */
  readonly isLastWordSaid: boolean;
}

export function verseModel(state: PoemState, lang: Language): VerseModel {
  const { beat, poem } = state;
  const index = lineIndexOf(state);
  const line = poem[index] ?? '';
  return {
    ...verseOf(line),
    countdown: beat < 0 ? DEAL_WORDS[lang].countdown(-beat) : undefined,
    index,
    line,
    nextLine: itemAt(poem, (index + 1) % poem.length),
    isLastWordSaid: beat % 2 === 1,
  };
}

/** The top of each pile. The newest is marked until the bang. */
export function pileTopsOf({
  laid,
  poem,
  isBang,
}: PoemState): { readonly card: Card | null; readonly isMarked: boolean }[] {
  const tops = topsAfter(laid, poem.length);
  return poem.map((_, pile) => ({
    card: tops[pile] ?? null,
    isMarked: !isBang && pile === (laid.length - 1) % poem.length,
  }));
}

/** The line that the hunter cuts short. The bang is set apart, so that it cannot be read as the line's last word. */
export function interruptedLine(state: PoemState, lang: Language, width = Number.POSITIVE_INFINITY): string {
  const bang = `… ${DEAL_WORDS[lang].bang.toUpperCase()}`;
  const lead = printable(verseModel(state, lang).lead).replace(/[\s,;:.…]+$/, '');
  return `${clipped(lead, width - bang.length - 1, '')} ${bang}`.trimStart();
}

/** Long enough for the bang to be seen and heard before the scene changes. */
const BANG_MS = 1500;

export const bangMsAt = (pace: number): number => Math.min(pace, BANG_MS);

interface PaceOffer {
  readonly label: string;
  /** None at that end of the scale. */
  readonly action: Extract<Action, { readonly move: 'pace' }> | undefined;
}

export interface PaceModel {
  readonly text: string;
  readonly slower: PaceOffer;
  readonly faster: PaceOffer;
}

export function paceModel(pace: number, lang: Language): PaceModel {
  const words = POEM_WORDS[lang];
  const step = (label: string, to: number): PaceOffer => ({
    label,
    action: to === pace ? undefined : { move: 'pace', pace: to },
  });
  return { text: words.pace(pace), slower: step(words.slower, slower(pace)), faster: step(words.faster, faster(pace)) };
}

export interface PoemModel {
  /** From the countdown until the scores are left. */
  readonly poem: PoemState | undefined;
  /** Pauses, or goes on. */
  readonly toggle: Offer;
  /** Only in a pause. */
  readonly redeal: Offer | undefined;
  readonly pace: PaceModel;
}

export function poemModel({ narration, poem, cards, pace }: MatchView, lang: Language): PoemModel {
  const words = POEM_WORDS[lang];
  const move = narration?.isPaused ? 'resume' : 'pause';
  return {
    poem: narration ? { ...narration, poem: (poem ?? POEMS[lang]).slice(0, cards.length) } : undefined,
    toggle: { label: words[move], action: { move } },
    redeal: narration?.isPaused ? { label: words.redeal, action: { move: 'redeal' } } : undefined,
    pace: paceModel(pace, lang),
  };
}

/** What the voice does. `ms` is the time that it has. */
export type Cue =
  | { readonly type: 'say'; readonly text: string; readonly ms: number }
  | { readonly type: 'hush' }
  | { readonly type: 'bang'; readonly ms: number };

export function spokenText(cue: Exclude<Cue, { readonly type: 'hush' }>, lang: Language): string {
  return cue.type === 'say' ? cue.text : DEAL_WORDS[lang].bang;
}

/** The line and its last word are spoken apart, so that the voice gives the hunter away no sooner than the cards. */
function cuesOn(state: PoemState, pace: number): Cue[] {
  if (state.beat < 0) return [];
  const ms = pace * LEAD_SHARE;
  if (state.isBang) return [{ type: 'bang', ms }];
  const { lead, lastWord } = verseOf(itemAt(state.poem, lineIndexOf(state)));
  return [{ type: 'say', text: state.beat % 2 === 0 ? lead : lastWord, ms }];
}

/** What is spoken as a game goes from one view to the next. */
export function cuesBetween(before: MatchView, after: MatchView, lang: Language): Cue[] {
  if (before.phase !== 'reading') return [];
  const { poem } = poemModel(after, lang);
  if (poem === undefined || poem.isPaused) return [{ type: 'hush' }];
  if (poem.beat === before.narration?.beat) return [];
  return cuesOn(poem, after.isTrial ? trialPaceOf(after.pace) : after.pace);
}

export type Sound = 'tick' | 'card' | 'bang' | 'hop' | 'fanfare';

/** The sound effect as a game goes from one view to the next. */
export function soundBetween(before: MatchView, { phase, narration }: MatchView): Sound | undefined {
  if (phase === 'over') return before.phase === 'over' ? undefined : 'fanfare';
  if (narration === null || narration.beat === before.narration?.beat) return undefined;
  if (phase !== 'reading') return before.phase === 'reading' ? 'bang' : undefined;
  return narration.beat < 0 ? 'tick' : narration.beat % 2 === 1 ? 'card' : undefined;
}

/** One round outside a game, as it is read out. */
export interface SingleRound {
  readonly drawn: readonly Card[];
  /** A line for each pile. */
  readonly poem: readonly string[];
  readonly beat: number;
  readonly tempo: Tempo;
}

export const poemStateOf = ({ beat, drawn, tempo, poem }: SingleRound): PoemState => ({
  ...narrationOn(beat, drawn, tempo),
  poem,
});

export const isAtBang = ({ beat, drawn }: SingleRound): boolean => beat === bangBeatOf(drawn);

/** After the bang, it is when that has been seen for long enough. */
export function nextBeatAt(round: SingleRound): number | undefined {
  const { tempo, beat, drawn } = round;
  return isAtBang(round) ? narrationOn(beat, drawn, tempo).since + bangMsAt(tempo.pace) : timeOf(tempo, beat + 1);
}

export function nextBeat(round: SingleRound): Step<SingleRound, Cue> {
  if (isAtBang(round)) return { state: round, isDone: true };
  const state = { ...round, beat: round.beat + 1 };
  return { state, effects: cuesOn(poemStateOf(state), state.tempo.pace) };
}
