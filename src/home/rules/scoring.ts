import { totalOf } from '../../engine/scoring.js';
import type { House } from './house.js';
import type { HouseRules, PointsId } from './house-rules.js';
import { unusedCount, type Variant } from './plan.js';
import type { GeneralReason } from './requirements.js';
import { REQUIREMENT_IDS, type RequirementId, requirementsOf } from './requirements.js';
import { perimeterAward, perimeterPlace } from './ties.js';
import type { WishReason } from './wishes.js';
import { judgeWish, WISH_LINE_IDS, WISH_SLOTS, type WishLineId, wishLinesOf } from './wishes.js';

export type GeneralLineId = RequirementId | 'perimeter' | 'unused';
export type LineId = WishLineId | GeneralLineId | `adjust-${number}`;

/** Every line of both variants, in the order of a sheet. An organiser's rulings come after them. */
export const LINE_IDS: readonly LineId[] = [...WISH_LINE_IDS.flat(), ...REQUIREMENT_IDS, 'perimeter', 'unused'];

export type Reason = GeneralReason | WishReason | { readonly code: 'adjusted'; readonly why: string };

export interface Line {
  readonly id: LineId;
  /** Null while pending. */
  readonly points: number | null;
  readonly reason: Reason;
}

export interface Sheet {
  readonly lines: readonly Line[];
  readonly total: number;
}

/** The general lines that a variant has, in the order of a sheet. */
export function generalLineIds(variant: Variant, rules: HouseRules): GeneralLineId[] {
  const ids = requirementsOf(variant, rules).map(({ id }) => id);
  return variant === 'full' ? [...ids, 'perimeter', 'unused'] : ids;
}

/** All that has points in a variant. */
export function pointsIdsOf(variant: Variant, rules: HouseRules): PointsId[] {
  return [...WISH_SLOTS.filter((slot) => variant === 'full' || slot !== 'dislike'), ...generalLineIds(variant, rules)];
}

/** The first unused tile is free. */
export function unusedPenalty(count: number, rules: HouseRules): number {
  return count > 1 ? (count - 1) * rules.points.unused : 0;
}

function perimeterLine({ perimeter, plan: { rules } }: House, rivals: readonly House[]): Line {
  if (rivals.length === 0) return { id: 'perimeter', points: null, reason: { code: 'perimeter-alone', perimeter } };
  const others = rivals.map((rival) => rival.perimeter);
  const [place, smallest] = [perimeterPlace(perimeter, others, rules), Math.min(perimeter, ...others)];
  const points = perimeterAward(perimeter, others, rules);
  return { id: 'perimeter', points, reason: { code: 'perimeter', perimeter, place, smallest } };
}

function unusedLine({ plan }: House): Line {
  const count = unusedCount(plan);
  const reason = { code: 'unused', count, isAssumed: plan.unused === null } as const;
  return { id: 'unused', points: unusedPenalty(count, plan.rules), reason };
}

/** Without `rivals`, the other houses at the table, the lines that compare houses stay pending. */
export function scoreHouse(house: House, rivals: readonly House[] = []): Sheet {
  const { family, variant, rules, adjustments } = house.plan;
  const lines = wishLinesOf(family, variant, rules).map((line): Line => {
    const { holds, finding } = judgeWish(line, house, rivals);
    const reason = { code: 'wish', client: line.client, isDislike: line.isDislike, finding } as const;
    return { id: line.id, points: holds === null ? null : holds ? line.points : 0, reason };
  });
  for (const { id, points, judge } of requirementsOf(variant, rules)) {
    const { holds, reason } = judge(house);
    lines.push({ id, points: holds ? points : 0, reason });
  }
  if (variant === 'full') lines.push(perimeterLine(house, rivals), unusedLine(house));
  adjustments?.forEach(({ points, why }, index) => {
    lines.push({ id: `adjust-${index + 1}`, points, reason: { code: 'adjusted', why } });
  });
  return { lines, total: totalOf(lines) };
}

/** The lines that any sheet of one table has. The sheets differ only in how many rulings they end with. */
export function longestLines(sheets: readonly (readonly Line[])[]): readonly Line[] {
  return sheets.reduce((longest, lines) => (lines.length > longest.length ? lines : longest), []);
}
