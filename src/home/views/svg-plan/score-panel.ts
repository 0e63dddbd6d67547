import type { Language } from '../../../engine/language.js';
import { capitalised, say } from '../../../shared/text/grammar.js';
import { isLegal, type LegalVerdict, type Verdict } from '../../referee/verdict.js';
import type { Line } from '../../rules/scoring.js';
import type { Violation } from '../../rules/violations.js';
import { rulesLine } from '../../words/house-rules.js';
import { clientName, ROLE_NAMES } from '../../words/names.js';
import { CARD_WORDS } from '../../words/pieces.js';
import { lineTitle } from '../../words/reasons.js';
import { REPORT_WORDS } from '../../words/report.js';
import { SVG_PLAN_WORDS } from '../../words/svg-plan.js';
import { VIOLATIONS } from '../../words/violations.js';
import { wishText } from '../../words/wishes.js';
import { violationMark } from './house.js';
import { Column, pointsLabel, svgText } from './lettering.js';
import { COLOURS, type Figure, path, placed, stroke } from './svg.js';

const PANEL_WIDTH = 720;
const SIZE = 27;
const INDENT = 58;
const MOST_VIOLATIONS = 30;

function heading(column: Column, text: string): void {
  if (column.height > 0) column.skip(16);
  column.write(text, { size: SIZE, isBold: true });
}

function entry(column: Column, points: number | null, text: string): void {
  const colour = !points ? COLOURS.faint : points > 0 ? COLOURS.good : COLOURS.bad;
  const figure = points === null ? '?' : pointsLabel(points);
  column.beside(
    (y) => svgText(INDENT - 14, y, figure, { size: SIZE, isBold: points !== 0, colour, anchor: 'end' }),
    SIZE,
  );
  column.write(text, { size: SIZE, colour: points ? COLOURS.ink : COLOURS.faint }, INDENT);
}

/** A penalty that was escaped is no news. */
function isWorthShowing({ id, points }: Line): boolean {
  return points !== 0 || !(id.startsWith('no-') || id === 'unused');
}

function writeSheet(column: Column, { plan, house, sheet }: LegalVerdict, lang: Language): void {
  plan.family.forEach((client, index) => {
    const lines = sheet.lines.filter(({ id }) => id.startsWith(`client-${index + 1}.`));
    const role = client.name === undefined ? '' : `, ${ROLE_NAMES[lang][client.role]}`;
    if (lines.length > 0) heading(column, capitalised(clientName(client, lang)) + role);
    for (const { points, reason } of lines) {
      if (reason.code !== 'wish') continue;
      const text = wishText(reason.finding.wish, lang);
      entry(column, points, reason.isDislike ? CARD_WORDS[lang].dislikes(text) : text);
    }
  });
  heading(column, SVG_PLAN_WORDS[lang].requirements);
  for (const line of sheet.lines.filter((general) => general.reason.code !== 'wish' && isWorthShowing(general))) {
    entry(column, line.points, lineTitle(line, lang) + (line.id === 'perimeter' ? `: ${house.perimeter}` : ''));
  }
  column.skip(14);
  column.beside((y) => path(`M0 ${y}H${PANEL_WIDTH}`, stroke(COLOURS.ink, 2)), 0);
  column.skip(8);
  const pending = sheet.lines.filter(({ points }) => points === null).length;
  const note = pending > 0 ? REPORT_WORDS[lang].pending(pending) : '';
  column.beside((y) => svgText(PANEL_WIDTH, y, note, { size: 22, colour: COLOURS.faint, anchor: 'end' }), 52);
  column.write(`${REPORT_WORDS[lang].total} ${sheet.total}`, { size: 52, isBold: true });
}

function writeViolations(column: Column, violations: readonly Violation[], lang: Language): void {
  column.write(REPORT_WORDS[lang].illegal(violations.length), { size: 30, isBold: true, colour: COLOURS.bad });
  violations.slice(0, MOST_VIOLATIONS).forEach((violation, index) => {
    const [fault = '', ...remedy] = say(VIOLATIONS[lang], violation).split('\n');
    column.skip(22);
    column.beside((y) => placed(20, y - 6, violationMark(index), 0, 0.8), SIZE);
    column.write(fault, { size: SIZE }, INDENT);
    column.write(remedy.join(' '), { size: SIZE, colour: COLOURS.faint }, INDENT);
  });
  if (violations.length > MOST_VIOLATIONS)
    heading(column, REPORT_WORDS[lang].more(violations.length - MOST_VIOLATIONS));
}

/** The points line by line, or else the violations, and the rules that they follow. */
export function scorePanel(verdict: Verdict, lang: Language): Figure {
  const column = new Column(PANEL_WIDTH);
  if (isLegal(verdict)) writeSheet(column, verdict, lang);
  else writeViolations(column, verdict.violations, lang);
  column.skip(18);
  column.write(rulesLine(verdict.plan.rules, lang), { size: 22, colour: COLOURS.faint });
  return column;
}
