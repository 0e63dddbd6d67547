import { itemAt, range, sumOf } from '../../../engine/lists.js';
import { type Rectangle, SIDES, type Side, TURNS } from '../../rules/grid.js';
import { type ByRuling, type HouseRules, type LegalityRuling, ruled } from '../../rules/house-rules.js';
import { mayBeEntrance, mayLieBehindBedroom } from '../../rules/legality.js';
import type { Plan } from '../../rules/plan.js';
import { areaOf, freeUnits, type Room, type Tile } from '../../rules/tile.js';
import { type Bits, bitsWhere, countBits, firstBits } from '../bits.js';
import { type Channel, type Constraint, not, type Variables } from './constraints.js';
import { adjacencyOf, Domains, doorsOf, ENTRANCE, type Row, turnsOf } from './domains.js';
import type { Term } from './objective.js';

/** What house rules forbid, in the terms of the search. */
export interface Restrictions {
  /** The tiles that may not be the entrance. */
  readonly noEntrance: Bits;
  /** The tiles that, if built, need a route that passes through no bedroom. */
  readonly needOpenRoute: Bits;
  /** Whether a window that does not face the road needs a cell of the plot outside it. */
  readonly windowsNeedPlot: boolean;
}

const nothing = (): Partial<Restrictions> => ({});

const RESTRICTIONS: ByRuling<LegalityRuling, (tiles: readonly Tile[], rules: HouseRules) => Partial<Restrictions>> = {
  entrance: {
    any: nothing,
    'day-room': (tiles, rules) => ({ noEntrance: bitsWhere(tiles, ({ kind }) => !mayBeEntrance(kind, rules)) }),
  },
  bedrooms: {
    any: nothing,
    quiet: (tiles) => ({ needOpenRoute: bitsWhere(tiles, ({ kind }) => !mayLieBehindBedroom(kind)) }),
  },
  windows: { anywhere: nothing, 'on-plot': () => ({ windowsNeedPlot: true }) },
};

export function restrictionsOf(tiles: readonly Tile[], rules: HouseRules): Restrictions {
  const each = (Object.keys(RESTRICTIONS) as LegalityRuling[]).map((key) =>
    ruled(RESTRICTIONS, key, rules)(tiles, rules),
  );
  return Object.assign({ noEntrance: 0, needOpenRoute: 0, windowsNeedPlot: false }, ...each);
}

/** The smallest rectangle around all that has to lie on the plot for the room to stand. */
export function footprintOf(room: Room, { plot, rules }: Plan): Rectangle {
  const { windowsNeedPlot } = restrictionsOf([], rules);
  const margin = (side: Side): number => Number(windowsNeedPlot && side !== plot.road && room.windows[side] !== 0);
  return {
    x: room.x - margin('west'),
    y: room.y - margin('north'),
    width: room.width + margin('west') + margin('east'),
    depth: room.depth + margin('north') + margin('south'),
  };
}

/** A soft constraint's row has two facts. Yes: the house has to satisfy it. No: it is waived. */
export const PROMISED: Bits = 1;
/** The promise is kept whatever else is decided. */
export const KEPT: Bits = 2;

/** Points to be gained. A penalty is counted in advance, and gained back by avoiding it. */
export interface SoftConstraint {
  readonly row: Row;
  readonly gain: number;
  readonly constraint: Constraint;
}

/** A sum to be made large. */
export interface Objective {
  /** The value of a house that gains nothing. */
  readonly base: number;
  readonly soft: readonly SoftConstraint[];
}

/** What a family asks of some tiles, without coordinates. Tiles go by their index in `tiles`. */
export interface Model {
  readonly tiles: readonly Tile[];
  readonly areas: readonly number[];
  readonly smallestFirst: readonly number[];
  readonly bedrooms: Bits;
  readonly needOpenRoute: Bits;
  /** The tiles with a single unit where a door could go. */
  readonly oneWayIn: Bits;
  readonly plotArea: number;
  readonly total: Objective;
  /** Zero minus the weights of the house's flaws. */
  readonly flaws: Objective;
  readonly channels: readonly Channel[];
  /** Nothing decided; to be copied. */
  readonly blank: Domains;
}

function blankDomains(tiles: number, rows: number): Domains {
  const everything = firstBits(Math.max(tiles, TURNS.length));
  const facts: Bits[] = [];
  for (let row = 0; row < rows; row++) facts.push(0, everything);
  const domains = new Domains(tiles, facts);
  for (let row = 0; row < turnsOf(0); row++) domains.deny(row, ~firstBits(tiles));
  for (let tile = 0; tile < tiles; tile++) {
    facts[2 * turnsOf(tile) + 1] = firstBits(TURNS.length);
    for (const row of [adjacencyOf(tile), doorsOf(tile)]) facts[2 * row + 1] = firstBits(tiles) & ~(1 << tile);
  }
  return domains;
}

function objectiveOf(terms: readonly Term[], variables: Variables): Objective {
  const soft: SoftConstraint[] = [];
  let base = 0;
  for (const { points, constraint } of terms) {
    if (points === 0) continue;
    base += Math.min(0, points);
    soft.push({
      row: variables.newRow(),
      gain: Math.abs(points),
      constraint: points < 0 ? not(constraint) : constraint,
    });
  }
  return { base, soft };
}

/** The terms must be written in `variables`. */
export function modelOf(plan: Plan, variables: Variables, points: readonly Term[], flaws: readonly Term[] = []): Model {
  const { tiles } = variables;
  const doorways = (tile: Tile): number => sumOf(SIDES, (side) => countBits(freeUnits(tile, side)));
  const areas = tiles.map(areaOf);
  const [total, flawObjective] = [objectiveOf(points, variables), objectiveOf(flaws, variables)];
  const { noEntrance, needOpenRoute } = restrictionsOf(tiles, plan.rules);
  const blank = blankDomains(tiles.length, variables.rowCount);
  blank.deny(ENTRANCE, noEntrance);
  return {
    tiles,
    areas,
    smallestFirst: range(tiles.length).sort((one, other) => itemAt(areas, one) - itemAt(areas, other)),
    bedrooms: variables.ofKind('any-bedroom'),
    needOpenRoute,
    oneWayIn: plan.variant === 'full' ? bitsWhere(tiles, (tile) => doorways(tile) === 1) : 0,
    plotArea: areaOf(plan.plot),
    total,
    flaws: flawObjective,
    channels: [...variables.channels.values()],
    blank,
  };
}

/** No house within the domains has a higher value, if its waived constraints are counted as lost. */
export function upperBoundOf({ base, soft }: Objective, domains: Domains): number {
  let value = base;
  for (const { row, gain } of soft) if (domains.possible(row) & PROMISED) value += gain;
  return value;
}
