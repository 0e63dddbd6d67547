import { sharedSide } from '../rules/grid.js';
import { type Bits, has, lowest } from './bits.js';
import { around, type Draft, type Placed, type Places, perimeterOf } from './draft.js';
import { followEntrances, keepGatesClear } from './drives.js';
import type { Ground } from './ground.js';
import { PlaceMap } from './places.js';
import type { Reasoner } from './reasoner.js';
import { BUILT, doorsOf, turnsOf, wallsOf } from './sketch.js';
import { followSpace } from './space.js';

// As in deduction.ts, every step here must hold for every legal house.

/** A number that grows whenever something is decided that bears on a tile's places. */
function stampOf({ sketch, standing }: Draft, tile: number): number {
  const needed = (sketch.yes(wallsOf(tile)) & standing) + (sketch.yes(doorsOf(tile)) & standing);
  return needed - (sketch.possible(wallsOf(tile)) & standing) - sketch.possible(turnsOf(tile)) - sketch.maxPerimeter;
}

/** Keeps a draft's sketch and its places in step: each narrows the other. */
export class Site {
  /** By tile, how much trouble it has been to place. */
  readonly trouble: number[];
  private readonly map: PlaceMap;
  /** By tile, the stamp of the draft in hand when its places were last narrowed. */
  private readonly stamps: number[];

  constructor(
    private readonly ground: Ground,
    private readonly reasoner: Reasoner,
  ) {
    this.trouble = ground.pieces.map(() => 1);
    this.stamps = ground.pieces.map(() => Number.NaN);
    this.map = new PlaceMap(ground);
  }

  blame(tile: number, amount: number): void {
    this.trouble[tile] = (this.trouble[tile] as number) + amount;
  }

  /** Puts a room on one of its tile's places, and removes the places of other tiles that it is in the way of. */
  build(draft: Draft, room: Placed): void {
    const { poses, plan } = this.ground;
    const { sketch } = draft;
    this.record(draft, room);
    for (let waiting = sketch.possible(BUILT) & ~draft.standing; waiting !== 0; waiting &= waiting - 1) {
      const tile = lowest(waiting);
      for (let turns = sketch.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
        const pose = poses.of(tile, lowest(turns));
        const map = this.map.open(draft.places[tile] as Places, pose.turn);
        const contact = poses.contact(room.pose, pose);
        map.remove(room, contact, contact.clash);
        keepGatesClear(map, pose, room, plan.plot.road);
      }
    }
  }

  /** The same draft with all that follows from it, unless that is a contradiction. */
  deduced(draft: Draft): Draft | undefined {
    const { sketch } = draft;
    const { variant, plot } = this.ground.plan;
    this.stamps.fill(Number.NaN);
    if (variant === 'full') followEntrances(draft, plot.road);
    do {
      for (let rest = sketch.possible(BUILT) & ~draft.standing; rest !== 0 && !sketch.isBroken; rest &= rest - 1) {
        this.followPlaces(draft, lowest(rest));
      }
      if (!sketch.hasNews && !sketch.isBroken) followSpace(this.ground, draft);
    } while (sketch.hasNews && this.reasoner.deduced(sketch));
    if (sketch.isBroken) return undefined;
    const isWhole = sketch.possible(BUILT) === draft.standing;
    return isWhole && perimeterOf(draft.rooms) > sketch.maxPerimeter ? undefined : draft;
  }

  /** Writes into the sketch what a room's place decides. */
  private record(draft: Draft, room: Placed): void {
    const { sketch } = draft;
    const { tile, turn } = room.pose;
    sketch.affirm(BUILT, 1 << tile);
    sketch.affirm(turnsOf(tile), 1 << turn);
    for (const other of draft.rooms) {
      const { west, north, door } = this.ground.poses.contact(other.pose, room.pose);
      const isNeighbour = sharedSide(other, room) !== undefined;
      const fitsDoor = isNeighbour && has(door[room.y - other.y + north] as Bits, room.x - other.x + west);
      sketch.decide(wallsOf(tile), 1 << other.pose.tile, isNeighbour);
      if (!fitsDoor) sketch.deny(doorsOf(tile), 1 << other.pose.tile);
    }
    draft.rooms.push(room);
    draft.standing |= 1 << tile;
    draft.outline = around(draft.outline, room);
  }

  /** Removes the places that break a decided fact, and denies the turns, walls and doors that no place allows. */
  private followPlaces(draft: Draft, tile: number): void {
    const { sketch, rooms, outline, standing } = draft;
    if (outline === undefined || this.stamps[tile] === stampOf(draft, tile)) return;
    const { poses } = this.ground;
    const neededWalls = sketch.yes(wallsOf(tile)) & standing;
    const neededDoors = sketch.yes(doorsOf(tile));
    const toApply = neededWalls | (standing & ~sketch.possible(wallsOf(tile)) & ~(draft.apart[tile] as Bits));
    let lostWalls = sketch.possible(wallsOf(tile)) & standing;
    let lostDoors = sketch.possible(doorsOf(tile)) & standing;
    for (let turns = sketch.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
      const pose = poses.of(tile, lowest(turns));
      const map = this.map.open(draft.places[tile] as Places, pose.turn);
      for (let at = 0; toApply !== 0 && at < rooms.length; at++) {
        const room = rooms[at] as Placed;
        if (!has(toApply, room.pose.tile)) continue;
        const contact = poses.contact(room.pose, pose);
        if (!has(neededWalls, room.pose.tile)) map.remove(room, contact, contact.wall);
        else map.keep(room, contact, has(neededDoors, room.pose.tile) ? contact.door : contact.wall);
      }
      map.keepNear(outline, pose, sketch.maxPerimeter);
      if (map.isEmpty()) {
        sketch.deny(turnsOf(tile), 1 << pose.turn);
        continue;
      }
      for (let at = 0; (lostWalls | lostDoors) !== 0 && at < rooms.length; at++) {
        const room = rooms[at] as Placed;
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
    if (sketch.isBroken) this.blame(tile, 1);
    draft.apart[tile] = standing & ~sketch.possible(wallsOf(tile));
    this.stamps[tile] = stampOf(draft, tile);
  }
}
