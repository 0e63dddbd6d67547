import * as z from 'zod';
import { LANGUAGES, type Label, labelIn } from '../../engine/language.js';
import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { nameKey, nearest, wordKey } from '../../engine/spelling.js';
import { readWith } from '../../shared/json/read.js';
import {
  ANY_FILE_KEYS,
  coded,
  fields,
  list,
  name,
  oneOrMore,
  valueOrIssues,
  writtenAs,
} from '../../shared/json/schema.js';
import type { GameSet, Plot } from '../rules/plan.js';
import { client, clientJson } from './client.js';
import { plotJson, tileJson } from './notation.js';
import type { FindSet, HomeError, HomeProblem } from './problems.js';
import type { TileJson } from './tile.js';
import { label, plot, TILE_KEYS, tileOf } from './tile.js';

export const PLAN_FORMAT = 'home-plan/1';
export const TABLE_FORMAT = 'home-table/1';
const SET_FORMAT = 'home-set/1';

/** A file's `format`. Leaving it out means version 1, for good. */
export function formatKey<Format extends string>(expected: Format): z.ZodOptional<z.ZodType<Format, Format>> {
  return coded<Format, Format>((typed) =>
    typed === expected || wordKey(typed) === wordKey(expected)
      ? ok(expected)
      : fail({ code: 'wrong-format', typed, expected }),
  )
    .meta({ const: expected })
    .optional();
}

export const STANDARD_SET = 'standard-1';

const MAX_ENTRIES = 1000;

const tile = writtenAs<TileJson>()(fields(TILE_KEYS)).transform((typed, context) =>
  valueOrIssues(tileOf(typed, 'set'), context),
);

/** A set as its file gives it. */
export interface SetFields extends GameSet {
  /** The name or path of the set that these pieces are laid over. */
  readonly extends?: string | undefined;
  /** The codes of that set's pieces to do without. */
  readonly remove?: readonly string[] | undefined;
}

function withOwnCodes(set: SetFields): Result<SetFields, HomeProblem> {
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

export const setFile = fields({
  ...ANY_FILE_KEYS,
  format: formatKey(SET_FORMAT),
  name: label.optional(),
  extends: z
    .string()
    .meta({ examples: [STANDARD_SET] })
    .optional()
    .describe(
      'The built-in set, or the path of a set file relative to this one. An entry here replaces the one with its code.',
    ),
  remove: oneOrMore(name, 0, 3 * MAX_ENTRIES)
    .optional()
    .describe('The codes of pieces to leave out of the extended set.'),
  tiles: list(tile, 0, MAX_ENTRIES).optional(),
  clients: list(client, 0, MAX_ENTRIES).optional(),
  plots: list(plot, 0, MAX_ENTRIES).optional(),
}).transform(({ extends: base, remove, tiles = [], clients = [], plots = [] }, context) =>
  valueOrIssues(withOwnCodes({ extends: base, remove, tiles, clients, plots }), context),
);

export const readSet = readWith<SetFields, HomeError>(setFile);

/** A replaced entry keeps its place, so that a seed deals the same codes from both sets. */
function overlaid<Entry extends { readonly code?: string | undefined }>(
  base: readonly Entry[],
  own: readonly Entry[],
): Entry[] {
  return [...new Map([...base, ...own].map((entry) => [wordKey(entry.code as string), entry])).values()];
}

/** A tile, a client and a plot may share a code, and then all of them go. */
function without(base: GameSet, remove: readonly string[]): Result<GameSet, HomeProblem> {
  const codes = [...base.tiles, ...base.clients, ...base.plots].map(({ code }) => code as string);
  const [known, removed] = [new Set(codes.map(wordKey)), new Set(remove.map(wordKey))];
  const isKept = ({ code }: { readonly code?: string | undefined }): boolean => !removed.has(wordKey(code as string));
  return okUnless(
    remove.flatMap((typed, index): HomeProblem[] =>
      known.has(wordKey(typed))
        ? []
        : [{ code: 'nothing-to-remove', typed, meant: nearest(typed, codes), path: ['remove', index] }],
    ),
    { tiles: base.tiles.filter(isKept), clients: base.clients.filter(isKept), plots: base.plots.filter(isKept) },
  );
}

/** The set's own pieces over those of the set that it extends, if any. */
export function resolveSet(
  { extends: baseName, remove = [], tiles, clients, plots }: SetFields,
  findSet: FindSet,
): Result<GameSet, HomeProblem> {
  if (baseName === undefined)
    return remove.length > 0 ? fail({ code: 'missing-key', key: 'extends', path: [] }) : ok({ tiles, clients, plots });
  const found = findSet(baseName);
  if (!found.ok) return fail(...found.problems.map((problem) => ({ ...problem, path: ['extends'] })));
  const base = without(found.value.contents(), remove);
  if (!base.ok) return base;
  const set = {
    tiles: overlaid(base.value.tiles, tiles),
    clients: overlaid(base.value.clients, clients),
    plots: overlaid(base.value.plots, plots),
  };
  // A save spells the whole set out, and has to be read back.
  const tooLong = Object.entries(set).filter(([, entries]) => entries.length > MAX_ENTRIES);
  return okUnless(
    tooLong.map(([part, { length }]) => ({
      code: 'wrong-count',
      found: length,
      min: 0,
      max: MAX_ENTRIES,
      path: [part],
    })),
    set,
  );
}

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
): Result<GameSet[Part][number], HomeError> {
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

/** The entries that have this name, in either language. Accents count only where they tell two apart. */
export function namedIn<Entry extends { readonly name?: Label | undefined }>(
  entries: readonly Entry[],
  typed: string,
): Entry[] {
  const matching = (keyOf: (name: string) => string): Entry[] =>
    entries.filter((entry) => namesOf(entry).some((name) => keyOf(name) === keyOf(typed)));
  const exact = matching(nameKey);
  return exact.length > 0 ? exact : matching(wordKey);
}

export function namesOf({ name }: { readonly name?: Label | undefined }): string[] {
  return name === undefined ? [] : LANGUAGES.map((lang) => labelIn(name, lang));
}

/** A plot by what is printed on it: its code, the number in that, or its name. */
export function printedPlot(plots: readonly Plot[], typed: string): Plot | undefined {
  const withCode = (code: string): Plot | undefined =>
    plots.find((plot) => plot.code !== undefined && wordKey(plot.code) === wordKey(code));
  const [named, namesake] = namedIn(plots, typed);
  return withCode(typed) ?? withCode(`PLOT-${typed}`) ?? (namesake ? undefined : named);
}
