import type * as z from 'zod';
import { fail, ok, type Result } from '../../engine/result.js';
import { kindOfFile } from '../../shared/json/file.js';
import { fieldOf } from '../../shared/json/parse.js';
import { readWith } from '../../shared/json/read.js';
import { ANY_FILE_KEYS, coded, dictionary, fields, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import type { Card } from '../rules/card.js';
import type { Level, Pose } from '../rules/pose.js';
import { LEVEL_WORDS, parsePose } from './codes.js';
import { LOS_FILES } from './file-kinds.js';
import type { LosError, LosProblem } from './problems.js';
import { CARDS_SCHEMA } from './record.js';

// Poses against some cards, with no game around them.

const ROUND_FORMAT = 'los-round/1';

export const ROUND_FILE_SCHEMA = fields({
  format: word(vocabulary([ROUND_FORMAT] as const))
    .optional()
    .describe(`The version of this format; ${ROUND_FORMAT} when left out.`),
  cards: CARDS_SCHEMA,
  variant: word(LEVEL_WORDS).optional().describe('full (the default), or basic, which drops the tongue.'),
  pose: coded(parsePose).optional().describe('One pose: "BU/CD", "ST/FS+T" or "bush".'),
  poses: dictionary(coded(parsePose)).optional().describe('In place of "pose": several, by player.'),
  ...ANY_FILE_KEYS,
});

export interface RoundFile {
  readonly cards: readonly Card[];
  readonly level: Level;
  /** One pose, or several by name. */
  readonly posed: Pose | Map<string, Pose>;
}

/** Cards alone will do where nothing marks the file as another kind, so that a misspelt `pose` is reported as that. */
export function isRoundFile(json: unknown): boolean {
  const kind = kindOfFile(json, LOS_FILES);
  return kind === undefined ? fieldOf(json, 'cards') !== undefined : kind === 'los-round';
}

const readFields = readWith<z.output<typeof ROUND_FILE_SCHEMA>, LosError>(ROUND_FILE_SCHEMA);

export function readRoundFile(json: unknown): Result<RoundFile, LosProblem> {
  const read = readFields(json);
  if (!read.ok) return read;
  const { cards, variant: level = 'full', pose, poses } = read.value;
  const posed = pose ?? poses;
  if (posed === undefined || (pose && poses) || poses?.size === 0)
    return fail({ code: 'pose-or-poses', path: poses ? ['poses'] : [] });
  return ok({ cards, level, posed });
}
