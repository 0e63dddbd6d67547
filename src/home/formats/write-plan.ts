import { itemAt } from '../../engine/lists.js';
import { namedDoors } from '../rules/edits.js';
import type { Client } from '../rules/family.js';
import { builtRooms, type Plan, type Plot, unusedPieces } from '../rules/plan.js';
import type { Piece } from '../rules/tile.js';
import { clientJson } from './client-format.js';
import { PLAN_FORMAT, TABLE_FORMAT } from './format-key.js';
import { cellName } from './notation.js';
import { plotJson } from './plot-format.js';
import type { SetInUse } from './reading.js';
import { rulesJson } from './rules-format.js';
import { setJson } from './set-format.js';
import { tileJson } from './tile-format.js';

// Keys with nothing to say are undefined, which JSON leaves out.
type Json = Record<string, unknown>;

/** What a file says about the game that its houses were built in. */
export interface GameHeader {
  readonly game: string | null;
  readonly date?: string | null | undefined;
  readonly set: SetInUse;
}

export function pieceJson({ id, tile }: Piece): Json {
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
  };
}

function gameJson({ variant, rules, family }: Plan, { game, date, set }: GameHeader): Json {
  return {
    game: game ?? undefined,
    date: date ?? undefined,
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
