import { nameKey, wordKey } from '../../engine/spelling.js';
import { fieldOf, isJsonObject } from '../json/parse.js';
import type { Finish } from './standings.js';

// A game as the league sees it, whichever game it is and whatever file it came from.

/** A game's files, and its name and date if they give them. */
export interface GameSource {
  readonly files: readonly string[];
  /** Only for a result from a spreadsheet: the line of its first row. */
  readonly line?: number | undefined;
  readonly name: string | null;
  readonly date: string | null;
}

export interface GameFinish extends Finish {
  /** Its index among the finishes as the file has them, which stays when bots are taken out. */
  readonly seat: number;
  /** For each round, a short text that stands for what this player did in it. */
  readonly plays: readonly string[];
  readonly isForfeited?: boolean;
  /** An organiser's rulings, which its points include. */
  readonly adjustments?: readonly { readonly points: number; readonly why: string }[] | undefined;
}

/** A game that is complete, finished and legal. */
export interface PlayedGame extends GameSource {
  readonly id?: string | undefined;
  /** For each round, a short text that stands for what all players share in it, such as its cards or the settings. */
  readonly rounds: readonly string[];
  readonly finishes: readonly GameFinish[];
}

/** The `id` in a file's JSON, in the form in which ids are compared. */
export function idOf(json: unknown): string | undefined {
  const id = fieldOf(json, 'id');
  return typeof id === 'string' || typeof id === 'number' ? nameKey(String(id)) : undefined;
}

/** The same for all spellings of one player's name. */
export type KeyOf = (player: string) => string;

/** Games' names match whatever their case, accents and spacing, but "1-12" is not "11-2". */
export function gameKey(name: string): string {
  return wordKey(nameKey(name).replace(/(?<=\d)[ _-]+(?=\d)/g, '/'));
}

function withKeysInOrder(_: string, value: unknown): unknown {
  return isJsonObject(value)
    ? Object.keys(value)
        .sort()
        .map((key) => [key, value[key]])
    : value;
}

/**
 * A short text that stands for some JSON, whatever the order of its keys, so that a batch can find copies without
 * keeping the games. It is two 32-bit multiplicative hashes, and not cryptographic.
 */
export function fingerprintOf(json: unknown): string {
  const text = JSON.stringify(json, withKeysInOrder);
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + unit, 0x9e3779b1);
  }
  return String.fromCharCode(low, low >>> 16, high, high >>> 16);
}
