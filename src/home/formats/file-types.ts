import type { Label } from '../../engine/language.js';
import type { AnyFile } from '../../shared/json/file.js';
import type { Role } from '../rules/family.js';
import type { Side, Turn } from '../rules/grid.js';
import type { PresetName, RuleChanges } from '../rules/house-rules.js';
import type { Kind, KindOrGroup } from '../rules/kinds.js';
import type { Variant } from '../rules/plan.js';

// The clean form of our files, for the library's users. Written out, because types inferred from the schemas would
// need zod installed; `file-types-check.ts` holds the two together.

type OneOrMore<Item> = Item | readonly Item[];
/** As in "4x3". */
type Size = `${number}x${number}`;
/** As in "north", "east 2" or "south 2-3". */
type Wall = Side | `${Side} ${string}`;

interface Face {
  windows?: OneOrMore<Wall>;
  furniture?: OneOrMore<Wall>;
  items?: Readonly<Record<string, number>>;
}

export interface TileJson extends Face {
  code?: string;
  name?: Label;
  kind: Kind;
  size: Size;
  gate?: OneOrMore<Wall>;
}

/** A tile of the set by its code, or one spelled out. */
export type PieceJson = { id?: string; turn?: Turn } & ({ tile: string } | TileJson);

export interface WishJson {
  room?: OneOrMore<KindOrGroup>;
  item?: string;
  most?: string;
  with?: string;
  facing?: Side;
  nextTo?: OneOrMore<KindOrGroup>;
  doorTo?: OneOrMore<KindOrGroup>;
  minArea?: number;
  codes?: OneOrMore<string>;
  atLeast?: number;
  atMost?: number;
  text?: Label;
}

export interface ClientJson {
  code?: string;
  role: Role;
  name?: Label;
  about?: Label;
  wishes?: OneOrMore<WishJson>;
  dislike?: WishJson;
}

export interface PlotJson {
  code?: string;
  name?: Label;
  size: Size;
  road: Side;
  hall?: Face & { size: Size; at: string; turn?: Turn };
}

export interface SetFile extends AnyFile {
  format?: 'home-set/1';
  name?: Label;
  extends?: string;
  tiles?: readonly TileJson[];
  clients?: readonly ClientJson[];
  plots?: readonly PlotJson[];
}

export interface HouseFile extends AnyFile {
  format?: 'home-plan/1';
  player?: string;
  plot: PlotJson | string;
  /** `at` is the north-west cell after turning, as in "C4". */
  rooms: readonly (PieceJson & { at: string })[];
  /** Pairs of room ids. Without them the referee places the best doors. */
  doors?: readonly (readonly [string, string])[];
  entrance?: string;
  unused?: readonly (PieceJson | string)[] | number;
  judged?: Readonly<Record<string, boolean>>;
  forfeited?: boolean;
}

interface GameKeys {
  game?: string;
  /** As in "2026-03-14". */
  date?: string;
  variant?: Variant;
  rules?: PresetName | RuleChanges;
  set?: string | SetFile;
  /** Roles, codes of the set's clients, or clients spelled out. */
  family: readonly (ClientJson | string)[];
}

export interface PlanFile extends HouseFile, GameKeys {
  mightHaveBeen?: boolean;
}

export interface TableFile extends AnyFile, GameKeys {
  format?: 'home-table/1';
  houses: readonly HouseFile[];
  play?: Readonly<Record<string, unknown>>;
}
