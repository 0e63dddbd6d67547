import { itemAt } from '../../engine/lists.js';
import { nameKey } from '../../engine/spelling.js';
import { digitOf, movedCursor, type ScreenEvent } from '../../shared/text/screen.js';
import type { MatchView } from '../play/view.js';
import type { Lineup } from '../rules/table.js';

/** The key that stands for a player in a round: their place among those present, from 1. */
export function numberOf({ present }: Pick<Lineup, 'present'>, player: number): number {
  return present.indexOf(player) + 1;
}

/** Those who can be bet on, in the order of their numbers. */
export function candidatesOf({ present, narrator }: MatchView): number[] {
  return present.filter((player) => player !== narrator);
}

/** A place in a list of players, by an arrow, a number or the first letter of a name; the next such after `cursor`. */
export function pickedAmong(
  listed: readonly number[],
  cursor: number,
  { players, present }: { readonly players: readonly string[]; readonly present: readonly number[] },
  event: ScreenEvent<unknown>,
): number | undefined {
  if (event.type !== 'text') return movedCursor(cursor, listed.length, event);
  const named = listed.flatMap((player, index) =>
    nameKey(itemAt(players, player)).startsWith(event.text.toLowerCase()) ? [index] : [],
  );
  const numbered = listed.findIndex((player) => numberOf({ present }, player) === digitOf(event.text));
  return named.find((index) => index > cursor) ?? named[0] ?? (numbered < 0 ? undefined : numbered);
}
