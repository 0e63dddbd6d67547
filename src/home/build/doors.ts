import type { Timer } from '../../engine/game-clock.js';
import { Listeners } from '../../engine/listeners.js';
import { itemAt } from '../../engine/lists.js';
import { doorOpenings, entranceOpening, type Opening } from '../art/openings.js';
import { type Edit, namedDoors } from '../rules/edits.js';
import { type Cell, cellAtUnit } from '../rules/grid.js';
import { entranceUnits, possibleDoors } from '../rules/openings.js';
import type { Door, Plan, PlanWithDoors } from '../rules/plan.js';
import type { Room } from '../rules/tile.js';
import { placingDoors } from '../solver/doors.js';
import { inBackground, type Work, workFor } from '../solver/search.js';
import { bestOf, completed, likelyEntrances } from '../solver/verdict.js';
import { type BestOpenings, type BuildModel, type HouseInProgress, wantsBestDoors } from './model.js';

// The doors of a house in progress: where a builder may put them, and the search for those that score most.

/** A place where a door or the entrance is or could be. */
export interface Doorway {
  /** Two rooms, or the one that the entrance leads into. */
  readonly rooms: readonly Room[];
  readonly isEntrance: boolean;
  readonly isThere: boolean;
  /** Its rooms, as the sentences call them. */
  readonly label: string;
  readonly opening: Opening;
  /** In half cells, so that the two sides of a wall agree. */
  readonly at: Cell;
  /** Adds or removes the door, or moves the entrance here. Undefined for an entrance that was chosen already. */
  readonly toggle: Edit | undefined;
}

const OUTWARD = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

function joins(door: Door, rooms: readonly number[]): boolean {
  return door.every((end) => rooms.includes(end));
}

/** From north to south. A listed door that does not fit is among them, so that it can be removed. */
export function doorwaysOf({ plan, named, isEntranceChosen }: BuildModel): Doorway[] {
  const doorway = (rooms: readonly number[], opening: Opening, isThere: boolean, toggle?: Edit): Doorway => {
    const { x, y } = cellAtUnit(opening.room, opening.side, opening.unit);
    const [east, south] = OUTWARD[opening.side];
    return {
      rooms: rooms.map((index) => itemAt(plan.rooms, index)),
      isEntrance: rooms.length === 1,
      isThere,
      label: rooms.map((index) => itemAt(named.rooms, index).id).join(' – '),
      opening,
      at: { x: 2 * x + east, y: 2 * y + south },
      toggle,
    };
  };
  const pairs = [...possibleDoors(plan), ...plan.doors].filter(
    (door, index, all) => all.findIndex((other) => joins(other, door)) === index,
  );
  const doors = pairs.map((door) => {
    const anywhere: Opening = { room: itemAt(plan.rooms, door[0]), side: 'north', unit: 0 };
    const [opening = anywhere] = doorOpenings({ ...plan, doors: [door] });
    const others = plan.doors.filter((listed) => !joins(listed, door));
    const isThere = others.length < plan.doors.length;
    const toggled = namedDoors(plan.rooms, isThere ? others : [...others, door]);
    return doorway(door, opening, isThere, { move: 'doors', doors: toggled });
  });
  const entrances = (plan.variant === 'full' ? plan.rooms : []).flatMap((room, entrance) => {
    const opening = entranceUnits(room, plan) !== 0 && entranceOpening({ ...plan, entrance });
    const isThere = entrance === plan.entrance;
    return opening
      ? doorway(
          [entrance],
          opening,
          isThere,
          isThere && isEntranceChosen ? undefined : { move: 'entrance', id: room.id },
        )
      : [];
  });
  return [...doors, ...entrances].sort((one, other) => one.at.y - other.at.y || one.at.x - other.at.x);
}

/** The house with the best of whatever its builder has left to the referee: the doors, the entrance, or both. */
export function* openingBest(plan: Plan): Work<PlanWithDoors> {
  const entrances = plan.entrance === null && plan.rooms.length > 0 ? likelyEntrances(plan) : [plan.entrance];
  const houses: PlanWithDoors[] = [];
  for (const entrance of entrances) {
    const house = completed({ ...plan, entrance });
    houses.push({ ...house, doors: house.doors ?? (yield* placingDoors(house)) });
  }
  return bestOf(houses) as PlanWithDoors;
}

const STEPS_TO_OPEN_A_FILE = 20_000;

/** A file names its entrance whoever chose it. One that the referee would choose anyway is left to the referee again. */
export function withEntranceOpen(plan: Plan): Plan {
  if (plan.variant === 'first') return plan;
  const open = { ...plan, entrance: null };
  const search = openingBest(open);
  for (let steps = 0; steps < STEPS_TO_OPEN_A_FILE; steps++) {
    const step = search.next();
    if (step.done) return step.value.entrance === plan.entrance ? open : plan;
  }
  return plan;
}

/** Most houses get their doors in less than a frame, and so their points never blink. */
const MILLISECONDS_AT_ONCE = 12;
const MAX_CACHED = 100;

/** Finds the best doors and entrance for an editor's house: at once if that is quick, else in slices between keys and frames. */
export class DoorSearch {
  private readonly found = new Map<string, BestOpenings>();
  /** Only the house that was asked about last is worth a search. */
  private search: { readonly key: string; readonly cancel: () => void } | undefined;
  private readonly listeners = new Listeners();

  constructor(private readonly timer: Timer) {}

  /** Undefined while the search goes on, and for a house that needs none. */
  openingsFor(house: Pick<HouseInProgress, 'plan' | 'isBlind'>): BestOpenings | undefined {
    const plan = wantsBestDoors(house) && house.plan;
    const key = JSON.stringify(plan);
    if (this.search?.key === key) return undefined;
    this.stop();
    if (!plan || this.found.has(key)) return this.found.get(key);
    if (this.found.size >= MAX_CACHED) this.found.clear();
    const work = openingBest(plan);
    const step = workFor(MILLISECONDS_AT_ONCE, work, this.timer);
    if (step.done) return this.found.set(key, step.value).get(key);
    const cancel = inBackground(work, this.timer, (openings) => {
      this.search = undefined;
      this.found.set(key, openings);
      this.listeners.notify();
    });
    this.search = { key, cancel };
    return undefined;
  }

  /** The listener is called when a search has ended. The returned function ends this, and any search. */
  watch(listener: () => void): () => void {
    const unsubscribe = this.listeners.subscribe(listener);
    return () => {
      unsubscribe();
      this.stop();
    };
  }

  stop(): void {
    this.search?.cancel();
    this.search = undefined;
  }
}
