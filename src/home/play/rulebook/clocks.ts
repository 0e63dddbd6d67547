import { awaitedSeats, type Player, type State } from './state.js';

// The time for building: each builder's own limit, and the hourglass on the last of them.

export function withClockRunning(player: Player, time: number): Player {
  const { timeLeft, deadline, isFrozen } = player;
  return timeLeft === null || deadline !== null || isFrozen ? player : { ...player, deadline: time + timeLeft };
}

export function withClockStopped(player: Player, time: number): Player {
  return player.deadline === null ? player : { ...player, timeLeft: player.deadline - time, deadline: null };
}

/** The builder has to `begin` again. */
export function interrupted(player: Player, time: number): Player {
  return player.deadline === null ? player : { ...withClockStopped(player, time), status: 'called' };
}

export function withClocksStopped(state: State, time: number, left: readonly number[] = []): State {
  const players = state.players.map((running, seat) => {
    const player = interrupted(running, time);
    const most = left[seat];
    return player.timeLeft === null || most === undefined
      ? player
      : { ...player, timeLeft: Math.min(player.timeLeft, most) };
  });
  return { ...state, players };
}

/** Milliseconds of a builder's own limit; null if there is none. */
export function timeLeftAt({ deadline, timeLeft }: Player, time: number): number | null {
  return deadline === null ? timeLeft : Math.max(0, deadline - time);
}

export function nextDeadline({ hourglass, players }: State): number | undefined {
  const deadlines = [hourglass, ...players.map(({ deadline }) => deadline)].filter((time) => time !== null);
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

/** Freezes every builder whose time ends with the next deadline. */
export function withTimeUp(state: State): State {
  const time = nextDeadline(state) as number;
  const isSandOut = state.hourglass === time;
  const players = state.players.map((player) =>
    player.status !== 'idle' && (isSandOut || player.deadline === time)
      ? { ...withClockStopped(player, time), isFrozen: true }
      : player,
  );
  return { ...state, players, hourglass: isSandOut ? null : state.hourglass };
}

/** All but one are done, and that one is a person who still has time. */
export function mayTurnHourglass(state: State): boolean {
  const [last, other] = awaitedSeats(state).map((seat) => state.players[seat]);
  const isRace = state.phase === 'building' && !state.setup.isBox && !state.wasHurried;
  return isRace && other === undefined && last?.bot === null && !last.isFrozen;
}

/** The builders who may only move doors, and have not said that they are done. */
export function seatsOutOfTime(seats: readonly Pick<Player, 'status' | 'isFrozen'>[]): number[] {
  return seats.flatMap(({ status, isFrozen }, seat) => (isFrozen && status !== 'idle' ? seat : []));
}
