import { SIDES, stretchOf, wallLength } from '../../rules/grid.js';
import { freeUnits } from '../../rules/tile.js';
import { type Bits, has, lowest } from '../bits.js';
import { propagateEntrances } from '../geometry.js';
import type { Instance } from '../instance.js';
import { amountOf } from '../model/constraints.js';
import { adjacencyOf, BUILT, type Domains, doorsOf, turnsOf } from '../model/domains.js';
import type { Relaxation } from '../model/relaxation.js';
import { networksOf } from '../model/routes.js';
import { CellPropagator } from './cell-propagation.js';
import {
  addCellsAhead,
  type Cells,
  emptyBox,
  type PackedRoom,
  type PartialPacking,
  type Placement,
  type PlacementSet,
  type Placements,
  packingOf,
  placedIn,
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

  constructor(
    private readonly instance: Instance,
    private readonly relaxation: Relaxation,
    private readonly placements: Placements,
  ) {
    this.cells = new CellPropagator(placements);
    this.trial = emptyBox(placements, instance.root);
  }

  /** The packing with one more room and all that follows, unless that is a contradiction. */
  withRoom(packing: PartialPacking, placement: Placement): PartialPacking | undefined {
    const { trial } = this;
    const { tile, turn } = placement.orientation;
    const standing = packing.standing | (1 << tile);
    const needed = packing.domains.yes(BUILT) & ~standing;
    if (!this.cells.place(packing, placement, needed, trial)) return undefined;
    if (!this.cells.propagate(trial, amountOf(needed, this.instance.model.areas))) return undefined;
    if (needed & ~this.cells.select(trial.live)) return undefined;
    const domains = packing.domains.copy();
    domains.affirm(BUILT, 1 << tile);
    domains.affirm(turnsOf(tile), 1 << turn);
    for (const other of packing.rooms) {
      domains.decide(adjacencyOf(tile), 1 << other.tile, holds(other.walls, placement.index));
      if (!holds(other.doors, placement.index)) domains.deny(doorsOf(tile), 1 << other.tile);
    }
    const rooms = [...packing.rooms, this.packed(placement)];
    propagateEntrances(domains, placedIn(rooms), this.instance.plan.plot.road);
    return this.propagated(packingOf(trial, domains, rooms, standing));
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

  private packed(placement: Placement): PackedRoom {
    const { box, words, covering, opening } = this.placements;
    const { room, tile } = placement.orientation;
    const { live } = this.trial;
    const [doors, walls] = [live.slice().fill(0), live.slice().fill(0)];
    const gather = (into: PlacementSet, table: Int32Array, cells: readonly number[]): void => {
      for (const cell of cells) {
        if (!has(this.trial.open[(cell / box.width) | 0] as Bits, cell % box.width)) continue;
        for (let word = 0; word < words; word++)
          into[word] = (into[word] as Bits) | (table[cell * words + word] as Bits);
      }
    };
    SIDES.forEach((side, at) => {
      const [outside, doorsteps]: [number[], number[]] = [[], []];
      addCellsAhead(outside, placement, side, stretchOf(0, wallLength(room, side)), box);
      addCellsAhead(doorsteps, placement, side, freeUnits(room, side), box);
      gather(walls, covering, outside);
      gather(doors, opening[(at + 2) % SIDES.length] as Int32Array, doorsteps);
    });
    return { placement, tile, doors, walls };
  }

  /** The tiles that have a live placement in the set. */
  private tilesIn(set: PlacementSet, live: PlacementSet): Bits {
    const { words, tileOfWord } = this.placements;
    let tiles = 0;
    for (let word = 0; word < words; word++) {
      if ((set[word] as Bits) & (live[word] as Bits)) tiles |= 1 << (tileOfWord[word] as number);
    }
    return tiles;
  }

  /** Denies the tiles, walls and doors that no live placement would make true. */
  private denyUnsupported({ domains, rooms, standing, live }: PartialPacking): void {
    domains.deny(BUILT, ~standing & ~this.tilesIn(live, live));
    for (const { tile, doors, walls } of rooms) {
      if (domains.possible(adjacencyOf(tile)) & ~standing)
        domains.deny(adjacencyOf(tile), ~standing & ~this.tilesIn(walls, live));
      if (domains.possible(doorsOf(tile)) & ~standing)
        domains.deny(doorsOf(tile), ~standing & ~this.tilesIn(doors, live));
    }
  }

  /** Drops the placements that break a decided fact. True if there were any. */
  private dropDenied({ domains, rooms, standing, live }: PartialPacking): boolean {
    const { words, tileOfWord, byTurn } = this.placements;
    const networks = networksOf(this.instance.model, domains);
    let hasDropped = false;
    for (let word = 0; word < words; word++) {
      if (live[word] === 0) continue;
      const tile = tileOfWord[word] as number;
      let kept = 0;
      for (let turns = domains.possible(turnsOf(tile)); turns !== 0; turns &= turns - 1) {
        kept |= (byTurn[lowest(turns)] as PlacementSet)[word] as Bits;
      }
      for (const room of rooms) kept &= allowedBeside(room, tile, word, domains);
      for (const { members, passages } of networks) {
        // With no waiting passage to lead to it, a room has to join a standing one.
        const ways = domains.possible(doorsOf(tile)) & passages;
        if (!has(members, tile) || ways & ~standing || (standing & members & passages) === 0) continue;
        let joined = 0;
        for (const room of rooms) if (has(ways, room.tile)) joined |= room.doors[word] as Bits;
        kept &= joined;
      }
      hasDropped ||= ((live[word] as Bits) & ~kept) !== 0;
      live[word] = (live[word] as Bits) & kept;
    }
    return hasDropped;
  }
}

/** One word of the placements that agree with what is decided about a tile's wall and door to a room. */
function allowedBeside(room: PackedRoom, tile: number, word: number, domains: Domains): Bits {
  if (has(domains.yes(doorsOf(tile)), room.tile)) return room.doors[word] as Bits;
  if (has(domains.yes(adjacencyOf(tile)), room.tile)) return room.walls[word] as Bits;
  return has(domains.possible(adjacencyOf(tile)), room.tile) ? -1 : ~(room.walls[word] as Bits);
}
