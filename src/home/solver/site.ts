import {
  countUnits,
  listUnits,
  MAX_SIDE,
  type Rectangle,
  runsWestToEast,
  type Side,
  sharedSide,
  type Units,
  unitsFacing,
  unitsInLineWith,
} from '../rules/grid.js';
import { freeUnits } from '../rules/tile.js';
import { type Bits, has, lowest } from './bits.js';
import { around, type Draft, type Placed, type Places } from './draft.js';
import type { Ground } from './ground.js';
import { PlaceMap } from './places.js';
import type { Reasoner } from './reasoner.js';
import { BUILT, doorsOf, ENTRANCE, turnsOf, wallsOf } from './sketch.js';

// As in deduction.ts, every step here must hold for every legal house.

/** The strip from a unit of a room's road-side wall to the road, wherever the plot's edge turns out to be. */
function driveOf(room: Rectangle, road: Side, unit: number): Rectangle {
  if (runsWestToEast(road)) {
    return {
      x: room.x + unit,
      y: road === 'north' ? room.y - MAX_SIDE : room.y + room.depth,
      width: 1,
      depth: MAX_SIDE,
    };
  }
  return { x: road === 'west' ? room.x - MAX_SIDE : room.x + room.width, y: room.y + unit, width: MAX_SIDE, depth: 1 };
}

export function sharedLength(room: Rectangle, other: Rectangle): number {
  const side = sharedSide(room, other);
  return side === undefined ? 0 : countUnits(unitsInLineWith(room, side, other));
}

function perimeterOf(rooms: readonly Rectangle[]): number {
  let perimeter = 0;
  for (const room of rooms) {
    perimeter += 2 * (room.width + room.depth);
    for (const other of rooms) perimeter -= sharedLength(room, other);
  }
  return perimeter;
}

/** Keeps a draft's sketch and its places in step: each narrows the other. */
export class Site {
  /** By tile, how often it was needed and had nowhere to go. */
  readonly blame: number[];
  private readonly map: PlaceMap;
  private readonly stamps: number[];

  constructor(
    private readonly ground: Ground,
    private readonly reasoner: Reasoner,
  ) {
    this.blame = ground.pieces.map(() => 1);
    this.stamps = ground.pieces.map(() => 0);
    this.map = new PlaceMap(ground);
  }

  /** Puts a room on one of its tile's places. */
  build(draft: Draft, room: Placed): void {
    const { sketch } = draft;
    const { tile, turn } = room.pose;
    const { poses, plan } = this.ground;
    sketch.affirm(BUILT, 1 << tile);
    sketch.affirm(turnsOf(tile), 1 << turn);
    for (const other of draft.rooms) {
      const { west, north, door } = poses.contact(other.pose, room.pose);
      const isNeighbour = sharedSide(other, room) !== undefined;
      sketch.decide(wallsOf(tile), 1 << other.pose.tile, isNeighbour);
      if (isNeighbour && has(door[room.y - other.y + north] as Bits, room.x - other.x + west)) continue;
      sketch.deny(doorsOf(tile), 1 << other.pose.tile);
    }
    draft.rooms.push(room);
    draft.standing |= 1 << tile;
    draft.outline = around(draft.outline, room);
    const { road } = plan.plot;
    const drives = listUnits(room.pose.room.gate[road]).map((unit) => driveOf(room, road, unit));
    for (let waiting = sketch.possible(BUILT) & ~draft.standing; waiting !== 0; waiting &= waiting - 1) {
      const other = lowest(waiting);
      for (let turns = sketch.possible(turnsOf(other)); turns !== 0; turns &= turns - 1) {
        const pose = poses.of(other, lowest(turns));
        const map = this.map.open(draft.places[other] as Places, pose.turn);
        const contact = poses.contact(room.pose, pose);
        map.remove(room, contact, contact.clash);
        for (const drive of drives) map.keepOff(drive, pose.room);
        if (pose.room.kind !== 'garage') continue;
        for (let gate = pose.room.gate[road]; gate !== 0; gate &= gate - 1) {
          map.keepOff(room, driveOf(pose.room, road, lowest(gate)));
        }
      }
    }
  }

  /** The same draft with all that follows from it, unless that is a contradiction. */
  deduced(draft: Draft): Draft | undefined {
    const { sketch } = draft;
    this.stamps.fill(Number.NaN);
    this.followEntrances(draft);
    do {
      for (let rest = sketch.possible(BUILT) & ~draft.standing; rest !== 0 && !sketch.isBroken; rest &= rest - 1) {
        this.followPlaces(draft, lowest(rest));
      }
      if (!sketch.hasNews) break;
    } while (this.reasoner.deduced(sketch));
    if (sketch.isBroken) return undefined;
    const isWhole = sketch.possible(BUILT) === draft.standing;
    return isWhole && perimeterOf(draft.rooms) > sketch.maxPerimeter ? undefined : draft;
  }

  private followEntrances({ sketch, rooms }: Draft): void {
    const { plot, variant } = this.ground.plan;
    if (variant === 'first') return;
    for (const room of rooms) {
      if (!has(sketch.possible(ENTRANCE), room.pose.tile)) continue;
      let units: Units = freeUnits(room.pose.room, plot.road);
      for (const other of rooms) units &= ~unitsFacing(room, plot.road, other, MAX_SIDE);
      if (units === 0) sketch.deny(ENTRANCE, 1 << room.pose.tile);
    }
  }

  /** A number that changes whenever something is decided that bears on the tile's places. */
  private stampOf({ sketch, standing }: Draft, tile: number): number {
    const needed = (sketch.yes(wallsOf(tile)) & standing) + (sketch.yes(doorsOf(tile)) & standing);
    return needed - (sketch.possible(wallsOf(tile)) & standing) - sketch.possible(turnsOf(tile)) - sketch.maxPerimeter;
  }

  /** Removes the places that break a decided fact, and denies the turns, walls and doors that no place allows. */
  private followPlaces(draft: Draft, tile: number): void {
    const { sketch, rooms, outline, standing } = draft;
    if (outline === undefined || this.stamps[tile] === this.stampOf(draft, tile)) return;
    const { poses } = this.ground;
    const neededWalls = sketch.yes(wallsOf(tile));
    const neededDoors = sketch.yes(doorsOf(tile));
    const allowedWalls = sketch.possible(wallsOf(tile));
    let lostWalls = allowedWalls & standing;
    let lostDoors = sketch.possible(doorsOf(tile)) & standing;
    for (let turns = sketch.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
      const pose = poses.of(tile, lowest(turns));
      const map = this.map.open(draft.places[tile] as Places, pose.turn);
      for (const room of rooms) {
        const bit = 1 << room.pose.tile;
        if (allowedWalls & ~neededWalls & bit) continue;
        const contact = poses.contact(room.pose, pose);
        if (neededWalls & bit) map.keep(room, contact, neededDoors & bit ? contact.door : contact.wall);
        else map.remove(room, contact, contact.wall);
      }
      map.keepNear(outline, pose, sketch.maxPerimeter);
      if (map.isEmpty()) {
        sketch.deny(turnsOf(tile), 1 << pose.turn);
        continue;
      }
      for (const room of rooms) {
        const bit = 1 << room.pose.tile;
        if (((lostWalls | lostDoors) & bit) === 0) continue;
        const contact = poses.contact(room.pose, pose);
        if (!map.meets(room, contact, contact.wall)) continue;
        lostWalls &= ~bit;
        if (lostDoors & bit && map.meets(room, contact, contact.door)) lostDoors &= ~bit;
      }
    }
    sketch.deny(wallsOf(tile), lostWalls);
    sketch.deny(doorsOf(tile), lostDoors);
    if (sketch.possible(turnsOf(tile)) === 0) sketch.deny(BUILT, 1 << tile);
    if (sketch.isBroken) this.blame[tile] = (this.blame[tile] as number) + 1;
    this.stamps[tile] = this.stampOf(draft, tile);
  }
}
