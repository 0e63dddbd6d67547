import { sharedSide } from '../../rules/grid.js';
import { type Bits, has, lowest } from '../bits.js';
import type { Instance } from '../instance.js';
import { adjacencyOf, BUILT, doorsOf, turnsOf } from '../model/domains.js';
import type { Relaxation } from '../model/relaxation.js';
import { around, footprintAt, type Placed, perimeterOf, propagateEntrances } from '../placed.js';
import { keepGatesClear } from './drives.js';
import type { PartialHouse, Places } from './partial-house.js';
import { PlaceMap } from './places.js';
import { propagateSpace } from './space.js';

// Invariant: a place is removed only if no legal house within the domains has that tile there.

/**
 * Changes whenever something is decided that bears on a tile's places. While the same rooms stand, the sets that are
 * added only grow and those that are subtracted only shrink, so two changes cannot cancel out.
 */
function stampOf({ domains, standing }: PartialHouse, tile: number): number {
  const needed = (domains.yes(adjacencyOf(tile)) & standing) + (domains.yes(doorsOf(tile)) & standing);
  return (
    needed - (domains.possible(adjacencyOf(tile)) & standing) - domains.possible(turnsOf(tile)) - domains.maxPerimeter
  );
}

/** Forward checking. Keeps a partial house's facts and its places in step: each narrows the other. */
export class PlacePropagator {
  /** By tile, how often it has failed. Heavy tiles are placed early. */
  readonly weights: number[];
  private readonly map: PlaceMap;
  /** By tile, the stamp of the partial house in hand when its places were last narrowed. */
  private readonly stamps: number[];

  constructor(
    private readonly instance: Instance,
    private readonly relaxation: Relaxation,
  ) {
    this.weights = instance.pieces.map(() => 1);
    this.stamps = instance.pieces.map(() => Number.NaN);
    this.map = new PlaceMap(instance);
  }

  addWeight(tile: number, amount: number): void {
    this.weights[tile] = (this.weights[tile] as number) + amount;
  }

  /** Puts a room on one of its tile's places, and removes the places of other tiles that it is in the way of. */
  build(partial: PartialHouse, room: Placed): void {
    const { orientations, plan } = this.instance;
    const { domains } = partial;
    this.record(partial, room);
    for (let waiting = domains.possible(BUILT) & ~partial.standing; waiting !== 0; waiting &= waiting - 1) {
      const tile = lowest(waiting);
      for (let turns = domains.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
        const orientation = orientations.of(tile, lowest(turns));
        const map = this.map.open(partial.places[tile] as Places, orientation.turn);
        const contact = orientations.contact(room.orientation, orientation);
        map.remove(room, contact, contact.clash);
        keepGatesClear(map, orientation, room, plan.plot.road);
      }
    }
  }

  /** The same partial house with all that follows from it, unless that is a contradiction. */
  propagated(partial: PartialHouse): PartialHouse | undefined {
    const { domains } = partial;
    const { variant, plot } = this.instance.plan;
    this.stamps.fill(Number.NaN);
    if (variant === 'full') propagateEntrances(domains, partial.rooms, plot.road);
    do {
      for (let rest = domains.possible(BUILT) & ~partial.standing; rest !== 0 && !domains.hasFailed; rest &= rest - 1) {
        this.propagatePlaces(partial, lowest(rest));
      }
      if (!domains.hasChanged && !domains.hasFailed) propagateSpace(this.instance, partial);
    } while (domains.hasChanged && this.relaxation.propagated(domains));
    if (domains.hasFailed) return undefined;
    const isWhole = domains.possible(BUILT) === partial.standing;
    return isWhole && perimeterOf(partial.rooms) > domains.maxPerimeter ? undefined : partial;
  }

  /** Writes into the domains what a room's place decides. */
  private record(partial: PartialHouse, room: Placed): void {
    const { domains } = partial;
    const { tile, turn } = room.orientation;
    domains.affirm(BUILT, 1 << tile);
    domains.affirm(turnsOf(tile), 1 << turn);
    for (const other of partial.rooms) {
      const { west, north, door } = this.instance.orientations.contact(other.orientation, room.orientation);
      const isNeighbour = sharedSide(other, room) !== undefined;
      const fitsDoor = isNeighbour && has(door[room.y - other.y + north] as Bits, room.x - other.x + west);
      domains.decide(adjacencyOf(tile), 1 << other.orientation.tile, isNeighbour);
      if (!fitsDoor) domains.deny(doorsOf(tile), 1 << other.orientation.tile);
    }
    partial.rooms.push(room);
    partial.standing |= 1 << tile;
    partial.outline = around(partial.outline, room);
    partial.extent = around(partial.extent, footprintAt(room));
  }

  /**
   * Removes the places that break a decided fact, and denies the turns, walls and doors that no place allows. It
   * speaks only of standing rooms: two waiting tiles are not compared until one of them stands.
   */
  private propagatePlaces(partial: PartialHouse, tile: number): void {
    const { domains, rooms, outline, extent, standing } = partial;
    if (!outline || !extent || this.stamps[tile] === stampOf(partial, tile)) return;
    const { orientations } = this.instance;
    const neededWalls = domains.yes(adjacencyOf(tile)) & standing;
    const neededDoors = domains.yes(doorsOf(tile));
    const toApply = neededWalls | (standing & ~domains.possible(adjacencyOf(tile)) & ~(partial.apart[tile] as Bits));
    let lostWalls = domains.possible(adjacencyOf(tile)) & standing;
    let lostDoors = domains.possible(doorsOf(tile)) & standing;
    for (let turns = domains.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
      const orientation = orientations.of(tile, lowest(turns));
      const map = this.map.open(partial.places[tile] as Places, orientation.turn);
      for (let at = 0; toApply !== 0 && at < rooms.length; at++) {
        const room = rooms[at] as Placed;
        if (!has(toApply, room.orientation.tile)) continue;
        const contact = orientations.contact(room.orientation, orientation);
        if (!has(neededWalls, room.orientation.tile)) map.remove(room, contact, contact.wall);
        else map.keep(room, contact, has(neededDoors, room.orientation.tile) ? contact.door : contact.wall);
      }
      map.keepNear(outline, extent, orientation, domains.maxPerimeter);
      if (map.isEmpty()) {
        domains.deny(turnsOf(tile), 1 << orientation.turn);
        continue;
      }
      for (let at = 0; (lostWalls | lostDoors) !== 0 && at < rooms.length; at++) {
        const room = rooms[at] as Placed;
        const bit = 1 << room.orientation.tile;
        if (((lostWalls | lostDoors) & bit) === 0) continue;
        const contact = orientations.contact(room.orientation, orientation);
        if (!map.meets(room, contact, contact.wall)) continue;
        lostWalls &= ~bit;
        if (lostDoors & bit && map.meets(room, contact, contact.door)) lostDoors &= ~bit;
      }
    }
    domains.deny(adjacencyOf(tile), lostWalls);
    domains.deny(doorsOf(tile), lostDoors);
    if (domains.possible(turnsOf(tile)) === 0) domains.deny(BUILT, 1 << tile);
    if (domains.hasFailed) this.addWeight(tile, 1);
    partial.apart[tile] = standing & ~domains.possible(adjacencyOf(tile));
    this.stamps[tile] = stampOf(partial, tile);
  }
}
