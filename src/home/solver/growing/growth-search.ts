import type { Rng } from '../../../engine/shuffle.js';
import { TURNS } from '../../rules/grid.js';
import type { Room } from '../../rules/tile.js';
import { domainsFor, type Goal, type Instance } from '../instance.js';
import type { Relaxation } from '../model/relaxation.js';
import { boundingBoxOf, centred, type Placed, placedAt } from '../placed.js';
import { firstSolution, type SearchResult, type Work } from '../search.js';
import { type Solution, solutionFrom } from '../solution.js';
import { Brancher } from './branching.js';
import { emptyHouse, type PartialHouse } from './partial-house.js';
import { PlacePropagator } from './place-propagation.js';

/** One run of the search. */
export interface GrowthRun extends Goal {
  readonly steps: number;
  readonly order: 'roomsFirst' | 'linesFirst';
  /** Rooms that stay as they are. With any, `none` says nothing about other houses. */
  readonly kept?: readonly Room[];
}

/** Some rooms of a house, in the middle of the frame. */
function inFrame({ pieces, orientations, frame, hall }: Instance, rooms: readonly Room[]): Placed[] {
  const placed = rooms.flatMap((room) => {
    const tile = pieces.findIndex(({ id }) => id === room.id);
    if (tile < 0) return [];
    const { turn, sameAs } = orientations.of(tile, TURNS.indexOf(room.turn));
    return placedAt(orientations.of(tile, room === hall ? turn : sameAs), room.x, room.y);
  });
  const extent = boundingBoxOf(placed);
  return hall || !extent ? placed : centred(placed, extent, frame);
}

/** Grows a house room by room from wherever its first room stands. It is at its best where space is ample. */
export class GrowthSearch {
  private readonly propagator: PlacePropagator;
  private readonly brancher: Brancher;

  constructor(
    private readonly instance: Instance,
    relaxation: Relaxation,
    dice: Rng,
  ) {
    this.propagator = new PlacePropagator(instance, relaxation);
    this.brancher = new Brancher(instance, relaxation, this.propagator, dice);
  }

  *attempt({ steps, order, kept = [], ...goal }: GrowthRun): Work<SearchResult<Solution>> {
    const { instance, propagator } = this;
    const partial = emptyHouse(instance, domainsFor(instance, goal));
    const rooms = instance.hall ? [instance.hall, ...kept.filter((room) => room.id !== instance.hall?.id)] : kept;
    for (const room of inFrame(instance, rooms)) propagator.build(partial, room);
    const answer = yield* firstSolution<PartialHouse>(propagator.propagated(partial), this.brancher[order], steps);
    return typeof answer === 'string' ? answer : solutionFrom(instance, answer.rooms, answer.domains);
  }
}
