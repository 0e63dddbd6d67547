import type * as z from 'zod';
import { readWith } from '../../common/formats/read-with.js';
import { ANY_FILE_KEYS, fields, list, valueOrIssues } from '../../common/formats/schema.js';
import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import type { GameSet } from '../rules/plan.js';
import { client, clientJson } from './client-format.js';
import type { HomeFault, HomeProblem } from './faults.js';
import { formatKey, SET_FORMAT } from './format-key.js';
import { plot, plotJson } from './plot-format.js';
import { label, TILE_KEYS, tileJson, tileOf } from './tile-format.js';

export const STANDARD_SET = 'standard-1';

const MAX_ENTRIES = 1000;

const tile = fields(TILE_KEYS).transform((typed, context) => valueOrIssues(tileOf(typed, 'set'), context));

function withOwnCodes(set: GameSet): Result<GameSet, HomeProblem> {
  const problems: HomeProblem[] = [];
  for (const part of ['tiles', 'clients', 'plots'] as const) {
    const seen = new Set<string>();
    for (const [index, { code }] of set[part].entries()) {
      if (code === undefined) problems.push({ code: 'missing-key', key: 'code', path: [part, index] });
      else if (seen.has(wordKey(code)))
        problems.push({ code: 'repeated-code', typed: code, path: [part, index, 'code'] });
      else seen.add(wordKey(code));
    }
  }
  return okUnless(problems, set);
}

export const setFile: z.ZodType<GameSet> = fields({
  ...ANY_FILE_KEYS,
  format: formatKey(SET_FORMAT),
  name: label.optional(),
  tiles: list(tile, 0, MAX_ENTRIES).optional(),
  clients: list(client, 0, MAX_ENTRIES).optional(),
  plots: list(plot, 0, MAX_ENTRIES).optional(),
}).transform(({ tiles = [], clients = [], plots = [] }, context) =>
  valueOrIssues(withOwnCodes({ tiles, clients, plots }), context),
);

export const readSet = readWith<GameSet, HomeFault>(setFile);

export function setJson({ tiles, clients, plots }: GameSet): Record<string, unknown> {
  return {
    format: SET_FORMAT,
    tiles: tiles.map(tileJson),
    clients: clients.map(clientJson),
    plots: plots.map(plotJson),
  };
}

const indexes = new WeakMap<object, ReadonlyMap<string, unknown>>();

/** Codes match in any letter case, with or without their dash. */
export function findInSet<Part extends keyof GameSet>(
  set: GameSet,
  part: Part,
  typed: string,
): Result<GameSet[Part][number], HomeFault> {
  const entries: readonly { readonly code?: string | undefined }[] = set[part];
  const index =
    indexes.get(entries) ??
    new Map(
      entries.flatMap((entry) => [entry.code as string, wordKey(entry.code as string)].map((key) => [key, entry])),
    );
  indexes.set(entries, index);
  const found = index.get(typed) ?? index.get(wordKey(typed));
  if (found) return ok(found as GameSet[Part][number]);
  return fail({
    code: 'not-in-set',
    part,
    typed,
    meant: nearest(
      typed,
      entries.map((entry) => entry.code as string),
    ),
  });
}
