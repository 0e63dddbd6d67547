import { type Dice, diceFor } from '../../engine/shuffle.js';
import type { Room } from '../rules/tile.js';
import { bitsWhere } from './bits.js';
import { Builder } from './builder.js';
import { type Draft, emptyDraft } from './draft.js';
import { firstSketch, type Ground } from './ground.js';
import type { Solution } from './hand.js';
import { houseOf, inFrame } from './houses.js';
import { Reasoner } from './reasoner.js';
import { type Answer, firstSolution, type Work } from './search.js';
import { Site } from './site.js';
import { ENTRANCE, type Sketch } from './sketch.js';

/** One search for a house. */
export interface Attempt {
  readonly target: number;
  readonly steps: number;
  readonly order: 'roomsFirst' | 'linesFirst';
  /** Rooms that stay as they are. */
  readonly kept?: readonly Room[];
  readonly maxPerimeter?: number;
  /** Ignored for a hand with no hall. */
  readonly isEnteredByHall?: boolean;
}

/** The parts of the search, put together for one hand. */
export class Workshop {
  readonly dice: Dice;
  private readonly reasoner: Reasoner;
  private readonly site: Site;
  private readonly builder: Builder;
  private readonly start: Sketch;

  constructor(
    private readonly ground: Ground,
    seed: string,
  ) {
    this.dice = diceFor(seed, 'solver');
    this.reasoner = new Reasoner(ground.brief);
    this.site = new Site(ground, this.reasoner);
    this.builder = new Builder(ground, this.reasoner, this.site, this.dice);
    this.start = firstSketch(ground);
  }

  private sketchFor(target: number): Sketch {
    const sketch = this.start.copy();
    sketch.target = target;
    return sketch;
  }

  /** Whether the lines alone, without coordinates, allow the target. */
  settle(target: number): Work<Answer<Sketch>> {
    return this.reasoner.settle(this.sketchFor(target));
  }

  *attempt({ target, steps, order, kept = [], maxPerimeter, isEnteredByHall }: Attempt): Work<Answer<Solution>> {
    const { ground, site } = this;
    const draft = emptyDraft(ground, this.sketchFor(target));
    if (maxPerimeter !== undefined) draft.sketch.maxPerimeter = maxPerimeter;
    const halls = isEnteredByHall ? bitsWhere(ground.brief.tiles, ({ kind }) => kind === 'hall') : 0;
    if (halls !== 0) draft.sketch.deny(ENTRANCE, ~halls);
    const rooms = ground.hall ? [ground.hall, ...kept.filter((room) => room.id !== ground.hall?.id)] : kept;
    for (const room of inFrame(ground, rooms)) site.build(draft, room);
    const answer = yield* firstSolution<Draft>(site.deduced(draft), this.builder[order], steps);
    return typeof answer === 'string' ? answer : houseOf(ground, answer);
  }
}
