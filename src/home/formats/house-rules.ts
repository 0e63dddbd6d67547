import * as z from 'zod';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { wordKey } from '../../engine/spelling.js';
import { kindOfFile } from '../../shared/json/file.js';
import { fieldOf } from '../../shared/json/parse.js';
import { readWith } from '../../shared/json/read.js';
import { ANY_FILE_KEYS, fields, oneOrMore, valueOrIssues, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import {
  asPreset,
  changedRules,
  changesIn,
  type HouseRules,
  LITERAL,
  MAX_POINTS,
  POINTS_IDS,
  type PointsId,
  PRESET_NAMES,
  PRESETS,
  RULING_KEYS,
  RULINGS,
  type RuleChanges,
} from '../rules/house-rules.js';
import { MAX_PLAYERS } from '../rules/plan.js';
import { HOME_FILES } from './file-kinds.js';
import type { HomeError, HomeProblem } from './problems.js';

export const PRESET_WORDS = vocabulary(PRESET_NAMES, {
  literal: ['doslovná'],
  sensible: ['rozumná'],
  liveable: ['livable', 'pohodlná'],
});

/** Zeros at the end say nothing, so they are dropped: equal awards are then equal lists. */
function awardsOf(typed: readonly number[]): Result<number[], HomeProblem> {
  const rising = typed.findIndex((award, place) => place > 0 && award > itemAt(typed, place - 1));
  if (rising >= 0) return fail({ code: 'awards-rise', place: rising + 1, path: [rising] });
  return ok(typed.filter((award, place) => award > 0 || place === 0));
}

const bonus = wholeNumber(0, MAX_POINTS);
const penalty = wholeNumber(-MAX_POINTS, 0);
const awards = oneOrMore(bonus, 1, MAX_PLAYERS).transform((typed, context) => valueOrIssues(awardsOf(typed), context));

function pointsSchema(id: PointsId): z.ZodType {
  if (id === 'perimeter') return awards.optional().describe('The awards by place, none above the one before.');
  return (LITERAL.points[id] < 0 ? penalty : bonus).optional().describe(`By default ${LITERAL.points[id]}.`);
}

const RULE_KEYS = {
  ...Object.fromEntries(RULING_KEYS.map((key) => [key, word(vocabulary(RULINGS[key])).optional()])),
  points: fields(Object.fromEntries(POINTS_IDS.map((id) => [id, pointsSchema(id)])))
    .optional()
    .describe('Other values, by the id of a general line or by wish-1, wish-2 and dislike.'),
};

const ruleChanges = fields(RULE_KEYS) as z.ZodType<RuleChanges, RuleChanges>;

const preset = word(PRESET_WORDS).transform((name) => PRESETS[name]);

/** The `rules` of a plan or a table. */
export const houseRules = z.union([preset, ruleChanges.transform((own) => changedRules(own))]);

/** A file for `--rules`. */
export const rulesFile: z.ZodType<HouseRules> = fields({ ...ANY_FILE_KEYS, ...RULE_KEYS }).transform((own) =>
  changedRules(own as RuleChanges),
);

const readRuleChanges = readWith<RuleChanges, HomeError>(ruleChanges);
const readOwnFile = readWith<HouseRules, HomeError>(rulesFile);
const readRulesKey = readWith<HouseRules, HomeError>(houseRules);

/** A file of rules, or a plan or a table, which lends its own. */
export function readRulesFile(json: unknown): Result<HouseRules, HomeProblem> {
  if (kindOfFile(json, HOME_FILES) !== 'home') return typeof json === 'string' ? readRulesKey(json) : readOwnFile(json);
  return readRulesKey(fieldOf(json, 'rules') ?? {}, ['rules']);
}

/** As a file holds them: spelled out, and left out when they are the literal ones. */
export function rulesJson(rules: HouseRules): RuleChanges | undefined {
  const changes = changesIn(rules);
  return Object.keys(changes).length > 0 ? changes : undefined;
}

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
