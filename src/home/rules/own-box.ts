import { wordKey } from '../../engine/spelling.js';
import { TURNS, type Turn } from './grid.js';
import { type GameSet, type Plan, piecesOf } from './plan.js';
import { type Tile, turned } from './tile.js';

// The pieces of a real box that its owner has typed. Plans spell them out, so no file ever depends on them.

export type SetPart = keyof GameSet;
export type BoxEntry<Of extends SetPart = SetPart> = GameSet[Of][number];

/** The tiles and plots that a builder may use. */
export type AvailablePieces = Omit<GameSet, 'clients'>;

export const PARTS = ['tiles', 'plots', 'clients'] as const satisfies readonly SetPart[];
export const EMPTY_SET: GameSet = { tiles: [], clients: [], plots: [] };

const CODE_PREFIXES: Readonly<Record<SetPart, string>> = { tiles: 'MY', plots: 'MYP', clients: 'MYC' };

const tileKeys = new WeakMap<Tile, string>();

/** The same whichever way up the tile lay when it was described. Remembered, since every view of a game asks. */
function tileKey(tile: Tile): string {
  const shapeAt = (turn: Turn): string => {
    const { width, depth, windows, furniture, gate } = turned(tile, turn);
    return sortedJson({ width, depth, windows, furniture, gate });
  };
  const key = tileKeys.get(tile) ?? sortedJson([tile.kind, tile.items, TURNS.map(shapeAt).sort()[0]]);
  tileKeys.set(tile, key);
  return key;
}

function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
}

const KEY_OF: { readonly [Of in SetPart]: (entry: BoxEntry<Of>) => string } = {
  tiles: tileKey,
  plots: ({ width, depth, road, hall }) =>
    sortedJson([width, depth, road, hall && [hall.x, hall.y, hall.width, hall.depth]]),
  clients: ({ role, wishes, dislike }) => sortedJson([role, wishes, dislike]),
};

export function areAlike<Of extends SetPart>(part: Of, one: BoxEntry<Of>, other: BoxEntry<Of>): boolean {
  return KEY_OF[part](one) === KEY_OF[part](other);
}

export function hasCode({ code }: BoxEntry, typed: string | undefined): boolean {
  return code !== undefined && typed !== undefined && wordKey(code) === wordKey(typed);
}

/** The number in a code that the box gave out; NaN for a code that is printed on a piece. */
function numberIn(part: SetPart, code: string | undefined): number {
  return Number(new RegExp(`^${CODE_PREFIXES[part]}-?(\\d{1,9})$`, 'i').exec(String(code))?.[1]);
}

/** One above the highest, so that the code of a forgotten entry in the middle does not come back as another. */
function nextCode(part: SetPart, entries: readonly BoxEntry[]): string {
  return `${CODE_PREFIXES[part]}-${Math.max(0, ...entries.map(({ code }) => numberIn(part, code) || 0)) + 1}`;
}

/**
 * An entry corrects the box's own of the same code, or is added under its printed one. One without a code is given one,
 * unless the box has an identical entry. One that was forgotten stays so.
 */
export function withEntry<Of extends SetPart>(box: GameSet, part: Of, entry: BoxEntry<Of>): GameSet {
  const entries: readonly BoxEntry<Of>[] = box[part];
  const index = entries.findIndex((own) => hasCode(own, entry.code));
  if (index >= 0) return { ...box, [part]: entries.with(index, entry) };
  const isKnown =
    entry.code === undefined ? entries.some((own) => areAlike(part, own, entry)) : numberIn(part, entry.code) >= 0;
  return isKnown ? box : { ...box, [part]: [...entries, { ...entry, code: entry.code ?? nextCode(part, entries) }] };
}

/** What these houses have that is from no set. */
export function typedIn(houses: readonly Plan[]): AvailablePieces {
  return {
    tiles: houses.flatMap(piecesOf).flatMap(({ tile }) => (tile.origin === 'spelled-out' ? tile : [])),
    plots: houses.flatMap(({ plot }) => (plot.code === undefined ? plot : [])),
  };
}

function offered<Of extends 'tiles' | 'plots'>(
  part: Of,
  set: AvailablePieces,
  kept: AvailablePieces,
  typed: AvailablePieces,
): BoxEntry<Of>[] {
  const ofSet = set[part] as readonly BoxEntry<Of>[];
  // A real tile may carry the same code as another one of the set.
  const own = (kept[part] as readonly BoxEntry<Of>[]).filter(
    (entry) => !ofSet.some((other) => hasCode(other, entry.code) && areAlike(part, other, entry)),
  );
  for (const entry of typed[part] as readonly BoxEntry<Of>[]) {
    const isSame = (other: BoxEntry<Of>): boolean =>
      entry.code === undefined ? areAlike(part, other, entry) : hasCode(other, entry.code);
    if (!own.some(isSame)) own.push(entry);
  }
  return [...own, ...ofSet];
}

/** The user's own pieces, then those that were just typed at this table, then the set's. */
export function availablePieces(
  set: AvailablePieces,
  kept: AvailablePieces = EMPTY_SET,
  houses: readonly Plan[] = [],
): AvailablePieces {
  const typed = typedIn(houses);
  return { tiles: offered('tiles', set, kept, typed), plots: offered('plots', set, kept, typed) };
}
