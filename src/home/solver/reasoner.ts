import { type Brief, KEPT, PROMISED } from './brief.js';
import { deduce } from './deduction.js';
import { linkQuestion } from './links.js';
import { type Answer, firstSolution, type Work } from './search.js';
import { ENTRANCE, type Question, type Row, type Sketch } from './sketch.js';

const FIRST_RUN = 100;
const RUN_GROWTH = 1.5;

/** A question with the line or link that raised it. */
export interface Issue extends Question {
  readonly raisedBy: Row;
}

/** Decides the facts of sketches, without coordinates. It learns which lines are troublesome and takes those first. */
export class Reasoner {
  private readonly blame: number[];

  constructor(readonly brief: Brief) {
    this.blame = new Array<number>(1 + Math.max(...[...brief.lines, ...brief.links].map(({ row }) => row))).fill(0);
  }

  /** The same sketch with all that follows from it, unless that is a contradiction. */
  deduced(sketch: Sketch): Sketch | undefined {
    return deduce(this.brief, sketch, this.blame) ? sketch : undefined;
  }

  /** Undefined when every promise is kept and the entrance is known. */
  nextIssue(sketch: Sketch): Issue | undefined {
    let issue: Issue | undefined;
    let most = -1;
    const consider = (raisedBy: Row, question: Question | undefined): void => {
      if (question === undefined) return;
      issue = { row: question.row, bit: question.bit, answer: question.answer, raisedBy };
      most = this.blameOf(raisedBy);
    };
    for (const { row, claim } of this.brief.lines) {
      if (this.blameOf(row) <= most || sketch.yes(row) & KEPT) continue;
      if (sketch.undecided(row) & PROMISED) consider(row, { row, bit: PROMISED, answer: true });
      else if (sketch.yes(row) & PROMISED) consider(row, claim.question(sketch, true));
    }
    // Details wait for the summaries, or every contradiction among those would be met again for each choice of door.
    if (issue) return issue;
    for (const link of this.brief.links)
      if (this.blameOf(link.row) > most) consider(link.row, linkQuestion(link, sketch));
    const entrances = sketch.undecided(ENTRANCE);
    if (!issue && entrances !== 0) consider(ENTRANCE, { row: ENTRANCE, bit: entrances & -entrances, answer: true });
    return issue;
  }

  /** The sketch with one answer, and then with the other. */
  *answers(sketch: Sketch, { row, bit, answer, raisedBy }: Issue): Generator<Sketch | undefined, void> {
    for (const given of [answer, !answer]) {
      const next = sketch.copy();
      next.decide(row, bit, given);
      const result = this.deduced(next);
      if (result === undefined) this.blame[raisedBy] = this.blameOf(raisedBy) + 1;
      yield result;
    }
  }

  /** Looks for a way to keep promises that reach the sketch's target. It starts again, wiser, after ever longer runs. */
  *settle(sketch: Sketch, steps = Number.POSITIVE_INFINITY): Work<Answer<Sketch>> {
    const root = this.deduced(sketch.copy());
    const split = (whole: Sketch): Iterator<Sketch | undefined> | undefined => {
      const issue = this.nextIssue(whole);
      return issue && this.answers(whole, issue);
    };
    for (let run = FIRST_RUN, left = steps; left > 0; left -= run, run *= RUN_GROWTH) {
      const answer = yield* firstSolution(root, split, Math.min(run, left));
      if (answer !== 'unknown') return answer;
    }
    return 'unknown';
  }

  private blameOf(row: Row): number {
    return this.blame[row] as number;
  }
}
