import { itemAt } from '../../engine/lists.js';
import { type ListItem, withItems, withoutKey, withValue } from '../../shared/json/write.js';
import { namedDoors } from '../rules/edits.js';
import type { Client } from '../rules/family.js';
import { builtRooms, type Plan, type Plot, unusedPieces } from '../rules/plan.js';
import type { Piece } from '../rules/tile.js';
import { clientJson } from './client.js';
import { rulesJson } from './house-rules.js';
import { cellName, plotJson, tileJson } from './notation.js';
import type { SetInUse } from './problems.js';
import type { PlanInFile } from './read-plan.js';
import { PLAN_FORMAT, setJson, TABLE_FORMAT } from './set.js';

// Keys with nothing to say are undefined, which JSON leaves out.
type Json = Record<string, unknown>;

/** What a file says about the game that its houses were built in. */
export interface GameHeader {
  readonly game: string | null;
  readonly date?: string | null | undefined;
  readonly id?: string | undefined;
  readonly set: SetInUse;
}

function pieceJson({ id, tile }: Piece): Json {
  return tile.origin === 'set' ? { id: id === tile.code ? undefined : id, tile: tile.code } : { id, ...tileJson(tile) };
}

function familyMemberJson(client: Client, set: SetInUse): unknown {
  if (client.code !== undefined && set.contents().clients.includes(client)) return client.code;
  const { role, ...rest } = clientJson(client);
  return Object.values(rest).every((value) => value === undefined) ? role : clientJson(client);
}

function unusedJson(plan: Plan): unknown {
  if (plan.unused === null || typeof plan.unused === 'number') return plan.unused ?? undefined;
  return unusedPieces(plan).map((piece) =>
    piece.tile.origin === 'set' && piece.id === piece.tile.code ? piece.id : pieceJson(piece),
  );
}

export function plotOrCode(plot: Plot, set: SetInUse): unknown {
  return plot.code !== undefined && set.contents().plots.includes(plot) ? plot.code : plotJson(plot);
}

/** The keys that describe one house, as in a table's `houses`. */
export function houseJson(plan: Plan, set: SetInUse): Json {
  const { plot, rooms } = plan;

  return {
    player: plan.player,
    plot: plotOrCode(plot, set),
    rooms: builtRooms(plan).map((room) => ({ ...pieceJson(room), at: cellName(room), turn: room.turn || undefined })),
    doors: plan.doors ? namedDoors(rooms, plan.doors) : undefined,
    entrance: plan.entrance === null || plan.variant === 'first' ? undefined : itemAt(rooms, plan.entrance).id,
    unused: unusedJson(plan),
    judged: Object.keys(plan.judged).length > 0 ? plan.judged : undefined,
    adjust: plan.adjustments,
  };
}

function gameJson({ variant, rules, family }: Plan, { game, date, id, set }: GameHeader): Json {
  return {
    game: game ?? undefined,
    date: date ?? undefined,
    id,
    variant,
    rules: rulesJson(rules),
    set: set.name ?? setJson(set.contents()),
    family: family.map((client) => familyMemberJson(client, set)),
  };
}

/** A plan file that reads back as the same plan. A set's path is written as it was given. */
export function planJson(plan: Plan, heading: GameHeader): Json {
  return { format: PLAN_FORMAT, player: plan.player, ...gameJson(plan, heading), ...houseJson(plan, heading.set) };
}

export function tableJson(plans: readonly Plan[], heading: GameHeader): Json {
  return {
    format: TABLE_FORMAT,
    ...gameJson(itemAt(plans, 0), heading),
    houses: plans.map((plan) => houseJson(plan, heading.set)),
  };
}

/** A room stays the same room when it moves; a door or a code is known by its value. */
function identityOf(item: unknown): string {
  const { id, tile } = item as { readonly id?: string; readonly tile?: string };
  return JSON.stringify(id ?? tile ?? item);
}

function traced(items: readonly unknown[], earlier: unknown): ListItem[] {
  const known = Array.isArray(earlier) ? earlier.map(identityOf) : [];
  return items.map((value) => ({ value, was: known.indexOf(identityOf(value)) }));
}

/** A file's text with one of its plans changed. Only the keys that differ are touched. */
export function textWithPlan(text: string, filed: PlanInFile, plan: Plan, set: SetInUse): string {
  const [before, after] = [houseJson(filed.plan, set), houseJson(plan, set)];
  const differs = (key: string): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  // Other rooms may make another entrance the obvious one, and other ids the default ones.
  const dependent = differs('rooms') ? ['entrance', 'unused'] : [];
  return Object.entries(after)
    .filter(([key]) => differs(key) || dependent.includes(key))
    .reduce((edited, [key, value]) => {
      const path = [...filed.path, key];
      if (Array.isArray(value)) return withItems(edited, path, traced(value, before[key]));
      return value === undefined ? withoutKey(edited, path) : withValue(edited, path, value);
    }, text);
}
