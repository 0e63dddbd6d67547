import type { Language } from '../../engine/language.js';
import { say } from '../../shared/text/grammar.js';
import type { HouseRules } from '../rules/house-rules.js';
import type { GeneralLineId, Line } from '../rules/scoring.js';
import { FINDINGS } from './findings.js';
import { generalRule } from './general-rules.js';
import { whyOf } from './reasons.js';
import { wishText } from './wishes.js';

// A line as it is read out at the table: what it asks for once, and then what each house has.

export function askedBy({ id, reason }: Line, rules: HouseRules, lang: Language): string {
  return reason.code === 'wish' ? wishText(reason.finding.wish, lang) : generalRule(id as GeneralLineId, rules, lang);
}

/** Why a house has a line or not, without repeating what the line asks for. */
export function foundFor({ reason }: Line, lang: Language): string {
  return reason.code === 'wish' ? say(FINDINGS[lang], reason.finding) : whyOf(reason, lang);
}
