import { itemAt } from '../../engine/lists.js';
import { verseOf } from '../formats/text-files.js';
import type { MatchView } from '../referee/view.js';
import { LEAD_SHARE, type Reading } from '../rules/reading.js';
import { trialPaceOf } from '../rules/trial.js';

/** A sound of the reading. `ms` is the time that it has. */
export type Cue =
  | { readonly type: 'say'; readonly text: string; readonly ms: number }
  | { readonly type: 'hush' }
  | { readonly type: 'bang'; readonly ms: number };

/** The line and its last word are spoken apart, so that the voice cannot know of the hunter before the eyes do. */
export function cuesOn(
  { beat, isBang }: Pick<Reading, 'beat' | 'isBang'>,
  poem: readonly string[],
  pace: number,
): Cue[] {
  if (beat < 0) return [];
  const ms = pace * LEAD_SHARE;
  if (isBang) return [{ type: 'bang', ms }];
  const { lead, lastWord } = verseOf(itemAt(poem, (beat >> 1) % poem.length));
  return [{ type: 'say', text: beat % 2 === 0 ? lead : lastWord, ms }];
}

/** What is heard as a game goes from one view to the next. `poem` has a line for each pile. */
export function cuesBetween(before: MatchView, after: MatchView, poem: readonly string[]): Cue[] {
  const { reading } = after;
  if (before.phase !== 'reading') return [];
  if (reading === null || reading.isPaused) return [{ type: 'hush' }];
  if (reading.beat === before.reading?.beat) return [];
  return cuesOn(reading, poem, after.isTrial ? trialPaceOf(after.pace) : after.pace);
}
