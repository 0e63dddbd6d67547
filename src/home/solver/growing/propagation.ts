import {
  MAX_SIDE,
  type Rectangle,
  runsWestToEast,
  type Side,
  type Size,
  sharedSide,
  stretchOf,
} from '../../rules/grid.js';
import { type Bits, countBits, has, lowest } from '../bits.js';
import { around, footprintAt, type Orientation, type Placed, perimeterOf, propagateEntrances } from '../geometry.js';
import type { Instance } from '../instance.js';
import { amountOf } from '../model/constraints.js';
import { adjacencyOf, BUILT, doorsOf, turnsOf } from '../model/domains.js';
import type { Relaxation } from '../model/relaxation.js';
import { type PartialHouse, PlaceMap, type Places } from './places.js';

// The ways to the road. They are taken to be as long as any plot, since the plot's edge is not known until the end.

function drivewayOf({ x, y, width, depth }: Rectangle, road: Side, unit: number): Rectangle {
  return runsWestToEast(road)
    ? { x: x + unit, y: road === 'north' ? y - MAX_SIDE : y + depth, width: 1, depth: MAX_SIDE }
    : { x: road === 'west' ? x - MAX_SIDE : x + width, y: y + unit, width: MAX_SIDE, depth: 1 };
}

/** Removes the places of an orientation where it would block the room's gate, or the room would block its own. */
function keepGatesClear(map: PlaceMap, orientation: Orientation, room: Placed, road: Side): void {
  if (room.orientation.room.kind !== 'garage' && orientation.room.kind !== 'garage') return;
  for (let gate = room.orientation.room.gate[road]; gate !== 0; gate &= gate - 1) {
    map.keepOff(drivewayOf(room, road, lowest(gate)), orientation.room);
  }
  for (let gate = orientation.room.gate[road]; gate !== 0; gate &= gate - 1) {
    map.keepOff(room, drivewayOf(orientation.room, road, lowest(gate)));
  }
}

/** With more cells than this to spare, counting the wasted ones seldom pays. */
const AMPLE = 25;

/** The most cells that the finished house's outline could enclose. */
function largestOutline(outline: Size, plot: Size, maxPerimeter: number): number {
  let largest = 0;
  for (let { width } = outline; width <= plot.width; width++) {
    largest = Math.max(largest, width * Math.min(plot.depth, (maxPerimeter >> 1) - width));
  }
  return largest;
}

/** The rows of the frame, with a bit for each cell that a room covers or still could. */
function usableCells({ frame, orientations }: Instance, { domains, rooms, standing, places }: PartialHouse): Bits[] {
  const usable = new Array<Bits>(frame.depth).fill(0);
  const cover = (corners: Bits, y: number, { width, depth }: Size): void => {
    let cells = corners;
    for (let x = 1; x < width; x++) cells |= cells << 1;
    for (let row = y; row < y + depth; row++) usable[row] = (usable[row] as Bits) | cells;
  };
  for (const room of rooms) cover(1 << room.x, room.y, room);
  for (let rest = domains.possible(BUILT) & ~standing; rest !== 0; rest &= rest - 1) {
    const tile = lowest(rest);
    for (let turns = domains.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
      const { room, turn } = orientations.of(tile, lowest(turns));
      for (let y = 0; y < frame.depth; y++) {
        const corners = (places[tile] as Places)[turn * frame.depth + y] as Bits;
        if (corners !== 0) cover(corners, y, room);
      }
    }
  }
  return usable;
}

function wastedWithin({ x, y, width, depth }: Rectangle, usable: readonly Bits[]): number {
  let wasted = 0;
  for (let row = y; row < y + depth; row++) wasted += countBits(stretchOf(x, x + width) & ~(usable[row] as Bits));
  return wasted;
}

/** Cells that no tile can cover any more, such as those outside windows, leave that much less area for rooms. */
function propagateSpace(instance: Instance, partial: PartialHouse): void {
  const { domains, outline } = partial;
  if (outline === undefined) return;
  const enclosed = largestOutline(outline, instance.plan.plot, domains.maxPerimeter);
  const wanted = amountOf(domains.possible(BUILT), instance.model.areas);
  if (enclosed - wanted > AMPLE) return;
  const usable = usableCells(instance, partial);
  const reachable = usable.reduce((sum, cells) => sum + countBits(cells), 0);
  const area = Math.min(reachable, enclosed - wastedWithin(outline, usable));
  if (area >= Math.min(domains.maxArea, wanted)) return;
  domains.maxArea = area;
  domains.hasChanged = true;
}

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
  /** By tile, the stamp of the current partial house when its places were last narrowed. */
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
