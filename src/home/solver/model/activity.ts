import type { Decision, Domains, Row } from './domains.js';

/** Each contradiction counts this much more than the one before, so old ones fade. */
const GROWTH = 1.005;
const RESCALE_AT = 1e100;

/** A decision with the line or channel that raised it. */
export interface Branch extends Decision {
  readonly raisedBy: Row;
}

/** Activity-based branching: the facts that led to contradictions lately are decided first, to fail early. */
export class Activity {
  private readonly scores = new Map<number, { branch: Branch; score: number }>();
  private unit = 1;

  /** Next time, the other answer is tried first. */
  failed({ row, bit, raisedBy }: Branch, answer: boolean): void {
    const key = 32 * row + Math.clz32(bit);
    const score = (this.scores.get(key)?.score ?? 0) + this.unit;
    this.scores.set(key, { branch: { row, bit, answer: !answer, raisedBy }, score });
    this.unit *= GROWTH;
    if (this.unit < RESCALE_AT) return;
    for (const entry of this.scores.values()) entry.score /= this.unit;
    this.unit = 1;
  }

  mostActive(domains: Domains): Branch | undefined {
    let found: Branch | undefined;
    let most = 0;
    for (const { branch, score } of this.scores.values()) {
      if (score <= most || (domains.undecided(branch.row) & branch.bit) === 0) continue;
      found = branch;
      most = score;
    }
    return found;
  }
}
