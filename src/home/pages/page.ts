import { itemAt } from '../../engine/lists.js';
import type { PageProps } from '../../platform/browser/page.js';
import type { Request } from '../../shared/lobby/protocol.js';
import type { Action, Move, Refusal } from '../referee/play/moves.js';
import { seatsInTurn } from '../referee/play/seat.js';
import type { OwnView, View } from '../referee/play/view.js';
import type { Review } from '../referee/review.js';
import type { Cue } from '../referee/scoring-cue.js';

export interface HomePages {
  readonly view: View;
  readonly move: Move;
  readonly refusal: Refusal;
  readonly extras: {
    /** By seat; null until it is worked out. */
    readonly reviews: readonly (Review | null)[];
    /** By seat, how many seen tiles an undo has put back. */
    readonly takenBack: readonly number[];
    /** From the end of the game on. */
    readonly cue?: Cue;
  };
}

/** What every scene is given, on a phone and at the table. A refusal is shown without the scene's help. */
export interface Page extends Omit<PageProps<HomePages>, 'send'> {
  readonly send: (request: Request<Move>) => void;
  /** Plays as this page's seat, or else as the table. */
  readonly play: (...actions: readonly Action[]) => void;
  /** Undefined while there is nothing to undo or redo. */
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  /** A request is unanswered, so a second tap would only repeat it. */
  readonly isBusy: boolean;
}

export interface SeatPage extends Page {
  readonly own: OwnView;
}

export function nameAt({ seats }: View, seat: number): string {
  return itemAt(seats, seat).name;
}

export function awaitedNames(view: View): string[] {
  return seatsInTurn(view).map((seat) => nameAt(view, seat));
}

export function isAwaited({ view, own }: SeatPage): boolean {
  return itemAt(view.seats, own.seat).status !== 'idle';
}
