import { itemAt } from '../../engine/lists.js';
import { fail, ok, type Result } from '../../engine/result.js';
import { tidyName } from '../../engine/spelling.js';
import type { Pose } from '../rules/pose.js';
import type { CodeProblem } from './faults.js';
import { parsePose } from './pose-code.js';

/** A pose to score, typed as `Ann=BU/CD` or without a name. */
export interface PoseEntry {
  readonly name: string | null;
  readonly pose: Pose;
}

/** A word that is nothing like a code: neither its first two letters nor its next two are a hand. */
const LIKE_A_NAME =
  /^\s*(?![bcsfx][udtsx]|[rko][ndvb][rko]|..[rko][ndvb]j?\s*$|..[bcsfx][udtsx](?!\p{L}{2})|..\/)\p{L}{3}[^=]*$/iu;

export function parseEntry(typed: string): Result<PoseEntry, CodeProblem> {
  const sign = typed.lastIndexOf('=');
  const pose = parsePose(typed.slice(sign + 1));
  if (pose.ok) return ok({ name: tidyName(typed.slice(0, Math.max(0, sign))) || null, pose: pose.value });
  const bad = itemAt(pose.problems, 0);
  const isName = (bad.slip.code === 'form' || bad.slip.code === 'place') && LIKE_A_NAME.test(typed);
  if (isName) return fail({ ...bad, slip: { code: 'name-as-pose' }, position: { line: 1, column: 1 } });
  return fail({ ...bad, position: { line: 1, column: bad.position.column + sign + 1 } });
}

/** Puts together again what a shell parted at the spaces around a sign: `Ann`, `=`, `BU`, `/`, `CD`. */
function rejoined(words: readonly string[]): string[] {
  const entries: string[] = [];
  for (const word of words) {
    const last = entries.at(-1);
    const goesOn = last !== undefined && (/^[=/+][^=]*$/.test(word) || (/[=/+]$/.test(last) && !word.includes('=')));
    entries.push(goesOn ? `${entries.pop()} ${word}` : word);
  }
  return entries;
}

/** The entries on one line of text. A name may hold spaces, so words run on to the next `=` unless they are a pose. */
export function entriesOnLine(line: string): string[] {
  const entries: string[] = [];
  let pending: string[] = [];
  for (const word of rejoined(line.split(/[\s,;]+/).filter((part) => part !== ''))) {
    const isNamed = word.includes('=');
    if (isNamed || word.includes('/') || parsePose(word).ok) {
      entries.push(...(isNamed ? [[...pending, word].join(' ')] : [...pending, word]));
      pending = [];
    } else pending.push(word);
  }
  return [...entries, ...pending];
}

/** An argument is one entry, whatever its name holds, unless it is plainly a list of them. */
export function entriesInArguments(typed: readonly string[]): string[] {
  return rejoined(typed).flatMap((argument) => {
    const parts = entriesOnLine(argument);
    const isList = parts.every((part) => parseEntry(part).ok && part.includes('=') === argument.includes('='));
    return isList && parts.length > 0 && (parts.length > 1 || !argument.includes('=')) ? parts : [argument];
  });
}
