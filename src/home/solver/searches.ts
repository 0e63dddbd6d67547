import { itemAt } from '../../engine/lists.js';
import { type Rng, rngFor } from '../../engine/shuffle.js';
import type { House } from '../rules/house.js';
import { type Door, piecesOf } from '../rules/plan.js';
import { layRoom, type Piece, type Room } from '../rules/tile.js';
import { type GrowthRun, GrowthSearch } from './growing/search.js';
import { Incumbent, pointsBeforePerimeter, type Solution, solutionOf } from './incumbent.js';
import { domainsFor, type Goal, type Instance, rebuilt } from './instance.js';
import { NO_LIMIT } from './model/domains.js';
import { Relaxation } from './model/relaxation.js';
import { type BoxPart, type EmptyBoxes, includesPart, pack, type Role } from './packing/search.js';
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

/** What a search has found out, as plain data that can go to another thread. */
export type Finding =
  | {
      readonly kind: 'house';
      readonly rooms: readonly RoomPlace[];
      readonly doors: readonly Door[];
      readonly entrance: number;
    }
  | { readonly kind: 'refuted'; readonly goal: Goal }
  | { readonly kind: 'empty-box'; readonly part: BoxPart; readonly target: number };

type RoomPlace = Pick<Room, 'id' | 'x' | 'y' | 'turn'>;

export interface SearchOptions {
  readonly seed: string;
  readonly role?: Role;
  readonly onFinding?: ((finding: Finding) => void) | undefined;
}

/** The three ways to ask whether some house meets a goal. Whatever they find or prove goes to the incumbent. */
export class Searches {
  readonly incumbent: Incumbent;
  readonly rng: Rng;
  readonly role: Role;
  /** Where neighbourhood search stands. It moves among the houses with the best total. */
  current: Solution | undefined;
  /** The same among those with the most points, whatever their perimeter earns. */
  withMostPoints: Solution | undefined;
  /** The first house that reached the best total. */
  firstBest: Solution | undefined;
  private readonly emptyBoxes: { readonly part: BoxPart; readonly target: number }[] = [];
  private readonly relaxation: Relaxation;
  /** Each learns by itself which tiles are hard: what fails among kept rooms misleads a search of the whole plot. */
  private readonly growth: Readonly<Record<GrowthRun['order'], GrowthSearch>>;

  constructor(
    readonly instance: Instance,
    readonly options: SearchOptions,
  ) {
    this.incumbent = new Incumbent(instance);
    this.role = options.role ?? 'alone';
    this.rng = rngFor(options.seed, 'solver');
    this.relaxation = new Relaxation(instance.model);
    const newGrowth = (): GrowthSearch => new GrowthSearch(instance, this.relaxation, this.rng);
    this.growth = { roomsFirst: newGrowth(), linesFirst: newGrowth() };
  }

  offer(found: Solution, isGiven = false): void {
    const { incumbent } = this;
    const points = pointsBeforePerimeter(found, this.instance);
    if (found.total > incumbent.total || points > incumbent.mostPoints) {
      const { rooms, doors, entrance } = found.house.plan;
      const places = rooms.map(({ id, x, y, turn }) => ({ id, x, y, turn }));
      this.options.onFinding?.({ kind: 'house', rooms: places, doors, entrance: entrance as number });
    }
    if (found.total > incumbent.total) this.firstBest = found;
    if (found.total >= incumbent.total) this.current = found;
    if (points >= incumbent.mostPoints) this.withMostPoints = found;
    incumbent.offer(found, isGiven);
  }

  /** Takes over what another search of the same instance has found. */
  learn(finding: Finding): void {
    if (finding.kind === 'refuted') this.incumbent.refute(finding.goal);
    else if (finding.kind === 'empty-box') this.emptyBoxes.push(finding);
    else {
      const { plan, rivals, bonus, hall } = this.instance;
      const pieces = [...piecesOf(plan), ...(hall ? [hall] : [])];
      const pieceOf = (id: string): Piece => pieces.find((piece) => piece.id === id) as Piece;
      const rooms = finding.rooms.map(({ id, x, y, turn }) => layRoom(pieceOf(id), { x, y }, turn));
      this.offer(solutionOf(rebuilt(plan, rooms, finding.doors, finding.entrance), rivals, bonus) as Solution);
    }
  }

  private record(finding: Finding): void {
    this.learn(finding);
    this.options.onFinding?.(finding);
  }

  private refute({ target, maxPerimeter = NO_LIMIT, maxFlawScore = NO_LIMIT }: Goal): void {
    // A search that limited the flaws proves nothing about the total.
    if (maxFlawScore === NO_LIMIT) this.record({ kind: 'refuted', goal: { target, maxPerimeter } });
  }

  /** False if the goal is out of reach wherever the rooms stand. */
  *relax(goal: Goal): Work<boolean> {
    const answer = yield* this.relaxation.satisfy(domainsFor(this.instance, goal));
    if (answer === 'none') this.refute(goal);
    yield;
    return answer !== 'none';
  }

  *grow(run: GrowthRun): Work<SearchResult<Solution>> {
    const answer = yield* this.growth[run.order].attempt(run);
    if (typeof answer !== 'string') this.offer(answer);
    else if (answer === 'none' && run.kept === undefined) this.refute(run);
    yield;
    return answer;
  }

  *pack(goal: Goal): Work<SearchResult<Solution>> {
    const empty: EmptyBoxes = {
      has: (part, target) => this.emptyBoxes.some((known) => known.target <= target && includesPart(known.part, part)),
      add: (part, target) => this.record({ kind: 'empty-box', part, target }),
    };
    const answer = yield* pack(this.instance, this.relaxation, goal, empty, this.role);
    if (answer === 'none') this.refute(goal);
    else this.offer(answer);
    yield;
    return answer;
  }
}
