import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { realpathSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { range } from '../../engine/lists.js';
import { SECRET_SEED_MARK } from '../../engine/shuffle.js';
import { CODE_LENGTH, HOLDERS } from '../../shared/lobby/protocol.js';
import { dataPath } from '../files/data-folder.js';
import { readTextFile } from '../files/read.js';
import { OWNER_ONLY, saveFile } from '../files/write.js';

/** Without the characters that are mistaken for each other. */
const CODE_CHARACTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

export function newCode(): string {
  return range(CODE_LENGTH)
    .map(() => CODE_CHARACTERS.charAt(randomInt(CODE_CHARACTERS.length)))
    .join('');
}

/** 128 bits in hexadecimal. */
export function randomId(): string {
  return randomBytes(16).toString('hex');
}

export function newSecretSeed(): string {
  return SECRET_SEED_MARK + randomId();
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** Compares in constant time. */
export function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(digestOf(one), digestOf(other));
}

const id = z.string().regex(/^[\da-f]{32}$/);

const HOST_RECORD = z.object({
  /** That of `--host`. */
  host: z.string().optional(),
  port: z.int().min(1).max(65_535),
  /** The one that was shown, among the machine's. */
  address: z.string(),
  code: z.string().regex(new RegExp(`^[A-Z\\d]{${CODE_LENGTH}}$`)),
  game: id,
  isPaused: z.boolean(),
  seats: z.array(
    z.object({ name: z.string(), holder: z.enum(HOLDERS), token: id.optional(), formerToken: id.optional() }),
  ),
});

/** What brings the same phones back to a resumed game. It stays out of the save, which gets passed around. */
export type HostRecord = z.output<typeof HOST_RECORD>;

export interface HostFile {
  /** A file that is missing or damaged only means that everyone joins anew. */
  readonly read: () => HostRecord | undefined;
  /** Gives the cause of a failure, or undefined. */
  readonly write: (record: HostRecord) => string | undefined;
  readonly remove: () => void;
}

function orElse<Value>(attempt: () => Value, fallback: Value): Value {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

/** The seed is part of its name, so another game that is saved in the same place inherits nothing. */
export function hostFileOf(savePath: string, seed: string): HostFile {
  const place = orElse(() => realpathSync(savePath), resolve(savePath));
  const path = dataPath('phones', `${digestOf(`${place}\n${seed}`).toString('hex', 0, 16)}.json`);
  return {
    read: () => {
      const file = readTextFile(path);
      return file.ok ? orElse(() => HOST_RECORD.parse(JSON.parse(file.value.text)), undefined) : undefined;
    },
    write: (record) => {
      const saved = saveFile(path, `${JSON.stringify(record)}\n`, OWNER_ONLY);
      return saved.ok ? undefined : saved.problems.join();
    },
    remove: () => orElse(() => rmSync(path), undefined),
  };
}

export interface HostFileWriter {
  /** Writes the record if it has changed, or if the game has come to be kept in another file. */
  readonly update: () => void;
  /** Why the last write failed. */
  readonly problem: () => string | undefined;
  readonly remove: () => void;
}

/** Keeps a record for each file that has held the game, so that its spare copy resumes at the same address too. */
export function hostFileWriter(savePath: () => string, seed: string, record: () => HostRecord): HostFileWriter {
  const files = new Map<string, HostFile>();
  let written = '';
  let problem: string | undefined;
  return {
    update: () => {
      const path = savePath();
      const text = JSON.stringify([path, record()]);
      if (text === written) return;
      written = text;
      files.set(path, hostFileOf(path, seed));
      problem = [...files.values()].map((file) => file.write(record())).find((cause) => cause !== undefined);
    },
    problem: () => problem,
    remove: () => {
      for (const file of files.values()) file.remove();
    },
  };
}
