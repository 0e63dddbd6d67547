import * as z from 'zod';
import {
  ANY_FILE_KEYS,
  coded,
  dictionary,
  fields,
  freeObject,
  list,
  name,
  wholeNumber,
  word,
  yesOrNo,
} from '../../common/formats/schema.js';
import { vocabulary } from '../../common/formats/vocabulary.js';
import { MAX_PILES } from '../rules/dealing.js';
import { MAX_PLAYERS, MAX_TURNS, MIN_PLAYERS } from '../rules/game.js';
import { parseCard, parseTops } from './card-code.js';
import { parsePose } from './pose-code.js';
import { VARIANT_WORDS } from './variants.js';

export const RECORD_FORMAT = 'los-game/1';

export const FIGURES_SCHEMA = fields({
  moose: wholeNumber().optional().describe('The space of the moose.'),
  rabbit: wholeNumber().optional().describe('The space of the rabbit.'),
});

const ROUND_SCHEMA = fields({
  bet: name.optional().describe('The player on whom the narrator bet. Left out when nobody narrates.'),
  cards: z
    .union([coded(parseTops), list(coded(parseCard), 1, MAX_PILES)])
    .describe('The tops of the piles, as a list or as one text: "BU/_:+3 xD/xD:+1 MOOSE:x2 HUNTER".'),
  poses: dictionary(coded(parsePose)).describe('The pose of everyone but the narrator: "BU/CD", "ST/FS+T" or "bush".'),
});

export const RECORD_SCHEMA = fields({
  format: word(vocabulary([RECORD_FORMAT]))
    .optional()
    .describe(`The version of this format; ${RECORD_FORMAT} when left out.`),
  players: list(name)
    .meta({ minItems: MIN_PLAYERS, maxItems: MAX_PLAYERS })
    .describe('The names, in the order in which the players narrate.'),
  variant: word(VARIANT_WORDS)
    .optional()
    .describe('full (the default), basic, or first: basic until everyone has narrated once.'),
  turns: wholeNumber(1, MAX_TURNS).optional().describe('How often each player narrates; 2 when left out.'),
  narrator: yesOrNo.optional().describe('false for the house rule in which everyone poses and nobody bets.'),
  start: dictionary(FIGURES_SCHEMA).optional().describe('Where figures begin, by player. The others start on 5.'),
  rounds: list(ROUND_SCHEMA).describe('The rounds played so far.'),
  play: freeObject.optional().describe('What `los play` needs to resume the game.'),
  ...ANY_FILE_KEYS,
});

/** A record whose values are read but not yet checked against each other. */
export type RecordFields = z.output<typeof RECORD_SCHEMA>;
export type RoundFields = z.output<typeof ROUND_SCHEMA>;
