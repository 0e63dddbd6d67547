import { stretchOf } from '../../rules/grid.js';
import { type Bits, firstBits, has, lowest } from '../bits.js';
import type { Instance } from '../instance.js';
import { amountOf } from '../model/constraints.js';
import { adjacencyOf, BUILT, type Domains, doorsOf, ENTRANCE, turnsOf } from '../model/domains.js';
import type { Relaxation } from '../model/relaxation.js';
import { networksOf } from '../model/routes.js';
import { CellPropagator } from './cell-propagation.js';
import {
  type Cells,
  emptyBox,
  type PackedRoom,
  type PartialPacking,
  type Placement,
  type PlacementSet,
  type Placements,
  packingOf,
} from './placements.js';

// Invariant: a placement is dropped only if no legal house in this box and within the domains has it.

function holds(set: PlacementSet, index: number): boolean {
  return has(set[index >> 5] as Bits, index);
}

/** Keeps a packing's facts and its placements in step: each narrows the other. */
export class PackingPropagator {
  private readonly cells: CellPropagator;
  /** Most placements fail on the cells alone, so they are tried here before anything is copied. */
  private readonly trial: Cells;
  private readonly tiles: Bits;

  constructor(
    private readonly instance: Instance,
    private readonly relaxation: Relaxation,
    private readonly placements: Placements,
  ) {
    this.cells = new CellPropagator(placements);
    this.tiles = firstBits(instance.pieces.length);
    this.trial = emptyBox(placements, instance.root);
  }

  /** The packing with one more room and all that follows, unless that is a contradiction. */
  withRoom(packing: PartialPacking, placement: Placement): PartialPacking | undefined {
    const { trial } = this;
    const { tile, turn } = placement.orientation;
    const standing = packing.standing | (1 << tile);
    const needed = packing.domains.yes(BUILT) & ~standing;
    const room = this.placements.roomAt(placement);
    if (!this.cells.place(packing, room, needed, trial)) return undefined;
    if (!this.cells.propagate(trial, amountOf(needed, this.instance.model.areas))) return undefined;
    if (needed & ~this.cells.tiles) return undefined;
    const domains = packing.domains.copy();
    domains.affirm(BUILT, 1 << tile);
    domains.affirm(turnsOf(tile), 1 << turn);
    for (const other of packing.rooms) {
      domains.decide(adjacencyOf(tile), 1 << other.tile, holds(other.walls, placement.index));
      if (!holds(other.doors, placement.index)) domains.deny(doorsOf(tile), 1 << other.tile);
    }
    const rooms = [...packing.rooms, room];
    this.propagateEntrances(domains, rooms);
    return this.propagated(packingOf(trial, this.cells.wordsInUse(), domains, rooms, standing));
  }

  /** The same packing with all that follows from it, unless that is a contradiction. */
  propagated(packing: PartialPacking): PartialPacking | undefined {
    const { domains, standing, live } = packing;
    const { areas } = this.instance.model;
    for (;;) {
      this.denyUnsupported(packing);
      if (!this.relaxation.propagated(domains)) return undefined;
      if (!this.dropDenied(packing)) return packing;
      this.cells.select(live);
      if (!this.cells.propagate(packing, amountOf(domains.yes(BUILT) & ~standing, areas))) return undefined;
    }
  }

  /** A room whose every doorway to the road has another room before it is not the entrance. */
  private propagateEntrances(domains: Domains, rooms: readonly PackedRoom[]): void {
    const { filled } = this.trial;
    for (const { tile, waysToRoad } of rooms) {
      if (!has(domains.possible(ENTRANCE), tile)) continue;
      let isOpen = false;
      for (const { x, y, width, depth } of waysToRoad) {
        let blocked = 0;
        for (let row = y; row < y + depth; row++) blocked |= filled[row] as Bits;
        isOpen ||= (blocked & stretchOf(x, x + width)) === 0;
      }
      if (!isOpen) domains.deny(ENTRANCE, 1 << tile);
    }
  }

  /** Denies the tiles, walls and doors that no live placement would make true. */
  private denyUnsupported({ domains, rooms, standing, live, words }: PartialPacking): void {
    const { tileOfWord } = this.placements;
    let placeable = standing;
    for (const word of words) if (live[word] !== 0) placeable |= 1 << (tileOfWord[word] as number);
    domains.deny(BUILT, ~placeable);
    for (const { tile, doors, walls } of rooms) {
      if ((domains.possible(adjacencyOf(tile)) & ~standing) === 0) continue;
      let neighbours = standing;
      let joined = standing;
      for (const word of words) {
        const touching = (live[word] as Bits) & (walls[word] as Bits);
        if (touching === 0) continue;
        neighbours |= 1 << (tileOfWord[word] as number);
        if (touching & (doors[word] as Bits)) joined |= 1 << (tileOfWord[word] as number);
      }
      domains.deny(adjacencyOf(tile), ~neighbours);
      domains.deny(doorsOf(tile), ~joined);
    }
  }

  /** Drops the placements that break a decided fact. True if there were any. */
  private dropDenied({ domains, rooms, standing, live }: PartialPacking): boolean {
    const { firstWord, byTurn } = this.placements;
    const networks = networksOf(this.instance.model, domains);
    let dropped = 0;
    for (let rest = this.tiles & ~standing; rest !== 0; rest &= rest - 1) {
      const tile = lowest(rest);
      const turns = domains.possible(turnsOf(tile));
      const neededDoors = domains.yes(doorsOf(tile));
      const neededWalls = domains.yes(adjacencyOf(tile));
      const decided = standing & (neededWalls | ~domains.possible(adjacencyOf(tile)));
      // With no waiting passage to lead to it, a room has to join a standing one.
      let ways = -1;
      for (const { members, passages } of networks) {
        const doors = domains.possible(doorsOf(tile)) & passages;
        if (has(members, tile) && (doors & ~standing) === 0 && standing & members & passages) ways &= doors;
      }
      for (let word = firstWord[tile] as number; word < (firstWord[tile + 1] as number); word++) {
        const before = live[word] as Bits;
        if (before === 0) continue;
        let kept = 0;
        for (let left = turns; left !== 0; left &= left - 1)
          kept |= (byTurn[lowest(left)] as PlacementSet)[word] as Bits;
        let joined = ways === -1 ? -1 : 0;
        for (let at = 0; (decided !== 0 || ways !== -1) && at < rooms.length; at++) {
          const room = rooms[at] as PackedRoom;
          if (has(ways, room.tile)) joined |= room.doors[word] as Bits;
          if (!has(decided, room.tile)) continue;
          if (has(neededDoors, room.tile)) kept &= room.doors[word] as Bits;
          else kept &= has(neededWalls, room.tile) ? (room.walls[word] as Bits) : ~(room.walls[word] as Bits);
        }
        live[word] = before & kept & joined;
        dropped |= before & ~(kept & joined);
      }
    }
    return dropped !== 0;
  }
}
