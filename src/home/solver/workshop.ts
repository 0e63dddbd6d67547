import { itemAt } from '../../engine/lists.js';
import { type Dice, diceFor } from '../../engine/shuffle.js';
import type { House } from '../rules/house.js';
import type { Room } from '../rules/tile.js';
import { Builder } from './builder.js';
import { type Draft, emptyDraft } from './draft.js';
import { firstSketch, type Ground } from './ground.js';
import type { Solution } from './hand.js';
import { houseOf, inFrame } from './houses.js';
import { Reasoner } from './reasoner.js';
import { type Answer, firstSolution, type Work } from './search.js';
import { Site } from './site.js';
import type { Sketch } from './sketch.js';

/** One search for a house. */
export interface Attempt {
  readonly target: number;
  readonly steps: number;
  readonly order: 'roomsFirst' | 'linesFirst';
  /** Rooms that stay as they are. */
  readonly kept?: readonly Room[];
  readonly maxPerimeter?: number;
}

/** The parts of the search, put together for one hand. */
export class Workshop {
  readonly dice: Dice;
  private readonly reasoner: Reasoner;
  private readonly site: Site;
  private readonly builder: Builder;
  private readonly start: Sketch;

  constructor(
    readonly ground: Ground,
    seed: string,
  ) {
    this.dice = diceFor(seed, 'solver');
    this.reasoner = new Reasoner(ground.brief);
    this.site = new Site(ground, this.reasoner);
    this.builder = new Builder(ground, this.reasoner, this.site, this.dice);
    this.start = firstSketch(ground);
  }

  sketchFor(target: number): Sketch {
    const sketch = this.start.copy();
    sketch.target = target;
    return sketch;
  }

  /** Whether the lines alone, without coordinates, allow the target. */
  settle(target: number, steps: number): Work<Answer<Sketch>> {
    return this.reasoner.settle(this.sketchFor(target), steps);
  }

  *attempt({ target, steps, order, kept = [], maxPerimeter }: Attempt): Work<Answer<Solution>> {
    const { ground, site } = this;
    const draft = emptyDraft(ground, this.sketchFor(target));
    if (maxPerimeter !== undefined) draft.sketch.maxPerimeter = maxPerimeter;
    const rooms = ground.hall ? [ground.hall, ...kept.filter((room) => room.id !== ground.hall?.id)] : kept;
    for (const room of inFrame(ground, rooms)) site.build(draft, room);
    const answer = yield* firstSolution<Draft>(site.deduced(draft), this.builder[order], steps);
    return typeof answer === 'string' ? answer : houseOf(ground, answer);
  }

  /** What is left of a house when a few rooms are torn down, mostly around one spot. */
  remainsOf({ plan: { rooms } }: House, most: number): Room[] {
    const spot = itemAt(rooms, this.dice(rooms.length));
    const distanceOf = (room: Room): number =>
      Math.abs(2 * (room.x - spot.x) + room.width - spot.width) +
      Math.abs(2 * (room.y - spot.y) + room.depth - spot.depth);
    const ranked = rooms.map((room) => ({ room, distance: distanceOf(room) + this.dice(12) }));
    ranked.sort((one, other) => one.distance - other.distance);
    return ranked.slice(2 + this.dice(most - 1)).map(({ room }) => room);
  }
}
