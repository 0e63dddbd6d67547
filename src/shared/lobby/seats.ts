import { itemAt, range } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { nameKey, tidyName } from '../../engine/spelling.js';
import { printable } from '../text/grammar.js';
import {
  type Holder,
  type HostError,
  isAbsent,
  LIMITS,
  type LobbyRequest,
  type LobbySeat,
  type LobbyView,
  mayBeClaimed,
} from './protocol.js';

// Who sits where, as pure functions.

export interface HostedSeat {
  readonly name: string;
  readonly holder: Holder;
  /** The secret of the phone that holds it. */
  readonly token?: string | undefined;
  /** That of the phone from which it was last taken. */
  readonly formerToken?: string | undefined;
  /** The latest request for it. Requests are numbered, so that an answer to one cannot let in the next. */
  readonly claim?: { readonly number: number; readonly token?: string; readonly isWaiting: boolean } | undefined;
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

/** Letters and symbols by their category, which show nothing. */
const BLANKS = /[\u115f\u1160\u2800\u3164\uffa0\ufffc\u{1d159}]/gu;

/** It has a visible character, and no control characters. */
function isValidName(name: string): boolean {
  return name.length <= LIMITS.nameLength && printable(name) === name && /[\p{L}\p{N}\p{S}]/u.test(name);
}

/** People sit in the order in which they join, ahead of the bots at the end. */
function withNewSeat(seats: readonly HostedSeat[], seat: HostedSeat, { most }: LobbySettings): SeatsResult {
  const name = tidyName(seat.name.replace(BLANKS, ' '));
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

function withChange(seats: readonly HostedSeat[], index: number, change: Partial<HostedSeat>): readonly HostedSeat[] {
  return seats.map((seat, at) => (at === index ? { ...seat, ...change } : seat));
}

/** The phone that held it loses it, and whoever was asking for it has to ask again. */
export function handedOver(
  seats: readonly HostedSeat[],
  index: number,
  holder: Holder,
  token?: string,
): readonly HostedSeat[] {
  const seat = itemAt(seats, index);
  const claim = seat.claim && { number: seat.claim.number, isWaiting: false };
  return withChange(seats, index, { holder, token, formerToken: seat.token ?? seat.formerToken, claim });
}

function withClaimRefused(seat: HostedSeat): HostedSeat {
  return seat.claim ? { ...seat, claim: { ...seat.claim, isWaiting: false } } : seat;
}

/** A seat's own phone is back, so nobody else is let into it. */
export function afterReturnOf(seats: readonly HostedSeat[], token: string): readonly HostedSeat[] {
  return seats.map((seat) => (seat.token === token ? withClaimRefused(seat) : seat));
}

export function lobbySeatsOf({ seats, present }: LobbyState): LobbySeat[] {
  return seats.map(({ name, holder, token, claim }) => ({
    name,
    holder,
    isCutOff: holder === 'phone' && (token === undefined || !present.has(token)),
    claim: claim?.isWaiting ? claim.number : undefined,
  }));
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
  /** The tokens of the phones that can be reached. */
  readonly present: ReadonlySet<string | undefined>;
}

/** A phone by its token, or one of the two screens that everyone shares. */
export type Requester = { readonly token: string } | 'table-page' | 'terminal';

const NOT_ALLOWED: SeatsResult = fail({ code: 'not-allowed' });
const PASSED: SeatsResult = fail({ code: 'passed' });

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

/** A phone asks for one seat at a time, and only while it has none. */
function claimSeat(lobby: LobbyState, index: number, requester: Requester): SeatsResult {
  if (typeof requester === 'string' || lobby.seats.some(({ token }) => token === requester.token)) return NOT_ALLOWED;
  const seat = lobbySeatsOf(lobby)[index];
  if (seat === undefined || !mayBeClaimed(seat, lobby.hasBegun)) return PASSED;
  const { token } = requester;
  const seats = lobby.seats.map((other) =>
    other.claim?.token === token ? { ...other, claim: { number: other.claim.number, isWaiting: false } } : other,
  );
  const number = (itemAt(seats, index).claim?.number ?? 0) + 1;
  return ok(withChange(seats, index, { claim: { number, token, isWaiting: true } }));
}

/** What the table's page, or anyone with a seat, may do about a player who is missing. */
function settleAbsence(
  lobby: LobbyState,
  request: Extract<LobbyRequest, { readonly type: 'answer-claim' | 'to-bot' }>,
  requester: Requester,
  { takesBots }: LobbySettings,
): SeatsResult {
  const { seats, hasBegun } = lobby;
  if (typeof requester !== 'string' && !seats.some(({ token }) => token === requester.token)) return NOT_ALLOWED;
  const index = seatNamed(seats, request.name);
  const seat = lobbySeatsOf(lobby)[index];
  if (request.type === 'to-bot') {
    if (!hasBegun || !takesBots) return NOT_ALLOWED;
    return seat && isAbsent(seat) ? ok(handedOver(seats, index, 'bot')) : PASSED;
  }
  const held = seats[index];
  if (held?.claim === undefined || seat?.claim !== request.claim) return PASSED;
  const { token } = held.claim;
  // The phone may have found another seat meanwhile.
  const isLetIn = request.isLetIn && !seats.some((other) => other.token === token);
  return ok(isLetIn ? handedOver(seats, index, 'phone', token) : seats.with(index, withClaimRefused(held)));
}

/** Once a seat has secrets, whoever comes next has to be let in, so it is left as if its phone had died. */
function leaveSeat({ seats, hasBegun }: LobbyState, index: number): SeatsResult {
  if (!hasBegun && !itemAt(seats, index).isReserved) return ok(seats.toSpliced(index, 1));
  return ok(
    withChange(seats, index, { holder: hasBegun ? 'phone' : 'open', token: undefined, formerToken: undefined }),
  );
}

/** The seats after a request. Where phones have seats of their own, they cannot arrange the others'. */
export function applyLobbyRequest(
  lobby: LobbyState,
  request: LobbyRequest,
  requester: Requester,
  rules: LobbySettings,
): SeatsResult {
  const { seats } = lobby;
  const index = 'name' in request ? seatNamed(seats, request.name) : -1;
  if (request.type === 'sit') return takeSeat(lobby, request.name, requester, rules);
  if (request.type === 'claim') return claimSeat(lobby, index, requester);
  if (request.type === 'answer-claim' || request.type === 'to-bot')
    return settleAbsence(lobby, request, requester, rules);
  const isOwnPhone = typeof requester !== 'string' && rules.seating === 'own';
  if (isOwnPhone && request.type === 'remove' && seats[index]?.token === requester.token)
    return leaveSeat(lobby, index);
  if (lobby.hasBegun) return fail({ code: 'begun' });
  if (isOwnPhone) return NOT_ALLOWED;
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
