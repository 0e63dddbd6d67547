import { ok } from '../../engine/result.js';
import { fieldOf, isJsonObject } from '../../shared/json/parse.js';
import { fields, oneOrMore } from '../../shared/json/schema.js';
import { type ClubSection, periodEnd } from '../../shared/league/club.js';
import { inCodeOrder } from '../../shared/league/standings.js';
import { say } from '../../shared/text/grammar.js';
import { houseRules } from '../formats/house-rules.js';
import { HOME_ERRORS } from '../formats/words.js';
import { changesIn, type HouseRules } from '../rules/house-rules.js';
import type { FileSource } from '../tables/files.js';
import type { TableFiles } from '../tables/grouping.js';

const adoptedRules = fields({
  from: periodEnd('first').optional().describe('The day, month or year from which the club plays by them.'),
  rules: houseRules.describe('A preset, or the rulings and points that differ.'),
});

export const CLUB_SECTION: ClubSection = {
  keys: {
    rules: oneOrMore(adoptedRules, 0, 1000)
      .optional()
      .describe('House rules by date, for the dated games that have no rules of their own.'),
  },
  explain: (problem, lang) => say(HOME_ERRORS[lang], problem),
};

interface Section {
  readonly rules?: readonly { readonly from?: string; readonly rules: HouseRules }[];
}

/** A source that reads a table's files as if those with no `rules` had the club's rules of that day. */
export function withClubRules(source: FileSource, { rules = [] }: Section, { date }: TableFiles): FileSource {
  const begun = rules.filter(({ from = '' }) => date && from <= date);
  const latest = begun.sort((one, other) => inCodeOrder(one.from ?? '', other.from ?? '')).at(-1);
  if (latest === undefined) return source;
  return {
    ...source,
    open: (file) => {
      const json = file.json.ok && file.json.value;
      if (!isJsonObject(json) || fieldOf(json, 'rules') !== undefined) return source.open(file);
      return source.open({ ...file, json: ok({ ...json, rules: changesIn(latest.rules) }) });
    },
  };
}
