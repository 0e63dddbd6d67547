import { dateOf } from '../../../common/formats/date.js';
import { fieldOf, isJsonObject } from '../../../common/formats/json.js';
import { isOtherKind, type JsonFile, kindOfFile, partialJson } from '../../../common/formats/json-file.js';
import { parseLooseJson } from '../../../common/formats/loose-json.js';
import { yesOrNo } from '../../../common/formats/schema.js';
import { nameKey, tidyName } from '../../../engine/spelling.js';
import { defaultPlayerOf, isTableJson } from '../read-plan.js';
import { readRulesFile } from '../rules-format.js';
import type { FileRef, FileSource } from './shelf.js';

/** What a first look at a file tells of where it belongs. */
export interface FileSummary {
  readonly file: FileRef;
  readonly folder: string;
  /** An `unknown` file cannot be read, and may be a plan of any game. */
  readonly kind: 'plan' | 'table' | 'stray' | 'unknown';
  readonly game: string | null;
  /** The game that an `unknown` file seems to name. It may stop a table, but seats nobody. */
  readonly likelyGame: string | null;
  readonly date: string | null;
  /** As keys; a plan has one. */
  readonly players: readonly string[];
  /** Its player is known only by the name of the file. */
  readonly isNameless: boolean;
  readonly isMightHaveBeen: boolean;
}

function textAt(json: unknown, key: string): string | undefined {
  const value = fieldOf(json, key);
  return typeof value === 'string' || typeof value === 'number' ? tidyName(String(value)) || undefined : undefined;
}

/** Of a broken file only the lines before its first slip can be trusted: "table 10" may be cut to "table 1". */
function trustedJson({ json, source }: JsonFile): unknown {
  if (json.ok) return json.value;
  const [slip] = json.problems;
  if (source === undefined || slip?.code !== 'bad-json' || !slip.position) return undefined;
  return parseLooseJson(source.text.split('\n', slip.position.line - 1).join('\n')).value;
}

/** Read from the text, since the slip may be in this very line. */
function likelyGameOf({ source }: JsonFile): string | null {
  const typed = /\bgame["'“”:\s]{1,9}„?([^"“”\r\n]{1,200})/i.exec(source?.text ?? '')?.[1];
  return typed === undefined ? null : tidyName(typed.replace(/['\s,]+$/, ''));
}

function isRulesFile({ json }: JsonFile): boolean {
  return json.ok && isJsonObject(json.value) && Object.keys(json.value).length > 0 && readRulesFile(json.value).ok;
}

/** Whether it is plainly a file of ours that holds no house. */
export function holdsNoHouse(file: JsonFile): boolean {
  return kindOfFile(partialJson(file)) !== 'home' && (isOtherKind(file, 'home') || isRulesFile(file));
}

function kindOf(file: JsonFile, game: string | null, shelf: FileSource): FileSummary['kind'] {
  if (holdsNoHouse(file)) return 'stray';
  if (isTableJson(partialJson(file))) return 'table';
  // Its "game" may be what is at fault.
  return game !== null || shelf.open(file).ok ? 'plan' : 'unknown';
}

export function summarizeFile(file: JsonFile, shelved: FileRef, shelf: FileSource): FileSummary {
  const json = trustedJson(file);
  const game = textAt(json, 'game') ?? null;
  const kind = kindOf(file, game, shelf);
  const player = textAt(json, 'player');
  const houses = kind === 'table' ? fieldOf(json, 'houses') : undefined;
  const players = Array.isArray(houses)
    ? houses.map((house, seat) => textAt(house, 'player') ?? String(seat + 1))
    : [player ?? defaultPlayerOf(file.name)];
  const mark = fieldOf(json, 'mightHaveBeen');
  return {
    file: shelved,
    folder: shelf.folderOf(file.name),
    kind,
    game,
    likelyGame: kind === 'unknown' ? likelyGameOf(file) : null,
    date: dateOf(json),
    players: players.map(nameKey),
    isNameless: player === undefined,
    isMightHaveBeen: mark !== undefined && yesOrNo.safeParse(mark).data === true,
  };
}
