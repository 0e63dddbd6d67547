import type { Language } from '../../engine/language.js';
import type { Path } from '../../engine/problems.js';
import type { Result } from '../../engine/result.js';
import { nearest } from '../../engine/spelling.js';
import { withValue } from '../formats/edit-json.js';
import {
  checksNothing,
  type Difference,
  differences,
  type Expectation,
  outcomeAsJson,
} from '../formats/expectation.js';
import type { Problem } from '../formats/faults.js';
import { fieldOf, isJsonObject } from '../formats/json.js';
import { type FileKind, type JsonFile, kindOfFile, partialJson } from '../formats/json-file.js';
import { say } from '../words/catalogue.js';
import { FILE_ERRORS } from '../words/file-faults.js';
import { type Diagnostic, diagnosticsOf } from './notices.js';

/** What a game made of a fixture. */
export interface FixtureRun {
  /** The full `expect` that the file would pass. For an unreadable file use `unreadableOutcome`. */
  readonly outcome: Expectation;
  /** Why the file is unreadable; empty when it is not. */
  readonly errors: readonly Diagnostic[];
  /** Why the referee says no to a file that can be read: a house's violations. */
  readonly violations?: readonly Diagnostic[];
  /** Reads the file's `expect`, refusing keys, line ids and players that do not exist. Paths start at `EXPECT`. */
  readonly readExpect: (json: unknown) => Result<Expectation, Diagnostic>;
}

/** All that `verify` needs to know about a game. */
export interface FixtureGame {
  readonly kind: FileKind;
  /** Called for files whose JSON is broken too. */
  readonly run: (file: JsonFile, lang: Language) => FixtureRun;
}

export type FixtureResult =
  | { readonly status: 'passed' }
  | { readonly status: 'skipped'; readonly why: 'no-expect' | 'other-game' }
  | { readonly status: 'unreadable'; readonly errors: readonly Diagnostic[] }
  | {
      readonly status: 'failed';
      readonly differences: readonly Difference[];
      readonly errors: readonly Diagnostic[];
      readonly objections: readonly Diagnostic[];
    }
  | { readonly status: 'updated'; readonly differences: readonly Difference[]; readonly text: string };

export const EXPECT: Path = ['expect'];

export function unreadableOutcome(errors: readonly Diagnostic[]): Expectation {
  return { status: 'unreadable', errors: errors.map((error) => error.code) };
}

function unreadable(file: JsonFile, problems: readonly Problem[], lang: Language): FixtureResult {
  return {
    status: 'unreadable',
    errors: diagnosticsOf(problems, (problem) => say(FILE_ERRORS[lang], problem), file.locate),
  };
}

/** A fixture must not drop out of a run unnoticed because its JSON is broken or its `expect` is misspelt. */
function withoutExpect(file: JsonFile, json: unknown, lang: Language): FixtureResult | undefined {
  if (!file.json.ok) return unreadable(file, file.json.problems, lang);
  const key = Object.keys(isJsonObject(json) ? json : {}).find((typed) => nearest(typed, ['expect']));
  if (key === undefined) return undefined;
  return unreadable(file, [{ code: 'unknown-key', key, known: [], meant: 'expect', path: [key], onKey: true }], lang);
}

function updatedText(text: string, expected: Expectation, outcome: Expectation, found: readonly Difference[]): string {
  if (found.every(({ actual }) => actual !== undefined)) {
    return found.reduce((edited, { path, actual }) => withValue(edited, [...EXPECT, ...path], actual), text);
  }
  // Some expected values no longer exist, as the points of a house that has become illegal.
  const remaining = outcomeAsJson(outcome, expected);
  return withValue(text, EXPECT, checksNothing(remaining) ? outcomeAsJson(outcome) : remaining);
}

/** Runs one file as a fixture. With `isUpdating`, a mismatch gives the file's new text instead. */
export function runFixture(file: JsonFile, game: FixtureGame, isUpdating: boolean, lang: Language): FixtureResult {
  const text = file.source?.text ?? '';
  const json = partialJson(file);
  const kind = kindOfFile(json);
  if (kind !== undefined && kind !== game.kind) return { status: 'skipped', why: 'other-game' };

  const typed = fieldOf(json, 'expect');
  if (typed === undefined) {
    const fault = withoutExpect(file, json, lang);
    if (fault || !isUpdating || kind === undefined) return fault ?? { status: 'skipped', why: 'no-expect' };
    const { outcome } = game.run(file, lang);
    return { status: 'updated', differences: [], text: withValue(text, EXPECT, outcomeAsJson(outcome)) };
  }

  const { outcome, errors, violations: objections = [], readExpect } = game.run(file, lang);
  const expected = readExpect(typed);
  if (!expected.ok) return { status: 'unreadable', errors: file.json.ok ? expected.problems : errors };
  if (checksNothing(expected.value)) return unreadable(file, [{ code: 'empty-expect', path: EXPECT }], lang);
  const found = differences(expected.value, outcome);
  if (found.length === 0) return { status: 'passed' };
  if (!isUpdating) {
    const isNews = expected.value.status !== outcome.status || found.some(({ path }) => path.at(-1) === 'status');
    return { status: 'failed', differences: found, errors, objections: isNews ? objections : [] };
  }
  // A slip in the file is no reason to throw its expected values away.
  const expectsErrors = expected.value.status === 'unreadable' || expected.value.errors !== undefined;
  if (errors.length > 0 && !(expectsErrors && file.json.ok)) return { status: 'unreadable', errors };
  return { status: 'updated', differences: found, text: updatedText(text, expected.value, outcome, found) };
}
