import { range } from '../../../engine/lists.js';
import type { Rng } from '../../../engine/shuffle.js';
import { TURNS } from '../../rules/grid.js';
import { type Bits, has, listBits, lowest } from '../bits.js';
import type { Instance } from '../instance.js';
import type { Branch } from '../model/activity.js';
import { BUILT, turnsOf } from '../model/domains.js';
import { type Network, networksOf, worthJoining } from '../model/networks.js';
import type { Relaxation } from '../model/relaxation.js';
import { type Placed, placedAt } from '../placed.js';
import type { Split } from '../search.js';
import { hardestTile, snuggestFirst } from './heuristics.js';
import { copyOf, type PartialHouse, type Places } from './partial-house.js';
import type { PlacePropagator } from './place-propagation.js';
import { PlaceMap } from './places.js';

/** A place that fails at once says less about its tile than having no place at all. */
const WEIGHT_OF_A_BAD_PLACE = 0.2;

type Parts = Generator<PartialHouse | undefined, void>;

/** Splits partial houses into cases. Its choices only set the order of the search: the cases always cover every house. */
export class Brancher {
  private readonly map: PlaceMap;

  constructor(
    private readonly instance: Instance,
    private readonly relaxation: Relaxation,
    private readonly propagator: PlacePropagator,
    private readonly dice: Rng,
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
    const tile = hardestTile(this.instance, partial, this.propagator.weights, this.dice);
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
    for (const room of snuggestFirst(partial, rooms, passages, this.dice)) {
      const next = copyOf(partial, partial.domains.copy());
      this.propagator.build(next, room);
      const result = this.propagator.propagated(next);
      if (result === undefined) this.propagator.addWeight(room.orientation.tile, WEIGHT_OF_A_BAD_PLACE);
      yield result;
    }
  }
}
