import { itemAt } from '../../engine/lists.js';
import { type Rng, rngFor } from '../../engine/shuffle.js';
import type { House } from '../rules/house.js';
import type { Room } from '../rules/tile.js';
import { type GrowthRun, GrowthSearch } from './growing/search.js';
import { Incumbent, pointsBeforePerimeter, type Solution } from './incumbent.js';
import { domainsFor, type Goal, type Instance } from './instance.js';
import { Relaxation } from './model/relaxation.js';
import { pack } from './packing/search.js';
import type { SearchResult, Work } from './search.js';

const FEWEST_TORN_DOWN = 2;
const MOST_TORN_DOWN = 6;
/** In half cells: lets a room far from the spot be torn down now and then. */
const DISTANCE_NOISE = 20;
const STEPS = 100;

/** A step of large-neighbourhood search: tears down a few rooms, mostly around one spot, to build them for a goal. */
export function neighbourhoodOf({ plan: { rooms } }: House, goal: Goal, rng: Rng): GrowthRun {
  const spot = itemAt(rooms, rng(rooms.length));
  const distanceOf = (room: Room): number =>
    Math.abs(2 * (room.x - spot.x) + room.width - spot.width) +
    Math.abs(2 * (room.y - spot.y) + room.depth - spot.depth);
  const ranked = rooms.map((room) => ({ room, distance: distanceOf(room) + rng(DISTANCE_NOISE) }));
  ranked.sort((one, other) => one.distance - other.distance);
  const kept = ranked.slice(FEWEST_TORN_DOWN + rng(MOST_TORN_DOWN - FEWEST_TORN_DOWN + 1)).map(({ room }) => room);
  return { ...goal, kept, order: 'roomsFirst', steps: STEPS };
}

/** The three ways to ask whether some house meets a goal. Whatever they find or prove goes to the incumbent. */
export class Searches {
  readonly incumbent: Incumbent;
  readonly rng: Rng;
  /** Where neighbourhood search stands. It moves among the houses with the best total. */
  current: Solution | undefined;
  /** The same among those with the most points, whatever their perimeter earns. */
  withMostPoints: Solution | undefined;
  private readonly relaxation: Relaxation;
  /** Each learns by itself which tiles are hard: what fails among kept rooms misleads a search of the whole plot. */
  private readonly growth: Readonly<Record<GrowthRun['order'], GrowthSearch>>;

  constructor(
    readonly instance: Instance,
    seed: string,
  ) {
    this.incumbent = new Incumbent(instance);
    this.rng = rngFor(seed, 'solver');
    this.relaxation = new Relaxation(instance.model);
    const newGrowth = (): GrowthSearch => new GrowthSearch(instance, this.relaxation, this.rng);
    this.growth = { roomsFirst: newGrowth(), linesFirst: newGrowth() };
  }

  offer(found: Solution, isGiven = false): void {
    if (found.total >= this.incumbent.total) this.current = found;
    if (pointsBeforePerimeter(found, this.instance) >= this.incumbent.mostPoints) this.withMostPoints = found;
    this.incumbent.offer(found, isGiven);
  }

  /** False if the goal is out of reach wherever the rooms stand. */
  *relax(goal: Goal): Work<boolean> {
    const answer = yield* this.relaxation.satisfy(domainsFor(this.instance, goal));
    if (answer === 'none') this.incumbent.refute(goal);
    yield;
    return answer !== 'none';
  }

  *grow(run: GrowthRun): Work<SearchResult<Solution>> {
    const answer = yield* this.growth[run.order].attempt(run);
    if (typeof answer !== 'string') this.offer(answer);
    else if (answer === 'none' && run.kept === undefined) this.incumbent.refute(run);
    yield;
    return answer;
  }

  *pack(goal: Goal): Work<SearchResult<Solution>> {
    const answer = yield* pack(this.instance, this.relaxation, goal);
    if (answer === 'none') this.incumbent.refute(goal);
    else this.offer(answer);
    yield;
    return answer;
  }
}
