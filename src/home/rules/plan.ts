import type { Label } from '../../engine/language.js';
import { sumOf } from '../../engine/lists.js';
import type { Client, Family } from './family.js';
import type { Side, Size } from './grid.js';
import type { HouseRules } from './house-rules.js';
import { isGrey, type Kind } from './kinds.js';
import type { Piece, Room, Tile } from './tile.js';

export const VARIANTS = ['first', 'full'] as const;
export type Variant = (typeof VARIANTS)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;
export const MAX_TILES_IN_FIRST = 9;
/** No plan may have more rooms, or more unused tiles. */
export const MAX_ROOMS = 200;
/** Beyond this many rooms a plan has to list its doors. */
export const MAX_ROOMS_FOR_PLACED_DOORS = 16;
export const MAX_ADJUSTMENTS = 20;
export const PRINTED_HALL_ID = 'hall';

export interface Plot extends Size {
  readonly road: Side;
  /** The hall printed on the side that the `first` variant uses. */
  readonly hall?: Room | undefined;
  /** Present on a plot of a set. */
  readonly code?: string | undefined;
  readonly name?: Label | undefined;
}

/** Two indexes into a plan's rooms. */
export type Door = readonly [number, number];

/** An organiser's ruling: points given or taken that no rule accounts for. */
export interface Adjustment {
  readonly points: number;
  readonly why: string;
}

/** A house as described: understood, but not yet known to be legal. */
export interface Plan {
  readonly player: string;
  readonly variant: Variant;
  readonly rules: HouseRules;
  readonly plot: Plot;
  readonly family: Family;
  /** In `first`, the printed hall comes first. */
  readonly rooms: readonly Room[];
  /** Null leaves the doors to the referee. */
  readonly doors: readonly Door[] | null;
  /** An index into `rooms`; null when there is no room to enter. */
  readonly entrance: number | null;
  /** The tiles left in hand, or only their number; null when the plan does not say, which counts as none. */
  readonly unused: readonly Piece[] | number | null;
  /** The players' own answers, by line id. */
  readonly judged: Readonly<Record<string, boolean>>;
  /** The organiser has put it last at its table. */
  readonly isForfeited?: boolean | undefined;
  readonly adjustments?: readonly Adjustment[] | undefined;
}

export interface PlanWithDoors extends Plan {
  readonly doors: readonly Door[];
}

/** The contents of a box. Every entry has a code. */
export interface GameSet {
  readonly tiles: readonly Tile[];
  readonly clients: readonly Client[];
  readonly plots: readonly Plot[];
}

/** The first game needs a plot with a printed hall. */
export function plotSuits(variant: Variant, plot: Plot): boolean {
  return variant === 'full' || plot.hall !== undefined;
}

/** The first game has no grey tiles. */
export function kindSuits(variant: Variant, kind: Kind): boolean {
  return variant === 'full' || !isGrey(kind);
}

/** Furniture bars no door in the first game. */
export function furnitureMatters(variant: Variant): boolean {
  return variant === 'full';
}

export function unusedCount({ unused }: Plan): number {
  return typeof unused === 'number' ? unused : (unused?.length ?? 0);
}

/** What the organiser's rulings add up to, however the house is built. */
export function adjustedPoints({ adjustments = [] }: Plan): number {
  return sumOf(adjustments, ({ points }) => points);
}

export function unusedPieces({ unused }: Plan): readonly Piece[] {
  return typeof unused === 'number' ? [] : (unused ?? []);
}

/** The player's own tiles on the plot. */
export function builtRooms(plan: Plan): readonly Room[] {
  return plan.rooms.filter((room) => room.tile.origin !== 'printed-hall');
}

/** Every tile that the plan names, built or not. */
export function piecesOf(plan: Plan): readonly Piece[] {
  return [...builtRooms(plan), ...unusedPieces(plan)];
}
