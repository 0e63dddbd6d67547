import type * as z from 'zod';
import { ok, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import { coded, oneOrMore } from '../../shared/json/schema.js';
import { type UnknownWord, vocabulary } from '../../shared/json/vocabulary.js';
import { GROUPS, KINDS, type KindOrGroup } from '../rules/kinds.js';
import { CZECH_ROOMS, formsOf } from './czech-nouns.js';
import { KIND_OR_GROUP_NAMES } from './vocabularies.js';

// The rooms that a wish names. Here a Czech word means what it does on our cards: "koupelna" is any bathroom, while as
// a room's `kind` it is the one without a WC.

export interface NamedRoom {
  readonly kind: KindOrGroup;
  /** The word could also be taken in the kind's other sense. */
  readonly isVague: boolean;
}

const ALL = [...KINDS, ...GROUPS];

/** Words that say neither "any" nor "separate". The cards' "WC" is any WC, but `wc` is an id and keeps its meaning. */
const VAGUE_NAMES: readonly (readonly [KindOrGroup, ...string[]])[] = [
  ['any-bath', 'koupelna'],
  ['any-living', 'obývací pokoj', 'obývák'],
  ['bathroom', 'bathroom'],
  ['living-room', 'living-room'],
  ['wc', 'wc', 'toilet', 'záchod', 'toaleta'],
];

const VAGUE_WORDS = new Map(VAGUE_NAMES.flatMap(([kind, ...names]) => names.map((name) => [wordKey(name), kind])));

/** The cards say the noun once in "dvoulůžkový nebo jednolůžkový pokoj", so the adjective alone will do. */
function printedNames(kind: KindOrGroup): string[] {
  const forms = formsOf(CZECH_ROOMS[kind]);
  return kind === 'twin-room' || kind === 'single-room' ? [...forms, CZECH_ROOMS[kind].one.replace(/ .*/, '')] : forms;
}

const ROOM_WORDS = vocabulary(
  ALL,
  Object.fromEntries(ALL.map((kind) => [kind, [...KIND_OR_GROUP_NAMES[kind], ...printedNames(kind)]])),
);

function readRoom(typed: string): Result<NamedRoom, UnknownWord> {
  const vague = VAGUE_WORDS.get(wordKey(typed));
  if (vague) return ok({ kind: vague, isVague: true });
  const kind = ROOM_WORDS.read(typed);
  return kind.ok ? ok({ kind: kind.value, isVague: false }) : kind;
}

/** One room, or several with "nebo" between them, as a card prints them. */
function readRooms(typed: string): Result<NamedRoom[], UnknownWord> {
  const rooms: NamedRoom[] = [];
  for (const part of typed.split(/\snebo\s|,/i)) {
    const room = readRoom(part.trim());
    if (!room.ok) return room;
    rooms.push(room.value);
  }
  return ok(rooms);
}

export const namedRooms: z.ZodType<NamedRoom[]> = oneOrMore(coded(readRooms).meta({ enum: ALL }), 1).transform(
  (lists) => lists.flat(),
);
