import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import type { PlanWithDoors } from '../rules/plan.js';
import type { Line } from '../rules/scoring.js';
import type { Room } from '../rules/tile.js';
import type { Change } from '../solver/improvements.js';
import { isLegal, type Verdict } from '../solver/verdict.js';
import type { Review } from './review.js';
import { changeText, REVIEW_WORDS } from './words.js';

/** How long the pages show each line of the scoring. */
export const LINE_MS = 4000;

/** Where the scoring stands. Pages work out the line from the game's clock, so all show the same one. */
export interface Cue {
  readonly step: number;
  /** When that step began; null while it is held. */
  readonly since: number | null;
}

export function cueAt(step: number, isRunning: boolean, now: number): Cue {
  return { step, since: isRunning ? now : null };
}

/** Milliseconds for which the cue has run. A page's clock may be a little behind the host's. */
export function timeRun({ since }: Cue, now: number): number {
  return since === null ? 0 : Math.max(0, now - since);
}

export function stepAt(cue: Cue, now: number): number {
  return cue.step + Math.floor(timeRun(cue, now) / LINE_MS);
}

// What a review shows, in the terminal and on a phone alike.

/** One of the houses that a review compares. */
export interface Alternative {
  readonly title: string;
  readonly plan: PlanWithDoors;
  readonly gain: number;
  readonly change?: Change;
}

export function alternativesOf({ total, best, improvements }: Review, lang: Language): Alternative[] {
  const title = REVIEW_WORDS[lang].best[best.isProven ? 'proven' : 'unproven'];
  const changed = improvements.map(({ change, plan, gain }) => ({
    title: changeText(change, lang),
    plan,
    gain,
    change,
  }));
  return best.total > total ? [...changed, { title, plan: best.plan, gain: best.total - total }] : changed;
}

/** What is known of the best house. */
export function proofOf({ total, best }: Review, lang: Language): string {
  const words = REVIEW_WORDS[lang];
  if (best.total > total) return best.isProven ? words.proven : words.unproven(best.bound);
  return best.isProven ? words.perfect : words.noneFound;
}

/** The room that a change is about, where it stands afterwards. */
export function changedRoom({ plan, change }: Alternative): Room | undefined {
  if (change === undefined || change.code === 'doors') return undefined;
  const { id } = change.code === 'replace' ? change.other : change.piece;
  return plan.rooms.find((room) => room.id === id);
}

/** The lines that another house would have scored otherwise at the same table. */
export function changedLines(built: Verdict, other: Verdict): { readonly line: Line; readonly gain: number }[] {
  if (!isLegal(built) || !isLegal(other)) return [];
  return other.sheet.lines
    .map((line, index) => ({ line, gain: Number(line.points) - Number(itemAt(built.sheet.lines, index).points) }))
    .filter(({ gain }) => gain !== 0);
}
