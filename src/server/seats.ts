import { type Holder, type HostError, LIMITS } from '../common/formats/link.js';
import { range } from '../engine/lists.js';
import { fail, ok, type Result } from '../engine/result.js';
import { nameKey, tidyName } from '../engine/spelling.js';
import { printable } from '../shared/text/grammar.js';

// Who sits where, as pure functions.

export interface HostedSeat {
  readonly name: string;
  readonly holder: Holder;
  /** The secret of the phone that holds it. */
  readonly token?: string | undefined;
  /** Named on the command line, so it stays when its phone leaves. */
  readonly isReserved?: boolean;
}

export interface SeatRules {
  readonly fewest: number;
  readonly most: number;
  readonly takesBots: boolean;
  /** For a game that cannot take every name. */
  readonly mayBeNamed?: (name: string) => boolean;
}

export type SeatsResult = Result<readonly HostedSeat[], HostError>;

export function seatNamed(seats: readonly HostedSeat[], name: string): number {
  return seats.findIndex((seat) => nameKey(seat.name) === nameKey(name));
}

/** Something can be seen of it, and it can do nothing to a terminal. */
function isValidName(name: string): boolean {
  return name.length <= LIMITS.nameLength && printable(name) === name && /[\p{L}\p{N}\p{S}]/u.test(name);
}

/** People sit in the order of their coming, ahead of the bots at the end. */
export function withNewSeat(
  seats: readonly HostedSeat[],
  seat: HostedSeat,
  { most, mayBeNamed }: SeatRules,
): SeatsResult {
  const name = tidyName(seat.name);
  if (!isValidName(name) || mayBeNamed?.(name) === false) return fail({ code: 'bad-name' });
  if (seatNamed(seats, name) >= 0) return fail({ code: 'name-taken' });
  if (seats.length >= most) return fail({ code: 'table-full' });
  const place = seat.holder === 'bot' ? seats.length : seats.findLastIndex(({ holder }) => holder !== 'bot') + 1;
  return ok(seats.toSpliced(place, 0, { ...seat, name }));
}

export function withBot(seats: readonly HostedSeat[], rules: SeatRules): SeatsResult {
  if (!rules.takesBots) return fail({ code: 'not-allowed' });
  const names = range(seats.length + 1).map((index) => `Bot ${index + 1}`);
  return withNewSeat(seats, { name: names.find((name) => seatNamed(seats, name) < 0) ?? '', holder: 'bot' }, rules);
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

export function movedUp(seats: readonly HostedSeat[], index: number): readonly HostedSeat[] {
  return index > 0 ? seats.toSpliced(index - 1, 2, ...seats.slice(index - 1, index + 1).reverse()) : seats;
}

export function whyCannotStart(seats: readonly HostedSeat[], { fewest }: SeatRules): HostError | undefined {
  if (seats.length < fewest || seats.every(({ holder }) => holder === 'bot')) return { code: 'too-few' };
  return seats.some(({ holder }) => holder === 'open') ? { code: 'seats-open' } : undefined;
}
