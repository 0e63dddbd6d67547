import { itemAt, range, sumOf } from '../../engine/lists.js';
import { type Size, TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { type Door, kindSuits, type Plan, type PlanWithDoors, piecesOf } from '../rules/plan.js';
import { perimeterAward } from '../rules/ties.js';
import { areaOf, freeUnits, type Piece, type Room } from '../rules/tile.js';
import { bitsWhere, MAX_TILES } from './bits.js';
import { flawTerms } from './flaws.js';
import { Orientations } from './geometry.js';
import { Variables } from './model/constraints.js';
import { BUILT, type Domains, ENTRANCE, NO_LIMIT, turnsOf } from './model/domains.js';
import { footprintOf, type Model, modelOf } from './model/model.js';
import { sheetTerms } from './model/objective.js';

export function printedHallOf(plan: Plan): Room | undefined {
  return plan.rooms.find((room) => room.tile.origin === 'printed-hall');
}

/** Of too many tiles, the smallest of each kind in turn. */
function mixedSelection(pieces: readonly Piece[]): Piece[] {
  const bySize = pieces.toSorted((one, other) => areaOf(one.tile) - areaOf(other.tile));
  const ranks = bySize.map(({ tile }, at) => bySize.slice(0, at).filter((one) => one.tile.kind === tile.kind).length);
  const order = range(bySize.length).sort((one, other) => itemAt(ranks, one) - itemAt(ranks, other));
  const chosen = new Set(order.slice(0, MAX_TILES).map((at) => bySize[at]));
  return pieces.filter((piece) => chosen.has(piece));
}

/** The pieces that the search works with, the printed hall first. */
function searchedPieces(plan: Plan): readonly Piece[] {
  const hall = printedHallOf(plan);
  const pieces = [...(hall ? [hall] : []), ...piecesOf(plan)];
  return pieces.length > MAX_TILES ? mixedSelection(pieces) : pieces;
}

/** The plan with other rooms built. Every tile that is not among them stays in hand. */
export function rebuilt(plan: Plan, rooms: readonly Room[], doors: readonly Door[], entrance: number): PlanWithDoors {
  const leftOver = piecesOf(plan).flatMap(({ id, tile }) => (rooms.some((room) => room.id === id) ? [] : { id, tile }));
  // A plan either names its unused tiles or counts them, so one that was only counted turns the rest into a count too.
  const unnamed = typeof plan.unused === 'number' ? plan.unused : 0;
  return { ...plan, rooms, doors, entrance, unused: unnamed > 0 ? unnamed + leftOver.length : leftOver };
}

/** Points for a perimeter of at most `length`, on top of those for any longer one. */
export interface PerimeterBonus {
  readonly length: number;
  readonly points: number;
}

/** The perimeters that earn the same award. */
export interface Tier {
  readonly maxPerimeter: number;
  readonly award: number;
}

export function bonusAt(perimeter: number, bonus: readonly PerimeterBonus[]): number {
  return sumOf(bonus, ({ length, points }) => (perimeter <= length ? points : 0));
}

/**
 * Read off the rules length by length, shortest first; the last tier has no limit. The search relies on one thing
 * only: a longer perimeter never earns more.
 */
function tiersOf({ variant, rules }: Plan, rivals: readonly House[], bonus: readonly PerimeterBonus[]): Tier[] {
  const others = variant === 'full' ? rivals.map((rival) => rival.perimeter) : [];
  const awardOf = (length: number): number =>
    (others.length > 0 ? perimeterAward(length, others, rules) : 0) + bonusAt(length, bonus);
  const beyondAll = 1 + Math.max(0, ...others, ...bonus.map(({ length }) => length));
  const limits = range(beyondAll).filter((length) => awardOf(length) !== awardOf(length + 1));
  return [...limits, NO_LIMIT].map((maxPerimeter) => ({ maxPerimeter, award: awardOf(maxPerimeter) }));
}

export function awardAt(perimeter: number, tiers: readonly Tier[]): number {
  return (tiers.find(({ maxPerimeter }) => perimeter <= maxPerimeter) as Tier).award;
}

/** All that stays the same during one search. */
export interface Instance {
  readonly plan: Plan;
  readonly rivals: readonly House[];
  /** Points for a short perimeter that are not on the sheet, but count towards every total of this search. */
  readonly bonus: readonly PerimeterBonus[];
  readonly tiers: readonly Tier[];
  readonly pieces: readonly Piece[];
  /** False when the plan has more tiles than the search can hold. */
  readonly isWholeHand: boolean;
  readonly model: Model;
  readonly orientations: Orientations;
  /**
   * Houses grow in a frame larger than the plot, and the plot is fitted around them at the end, so a house is not
   * searched again in every position. A printed hall cannot move, and then the frame is the plot.
   */
  readonly frame: Size;
  readonly hall: Room | undefined;
  /** What is known of every legal house before any choice is made; to be copied. */
  readonly root: Domains;
}

/** What a house has to achieve. */
export interface Goal {
  /** The least total, without what the perimeter earns. */
  readonly target: number;
  readonly maxPerimeter?: number;
  readonly maxFlawScore?: number;
}

/** Whether the rules let a room stand on the plot, turned as it is, with nothing else in its way. */
export function fitsPlot(room: Room, plan: Plan): boolean {
  const { plot, variant } = plan;
  const { width, depth } = footprintOf(room, plan);
  if (width > plot.width || depth > plot.depth) return false;
  return kindSuits(variant, room.kind) && (room.kind !== 'garage' || room.gate[plot.road] !== 0);
}

function rootDomains(plan: Plan, model: Model, orientations: Orientations, hall: Room | undefined): Domains {
  const domains = model.blank.copy();
  for (let tile = hall ? 1 : 0; tile < model.tiles.length; tile++) {
    const all = range(TURNS.length).map((turn) => orientations.of(tile, turn));
    const turns = bitsWhere(all, ({ room, turn, sameAs }) => turn === sameAs && fitsPlot(room, plan));
    domains.deny(turnsOf(tile), ~turns);
    if (!all.some(({ room }) => freeUnits(room, plan.plot.road))) domains.deny(ENTRANCE, 1 << tile);
  }
  if (hall) {
    domains.affirm(BUILT, 1);
    domains.affirm(ENTRANCE, 1);
    domains.affirm(turnsOf(0), 1 << TURNS.indexOf(hall.turn));
    domains.minRooms = 2;
  }
  return domains;
}

export function instanceOf(plan: Plan, rivals: readonly House[], bonus: readonly PerimeterBonus[] = []): Instance {
  const pieces = searchedPieces(plan);
  const hall = printedHallOf(plan);
  const { width, depth } = plan.plot;
  // A row of the frame has to fit in a set of bits, like the tiles.
  const frame = hall ? { width, depth } : { width: Math.min(2 * width - 1, MAX_TILES), depth: 2 * depth - 1 };
  const isWholeHand = hall !== undefined || pieces.length === piecesOf(plan).length;
  const tiers = tiersOf(plan, rivals, bonus);
  const variables = new Variables(pieces.map((piece) => piece.tile));
  const model = modelOf(plan, variables, sheetTerms(variables, plan, rivals), flawTerms(variables));
  const orientations = new Orientations(pieces, plan);
  const root = rootDomains(plan, model, orientations, hall);
  return { plan, rivals, bonus, tiers, pieces, isWholeHand, model, orientations, frame, hall, root };
}

export function domainsFor({ root }: Instance, { target, maxPerimeter, maxFlawScore }: Goal): Domains {
  const domains = root.copy();
  domains.target = target;
  domains.maxPerimeter = Math.min(root.maxPerimeter, maxPerimeter ?? root.maxPerimeter);
  domains.maxFlawScore = maxFlawScore ?? root.maxFlawScore;
  return domains;
}
