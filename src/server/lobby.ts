import type { Holder, HostError, LobbyRequest, Seating } from '../common/formats/link.js';
import { fail, ok } from '../engine/result.js';
import {
  type HostedSeat,
  handedOver,
  movedUp,
  type SeatRules,
  type SeatsResult,
  seatNamed,
  whyCannotStart,
  withBot,
  withNewSeat,
} from './seats.js';

export interface LobbyRules extends SeatRules {
  readonly seating: Seating;
}

export interface LobbyState {
  readonly seats: readonly HostedSeat[];
  readonly hasBegun: boolean;
}

/** A phone by its token, or one of the two places that the whole table looks at. */
export type Requester = { readonly token: string } | 'table-page' | 'terminal';

const NOT_ALLOWED: SeatsResult = fail({ code: 'not-allowed' });

function takeSeat({ seats, hasBegun }: LobbyState, name: string, asker: Requester, rules: LobbyRules): SeatsResult {
  const isShared = rules.seating === 'shared';
  if (asker === 'table-page' && !isShared) return NOT_ALLOWED;
  const token = typeof asker === 'string' || isShared ? undefined : asker.token;
  if (token !== undefined && seats.some((seat) => seat.token === token)) return ok(seats);
  const holder: Holder = token === undefined ? 'terminal' : 'phone';
  const index = seatNamed(seats, name);
  if (seats[index]?.holder === 'open') return ok(handedOver(seats, index, holder, token));
  if (hasBegun) return fail<HostError>({ code: index < 0 ? 'begun' : 'name-taken' });
  return withNewSeat(seats, { name, holder, token }, rules);
}

/** The seats after a request. A phone with a seat of its own may only take it and leave it. */
export function applyLobbyRequest(
  lobby: LobbyState,
  request: LobbyRequest,
  asker: Requester,
  rules: LobbyRules,
): SeatsResult {
  if (request.type === 'sit') return takeSeat(lobby, request.name, asker, rules);
  if (lobby.hasBegun) return fail({ code: 'begun' });
  const { seats } = lobby;
  const index = 'name' in request ? seatNamed(seats, request.name) : -1;
  if (typeof asker !== 'string' && rules.seating === 'own') {
    const isLeaving = request.type === 'remove' && seats[index]?.token === asker.token;
    if (!isLeaving) return NOT_ALLOWED;
    if (seats[index]?.isReserved) return ok(handedOver(seats, index, 'open'));
  }
  switch (request.type) {
    case 'remove':
      return ok(seats.filter((_, at) => at !== index));
    case 'raise':
      return ok(movedUp(seats, index));
    case 'add-bot':
      return withBot(seats, rules);
    case 'start': {
      const objection = whyCannotStart(seats, rules);
      return objection ? fail(objection) : ok(seats);
    }
  }
}
