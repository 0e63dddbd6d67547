import { range } from '../../engine/lists.js';
import { type Size, TURNS } from '../rules/grid.js';
import type { House } from '../rules/house.js';
import { isGrey } from '../rules/kinds.js';
import { type Plan, piecesOf } from '../rules/plan.js';
import { freeUnits, type Piece, type Room } from '../rules/tile.js';
import { bitsWhere, MAX_TILES } from './bits.js';
import { printedHallOf, searchedPieces } from './hand.js';
import { BUILT, type Domains, ENTRANCE, turnsOf } from './model/domains.js';
import { type Model, modelOf } from './model/model.js';
import { sheetTerms } from './model/objective.js';
import { footprintOf } from './model/restrictions.js';
import { Variables } from './model/variables.js';
import { Orientations } from './orientations.js';
import { flawTerms } from './taste.js';
import { type PerimeterBonus, type Tier, tiersOf } from './tiers.js';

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
  readonly maxDiscomfort?: number;
}

/** Whether the rules let a room stand on the plot, turned as it is, with nothing else in its way. */
export function fitsPlot(room: Room, plan: Plan): boolean {
  const { plot, variant } = plan;
  const { width, depth } = footprintOf(room, plan);
  if (width > plot.width || depth > plot.depth) return false;
  return variant === 'first' ? !isGrey(room.kind) : room.kind !== 'garage' || room.gate[plot.road] !== 0;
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

export function domainsFor({ root }: Instance, { target, maxPerimeter, maxDiscomfort }: Goal): Domains {
  const domains = root.copy();
  domains.target = target;
  domains.maxPerimeter = Math.min(root.maxPerimeter, maxPerimeter ?? root.maxPerimeter);
  domains.maxDiscomfort = maxDiscomfort ?? root.maxDiscomfort;
  return domains;
}
