import { range } from '../../../engine/lists.js';
import type { Rng } from '../../../engine/shuffle.js';
import { type Rectangle, sharedSide, TURNS, unitsInLineWith } from '../../rules/grid.js';
import { freeUnits, type Room } from '../../rules/tile.js';
import { type Bits, countBits, has, listBits, lowest } from '../bits.js';
import { around, boundingBoxOf, centred, type Placed, placedAt, sharedLength } from '../geometry.js';
import { type Solution, solutionFrom } from '../incumbent.js';
import { domainsFor, type Goal, type Instance } from '../instance.js';
import { BUILT, turnsOf } from '../model/domains.js';
import type { Branch, Relaxation } from '../model/relaxation.js';
import { type Network, networksOf, worthJoining } from '../model/routes.js';
import { firstSolution, type SearchResult, type Split, type Work } from '../search.js';
import { copyOf, emptyHouse, type PartialHouse, PlaceMap, type Places } from './places.js';
import { PlacePropagator } from './propagation.js';

// What to try first. A bad guess costs time, but no proof depends on it. The weights were tuned on tight plots.

const FOR_SHARED_UNIT = 10;
const FOR_OUTLINE_UNIT = -5;
const FOR_INWARD_WINDOW = -20;
const FOR_DOORWAY_TAKEN = -18;
/** Chance makes each new start go another way. */
const PLACE_NOISE = 40;
const TILE_NOISE_PERCENT = 100;
/** A tile that no door could join to the house yet has to be tried at all of its places, so it waits. */
const CUT_OFF_PENALTY = 100;

function countPlaces({ frame }: Instance, { domains, places }: PartialHouse, tile: number): number {
  const rows = places[tile] as Places;
  let count = 0;
  for (let turns = domains.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
    const start = lowest(turns) * frame.depth;
    for (let y = 0; y < frame.depth; y++) count += countBits(rows[start + y] as Bits);
  }
  return count;
}

/** dom/wdeg: the waiting tile with the fewest places for its weight. One that may be left out can wait longer. */
function hardestTile(
  instance: Instance,
  partial: PartialHouse,
  weights: readonly number[],
  rng: Rng,
): number | undefined {
  let hardest: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let rest = partial.domains.possible(BUILT) & ~partial.standing; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    const places = countPlaces(instance, partial, tile) * (has(partial.domains.yes(BUILT), tile) ? 1 : 2);
    const isCutOff =
      partial.standing !== 0 && worthJoining(tile, partial.standing, instance.model, partial.domains) === 0;
    const ease =
      (isCutOff ? CUT_OFF_PENALTY : 1) * (places / (weights[tile] as number)) * (100 + rng(TILE_NOISE_PERCENT));
    if (ease >= least) continue;
    least = ease;
    hardest = tile;
  }
  return hardest;
}

/** A window that is not on the outline needs empty cells within it. */
function inwardWindows({ orientation, x, y, width, depth }: Placed, outline: Rectangle): number {
  const { north, east, south, west } = orientation.room.windows;
  return (
    (north && y > outline.y ? 1 : 0) +
    (east && x + width < outline.x + outline.width ? 1 : 0) +
    (south && y + depth < outline.y + outline.depth ? 1 : 0) +
    (west && x > outline.x ? 1 : 0)
  );
}

/** The units where a passage could have had a door, and now has the other room. */
function doorwaysTaken(room: Placed, other: Placed, passages: Bits): number {
  const side = has(passages, room.orientation.tile) ? sharedSide(room, other) : undefined;
  return side ? countBits(freeUnits(room.orientation.room, side) & unitsInLineWith(room, side, other)) : 0;
}

function tightness(partial: PartialHouse, room: Placed, passages: Bits): number {
  const outline = around(partial.outline, room);
  let merit = FOR_OUTLINE_UNIT * (outline.width + outline.depth) + FOR_INWARD_WINDOW * inwardWindows(room, outline);
  for (const other of partial.rooms) {
    merit += FOR_SHARED_UNIT * sharedLength(room, other) + FOR_INWARD_WINDOW * inwardWindows(other, outline);
    merit += FOR_DOORWAY_TAKEN * (doorwaysTaken(room, other, passages) + doorwaysTaken(other, room, passages));
  }
  return merit;
}

function tightestFirst(partial: PartialHouse, rooms: readonly Placed[], passages: Bits, rng: Rng): Placed[] {
  const rated = rooms.map((room) => ({ room, merit: tightness(partial, room, passages) + rng(PLACE_NOISE) }));
  return rated.sort((one, other) => other.merit - one.merit).map(({ room }) => room);
}

/** A place that fails at once says less about its tile than having no place at all. */
const WEIGHT_OF_A_BAD_PLACE = 0.2;

type Parts = Generator<PartialHouse | undefined, void>;

/** Splits partial houses into cases. Its choices only set the order of the search: the cases always cover every house. */
class Brancher {
  private readonly map: PlaceMap;

  constructor(
    private readonly instance: Instance,
    private readonly relaxation: Relaxation,
    private readonly propagator: PlacePropagator,
    private readonly rng: Rng,
  ) {
    this.map = new PlaceMap(instance);
  }

  /** Puts rooms down first, and then sees which lines they can earn. */
  readonly roomsFirst: Split<PartialHouse> = (partial) =>
    this.byRoom(partial) ?? this.byFact(partial, this.relaxation.nextBranch(partial.domains));

  /** Decides how every line is to be earned, and then looks for rooms to match. */
  readonly linesFirst: Split<PartialHouse> = (partial) =>
    this.byFact(partial, this.relaxation.lineBranch(partial.domains)) ?? this.roomsFirst(partial);

  private byFact(partial: PartialHouse, branch: Branch | undefined): Parts | undefined {
    return branch && this.answers(partial, branch);
  }

  private *answers(partial: PartialHouse, branch: Branch): Parts {
    for (const domains of this.relaxation.answers(partial.domains, branch))
      yield domains && this.propagator.propagated(copyOf(partial, domains));
  }

  private byRoom(partial: PartialHouse): Parts | undefined {
    const tile = hardestTile(this.instance, partial, this.propagator.weights, this.rng);
    if (tile === undefined) return undefined;
    return partial.outline ? this.additions(partial, tile) : this.firstRooms(partial, tile);
  }

  /**
   * Breaks the symmetry of translation. Wherever on the plot the first room stands, one of these places leaves the
   * whole plot inside the frame, so every house is met. One place does it unless the plot is very wide.
   */
  private *firstRooms(partial: PartialHouse, tile: number): Parts {
    const { frame, plan, orientations } = this.instance;
    const slide = frame.width - plan.plot.width;
    const rooms = listBits(partial.domains.possible(turnsOf(tile))).flatMap((turn) => {
      const orientation = orientations.of(tile, turn);
      const pins = Math.ceil((plan.plot.width - orientation.room.width + 1) / (slide + 1));
      const xs = range(pins).map((pin) => Math.min(slide + pin * (slide + 1), frame.width - orientation.room.width));
      return xs.map((x) => placedAt(orientation, x, plan.plot.depth - 1));
    });
    yield* this.eachBuilt(partial, rooms);
    const without = copyOf(partial, partial.domains.copy());
    without.domains.deny(BUILT, 1 << tile);
    yield this.propagator.propagated(without);
  }

  /**
   * The tile at each place where a door could join it to the house, and then the tile anywhere else or left out.
   * With no such place it is tried at all of its places, for later rooms to join.
   */
  private *additions(partial: PartialHouse, tile: number): Parts {
    const { frame, orientations } = this.instance;
    const { domains } = partial;
    const places = partial.places[tile] as Places;
    const doors = worthJoining(tile, partial.standing, this.instance.model, domains);
    const joined = new Array<Bits>(TURNS.length * frame.depth).fill(doors === 0 ? -1 : 0);
    const rooms: Placed[] = [];
    for (let turns = domains.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
      const orientation = orientations.of(tile, lowest(turns));
      const map = this.map.open(joined, orientation.turn);
      for (const room of partial.rooms) {
        if (!has(doors, room.orientation.tile)) continue;
        const contact = orientations.contact(room.orientation, orientation);
        map.add(room, contact, contact.door);
      }
      for (let y = 0; y < frame.depth; y++) {
        const cells = map.row(y) & (places[orientation.turn * frame.depth + y] as Bits);
        for (let rest = cells; rest !== 0; rest &= rest - 1) rooms.push(placedAt(orientation, lowest(rest), y));
      }
    }
    yield* this.eachBuilt(partial, rooms);
    const elsewhere = copyOf(partial, domains.copy());
    elsewhere.places[tile] = places.map((cells, row) => cells & ~(joined[row] as Bits));
    yield this.propagator.propagated(elsewhere);
  }

  private *eachBuilt(partial: PartialHouse, rooms: readonly Placed[]): Parts {
    const { passages } = networksOf(this.instance.model, partial.domains).at(-1) as Network;
    for (const room of tightestFirst(partial, rooms, passages, this.rng)) {
      const next = copyOf(partial, partial.domains.copy());
      this.propagator.build(next, room);
      const result = this.propagator.propagated(next);
      if (result === undefined) this.propagator.addWeight(room.orientation.tile, WEIGHT_OF_A_BAD_PLACE);
      yield result;
    }
  }
}

/** One run of the search. */
export interface GrowthRun extends Goal {
  readonly steps: number;
  readonly order: 'roomsFirst' | 'linesFirst';
  /** Rooms that stay as they are. With any, `none` says nothing about other houses. */
  readonly kept?: readonly Room[];
}

/** Some rooms of a house, in the middle of the frame. */
function inFrame({ pieces, orientations, frame, hall }: Instance, rooms: readonly Room[]): Placed[] {
  const placed = rooms.flatMap((room) => {
    const tile = pieces.findIndex(({ id }) => id === room.id);
    if (tile < 0) return [];
    const { turn, sameAs } = orientations.of(tile, TURNS.indexOf(room.turn));
    return placedAt(orientations.of(tile, room === hall ? turn : sameAs), room.x, room.y);
  });
  const extent = boundingBoxOf(placed);
  return hall || !extent ? placed : centred(placed, extent, frame);
}

/** Grows a house room by room from wherever its first room stands. It is at its best where space is ample. */
export class GrowthSearch {
  private readonly propagator: PlacePropagator;
  private readonly brancher: Brancher;

  constructor(
    private readonly instance: Instance,
    relaxation: Relaxation,
    rng: Rng,
  ) {
    this.propagator = new PlacePropagator(instance, relaxation);
    this.brancher = new Brancher(instance, relaxation, this.propagator, rng);
  }

  *attempt({ steps, order, kept = [], ...goal }: GrowthRun): Work<SearchResult<Solution>> {
    const { instance, propagator } = this;
    const partial = emptyHouse(instance, domainsFor(instance, goal));
    const rooms = instance.hall ? [instance.hall, ...kept.filter((room) => room.id !== instance.hall?.id)] : kept;
    for (const room of inFrame(instance, rooms)) propagator.build(partial, room);
    const answer = yield* firstSolution<PartialHouse>(propagator.propagated(partial), this.brancher[order], steps);
    return typeof answer === 'string' ? answer : solutionFrom(instance, answer.rooms, answer.domains);
  }
}
