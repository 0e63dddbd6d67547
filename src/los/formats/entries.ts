import { itemAt } from '../../engine/lists.js';
import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { nameKey, nearest, tidyName, wordKey } from '../../engine/spelling.js';
import type { Card } from '../rules/card.js';
import type { Pattern, Pose } from '../rules/pose.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/table.js';
import { BUSH_WORDS, CARD_WORDS, parseCard, parsePose, patternOf } from './codes.js';
import type { CodeProblem, LosProblem } from './problems.js';

/** The index of a player, whatever the letter case of the name. */
export function findPlayer(players: readonly string[], name: string): Result<number, LosProblem> {
  const player = players.map(nameKey).indexOf(nameKey(name));
  return player >= 0
    ? ok(player)
    : fail({ code: 'unknown-player', name, known: players, meant: nearest(name, players) });
}

export function repeatedPlayers(names: readonly string[]): LosProblem[] {
  const seen = new Set<string>();
  return names.flatMap((name, index): LosProblem[] => {
    const isRepeated = seen.has(nameKey(name));
    seen.add(nameKey(name));
    return isRepeated ? [{ code: 'repeated-player', name, path: ['players', index] }] : [];
  });
}

export function checkPlayers(players: readonly string[]): Result<readonly string[], LosProblem> {
  const found = players.length;
  if (found < MIN_PLAYERS || found > MAX_PLAYERS) return fail({ code: 'player-count', found, path: ['players'] });
  return okUnless(repeatedPlayers(players), players);
}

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
  const isLikeName = (bad.error.code === 'form' || bad.error.code === 'place') && LIKE_A_NAME.test(typed);
  if (isLikeName) return fail({ ...bad, error: { code: 'name-as-pose' }, position: { line: 1, column: 1 } });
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

/** A word with a capital is a name even if it begins like a hand, as Stan does. */
function isName(word: string): boolean {
  const entry = parseEntry(word);
  if (entry.ok) return false;
  const { code } = itemAt(entry.problems, 0).error;
  return code === 'name-as-pose' || ((code === 'form' || code === 'place') && /^\p{Lu}\p{Ll}*[.:]?$/u.test(word));
}

/** Reads `Ann bucd` as `Ann=bucd`, but only if every pose then has a name: `Ann Bob bucd stfs` means something else. */
function withNamesJoined(words: readonly string[]): string[] {
  const entries: string[] = [];
  let name: string[] = [];
  for (const word of words) {
    if (isName(word)) name.push(word);
    else if (word.includes('=') === name.length > 0) return [...words];
    else {
      entries.push(name.length > 0 ? `${name.join(' ').replace(/:$/, '')}=${word}` : word);
      name = [];
    }
  }
  return [...entries, ...name];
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
  return withNamesJoined([...entries, ...pending]);
}

/** An argument is one entry, whatever its name holds, unless it is plainly a list of them. */
export function entriesInArguments(typed: readonly string[]): string[] {
  const entries = rejoined(typed).flatMap((argument) => {
    const parts = entriesOnLine(argument);
    const isList = parts.every((part) => parseEntry(part).ok && (part.includes('=') || !argument.includes('=')));
    return isList && parts.length > 0 && (parts.length > 1 || !argument.includes('=')) ? parts : [argument];
  });
  return withNamesJoined(entries);
}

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
  // A word such as "obrácení" begins like two hands.
  const isWord = /^\p{L}{4}/u.test(typed) && beginsWord(typed.slice(0, 4));
  const withSlash = isWord ? typed : typed.replace(/^([bcsfxrko][udtsxnvb])(?=[bcsfxrko])/i, '$1/');
  const spelt = /^([mrlz]|moose|rabbit|los|zaj.c|zaj..ek)x\d/i.test(typed)
    ? typed
    : withSlash.replace(/(?<=[^\d\s:+−–×-])\d+$/, '+$&');
  const card = parseCard(spelt);
  const slashed = card.ok ? card : parseCard(withSlash);
  if (slashed.ok) return slashed;
  // The column is that of the text as typed. An error always comes after the slash that was put in.
  const bad = itemAt(slashed.problems, 0);
  const column = Math.max(1, bad.position.column - (withSlash.length - typed.length));
  return fail({ ...bad, typed, position: { line: 1, column } });
}

/** The beginning of a word would otherwise be taken for a mistyped hand. */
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
