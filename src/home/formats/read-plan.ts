import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Path, type Result } from '../../engine/result.js';
import { nameKey, nearest, tidyName, wordKey } from '../../engine/spelling.js';
import { type JsonFile, kindOfFile } from '../../shared/json/file.js';
import { fieldOf, type JsonObject } from '../../shared/json/parse.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { readWith } from '../../shared/json/read.js';
import { type Client, type Family, isWholeFamily, type Wish } from '../rules/family.js';
import { type HouseRules, LITERAL } from '../rules/house-rules.js';
import { isKnownItem, KNOWN_ITEMS } from '../rules/names.words.js';
import {
  type Door,
  MAX_ROOMS_FOR_PLACED_DOORS,
  type Plan,
  type Plot,
  PRINTED_HALL_ID,
  unusedPieces,
  type Variant,
} from '../rules/plan.js';
import { defaultId, layRoom, type Piece, type Room, type Tile } from '../rules/tile.js';
import { wishLinesOf } from '../rules/wishes.js';
import { HOME_FILES } from './file-kinds.js';
import { MEASURE_WORDS, ROLE_WORDS, undeclined } from './notation.js';
import {
  type HouseFields,
  type PieceFields,
  type PlanFields,
  planFile,
  type TableFields,
  tableFile,
} from './plan-schema.js';
import {
  Diagnostics,
  type FindSet,
  type HomeError,
  type HomeProblem,
  type HomeWarning,
  type SetInUse,
} from './problems.js';
import { findInSet, namedIn, namesOf, printedPlot, resolveSet, STANDARD_SET } from './set.js';
import { inAnyLanguage } from './short-forms.js';
import { spelledPlot, TILE_KEYS, tileOf } from './tile.js';

// Turns a plan or a table that has passed its schema into the rules' plans, by looking up its codes and ids.

export interface ReadOptions {
  /** For a plan that names none. */
  readonly player: string;
  readonly findSet: FindSet;
  /** A plan that is still to be built or rearranged needs neither an entrance nor doors. */
  readonly isDraft?: boolean;
  /** These two stand in place of the file's own. */
  readonly rules?: HouseRules | undefined;
  readonly set?: SetInUse | undefined;
}

/** A plan and where it stands in its file. */
export interface PlanInFile {
  readonly plan: Plan;
  readonly path: Path;
  readonly meta: JsonObject | undefined;
}

/** What a plan file or a table file holds. */
export interface HomeFile {
  readonly isTable: boolean;
  readonly game: string | null;
  readonly date: string | null;
  readonly id: string | undefined;
  /** The solver's house, which nobody built. */
  readonly isMightHaveBeen: boolean;
  readonly set: SetInUse;
  readonly houses: readonly PlanInFile[];
  readonly play: JsonObject | undefined;
  readonly warnings: readonly HomeWarning[];
}

/** A file and what was read from it. */
export interface ReadFile {
  readonly file: JsonFile;
  readonly contents: HomeFile;
}

export function plansIn(files: readonly ReadFile[]): Plan[] {
  const plans: Plan[] = [];
  for (const { contents } of files) for (const { plan } of contents.houses) plans.push(plan);
  return plans;
}

// One house.

const SPELLING_KEYS = Object.keys(TILE_KEYS) as (keyof typeof TILE_KEYS)[];

function tileFor(typed: PieceFields, set: SetInUse): Result<Tile, HomeProblem> {
  if (typed.tile === undefined) {
    const { kind, size, code } = typed;
    const isOnlyNamed = kind === undefined && size === undefined && code !== undefined;
    return isOnlyNamed
      ? fail({ code: 'code-for-tile', typed: code, path: ['code'], onKey: true })
      : tileOf(typed, 'spelled-out');
  }
  const key = SPELLING_KEYS.find((spelling) => typed[spelling] !== undefined);
  if (key !== undefined) return fail({ code: 'key-clash', key, other: 'tile', path: [key], onKey: true });
  const found = findInSet(set.contents(), 'tiles', typed.tile);
  return found.ok ? found : fail(...found.problems.map((problem) => ({ ...problem, path: ['tile'] })));
}

/**
 * The built tiles and then the unused ones, each under an id of its own; undefined if any has a problem. `reserved` is
 * the printed hall's id, where there is one.
 */
function readPieces(
  typed: readonly PieceFields[],
  builtCount: number,
  reserved: string | undefined,
  set: SetInUse,
  diagnostics: Diagnostics,
): Piece[] | undefined {
  const problemsBefore = diagnostics.problems.length;
  const taken = new Set(reserved === undefined ? [] : [reserved]);
  const tiles = typed.map((piece, index) => {
    const key = index < builtCount ? 'rooms' : 'unused';
    const position = index < builtCount ? index : index - builtCount;
    if (piece.id !== undefined && taken.size === taken.add(nameKey(piece.id)).size) {
      diagnostics.report({ code: 'repeated-id', id: piece.id }, key, position, 'id');
    }
    return diagnostics.take(tileFor(piece, set), key, position) as Tile;
  });
  if (diagnostics.problems.length > problemsBefore) return undefined;

  const freeId = (tile: Tile): string => {
    const base = defaultId(tile);
    // With two nameless WCs, a door to "wc" would be a guess; so neither gets that id.
    const isNamesake = (other: Tile, index: number): boolean =>
      index < builtCount && other !== tile && typed[index]?.id === undefined && defaultId(other) === base;
    let number = tile.origin === 'spelled-out' && tiles.indexOf(tile) < builtCount && tiles.some(isNamesake) ? 1 : 0;
    const candidate = (): string => (number === 0 ? base : `${base}#${number}`);
    while (taken.has(nameKey(candidate()))) number = Math.max(2, number + 1);
    taken.add(nameKey(candidate()));
    return candidate();
  };
  return tiles.map((tile, index) => ({ id: typed[index]?.id ?? freeId(tile), tile }));
}

/** What a house takes from the game that it was built in. */
export interface HouseContext {
  readonly variant: Variant;
  readonly rules: HouseRules;
  /** Undefined when it cannot be read; the house is still checked for problems of its own. */
  readonly family: Family | undefined;
  readonly set: SetInUse;
  /** A plan that is still to be built or rearranged needs neither an entrance nor doors. */
  readonly isDraft: boolean;
}

type FindRoom = (typed: string, ...path: Path) => number | undefined;

const NO_ANSWERS: Plan['judged'] = {};

function roomFinder(rooms: readonly Room[], diagnostics: Diagnostics): FindRoom {
  const indexes = new Map<string, number>();
  rooms.forEach((room, index) => void indexes.set(nameKey(room.id), index));
  // An id that is a tile's code matches as loosely as codes do: "kit2" will do for "KIT-2".
  const byCode = (typed: string): number =>
    rooms.findIndex(({ id, tile }) => tile.origin === 'set' && id === tile.code && wordKey(id) === wordKey(typed));
  return (typed, ...path) => {
    const index = indexes.get(typed) ?? indexes.get(nameKey(typed));
    if (index !== undefined || diagnostics.problems.length >= MAX_PROBLEMS_SHOWN) return index;
    if (byCode(typed) >= 0) return byCode(typed);
    const known = rooms.map((room) => room.id);
    return diagnostics.report({ code: 'unknown-id', typed, known, meant: nearest(typed, known) }, ...path);
  };
}

function readDoors(typed: readonly string[][], find: FindRoom, diagnostics: Diagnostics): Door[] {
  return typed.map((ends, index) => {
    const one = find(itemAt(ends, 0), 'doors', index, 0);
    const other = find(itemAt(ends, 1), 'doors', index, 1);
    if (one !== undefined && one === other)
      diagnostics.report({ code: 'door-to-itself', id: itemAt(ends, 0) }, 'doors', index);
    return [one, other] as Door;
  });
}

function readEntrance(
  typed: string | undefined,
  rooms: readonly Room[],
  context: HouseContext,
  find: FindRoom,
  diagnostics: Diagnostics,
): number | null {
  const named = typed === undefined ? undefined : find(typed, 'entrance');
  if (context.variant === 'first') {
    if (named) diagnostics.report({ code: 'entrance-is-hall' }, 'entrance');
    return 0;
  }
  if (typed !== undefined || rooms.length === 0) return named ?? null;
  const halls = rooms.filter((room) => room.kind === 'hall');
  if (halls.length === 1) return rooms.indexOf(itemAt(halls, 0));
  if (!context.isDraft) diagnostics.report({ code: 'no-entrance', halls: halls.length, onKey: true }, 'rooms');
  return null;
}

function readJudged(typed: HouseFields['judged'], family: Family, diagnostics: Diagnostics): Plan['judged'] {
  if (typed === undefined) return NO_ANSWERS;
  const known = wishLinesOf(family, 'full', LITERAL).flatMap(({ id, wish }) => (wish.form === 'judged' ? [id] : []));
  const judged: Record<string, boolean> = {};
  for (const [key, answer] of typed) {
    const id = known.find((line) => wordKey(line) === wordKey(key));
    if (id) judged[id] = answer;
    else diagnostics.report({ code: 'not-judged', typed: key, known, onKey: true }, 'judged', key);
  }
  return judged;
}

function plotFor(typed: string, set: SetInUse): Result<Plot, HomeProblem> {
  const coded = findInSet(set.contents(), 'plots', typed);
  if (coded.ok) return coded;
  const plot = printedPlot(set.contents().plots, typed) ?? inAnyLanguage((lang) => spelledPlot(typed, lang));
  if (plot) return ok(plot);
  return spelledPlot(typed, 'en') ? fail({ code: 'south-or-north', typed }) : coded;
}

/** Looks up a house's codes and ids. The plan is valid only if no problem was reported. */
function readHouse(
  typed: HouseFields,
  defaultPlayer: string,
  context: HouseContext,
  diagnostics: Diagnostics,
): Plan | undefined {
  const { variant, rules, family, set } = context;
  const plot = typeof typed.plot === 'string' ? diagnostics.take(plotFor(typed.plot, set), 'plot') : typed.plot;
  const hall = variant === 'first' ? plot?.hall : undefined;
  if (variant === 'first' && plot && !hall) diagnostics.report({ code: 'no-printed-hall' }, 'plot');

  const inHand = Array.isArray(typed.unused) ? typed.unused : [];
  const spare = inHand.map((piece): PieceFields => (typeof piece === 'string' ? { tile: piece } : piece));
  const builtCount = typed.rooms.length;
  const pieces = readPieces([...typed.rooms, ...spare], builtCount, hall && PRINTED_HALL_ID, set, diagnostics);
  if (plot === undefined || pieces === undefined || (variant === 'first' && !hall)) return undefined;

  const rooms = typed.rooms.map(({ at, turn }, index) => layRoom(itemAt(pieces, index), at, turn ?? 0));
  if (hall) rooms.unshift(hall);
  const find = roomFinder(rooms, diagnostics);
  const doors = typed.doors ? readDoors(typed.doors, find, diagnostics) : null;
  if (doors === null && rooms.length > MAX_ROOMS_FOR_PLACED_DOORS && !context.isDraft) {
    diagnostics.report({ code: 'doors-needed', rooms: rooms.length, onKey: true }, 'rooms');
  }
  const entrance = readEntrance(typed.entrance, rooms, context, find, diagnostics);
  if (family === undefined) return undefined;
  const unused = Array.isArray(typed.unused) ? pieces.slice(builtCount) : (typed.unused ?? null);
  const judged = readJudged(typed.judged, family, diagnostics);
  return {
    player: typed.player ?? defaultPlayer,
    variant,
    rules,
    plot,
    family,
    rooms,
    doors,
    entrance,
    unused,
    judged,
    ...(typed.forfeited && { isForfeited: true }),
    ...(typed.adjust && { adjustments: typed.adjust }),
  };
}

// Warnings about a file that can be read.

/** The item that a wish counts, and the key that names it. */
function itemOf(wish: Wish | undefined): readonly [item: string, key: string] | undefined {
  if (wish?.form === 'item') return [wish.item, 'item'];
  if (wish?.form === 'most') return MEASURE_WORDS.find(wish.most) ? undefined : [wish.most, 'most'];
  return wish?.form === 'room' && wish.with !== undefined ? [wish.with, 'with'] : undefined;
}

/** The items on the tiles that we have no word for. */
function ownItemsIn(houses: readonly PlanInFile[]): Set<string> {
  const items = new Set<string>();
  for (const { plan } of houses) {
    for (const pieces of [plan.rooms, unusedPieces(plan)]) {
      for (const { tile } of pieces) for (const item in tile.items) if (!isKnownItem(item)) items.add(item);
    }
  }
  return items;
}

/** A misspelt item counts as none, whether the typo is in the wish or on a tile. */
function itemWarnings(houses: readonly PlanInFile[], set: SetInUse): HomeWarning[] {
  const warnings: HomeWarning[] = [];
  let ownItems: Set<string> | undefined;
  const examine = (wish: Wish | undefined, ...path: Path): void => {
    const [typed, key] = itemOf(wish) ?? [];
    if (typed === undefined || key === undefined) return;
    ownItems ??= ownItemsIn(houses);
    if (ownItems.size === 0 && isKnownItem(typed)) return;
    const others = [...ownItems].filter((item) => item !== typed);
    const isOnNoTile = !isKnownItem(typed) && !ownItems.has(typed);
    if (isOnNoTile) {
      const inSet = set.name === STANDARD_SET ? [] : set.contents().tiles.flatMap((tile) => Object.keys(tile.items));
      if (inSet.includes(typed)) return;
      others.push(...inSet, ...KNOWN_ITEMS, ...(key === 'most' ? MEASURE_WORDS.words : []));
    }
    const meant = (isOnNoTile && undeclined(typed)) || (others.length > 0 && nearest(typed, others));
    if (meant) warnings.push({ code: 'item-near-miss', typed, meant, path: ['family', ...path, key] });
  };
  houses[0]?.plan.family.forEach(({ wishes, dislike }, client) => {
    wishes.forEach((wish, index) => void examine(wish, client, 'wishes', index));
    examine(dislike, client, 'dislike');
  });
  return warnings;
}

export function isRepeatedPlayer({ player }: Plan, earlier: readonly { readonly plan: Plan }[]): boolean {
  return earlier.some(({ plan }) => nameKey(plan.player) === nameKey(player));
}

function warningsAbout(houses: readonly PlanInFile[], set: SetInUse): HomeWarning[] {
  const warnings = itemWarnings(houses, set);
  houses.forEach(({ plan, path }, index) => {
    if (index === 0 || !isRepeatedPlayer(plan, houses.slice(0, index))) return;
    warnings.push({ code: 'repeated-player', player: plan.player, path: [...path, 'player'] });
  });
  return warnings;
}

// The whole file.

const readPlanFields = readWith<PlanFields, HomeError>(planFile);
const readTableFields = readWith<TableFields, HomeError>(tableFile);

export function readClient(typed: Client | string, set: SetInUse): Result<Client, HomeProblem> {
  if (typeof typed !== 'string') return ok(typed);
  const role = ROLE_WORDS.find(typed);
  if (role) return ok({ role, wishes: [] });
  const card = findInSet(set.contents(), 'clients', typed);
  if (card.ok) return card;
  const { clients } = set.contents();
  const named = namedIn(clients, typed);
  if (named.length === 1) return ok(itemAt(named, 0));
  if (named.length > 1) return fail({ code: 'shared-name', typed, known: named.map(({ code }) => String(code)) });
  if (/\d/.test(typed)) return card;
  const problem = ROLE_WORDS.unknown(typed);
  return fail({ ...problem, meant: problem.meant ?? nearest(typed, clients.flatMap(namesOf)) });
}

function readFamily(typed: PlanFields['family'], set: SetInUse, diagnostics: Diagnostics): Family | undefined {
  const family = typed.map((client, index) => diagnostics.take(readClient(client, set), 'family', index));
  if (!family.every((client) => client !== undefined)) return undefined;
  if (isWholeFamily(family)) return family;
  return diagnostics.report({ code: 'wrong-family', roles: family.map((client) => client.role) }, 'family');
}

function setOf({ set = STANDARD_SET }: PlanFields | TableFields, options: ReadOptions): Result<SetInUse, HomeProblem> {
  if (options.set) return ok(options.set);
  if (typeof set === 'string') return options.findSet(set);
  const whole = resolveSet(set, options.findSet);
  return whole.ok ? ok({ name: undefined, contents: () => whole.value }) : whole;
}

function resolve(typed: PlanFields | TableFields, options: ReadOptions): Result<HomeFile, HomeProblem> {
  const diagnostics = new Diagnostics([]);
  const set = diagnostics.take(setOf(typed, options), 'set');
  if (set === undefined) return fail(...diagnostics.problems);
  const family = readFamily(typed.family, set, diagnostics);
  const rules = options.rules ?? typed.rules ?? LITERAL;
  const context = { variant: typed.variant ?? 'full', rules, family, set, isDraft: options.isDraft ?? false };
  const isTable = 'houses' in typed;
  const houses = (isTable ? typed.houses : [typed]).map((house, index) => {
    const path = isTable ? ['houses', index] : [];
    const plan = readHouse(house, isTable ? String(index + 1) : options.player, context, diagnostics.within(...path));
    return { plan: plan as Plan, path, meta: house.meta ?? typed.meta };
  });
  if (diagnostics.problems.length > 0) return fail(...diagnostics.problems.slice(0, MAX_PROBLEMS_SHOWN));
  const play = isTable ? typed.play : undefined;
  const warnings = warningsAbout(houses, set);
  if (play?.finished === false) warnings.push({ code: 'unfinished-game', path: ['play', 'finished'] });
  const isMightHaveBeen = !isTable && typed.mightHaveBeen === true;
  return ok({
    isTable,
    game: typed.game ?? null,
    date: typed.date ?? null,
    id: typed.id,
    isMightHaveBeen,
    set,
    houses,
    play,
    warnings,
  });
}

/** The file's name without its folder and extension. */
export function defaultPlayerOf(fileName: string): string {
  const stem = fileName
    .slice(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1)
    .replace(/(?<=.)\.[^.]*$/, '');
  return fileName === '-' ? 'stdin' : tidyName(stem) || stem;
}

export function isTableJson(json: unknown): boolean {
  if (fieldOf(json, 'houses') !== undefined) return true;
  const format = fieldOf(json, 'rooms') === undefined && fieldOf(json, 'format');
  return typeof format === 'string' && /table/i.test(format);
}

/** Reads the JSON of a plan or a table. */
export function readHomeJson(json: unknown, options: ReadOptions): Result<HomeFile, HomeProblem> {
  const typed = isTableJson(json) ? readTableFields(json) : readPlanFields(json);
  if (typed.ok) return resolve(typed.value, options);
  const kind = kindOfFile(json, HOME_FILES);
  const found = kind === 'los-round' ? 'los' : kind;
  return found === 'los' || found === 'home-set' ? fail({ code: 'not-a-plan', found, path: [] }) : typed;
}
