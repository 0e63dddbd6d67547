import { itemAt } from '../../engine/lists.js';
import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import {
  asPreset,
  changedRules,
  changesIn,
  type HouseRules,
  LITERAL,
  POINTS_IDS,
  PRESETS,
  RULING_KEYS,
  type RuleChanges,
} from '../rules/house-rules.js';
import type { HomeProblem } from './faults.js';
import { PRESET_WORDS, readRuleChanges } from './rules-format.js';

// House rules on one line, as `--rules` takes them: "sensible,mostTie=all,points.perimeter=5/3/1".

/** A problem, and the part of the line that has it. */
export type RulesTextProblem = HomeProblem & { readonly source: string };

/** A comma before a number goes on with a list of awards. */
const BETWEEN_PARTS = /[,;](?!\s*\d)/;

/** `garage=3` is an easy slip for `points.garage=3`. */
function rulingOf(key: string, value: string): Result<RuleChanges, HomeProblem> {
  const changes = readRuleChanges({ [key]: value });
  const id = POINTS_IDS.find((known) => wordKey(known) === wordKey(key));
  if (changes.ok || id === undefined || !/\d/.test(value)) return changes;
  return fail({ code: 'unknown-key', key, known: RULING_KEYS, meant: `points.${id}` });
}

function changesOf(part: string): Result<RuleChanges, HomeProblem> {
  const [, key, value] = /^([^=]*)=(.*)$/s.exec(part) ?? [];
  if (key === undefined || value === undefined) {
    const preset = PRESET_WORDS.read(part);
    return preset.ok
      ? ok(changesIn(PRESETS[preset.value]))
      : fail({ code: 'unknown-rules', typed: part, meant: itemAt(preset.problems, 0).meant });
  }
  const id = /^points\s*\.(.*)$/is.exec(key)?.[1]?.trim();
  if (id === undefined) return rulingOf(key.trim(), value.trim());
  const isList = wordKey(id) === 'perimeter';
  return readRuleChanges({ points: { [id]: isList ? (value.match(/[^\s,;/[\]]+/g) ?? []) : value.trim() } });
}

/** Later parts change what earlier ones set. */
export function parseRules(typed: string): Result<HouseRules, RulesTextProblem> {
  const parts = typed.split(BETWEEN_PARTS).map((part) => part.trim());
  const problems: RulesTextProblem[] = [];
  let rules = LITERAL;
  for (const part of parts.filter((text, index) => text !== '' || index === 0)) {
    const changes = changesOf(part);
    if (changes.ok) rules = changedRules(changes.value, rules);
    else problems.push(...changes.problems.map((problem) => ({ ...problem, source: part })));
  }
  return okUnless(problems, rules);
}

/** The line that `parseRules` reads back as these rules. */
export function rulesText(rules: HouseRules): string {
  const { preset, changes } = asPreset(rules);
  const { points = {}, ...rulings } = changes;
  return [
    preset,
    ...Object.entries(rulings).map(([key, value]) => `${key}=${value}`),
    ...Object.entries(points).map(([id, value]) => `points.${id}=${[value].flat().join('/')}`),
  ].join(',');
}
