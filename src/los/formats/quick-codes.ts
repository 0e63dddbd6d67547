import { itemAt } from '../../engine/lists.js';
import { fail, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import type { Card } from '../rules/card.js';
import type { Pattern, Pose } from '../rules/pose.js';
import { CARD_WORDS, parseCard } from './card-code.js';
import type { CodeProblem } from './faults.js';
import { BUSH_WORDS, parsePose } from './pose-code.js';
import { patternOf } from './scanner.js';

// At the table every key counts, and a picture of what was understood stands beside the typing.

/** A line whose pose is X alone, or K for křoví, with the word in its place. */
export function withBushSpelt(line: string): string {
  return line.replace(/(?<=^|=)\s*[xk]\s*$/i, 'bush');
}

export function parseQuickPose(typed: string): Result<Pose, CodeProblem> {
  return parsePose(withBushSpelt(typed));
}

/** The slash between two hands and a plus may be left out: `xuxu1`, `bu/2`, `m2`. */
export function parseQuickCard(typed: string): Result<Card, CodeProblem> {
  const withSlash = typed.replace(/^(?!obr[aá])([bcsfxrko][udtsxnvb])(?=[bcsfxrko])/i, '$1/');
  const spelt = /^([mrlz]|moose|rabbit|los|zaj.c|zaj..ek)x\d/i.test(typed)
    ? typed
    : withSlash.replace(/(?<=[^\d\s:+−–×-])\d+$/, '+$&');
  const card = parseCard(spelt);
  const slashed = card.ok ? card : parseCard(withSlash);
  if (slashed.ok) return slashed;
  // A slip is pointed out in the text as it was typed. Where a slash was put in, the slip comes after it.
  const bad = itemAt(slashed.problems, 0);
  const column = Math.max(1, bad.position.column - (withSlash.length - typed.length));
  return fail({ ...bad, typed, position: { line: 1, column } });
}

/** The beginning of a word looks like a slip in a hand's code. */
export function beginsWord(typed: string): boolean {
  return [...BUSH_WORDS, ...CARD_WORDS].some((word) => wordKey(word).startsWith(wordKey(typed)));
}

function handOf(typed: string): Pattern | null {
  return patternOf(typed.padEnd(2, 'x')) ?? null;
}

/** The hands of a code that is still being typed. A first letter alone leaves the place open. */
export function handsSoFar(typed: string): { readonly left: Pattern | null; readonly right: Pattern | null } {
  const [, left, right] = /^\s*(_|[a-z]{0,2})\s*\/?\s*([a-z]{0,2})/i.exec(typed) as RegExpExecArray;
  return { left: handOf(left as string), right: handOf(right as string) };
}
