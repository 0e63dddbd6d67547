import { itemAt } from '../../engine/lists.js';
import type { Action } from '../play/moves.js';
import { type MatchView, type Sheet, sheetsOf } from '../play/view.js';
import type { Card } from '../rules/card.js';
import type { Pose } from '../rules/pose.js';

/** A place on a round's sheet. `index` is a turn in the scoring order, or a pile. */
export interface Slot {
  readonly round: number;
  readonly kind: 'pose' | 'card';
  readonly index: number;
}

export function isSameSlot(first: Slot, second: Slot): boolean {
  return first.round === second.round && first.kind === second.kind && first.index === second.index;
}

export function sheetAt(view: MatchView, round: number): Sheet | undefined {
  return sheetsOf(view).find((sheet) => sheet.round === round);
}

/** The poses, and then the cards if they come from a box. */
export function slotsOn({ round, poses, cards }: Sheet, { isBox }: MatchView): Slot[] {
  return [
    ...poses.map((_, index): Slot => ({ round, kind: 'pose', index })),
    ...(isBox ? cards : []).map((_, index): Slot => ({ round, kind: 'card', index })),
  ];
}

export function entryAt({ poses, cards }: Sheet, { kind, index }: Slot): Pose | Card | null {
  return (kind === 'pose' ? poses : cards)[index] ?? null;
}

/** The first that the round at hand still waits for. */
export function nextSlot(view: MatchView): Slot | undefined {
  if (view.phase !== 'pose' && view.phase !== 'card') return undefined;
  return slotsOn(view, view).find((slot) => entryAt(view, slot) === null);
}

export function poseAction({ round, order }: Sheet, turn: number, pose: Pose): Action {
  return { move: 'pose', round, player: itemAt(order, turn), pose };
}

/** Whether the table has left the slot's round behind. An entry that was only begun is then of no use. */
export function isPast({ round }: Slot, view: MatchView): boolean {
  return round !== view.round || !['pose', 'card', 'scores'].includes(view.phase);
}
