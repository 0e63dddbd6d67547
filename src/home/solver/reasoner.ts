import { type Brief, KEPT, PROMISED } from './brief.js';
import { deduce } from './deduction.js';
import { Hotspots, type Issue } from './hotspots.js';
import { linkQuestion } from './links.js';
import { mostPublic } from './routes.js';
import { type Answer, firstSolution, type Work } from './search.js';
import { ENTRANCE, type Question, type Row, type Sketch } from './sketch.js';

const FIRST_RUN = 100;
const RUN_GROWTH = 1.5;

/** Decides the facts of sketches, without coordinates. It learns which lines are troublesome and takes those first. */
export class Reasoner {
  private readonly blame: number[];
  private readonly hotspots = new Hotspots();

  constructor(readonly brief: Brief) {
    this.blame = new Array<number>(1 + Math.max(...[...brief.lines, ...brief.links].map(({ row }) => row))).fill(0);
  }

  /** The same sketch with all that follows from it, unless that is a contradiction. */
  deduced(sketch: Sketch): Sketch | undefined {
    return deduce(this.brief, sketch, this.blame) ? sketch : undefined;
  }

  /**
   * Undefined when every promise is kept and the entrance is known. Details wait for the summaries, or every
   * contradiction among those would be met again for each choice of door.
   */
  nextIssue(sketch: Sketch): Issue | undefined {
    return this.lineIssue(sketch) ?? this.linkIssue(sketch) ?? this.entranceIssue(sketch);
  }

  lineIssue(sketch: Sketch): Issue | undefined {
    return this.mostBlamed(this.brief.lines, ({ row, claim }) => {
      if (sketch.yes(row) & KEPT) return undefined;
      if (sketch.undecided(row) & PROMISED) return { row, bit: PROMISED, answer: true };
      return sketch.yes(row) & PROMISED ? claim.question(sketch, true) : undefined;
    });
  }

  private linkIssue(sketch: Sketch): Issue | undefined {
    return this.mostBlamed(this.brief.links, (link) => linkQuestion(link, sketch));
  }

  private entranceIssue(sketch: Sketch): Issue | undefined {
    const tile = mostPublic(sketch.undecided(ENTRANCE), this.brief.tiles);
    return tile === undefined ? undefined : { row: ENTRANCE, bit: 1 << tile, answer: true, raisedBy: ENTRANCE };
  }

  private mostBlamed<Source extends { readonly row: Row }>(
    sources: readonly Source[],
    ask: (source: Source) => Question | undefined,
  ): Issue | undefined {
    let issue: Issue | undefined;
    for (const source of sources) {
      if (issue && this.blameOf(source.row) <= this.blameOf(issue.raisedBy)) continue;
      const question = ask(source);
      if (question) issue = { row: question.row, bit: question.bit, answer: question.answer, raisedBy: source.row };
    }
    return issue;
  }

  /** The sketch with one answer, and then with the other. */
  *answers(sketch: Sketch, issue: Issue): Generator<Sketch | undefined, void> {
    const { row, bit, answer, raisedBy } = issue;
    for (const given of [answer, !answer]) {
      const next = sketch.copy();
      next.decide(row, bit, given);
      const result = this.deduced(next);
      if (result === undefined) {
        this.blame[raisedBy] = this.blameOf(raisedBy) + 1;
        this.hotspots.failed(issue, given);
      }
      yield result;
    }
  }

  /** Looks for a way to keep promises that reach the sketch's target. It starts again, wiser, after ever longer runs. */
  *settle(sketch: Sketch, steps = Number.POSITIVE_INFINITY): Work<Answer<Sketch>> {
    const root = this.deduced(sketch.copy());
    const split = (whole: Sketch): Iterator<Sketch | undefined> | undefined => {
      const issue = this.nextIssue(whole);
      return issue && this.answers(whole, this.hotspots.hottest(whole) ?? issue);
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
