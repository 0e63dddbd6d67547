import { sumOf } from '../../engine/lists.js';
import { wishLinesOf } from '../rules/wishes.js';
import type { LegalVerdict } from '../solver/verdict.js';

/** The points of the wishes that the players have yet to judge. */
export function pointsAtStake({ plan }: LegalVerdict): number[] {
  return wishLinesOf(plan.family, plan.variant, plan.rules)
    .filter(({ id, wish, points }) => wish.form === 'judged' && plan.judged[id] === undefined && points !== 0)
    .map(({ points }) => points);
}

/** Whether the places stand however those wishes are judged. */
export function arePlacesSettled(verdicts: readonly LegalVerdict[]): boolean {
  const spans = verdicts.map((verdict) => {
    const stakes = pointsAtStake(verdict);
    const { total } = verdict.sheet;
    return {
      least: total + sumOf(stakes, (points) => Math.min(0, points)),
      most: total + sumOf(stakes, (points) => Math.max(0, points)),
    };
  });
  return spans.every((one) =>
    spans.every(
      (other) =>
        one === other ||
        (one.least === one.most && other.least === other.most) ||
        one.most < other.least ||
        other.most < one.least,
    ),
  );
}
