import { say, signed } from '../../../shared/text/grammar.js';
import { hanging, padded, wrapped } from '../../../shared/text/layout.js';
import type { RenderContext } from '../../../shared/text/render.js';
import { drawingLegend, markText } from '../../art/house.terminal.js';
import { cardEntries, clientTitle } from '../../art/pieces.terminal.js';
import { type HouseStatus, shownViolations } from '../../referee/work-in-progress.js';
import type { Client } from '../../rules/family.js';
import { firstPoints, type HouseRules } from '../../rules/house-rules.js';
import type { Plan, Variant } from '../../rules/plan.js';
import { generalLineIds, type Line } from '../../rules/scoring.js';
import type { Violation } from '../../rules/violations.js';
import { wishLinesOf } from '../../rules/wishes.js';
import { EDITOR_WORDS } from '../../words/editor.js';
import { generalRule } from '../../words/general-rules.js';
import { rulesLine } from '../../words/house-rules.js';
import { lineTitle, whyOf } from '../../words/reasons.js';
import { VIOLATIONS } from '../../words/violations.js';
import { pointsText } from '../house-report.js';
import { verdictLines } from './panel.js';

/** Some lines that scroll as one. How many there are does not depend on the window. */
type Block = (look: RenderContext) => string[];

function item(lead: string, text: string, { width }: RenderContext): string[] {
  return hanging(`${padded(lead, 3, 'right')} `, wrapped(text, width - 5));
}

const violationBlock =
  (violation: Violation, index: number): Block =>
  (look) =>
    item(look.paint.red.bold(markText(index)), say(VIOLATIONS[look.lang], violation), look);

const lineBlock =
  (line: Line): Block =>
  (look) =>
    item(pointsText(line.points, look), `${lineTitle(line, look.lang)}: ${whyOf(line.reason, look.lang)}`, look);

const clientBlock =
  (client: Client, { variant, rules }: Plan): Block =>
  (look) => [
    clientTitle(client, look),
    ...cardEntries(client, variant, look.lang, rules).flatMap(({ points, text }) => item(signed(points), text, look)),
  ];

/** The rules that hold for every family, and so give nothing away. */
export function generalRules(variant: Variant, rules: HouseRules): Block[] {
  return [
    ({ lang, paint }) => [paint.bold(EDITOR_WORDS[lang].alwaysScores)],
    ...generalLineIds(variant, rules).map(
      (id): Block =>
        (look) =>
          item(signed(firstPoints(rules, id)), generalRule(id, rules, look.lang), look),
    ),
    (look) => ['', ...wrapped(rulesLine(rules, look.lang), look.width).map((line) => look.paint.dim(line))],
  ];
}

/** The violations with their remedies, the points with their reasons or else what would score, and the legend. */
export function detailsOf(appraisal: HouseStatus, isBlind: boolean): Block[] {
  const { plan, sheet, violations } = appraisal;
  const gap: Block = () => [''];
  const clients = isBlind
    ? []
    : plan.family.filter((client) => wishLinesOf([client], plan.variant, plan.rules).length > 0);
  const wishes = clients.length === 0 ? [] : [gap, ...clients.map((client) => clientBlock(client, plan))];
  return [
    (look) => (violations.length === 0 ? verdictLines(appraisal, look).slice(0, 1) : []),
    ...shownViolations(appraisal).map(violationBlock),
    ...(sheet ? sheet.lines.map(lineBlock) : [...wishes, gap, ...generalRules(plan.variant, plan.rules)]),
    (look) => ['', ...drawingLegend(plan, look)],
  ];
}

/** From the block at `top`, or from where the last page begins. */
export function detailsLines(appraisal: HouseStatus, isBlind: boolean, top: number, look: RenderContext): string[] {
  const blocks = detailsOf(appraisal, isBlind).map((block) => block(look));
  const lines = blocks.flat();
  const first = Math.max(0, Math.min(blocks.slice(0, top).flat().length, lines.length - look.height));
  const page = lines.slice(first, first + look.height);
  return first + look.height < lines.length ? page.with(-1, look.paint.dim('  ↓')) : page;
}
