import { signed } from '../../shared/text/grammar.js';
import { hanging, padded, paragraphs, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { rulesText } from '../formats/house-rules.js';
import {
  firstPoints,
  type HouseRules,
  LITERAL,
  POINTS_IDS,
  PRESET_NAMES,
  RULING_KEYS,
  RULINGS,
  type RulingKey,
  ruled,
} from '../rules/house-rules.js';
import { PRESET_SUMMARIES, pointsValue, RULING_TERMS, rulesLine } from '../rules/house-rules.words.js';
import { VARIANT_NAMES } from '../rules/names.words.js';
import { VARIANTS } from '../rules/plan.js';
import { pointsIdsOf } from '../rules/scoring.js';
import { generalRule } from '../rules/scoring.words.js';
import { RULES_PAGE, RULING_NOTES } from './words.js';

const NARROWEST_TEXT = 24;

/** Rows of a lead and a text, with the texts wrapped in one column. */
function listed(rows: readonly (readonly [lead: string, text: string])[], { width }: RenderContext): string[] {
  const leadWidth = widestOf(rows.map(([lead]) => lead)) + 2;
  const textWidth = Math.max(NARROWEST_TEXT, width - leadWidth);
  return rows.flatMap(([lead, text]) => hanging(padded(lead, leadWidth), wrapped(text, textWidth)));
}

const settingsOf = (key: RulingKey): string[] => RULINGS[key].map((value) => `${key}=${value}`);

function rulingLines(key: RulingKey, rules: HouseRules, ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const { question, rulebook } = RULING_NOTES[lang][key];
  const keyWidth = widestOf(RULING_KEYS.flatMap(settingsOf));
  const values = RULINGS[key].map((value) => {
    const setting = padded(`${key}=${value}`, keyWidth);
    const lead = value === rules[key] ? paint.green.bold(`  ● ${setting}`) : `  ○ ${setting}`;
    return [lead, ruled(RULING_TERMS[lang], key, { ...rules, [key]: value })] as const;
  });
  return [
    ...wrapped(question, width).map((line) => paint.bold(line)),
    ...listed(values, ctx),
    ...wrapped(rulebook, width - 2).map((line) => `  ${paint.dim(line)}`),
  ];
}

function pointsLines(rules: HouseRules, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const words = RULES_PAGE[lang];
  const rows = POINTS_IDS.map((id) => {
    const usual = pointsValue(LITERAL.points, id);
    const isChanged = pointsValue(rules.points, id) !== usual;
    const variants = VARIANTS.filter((variant) => pointsIdsOf(variant, rules).includes(id));
    const notes = [
      ...(variants.length < VARIANTS.length ? variants.map((only) => words.only(VARIANT_NAMES[lang][only])) : []),
      ...(isChanged ? [words.usually(usual)] : []),
    ];
    const lead = `  ${padded(signed(firstPoints(rules, id)), 2, 'right')}  ${id}`;
    const text = generalRule(id, rules, lang) + (notes.length > 0 ? ` (${notes.join('; ')})` : '');
    return [isChanged ? paint.green.bold(lead) : lead, text] as const;
  });
  return [paint.bold(words.points), ...listed(rows, ctx)];
}

/** Every ruling and point value, with what is in force marked. */
export function rulesExplained(rules: HouseRules, ctx: RenderContext): string[] {
  const { lang, paint, width } = ctx;
  const words = RULES_PAGE[lang];
  const presets = PRESET_NAMES.map((name) => [`  ${name}`, PRESET_SUMMARIES[lang][name]] as const);
  return paragraphs(
    wrapped(rulesLine(rules, lang), width),
    ...RULING_KEYS.map((key) => rulingLines(key, rules, ctx)),
    pointsLines(rules, ctx),
    [paint.bold(words.presets), ...listed(presets, ctx)],
    wrapped(words.use(rulesText(rules)), width).map((line) => paint.dim(line)),
  );
}
