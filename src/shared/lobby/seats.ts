import { itemAt, range } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { printable } from '../text/grammar.js';
import { type Holder, type HostError, LIMITS, type LobbyRequest, type LobbyView } from './protocol.js';

// Who sits where, as pure functions.

export interface HostedSeat {
  readonly name: string;
  readonly holder: Holder;
  /** The secret of the phone that holds it. */
  readonly token?: string | undefined;
  /** Named on the command line, so it stays when its phone leaves. */
  readonly isReserved?: boolean;
}

/** What a game's lobby shows and allows. */
export type LobbySettings = Pick<LobbyView, 'seating' | 'fewest' | 'most' | 'takesBots' | 'notes'>;

export interface SeatedPlayer {
  readonly name: string;
  readonly isBot: boolean;
}

type SeatsResult = Result<readonly HostedSeat[], HostError>;

function seatNamed(seats: readonly { readonly name: string }[], name: string): number {
  return seats.findIndex((seat) => nameKey(seat.name) === nameKey(name));
}

/** It has a visible character, and no control characters. */
function isValidName(name: string): boolean {
  return name.length <= LIMITS.nameLength && printable(name) === name && /[\p{L}\p{N}\p{S}]/u.test(name);
}

/** People sit in the order in which they join, ahead of the bots at the end. */
function withNewSeat(seats: readonly HostedSeat[], seat: HostedSeat, { most }: LobbySettings): SeatsResult {
  const name = tidyName(seat.name);
  if (!isValidName(name)) return fail({ code: 'bad-name' });
  if (seatNamed(seats, name) >= 0) return fail({ code: 'name-taken' });
  if (seats.length >= most) return fail({ code: 'table-full' });
  const place = seat.holder === 'bot' ? seats.length : seats.findLastIndex(({ holder }) => holder !== 'bot') + 1;
  return ok(seats.toSpliced(place, 0, { ...seat, name }));
}

/** The first `count` of "Bot 1", "Bot 2" and so on that nobody has. */
export function botNames(players: readonly { readonly name: string }[], count: number): string[] {
  const names = range(players.length + count).map((index) => `Bot ${index + 1}`);
  return names.filter((name) => seatNamed(players, name) < 0).slice(0, count);
}

function withBot(seats: readonly HostedSeat[], rules: LobbySettings): SeatsResult {
  if (!rules.takesBots) return fail({ code: 'not-allowed' });
  return withNewSeat(seats, { name: itemAt(botNames(seats, 1), 0), holder: 'bot' }, rules);
}

/** The phone that held it loses it. */
export function handedOver(
  seats: readonly HostedSeat[],
  index: number,
  holder: Holder,
  token?: string,
): readonly HostedSeat[] {
  return seats.map((seat, at) => (at === index ? { ...seat, holder, token } : seat));
}

function movedUp(seats: readonly HostedSeat[], index: number): readonly HostedSeat[] {
  return index > 0 ? seats.toSpliced(index - 1, 2, ...seats.slice(index - 1, index + 1).reverse()) : seats;
}

export function whyCannotStart(seats: readonly HostedSeat[], { fewest }: LobbySettings): HostError | undefined {
  if (seats.length < fewest || seats.every(({ holder }) => holder === 'bot')) return { code: 'too-few' };
  return seats.some(({ holder }) => holder === 'open') ? { code: 'seats-open' } : undefined;
}

export interface LobbyState {
  readonly seats: readonly HostedSeat[];
  readonly hasBegun: boolean;
}

/** A phone by its token, or one of the two screens that everyone shares. */
export type Requester = { readonly token: string } | 'table-page' | 'terminal';

const NOT_ALLOWED: SeatsResult = fail({ code: 'not-allowed' });

function takeSeat(
  { seats, hasBegun }: LobbyState,
  name: string,
  requester: Requester,
  rules: LobbySettings,
): SeatsResult {
  const isShared = rules.seating === 'shared';
  if (requester === 'table-page' && !isShared) return NOT_ALLOWED;
  const token = typeof requester === 'string' || isShared ? undefined : requester.token;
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
  requester: Requester,
  rules: LobbySettings,
): SeatsResult {
  if (request.type === 'sit') return takeSeat(lobby, request.name, requester, rules);
  if (lobby.hasBegun) return fail({ code: 'begun' });
  const { seats } = lobby;
  const index = 'name' in request ? seatNamed(seats, request.name) : -1;
  if (typeof requester !== 'string' && rules.seating === 'own') {
    const isLeaving = request.type === 'remove' && seats[index]?.token === requester.token;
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
      const error = whyCannotStart(seats, rules);
      return error ? fail(error) : ok(seats);
    }
  }
}
