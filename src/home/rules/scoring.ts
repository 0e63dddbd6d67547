import { placeAmong } from '../../engine/places.js';
import { totalOf } from '../../engine/sheet.js';
import type { House } from './house.js';
import { unusedCount } from './plan.js';
import type { Reason } from './reasons.js';
import { REQUIREMENTS, type Requirement, type RequirementId } from './requirements.js';
import { judgeWish, WISH_LINE_IDS, type WishLineId, wishLinesOf } from './wishes.js';

export type GeneralLineId = RequirementId | 'perimeter' | 'unused';
export type LineId = WishLineId | GeneralLineId;

/** Every line of both variants, in the order of a sheet. */
export const LINE_IDS: readonly LineId[] = [
  ...WISH_LINE_IDS.flat(),
  ...REQUIREMENTS.map((requirement) => requirement.id),
  'perimeter',
  'unused',
];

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

/** The points for the smallest and the second smallest perimeter. */
export const PERIMETER_AWARDS = [3, 1];

function perimeterPlace(perimeter: number, rivals: readonly number[]): number {
  return placeAmong(perimeter, rivals, (first, second) => first - second);
}

export function perimeterAward(perimeter: number, rivals: readonly number[]): number {
  return PERIMETER_AWARDS[perimeterPlace(perimeter, rivals) - 1] ?? 0;
}

/** The first unused tile is free. */
export function unusedPenalty(count: number): number {
  return count > 1 ? 1 - count : 0;
}

function perimeterLine({ perimeter }: House, rivals: readonly House[]): Line {
  if (rivals.length === 0) return { id: 'perimeter', points: null, reason: { code: 'perimeter-alone', perimeter } };
  const others = rivals.map((rival) => rival.perimeter);
  const [place, smallest] = [perimeterPlace(perimeter, others), Math.min(perimeter, ...others)];
  const points = perimeterAward(perimeter, others);
  return { id: 'perimeter', points, reason: { code: 'perimeter', perimeter, place, smallest } };
}

function unusedLine({ plan }: House): Line {
  const count = unusedCount(plan);
  const reason = { code: 'unused', count, isAssumed: plan.unused === null } as const;
  return { id: 'unused', points: unusedPenalty(count), reason };
}

/** Without `rivals`, the other houses at the table, the lines that compare houses stay pending. */
export function scoreHouse(house: House, rivals: readonly House[] = []): Sheet {
  const { family, variant } = house.plan;
  const lines = wishLinesOf(family, variant).map((line): Line => {
    const { holds, finding } = judgeWish(line, house, rivals);
    const reason = { code: 'wish', client: line.client, isDislike: line.points < 0, finding } as const;
    return { id: line.id, points: holds === null ? null : holds ? line.points : 0, reason };
  });
  for (const { id, points, judge } of REQUIREMENTS) {
    const worth = (points as Requirement['points'])[variant];
    if (worth === undefined) continue;
    const { holds, reason } = judge(house);
    lines.push({ id, points: holds ? worth : 0, reason });
  }
  if (variant === 'full') lines.push(perimeterLine(house, rivals), unusedLine(house));
  return { lines, total: totalOf(lines) };
}
