import * as z from 'zod';
import { dateKey } from '../../shared/json/date.js';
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
} from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import { MAX_PILES } from '../rules/dealing.js';
import { MAX_NAMES, MAX_PLAYERS, MAX_TURNS, MIN_PLAYERS } from '../rules/table.js';
import { parseCard, parseTops } from './card-code.js';
import { parsePose } from './pose-code.js';
import { VARIANT_WORDS } from './variants.js';

export const RECORD_FORMAT = 'los-game/1';

export const FIGURES_SCHEMA = fields({
  moose: wholeNumber().optional().describe('The space of the moose.'),
  rabbit: wholeNumber().optional().describe('The space of the rabbit.'),
});

const CHANGE_KEYS = {
  leave: list(name, 0, MAX_NAMES).optional().describe('Those who are out from this round on.'),
  join: list(name, 0, MAX_NAMES)
    .optional()
    .describe('Those who are in from this round on: newcomers, or players who are back.'),
};

const CHANGES_SCHEMA = fields(CHANGE_KEYS);

const ROUND_SCHEMA = fields({
  ...CHANGE_KEYS,
  bet: name.optional().describe('The player on whom the narrator bet. Left out when nobody narrates.'),
  cards: z
    .union([coded(parseTops), list(coded(parseCard), 1, MAX_PILES)])
    .describe('The tops of the piles, as a list or as one text: "BU/_:+3 xD/xD:+1 MOOSE:x2 HUNTER".'),
  poses: dictionary(coded(parsePose)).describe(
    'The pose of everyone present but the narrator: "BU/CD", "ST/FS+T" or "bush".',
  ),
});

export const RECORD_SCHEMA = fields({
  format: word(vocabulary([RECORD_FORMAT]))
    .optional()
    .describe(`The version of this format; ${RECORD_FORMAT} when left out.`),
  players: list(name)
    .meta({ minItems: MIN_PLAYERS, maxItems: MAX_PLAYERS })
    .describe('Those who begin, in the order in which they narrate.'),
  date: dateKey,
  variant: word(VARIANT_WORDS)
    .optional()
    .describe('full (the default), basic, or first: basic until everyone has narrated once.'),
  turns: wholeNumber(1, MAX_TURNS).optional().describe('How often each player narrates; 2 when left out.'),
  narrator: yesOrNo.optional().describe('false for the house rule in which everyone poses and nobody bets.'),
  start: dictionary(FIGURES_SCHEMA).optional().describe('Where figures begin, by player. The others start on 5.'),
  rounds: list(ROUND_SCHEMA).describe('The rounds played so far.'),
  next: CHANGES_SCHEMA.optional().describe('Who has come or gone since the last round.'),
  ended: yesOrNo.optional().describe('true if the table chose to stop before everyone had had their turns.'),
  play: freeObject.optional().describe('What `los play` needs to resume the game.'),
  ...ANY_FILE_KEYS,
});

/** A record whose values are read but not yet checked against each other. */
export type RecordFields = z.output<typeof RECORD_SCHEMA>;
export type ChangeFields = z.output<typeof CHANGES_SCHEMA>;
export type RoundFields = z.output<typeof ROUND_SCHEMA>;
