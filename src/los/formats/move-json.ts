import type { Logged } from '../../engine/log.js';
import type { JsonObject } from '../../shared/json/parse.js';
import type { Move } from '../referee/moves.js';
import type { LosGame } from '../referee/rulebook.js';
import { cardCode } from './card-code.js';
import { poseCode } from './pose-code.js';

/** A move as it is saved or sent, with a card or a pose as its code. Apart from its schema, which no page needs. */
export function moveJson(move: Move | Logged<LosGame>): JsonObject {
  return {
    by: move.by,
    ...(move as JsonObject),
    ...('card' in move && { card: cardCode(move.card) }),
    ...('pose' in move && { pose: poseCode(move.pose) }),
  };
}
