import type { Question, Row, Sketch } from './sketch.js';

/** Each contradiction counts this much more than the one before, so old ones fade. */
const GROWTH = 1.02;
const RESCALE_AT = 1e100;

/** A question with the line or link that raised it. */
export interface Issue extends Question {
  readonly raisedBy: Row;
}

/** The facts whose answers led to contradictions lately. Deciding those first finds the next contradiction early. */
export class Hotspots {
  private readonly spots = new Map<number, { issue: Issue; heat: number }>();
  private unit = 1;

  /** Next time, the other answer is tried first. */
  failed({ row, bit, raisedBy }: Issue, answer: boolean): void {
    const key = 32 * row + Math.clz32(bit);
    const heat = (this.spots.get(key)?.heat ?? 0) + this.unit;
    this.spots.set(key, { issue: { row, bit, answer: !answer, raisedBy }, heat });
    this.unit *= GROWTH;
    if (this.unit < RESCALE_AT) return;
    for (const spot of this.spots.values()) spot.heat /= this.unit;
    this.unit = 1;
  }

  hottest(sketch: Sketch): Issue | undefined {
    let hottest: Issue | undefined;
    let most = 0;
    for (const { issue, heat } of this.spots.values()) {
      if (heat <= most || (sketch.undecided(issue.row) & issue.bit) === 0) continue;
      hottest = issue;
      most = heat;
    }
    return hottest;
  }
}
