import { itemAt } from '../../engine/lists.js';
import { memoizeByObject } from '../../engine/memoize.js';
import type { Result } from '../../engine/result.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { dateOf } from '../../shared/json/date.js';
import { isOtherKind, type JsonFile, kindOfFile, partialJson } from '../../shared/json/file.js';
import { fieldOf, isJsonObject, parseLooseJson } from '../../shared/json/parse.js';
import { yesOrNo } from '../../shared/json/schema.js';
import { fingerprintOf, idOf } from '../../shared/league/games.js';
import { wishJson } from '../formats/client.js';
import { HOME_FILES } from '../formats/file-kinds.js';
import { readRulesFile, rulesText } from '../formats/house-rules.js';
import type { HomeProblem, SetInUse } from '../formats/problems.js';
import { defaultPlayerOf, type HomeFile, isTableJson } from '../formats/read-plan.js';
import { setJson } from '../formats/set.js';
import type { Family, Wish } from '../rules/family.js';
import { SIDES } from '../rules/grid.js';
import { adjustedPoints, type Plan, unusedCount } from '../rules/plan.js';
import type { Room } from '../rules/tile.js';

// What grouping needs to know about each file of a batch: a summary, and fingerprints for comparing plans.

/** A file's name, to save memory, or the whole file if it cannot be read twice, as standard input cannot. */
export type FileRef = string | JsonFile;

/** Where a batch's files come from: the disk, or a caller of the library. */
export interface FileSource {
  fetch(file: FileRef): JsonFile;
  open(file: JsonFile): Result<HomeFile, HomeProblem>;
  /** These two are the same for all the paths and links that lead to one place. */
  folderOf(name: string): string;
  realPathOf(name: string): string;
}

export function nameOf(file: FileRef): string {
  return typeof file === 'string' ? file : file.name;
}

/** The facts that decide which table a file belongs to. */
export interface FileSummary {
  readonly file: FileRef;
  readonly folder: string;
  /** An `unknown` file cannot be read, and may be a plan of any game. */
  readonly kind: 'plan' | 'table' | 'other' | 'unknown';
  readonly game: string | null;
  /** The game that an `unknown` file seems to name. It can mark that table as incomplete, but never joins it. */
  readonly likelyGame: string | null;
  readonly date: string | null;
  readonly id: string | undefined;
  /** The `nameKey` of each. A plan has one. */
  readonly players: readonly string[];
  /** Its player is known only by the name of the file. */
  readonly isNameless: boolean;
  readonly isMightHaveBeen: boolean;
}

function textAt(json: unknown, key: string): string | undefined {
  const value = fieldOf(json, key);
  return typeof value === 'string' || typeof value === 'number' ? tidyName(String(value)) || undefined : undefined;
}

/** Of a broken file only the lines before its first syntax error can be trusted: "table 10" may be cut to "table 1". */
function trustedJson({ json, source }: JsonFile): unknown {
  if (json.ok) return json.value;
  const [error] = json.problems;
  if (source === undefined || error?.code !== 'bad-json' || !error.position) return undefined;
  return parseLooseJson(source.text.split('\n', error.position.line - 1).join('\n')).value;
}

/** Read from the text, since the syntax error may be in this very line. */
function likelyGameOf({ source }: JsonFile): string | null {
  const typed = /\bgame["'“”:\s]{1,9}„?([^"“”\r\n]{1,200})/i.exec(source?.text ?? '')?.[1];
  return typed === undefined ? null : tidyName(typed.replace(/['\s,]+$/, ''));
}

function isRulesFile({ json }: JsonFile): boolean {
  return json.ok && isJsonObject(json.value) && Object.keys(json.value).length > 0 && readRulesFile(json.value).ok;
}

/** Whether it is a known kind of file other than a plan or a table: a set, house rules, standings or another game. */
export function holdsNoHouse(file: JsonFile): boolean {
  return (
    kindOfFile(partialJson(file), HOME_FILES) !== HOME_FILES.own && (isOtherKind(file, HOME_FILES) || isRulesFile(file))
  );
}

function kindOf(file: JsonFile, game: string | null, fileSource: FileSource): FileSummary['kind'] {
  if (holdsNoHouse(file)) return 'other';
  if (isTableJson(partialJson(file))) return 'table';
  // A broken file with no "game" may have lost that very key, so it could belong to any table.
  return game !== null || fileSource.open(file).ok ? 'plan' : 'unknown';
}

export function summarizeFile(file: JsonFile, ref: FileRef, fileSource: FileSource): FileSummary {
  const json = trustedJson(file);
  const game = textAt(json, 'game') ?? null;
  const kind = kindOf(file, game, fileSource);
  const player = textAt(json, 'player');
  const houses = kind === 'table' ? fieldOf(json, 'houses') : undefined;
  const players = Array.isArray(houses)
    ? houses.map((house, seat) => textAt(house, 'player') ?? String(seat + 1))
    : [player ?? defaultPlayerOf(file.name)];
  const mark = fieldOf(json, 'mightHaveBeen');
  return {
    file: ref,
    folder: fileSource.folderOf(file.name),
    kind,
    game,
    likelyGame: kind === 'unknown' ? likelyGameOf(file) : null,
    date: dateOf(json),
    id: idOf(json),
    players: players.map(nameKey),
    isNameless: player === undefined,
    isMightHaveBeen: mark !== undefined && yesOrNo.safeParse(mark).data === true,
  };
}

export const SHARED_KEYS = ['variant', 'rules', 'set', 'family'] as const;
type SharedKey = (typeof SHARED_KEYS)[number];

const setFingerprint = memoizeByObject((set: SetInUse) => fingerprintOf(setJson(set.contents())));

const rulesKey = memoizeByObject(rulesText);

const wishKey = memoizeByObject((wish: Wish) =>
  JSON.stringify(wishJson(wish.form === 'judged' ? wish : { ...wish, text: undefined })),
);

/** Names, a card's wording and the order of the clients change no points. */
function familyKey(family: Family): string {
  return family
    .map(({ role, wishes, dislike }) => `${role}[${wishes.map(wishKey)}]${dislike ? wishKey(dislike) : ''}`)
    .sort()
    .join();
}

/** What all the plans of a table must have in common, in a form that compares with `===`. */
export function sharedSettings({ houses, set }: HomeFile): Readonly<Record<SharedKey, string>> {
  const { variant, rules, family } = itemAt(houses, 0).plan;
  return { variant, rules: rulesKey(rules), set: setFingerprint(set), family: familyKey(family) };
}

export function gameFingerprint(contents: HomeFile): string {
  return fingerprintOf(sharedSettings(contents));
}

function roomKey({ kind, x, y, width, depth, windows, furniture, tile }: Room): string {
  const walls = SIDES.map((side) => `${windows[side]}/${furniture[side]}`);
  return `${kind} ${tile.code} ${x} ${y} ${width} ${depth} ${walls} ${Object.entries(tile.items).sort()}`;
}

/** The same for the same rooms on the same plot, in whatever order a file lists them. */
export function layoutFingerprint({ plot, rooms }: Plan): string {
  return fingerprintOf([plot.width, plot.depth, plot.road, rooms.map(roomKey).sort()].join());
}

/** The same for one house however its file is ordered, spaced, encoded or named. */
function houseFingerprint(plan: Plan): string {
  const { rooms, doors, entrance, judged, isForfeited } = plan;
  const keyAt = (room: number): string => roomKey(itemAt(rooms, room));
  return fingerprintOf([
    layoutFingerprint(plan),
    doors?.map((door) => door.map(keyAt).sort()).sort(),
    entrance !== null && keyAt(entrance),
    unusedCount(plan),
    judged,
    isForfeited,
    adjustedPoints(plan),
  ]);
}

/** For each house of a file, what makes it the same house in the same game. */
export function houseKeysOf(contents: HomeFile): string[] {
  return contents.houses.map(({ plan }) => gameFingerprint(contents) + houseFingerprint(plan));
}

interface Fingerprints {
  readonly game: string;
  readonly house: string;
}

/** A plan in a file of its own, to be grouped into a table. The file is read again only for its fingerprints. */
export class SeparatePlan {
  /** The files that were set aside as copies of this one. */
  readonly copies: string[] = [];
  private known: Fingerprints | null | undefined;

  constructor(
    readonly summary: FileSummary,
    /** Its position among the files of the batch. */
    readonly index: number,
    readonly fileSource: FileSource,
  ) {}

  get name(): string {
    return nameOf(this.summary.file);
  }

  get player(): string {
    return itemAt(this.summary.players, 0);
  }

  /** Null if it cannot be read. */
  get fingerprints(): Fingerprints | null {
    if (this.known !== undefined) return this.known;
    const opened = this.fileSource.open(this.fileSource.fetch(this.summary.file));
    this.known = opened.ok
      ? {
          game: gameFingerprint(opened.value),
          house: houseFingerprint(itemAt(opened.value.houses, 0).plan),
        }
      : null;
    return this.known;
  }

  /** The same for the same house in the same game, whoever built it. */
  get houseKey(): string {
    return this.fingerprints ? this.fingerprints.game + this.fingerprints.house : this.name;
  }
}
