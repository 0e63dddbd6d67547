import { firstSolution, type SearchResult, type Work } from '../search.js';
import { channelDecision } from './constraints.js';
import { type Decision, type Domains, ENTRANCE, NO_LIMIT, type Row } from './domains.js';
import { KEPT, type Model, PROMISED, type SoftConstraint } from './model.js';
import { propagate } from './propagation.js';
import { mostPublic } from './routes.js';

/** Each contradiction counts this much more than the one before, so old ones fade. */
const GROWTH = 1.005;
const RESCALE_AT = 1e100;

/** A decision with the line or channel that raised it. */
export interface Branch extends Decision {
  readonly raisedBy: Row;
}

/** Activity-based branching: the facts that led to contradictions lately are decided first, to fail early. */
class Activity {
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

const FIRST_RUN = 100;
const RUN_GROWTH = 3;

/**
 * The problem without its coordinates. Every house is a solution of it, so what it rules out is ruled out; and once
 * the rooms stand it is exact. It branches first on the constraints that have failed most often.
 */
export class Relaxation {
  private readonly failures: number[];
  private readonly withFlaws: readonly SoftConstraint[];
  private readonly activity = new Activity();

  constructor(readonly model: Model) {
    this.withFlaws = [...model.total.soft, ...model.flaws.soft];
    const rows = [...this.withFlaws, ...model.channels].map(({ row }) => row);
    this.failures = new Array<number>(1 + Math.max(ENTRANCE, ...rows)).fill(0);
  }

  /** The same domains with all that follows from them, unless that is a contradiction. */
  propagated(domains: Domains): Domains | undefined {
    return propagate(this.model, domains, this.failures) ? domains : undefined;
  }

  /**
   * Undefined when every promise is kept and the entrance is known. Details wait for the summaries, or every
   * contradiction among those would be met again for each choice of door.
   */
  nextBranch(domains: Domains): Branch | undefined {
    return this.lineBranch(domains) ?? this.channelBranch(domains) ?? this.entranceBranch(domains);
  }

  lineBranch(domains: Domains): Branch | undefined {
    const soft = domains.maxFlawScore < NO_LIMIT ? this.withFlaws : this.model.total.soft;
    return this.mostFailed(soft, ({ row, constraint }) => {
      if (domains.yes(row) & KEPT) return undefined;
      if (domains.undecided(row) & PROMISED) return { row, bit: PROMISED, answer: true };
      return domains.yes(row) & PROMISED ? constraint.decision(domains, true) : undefined;
    });
  }

  private channelBranch(domains: Domains): Branch | undefined {
    return this.mostFailed(this.model.channels, (channel) => channelDecision(channel, domains));
  }

  private entranceBranch(domains: Domains): Branch | undefined {
    const tile = mostPublic(domains.undecided(ENTRANCE), this.model.tiles);
    return tile === undefined ? undefined : { row: ENTRANCE, bit: 1 << tile, answer: true, raisedBy: ENTRANCE };
  }

  private mostFailed<Source extends { readonly row: Row }>(
    sources: readonly Source[],
    ask: (source: Source) => Decision | undefined,
  ): Branch | undefined {
    let branch: Branch | undefined;
    for (const source of sources) {
      if (branch && this.failuresOf(source.row) <= this.failuresOf(branch.raisedBy)) continue;
      const decision = ask(source);
      if (decision) branch = { row: decision.row, bit: decision.bit, answer: decision.answer, raisedBy: source.row };
    }
    return branch;
  }

  /** The domains with one answer, and then with the other. */
  *answers(domains: Domains, branch: Branch): Generator<Domains | undefined, void> {
    const { row, bit, answer, raisedBy } = branch;
    for (const given of [answer, !answer]) {
      const next = domains.copy();
      next.decide(row, bit, given);
      const result = this.propagated(next);
      if (result === undefined) {
        this.failures[raisedBy] = this.failuresOf(raisedBy) + 1;
        this.activity.failed(branch, given);
      }
      yield result;
    }
  }

  /** Looks for a way to keep promises that reach the target. It restarts after ever longer runs, keeping its counts. */
  *satisfy(domains: Domains, steps = Number.POSITIVE_INFINITY): Work<SearchResult<Domains>> {
    const root = this.propagated(domains.copy());
    const split = (whole: Domains): Iterator<Domains | undefined> | undefined => {
      const branch = this.nextBranch(whole);
      return branch && this.answers(whole, this.activity.mostActive(whole) ?? branch);
    };
    for (let run = FIRST_RUN, left = steps; left > 0; left -= run, run *= RUN_GROWTH) {
      const answer = yield* firstSolution(root, split, Math.min(run, left));
      if (answer !== 'unknown') return answer;
    }
    return 'unknown';
  }

  private failuresOf(row: Row): number {
    return this.failures[row] as number;
  }
}
