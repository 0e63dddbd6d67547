import { type Bits, countBits, has, lowest } from '../bits.js';
import type { Branch } from '../model/activity.js';
import { BUILT, DEAD_END, type Domains, doorsOf } from '../model/domains.js';
import type { Model } from '../model/model.js';
import type { Relaxation } from '../model/relaxation.js';
import type { Split } from '../search.js';
import type { PackingPropagator } from './packing-propagation.js';
import { type PartialPacking, packingOf } from './partial-packing.js';
import { type Placement, type PlacementSet, type Placements, WORD } from './placements.js';

/** About as much work as a step of any other search. */
const FAILURES_A_STEP = 8;

type Parts = Generator<PartialPacking | undefined, void>;

/** Some placements of which every house has at least one. */
interface Choice {
  readonly set: PlacementSet;
  readonly tiles: Bits;
  readonly cost: number;
}

/** The standing passages that doors could join to the first of `seed`, or a dead end by itself. */
function componentOf(seed: Bits, passages: Bits, domains: Domains): Bits {
  let component = seed & -seed;
  for (let waiting = component & passages; waiting !== 0; ) {
    const next = domains.possible(doorsOf(lowest(waiting))) & passages & ~component;
    component |= next;
    waiting = (waiting & (waiting - 1)) | next;
  }
  return component;
}

/** Splits packings into cases, by the choice with the fewest placements, as in Knuth's Algorithm X. */
export class PackingBrancher {
  constructor(
    private readonly model: Model,
    private readonly relaxation: Relaxation,
    private readonly placements: Placements,
    private readonly propagator: PackingPropagator,
  ) {}

  readonly split: Split<PartialPacking> = (packing) => {
    const { domains } = packing;
    const choice = domains.undecided(BUILT) === 0 ? this.narrowestChoice(packing) : undefined;
    if (choice) return this.eachPlaced(packing, choice);
    const branch = this.tileBranch(domains) ?? this.relaxation.nextBranch(domains);
    return branch && this.answers(packing, branch);
  };

  private tileBranch(domains: Domains): Branch | undefined {
    const tile = this.model.smallestFirst.findLast((one) => has(domains.undecided(BUILT), one));
    return tile === undefined ? undefined : { row: BUILT, bit: 1 << tile, answer: true, raisedBy: BUILT };
  }

  private *answers(packing: PartialPacking, branch: Branch): Parts {
    for (const domains of this.relaxation.answers(packing.domains, branch)) {
      yield domains && this.propagator.propagated(packingOf(packing, domains, packing.rooms, packing.standing));
    }
  }

  /** A placement that has been tried is dropped for the cases after it, so no house is met twice. */
  private *eachPlaced(packing: PartialPacking, { set, tiles }: Choice): Parts {
    const { words, tileOfWord, list } = this.placements;
    const { live } = packing;
    let failures = 0;
    for (let word = 0; word < words; word++) {
      if (!has(tiles, tileOfWord[word] as number)) continue;
      for (let rest = (live[word] as Bits) & (set[word] as Bits); rest !== 0; rest &= rest - 1) {
        live[word] = (live[word] as Bits) & ~(rest & -rest);
        const next = this.propagator.withRoom(packing, list[word * WORD + lowest(rest)] as Placement);
        if (next || ++failures % FAILURES_A_STEP === 0) yield next;
      }
    }
  }

  private narrowestChoice(packing: PartialPacking): Choice | undefined {
    const { domains, rooms, standing, live } = packing;
    const { along, words } = this.placements;
    const waiting = domains.possible(BUILT) & ~standing;
    let narrowest: Choice | undefined;
    const consider = (set: PlacementSet, tiles: Bits): void => {
      const cost = this.costOf(set, tiles, live);
      if (narrowest === undefined || cost < narrowest.cost) narrowest = { set, tiles, cost };
    };
    // A tile has to go somewhere.
    for (let rest = domains.yes(BUILT) & waiting; rest !== 0; rest &= rest - 1) consider(live, rest & -rest);
    // The house has to reach each side of its box.
    for (const set of along) {
      if (!rooms.some(({ placement: { index } }) => has(set[index >> 5] as Bits, index))) consider(set, waiting);
    }
    // A part of the house that is cut off from some other needs a door to a waiting passage.
    const passages = ~domains.yes(DEAD_END);
    for (let left = standing; left !== 0; ) {
      const core = componentOf(left & passages || left, standing & passages, domains);
      let whole = core;
      for (const { tile } of rooms) if (has(core & passages, tile)) whole |= domains.possible(doorsOf(tile)) & standing;
      left &= ~whole;
      const isCutOff = (domains.yes(BUILT) & (core & passages ? standing | passages : -1) & ~whole) !== 0;
      if (!isCutOff) continue;
      const set = live.slice().fill(0);
      let tiles = 0;
      for (const { tile, doors } of rooms) {
        if (!has(core, tile)) continue;
        tiles |= domains.possible(doorsOf(tile));
        for (let word = 0; word < words; word++) set[word] = (set[word] as Bits) | (doors[word] as Bits);
      }
      consider(set, tiles & waiting & passages);
    }
    return narrowest;
  }

  /** A large tile leaves fewer cases below it, so its placements count for less. */
  private costOf(set: PlacementSet, tiles: Bits, live: PlacementSet): number {
    const { firstWord } = this.placements;
    let cost = 0;
    for (let rest = tiles; rest !== 0; rest &= rest - 1) {
      const tile = lowest(rest);
      let count = 0;
      for (let word = firstWord[tile] as number; word < (firstWord[tile + 1] as number); word++) {
        count += countBits((live[word] as Bits) & (set[word] as Bits));
      }
      cost += count / (this.model.areas[tile] as number);
    }
    return cost;
  }
}
