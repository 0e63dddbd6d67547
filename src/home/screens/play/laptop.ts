import { itemAt } from '../../../engine/lists.js';
import type { HostControls } from '../../../shared/lobby/terminal.js';
import type { DoorSearch } from '../../build/doors.js';
import type { HomeGame } from '../../referee/play/rulebook.js';
import { seatsInTurn } from '../../referee/play/seat.js';
import { isBuilding, isDrafting } from '../../referee/play/state.js';
import type { View } from '../../referee/play/view.js';
import type { Reviews } from '../../referee/reviews.js';

/** All that the screens are given. The laptop gives its seats their turn one after another. */
export interface HotSeat {
  readonly game: HomeGame;
  readonly reviews: Reviews;
  readonly appraiser: DoorSearch;
  /** By seat, the seen tiles that undos have put back. */
  readonly takenBack: () => readonly number[];
  /** Only in a game with phones. */
  readonly host?: HostControls | undefined;
}

/** The people whom the game waits for and who play at this laptop, in turn. */
export function awaitedHere({ host }: HotSeat, view: View): number[] {
  const held = host?.lobby().seats;
  return seatsInTurn(view).filter((seat) => !view.seats[seat]?.bot && (!held || held[seat]?.holder === 'terminal'));
}

/** Those of them who need the laptop to themselves. */
export function queueOf(laptop: HotSeat, view: View): number[] {
  return isDrafting(view) || isBuilding(view) ? awaitedHere(laptop, view) : [];
}

/** Whether a player's screen holds something that another person may not see. */
export function isPrivate(view: View): boolean {
  const isOpen = view.isBox || (view.isOpenDraft && isDrafting(view));
  return !isOpen && view.seats.filter(({ bot }) => bot === null).length > 1;
}

/** Whether the builder has a time limit, and their clock is yet to be started. */
export function mustBegin({ seats }: View, seat: number): boolean {
  const { timeLeft, status } = itemAt(seats, seat);
  return timeLeft !== null && status === 'called';
}
