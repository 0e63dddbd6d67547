import type { Cell, Side } from './grid.js';
import type { Spot } from './openings.js';
import type { Door, Plot } from './plan.js';
import type { Piece, Room } from './tile.js';

/** A broken rule with the facts behind it. `rooms` is in the plan's order. */
export type Violation =
  | { readonly code: 'off-plot'; readonly rooms: readonly [Room]; readonly plot: Plot }
  | { readonly code: 'overlap'; readonly rooms: readonly [Room, Room]; readonly cell: Cell }
  | { readonly code: 'window-blocked'; readonly rooms: readonly [Room]; readonly spot: Spot; readonly by: Room }
  | { readonly code: 'door-not-adjacent'; readonly rooms: readonly [Room, Room]; readonly door: Door }
  | { readonly code: 'door-blocked'; readonly rooms: readonly [Room, Room]; readonly door: Door; readonly side: Side }
  | {
      readonly code: 'unreachable';
      readonly rooms: readonly [Room];
      readonly entrance: Room | undefined;
      /** A reachable neighbour that a door to it would fit. */
      readonly via: Room | undefined;
      /** Reachable neighbours whose wall with it has no unit free on both sides. */
      readonly walledOff: readonly Room[];
    }
  | {
      readonly code: 'entrance-blocked';
      readonly rooms: readonly [Room];
      readonly road: Side;
      /** Empty when the wall has no free unit at all. */
      readonly by: readonly Room[];
    }
  | {
      readonly code: 'gate-blocked';
      readonly rooms: readonly [Room];
      readonly road: Side;
      readonly gate: Spot;
      /** Empty when the gate faces away from the road. */
      readonly by: readonly Room[];
    }
  | {
      readonly code: 'tile-reused';
      readonly rooms: readonly [Piece];
      readonly first: Piece;
      /** The player who has it, when that is someone else. */
      readonly owner: string | undefined;
    }
  | { readonly code: 'grey-tile'; readonly rooms: readonly [Room] }
  | { readonly code: 'too-many-tiles'; readonly rooms: readonly []; readonly built: number; readonly unused: number }
  | { readonly code: 'nothing-built'; readonly rooms: readonly []; readonly hall: Room | undefined }
  | { readonly code: 'entrance-private'; readonly rooms: readonly [Room] }
  | { readonly code: 'through-bedroom'; readonly rooms: readonly [Room]; readonly by: Room }
  | { readonly code: 'window-off-plot'; readonly rooms: readonly [Room]; readonly spot: Spot };

export const VIOLATION_CODES = [
  'off-plot',
  'overlap',
  'window-blocked',
  'door-not-adjacent',
  'door-blocked',
  'unreachable',
  'entrance-blocked',
  'gate-blocked',
  'tile-reused',
  'grey-tile',
  'too-many-tiles',
  'nothing-built',
  'entrance-private',
  'through-bedroom',
  'window-off-plot',
] as const satisfies readonly Violation['code'][];
