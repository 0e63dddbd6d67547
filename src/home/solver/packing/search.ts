import { itemAt, range, sumOf } from '../../../engine/lists.js';
import { SIDES, stretchOf } from '../../rules/grid.js';
import { areaOf, type Tile } from '../../rules/tile.js';
import { type Bits, countBits, has, lowest } from '../bits.js';
import { type Solution, solutionFrom } from '../incumbent.js';
import { domainsFor, type Goal, type Instance } from '../instance.js';
import { amountOf } from '../model/constraints.js';
import { BUILT, type Domains, doorsOf, NO_LIMIT } from '../model/domains.js';
import type { Model } from '../model/model.js';
import type { Branch, Relaxation } from '../model/relaxation.js';
import { type Network, networksOf } from '../model/routes.js';
import { interleaved, type Split, type Work } from '../search.js';
import {
  type Box,
  boxesFor,
  type Cells,
  emptyBox,
  includesBox,
  type PartialPacking,
  type Placement,
  type PlacementSet,
  Placements,
  packingOf,
  placedIn,
  WORD,
} from './placements.js';
import { PackingPropagator } from './propagation.js';

/** About as much work as a step of any other search. */
const FAILURES_A_STEP = 8;

type PackingParts = Generator<PartialPacking | undefined, void>;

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

/** Higher for a room that leaves less of its walls to be built against, and needs fewer cells empty. */
function tightness({ x, y, width, depth, clear }: Placement, { open }: Cells): number {
  const own = stretchOf(x, x + width);
  let exposed = countBits((open[y - 1] ?? 0) & own) + countBits((open[y + depth] ?? 0) & own);
  for (let row = y; row < y + depth; row++)
    exposed += countBits((open[row] as Bits) & ((own << 1) | (own >> 1)) & ~own);
  return width + depth - exposed - clear.length;
}

/** A tile that is large, or needs many cells empty, leaves fewer cases below it. So its placements count for less. */
function weightOf(tile: Tile): number {
  const openings = sumOf(SIDES, (side) => countBits(tile.windows[side]) + 2 * countBits(tile.gate[side]));
  return 1 / (areaOf(tile) * Math.sqrt(1 + openings));
}

/** Splits packings into cases, by the choice with the fewest placements, as in Knuth's Algorithm X. */
class PackingBrancher {
  private readonly weights: readonly number[];

  constructor(
    private readonly model: Model,
    private readonly relaxation: Relaxation,
    private readonly placements: Placements,
    private readonly propagator: PackingPropagator,
  ) {
    this.weights = model.tiles.map(weightOf);
  }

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

  private *answers(packing: PartialPacking, branch: Branch): PackingParts {
    for (const domains of this.relaxation.answers(packing.domains, branch)) {
      yield domains &&
        this.propagator.propagated(packingOf(packing, packing.words, domains, packing.rooms, packing.standing));
    }
  }

  /** A placement that has been tried is dropped for the cases after it, so no house is met twice. */
  private *eachPlaced(packing: PartialPacking, { set, tiles }: Choice): PackingParts {
    const { words, tileOfWord, list } = this.placements;
    const { live } = packing;
    const rated: { placement: Placement; merit: number }[] = [];
    for (let word = 0; word < words; word++) {
      if (!has(tiles, tileOfWord[word] as number)) continue;
      for (let rest = (live[word] as Bits) & (set[word] as Bits); rest !== 0; rest &= rest - 1) {
        const placement = list[word * WORD + lowest(rest)] as Placement;
        rated.push({ placement, merit: tightness(placement, packing) });
      }
    }
    let failures = 0;
    for (const { placement } of rated.sort((one, other) => other.merit - one.merit)) {
      const word = placement.index >> 5;
      live[word] = (live[word] as Bits) & ~(1 << placement.index);
      const next = this.propagator.withRoom(packing, placement);
      if (next || ++failures % FAILURES_A_STEP === 0) yield next;
    }
  }

  private narrowestChoice(packing: PartialPacking): Choice | undefined {
    const { domains, rooms, standing, live } = packing;
    const { along } = this.placements;
    const waiting = domains.possible(BUILT) & ~standing;
    let narrowest: Choice | undefined;
    const consider = (set: PlacementSet, tiles: Bits): void => {
      const cost = this.costOf(set, tiles, live);
      if (narrowest === undefined || cost < narrowest.cost) narrowest = { set, tiles, cost };
    };
    // A tile has to go somewhere.
    for (let rest = domains.yes(BUILT) & waiting; rest !== 0; rest &= rest - 1) consider(live, rest & -rest);
    // The house has to reach the sides of its box.
    for (const set of along) {
      if (!rooms.some(({ placement: { index } }) => has(set[index >> 5] as Bits, index))) consider(set, waiting);
    }
    for (const network of networksOf(this.model, domains)) this.considerJoining(packing, network, consider);
    return narrowest;
  }

  /** A part of the house that is cut off from some other needs a door to a waiting passage. */
  private considerJoining(
    { domains, rooms, standing, words }: PartialPacking,
    { members, passages }: Network,
    consider: (set: PlacementSet, tiles: Bits) => void,
  ): void {
    for (let left = standing; left !== 0; ) {
      const core = componentOf(left & passages || left, standing & passages, domains);
      let whole = core;
      for (const { tile } of rooms) if (has(core & passages, tile)) whole |= domains.possible(doorsOf(tile)) & standing;
      left &= ~whole;
      // A waiting dead end could join a standing passage directly.
      const others = domains.yes(BUILT) & members & ~whole & (core & passages ? standing | passages : -1);
      if ((core & members) === 0 || others === 0) continue;
      const set = this.placements.none();
      let tiles = 0;
      for (const { tile, doors } of rooms) {
        if (!has(core, tile)) continue;
        tiles |= domains.possible(doorsOf(tile));
        for (const word of words) set[word] = (set[word] as Bits) | (doors[word] as Bits);
      }
      consider(set, tiles & ~standing & passages);
    }
  }

  private costOf(set: PlacementSet, tiles: Bits, live: PlacementSet): number {
    const { firstWord } = this.placements;
    let cost = 0;
    for (let rest = tiles; rest !== 0; rest &= rest - 1) {
      const tile = lowest(rest);
      let count = 0;
      for (let word = firstWord[tile] as number; word < (firstWord[tile + 1] as number); word++) {
        const both = (live[word] as Bits) & (set[word] as Bits);
        if (both !== 0) count += countBits(both);
      }
      cost += count * (this.weights[tile] as number);
    }
    return cost;
  }
}

/** Beyond these the tables of a box grow too large to pay. */
const MAX_PACKED_TILES = 16;
const MAX_BOX_SIDES = 30;
/** A house may be easy to find in one box and absent from the next, so several are searched side by side. */
const BOXES_AT_ONCE = 4;
const STEPS_A_BOX_TURN = 50;
/** What making the tables of a box costs. */
const STEPS_FOR_TABLES = 40;

/** A printed hall pins a house to its plot, so only the full game has boxes that slide. */
export function canPack({ plan: { variant, plot }, pieces }: Instance, maxPerimeter: number): boolean {
  const sides = Math.min(maxPerimeter >> 1, plot.width + plot.depth);
  return variant === 'full' && pieces.length <= MAX_PACKED_TILES && sides <= MAX_BOX_SIDES;
}

/** The tiles that must be built, and the smallest others that make up the number of rooms. */
function leastAreaOf({ areas, smallestFirst }: Model, domains: Domains): number {
  const missing = Math.max(0, domains.minRooms - countBits(domains.yes(BUILT)));
  const others = smallestFirst.filter((tile) => has(domains.undecided(BUILT), tile)).slice(0, missing);
  return amountOf(domains.yes(BUILT), areas) + sumOf(others, (tile) => itemAt(areas, tile));
}

/** Two searches that share their findings cut each box into this many parts, so that they seldom do the same work. */
export const PARTS_OF_A_BOX = 4;

/** A box, or with an `index` those of its houses that have the largest tile at one place in four. */
export interface BoxPart {
  readonly box: Box;
  readonly index?: number | undefined;
}

/** Whether every house in the second is also in the first. */
export function includesPart(part: BoxPart, other: BoxPart): boolean {
  return (part.index === undefined || part.index === other.index) && includesBox(part.box, other.box);
}

interface BoxSearch {
  /** Of a part, or of the whole box. */
  readonly rootOf: (index?: number) => PartialPacking | undefined;
  readonly split: Split<PartialPacking>;
}

/** The search tree of one box. */
export function boxSearch(instance: Instance, relaxation: Relaxation, start: Domains, box: Box): BoxSearch {
  const placements = new Placements(instance, start, box);
  const propagator = new PackingPropagator(instance, relaxation, placements);
  const { split } = new PackingBrancher(instance.model, relaxation, placements, propagator);
  const largest = instance.model.smallestFirst.at(-1) as number;
  const rootOf = (part?: number): PartialPacking | undefined => {
    const root = emptyBox(placements, start.copy());
    root.domains.maxArea = areaOf(box);
    if (part === undefined) return propagator.propagated(root);
    // The houses without that tile are in the first part.
    if (part > 0) root.domains.affirm(BUILT, 1 << largest);
    for (const { orientation, x, y, index } of placements.list) {
      if (orientation.tile !== largest || (x + 3 * y + orientation.turn) % PARTS_OF_A_BOX === part) continue;
      root.live[index >> 5] = (root.live[index >> 5] as Bits) & ~(1 << index);
    }
    return propagator.propagated(root);
  };
  return { rootOf, split };
}

/** The boxes and parts that hold no house with some total, as this search or another has found. */
export interface EmptyBoxes {
  has(part: BoxPart, target: number): boolean;
  add(part: BoxPart, target: number): void;
}

/** Of two searches that share the work, the second goes through the boxes backwards, a part at a time. */
export type Role = 'alone' | 'first' | 'second';

/** Tries every box that the perimeter allows, and packs it. It is at its best where space is short. */
export function* pack(
  instance: Instance,
  relaxation: Relaxation,
  goal: Goal,
  empty: EmptyBoxes,
  role: Role,
): Work<Solution | 'none'> {
  const start = relaxation.propagated(domainsFor(instance, goal));
  if (start === undefined || (yield* relaxation.satisfy(start)) === 'none') return 'none';
  const partsOf = (box: Box): { readonly part: BoxPart; readonly search: PackingParts }[] => {
    let tree: BoxSearch | undefined;
    function* packings(index: number | undefined, domains: Domains): PackingParts {
      const stepsForTables = tree ? 0 : STEPS_FOR_TABLES;
      tree ??= boxSearch(instance, relaxation, domains, box);
      const root = tree.rootOf(index);
      for (let step = 0; step < stepsForTables; step++) yield undefined;
      yield* interleaved(root, tree.split);
    }
    const indexes = role === 'alone' ? [undefined] : range(PARTS_OF_A_BOX);
    return indexes.map((index) => ({ part: { box, index }, search: packings(index, start) }));
  };
  const waiting = boxesFor(instance.plan, leastAreaOf(instance.model, start), start.maxPerimeter).flatMap(partsOf);
  if (role === 'second') waiting.reverse();
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    if (empty.has(next.part, goal.target)) continue;
    let steps = 0;
    for (; steps < STEPS_A_BOX_TURN; steps++) {
      const { done, value } = next.search.next();
      yield;
      if (value) return solutionFrom(instance, placedIn(value.rooms), value.domains);
      if (done) break;
    }
    if (steps === STEPS_A_BOX_TURN) waiting.splice(role === 'second' ? 0 : BOXES_AT_ONCE - 1, 0, next);
    else if (start.maxFlawScore === NO_LIMIT) empty.add(next.part, goal.target);
  }
  return 'none';
}
