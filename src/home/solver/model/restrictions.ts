import type { Rectangle, Side } from '../../rules/grid.js';
import { type ByRuling, type HouseRules, type LegalityRuling, ruled } from '../../rules/house-rules.js';
import { mayBeEntrance, mayLieBehindBedroom } from '../../rules/limits.js';
import type { Plan } from '../../rules/plan.js';
import type { Room, Tile } from '../../rules/tile.js';
import { type Bits, bitsWhere } from '../bits.js';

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
