import type { Language } from '../../engine/language.js';
import { printable } from '../../shared/text/grammar.js';
import { widthOf } from '../../shared/text/layout.js';
import type { LosProblem } from '../formats/faults.js';
import { explain } from '../words/faults.js';

const CONTEXT = 30;

/** What is wrong with a typed text, after a line that points at the offending letter. */
export function explainWithCaret(typed: string, problem: LosProblem, lang: Language): string {
  if (problem.position === undefined) return explain(problem, lang);
  const at = problem.position.column - 1;
  const before = (at > CONTEXT ? '…' : '') + printable(typed.slice(Math.max(0, at - CONTEXT), at));
  const after = printable(typed.slice(at, at + CONTEXT)) + (typed.length > at + CONTEXT ? '…' : '');
  return `  ${before}${after}\n  ${' '.repeat(widthOf(before))}^\n${explain(problem, lang)}`;
}
