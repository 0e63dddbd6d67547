import * as z from 'zod';
import { LIMITS, type PageMessage, type RequestMessage } from '../common/formats/link.js';
import type { Move } from '../engine/rulebook.js';

const id = z.string().regex(/^[\da-f]{32}$/);
const actor = z.union([z.int().min(0), z.literal('table')]);
const name = z.string();

const FRAME = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), code: z.string(), token: id.optional() }),
  z.strictObject({ type: z.literal('beat') }),
  z.strictObject({
    type: z.literal('request'),
    id,
    request: z.unknown(),
    game: id.optional(),
    version: z.int().min(0).optional(),
  }),
]);

/** A message whose request is still unread, so that a bad request can be answered by its id. */
export type UnparsedMessage =
  Exclude<PageMessage, RequestMessage> | Extract<z.output<typeof FRAME>, { type: 'request' }>;

export function readFrame(text: string): UnparsedMessage | undefined {
  try {
    return FRAME.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

export function requestSchema(move: z.ZodType<Move>): z.ZodType<RequestMessage['request']> {
  const moves = z
    .array(move)
    .min(1)
    .max(LIMITS.movesPerMessage)
    .refine((all) => all.every(({ by }) => by === all[0]?.by));
  return z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('play'), moves }),
    z.strictObject({ type: z.literal(['undo', 'redo']), by: actor }),
    z.strictObject({ type: z.literal('pause'), isPaused: z.boolean() }),
    z.strictObject({ type: z.literal('cue'), step: z.int().min(0), isRunning: z.boolean() }),
    z.strictObject({ type: z.literal('rematch') }),
    z.strictObject({ type: z.literal(['sit', 'remove', 'raise']), name }),
    z.strictObject({ type: z.literal('add-bot') }),
    z.strictObject({ type: z.literal('start') }),
  ]);
}
