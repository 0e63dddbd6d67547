import type { Language } from '../../engine/language.js';
import { capitalised, printable, say } from '../../shared/text/grammar.js';
import { escapedMarkup } from '../../shared/text/markup.js';
import { houseFigure, violationMark } from '../art/house.js';
import { legendOf } from '../art/pieces.js';
import { northArrow } from '../art/plot.js';
import { box, COLOURS, element, type Figure, FONT, path, placed, stroke } from '../art/svg.js';
import { Column, pointsLabel, shortened, svgText } from '../art/svg-text.js';
import { CARD_WORDS, plotTitle, SVG_PLAN_WORDS } from '../art/words.js';
import { REPORT_WORDS } from '../check/words.js';
import { rulesLine } from '../rules/house-rules.words.js';
import type { Violation } from '../rules/legality.js';
import { VIOLATIONS } from '../rules/legality.words.js';
import { clientName, ROLE_NAMES, VARIANT_NAMES } from '../rules/names.words.js';
import type { Line } from '../rules/scoring.js';
import { lineTitle, whyOf } from '../rules/scoring.words.js';
import { wishText } from '../rules/wishes.words.js';
import { isLegal, type LegalVerdict, type Verdict } from '../solver/verdict.js';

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

/** A penalty that does not apply is left out. */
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
    const detail =
      line.reason.code === 'adjusted' ? whyOf(line.reason, lang) : line.id === 'perimeter' && house.perimeter;
    entry(column, line.points, lineTitle(line, lang) + (detail ? `: ${detail}` : ''));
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
function scorePanel(verdict: Verdict, lang: Language): Figure {
  const column = new Column(PANEL_WIDTH);
  if (isLegal(verdict)) writeSheet(column, verdict, lang);
  else writeViolations(column, verdict.violations, lang);
  column.skip(18);
  column.write(rulesLine(verdict.plan.rules, lang), { size: 22, colour: COLOURS.faint });
  return column;
}

const MARGIN = 60;
const TITLE_HEIGHT = 130;
const PIXELS_PER_UNIT = 0.55;

function titleOf({ plan, place }: Verdict, width: number, lang: Language): string {
  const facts = [
    place !== null && SVG_PLAN_WORDS[lang].place(place),
    plotTitle(plan.plot, lang),
    VARIANT_NAMES[lang][plan.variant],
  ];
  const [large, small] = [
    { size: 56, isBold: true },
    { size: 26, colour: COLOURS.faint },
  ];
  const room = width - 120;
  return [
    svgText(0, 48, shortened(printable(plan.player), room, large), large),
    svgText(0, 92, shortened(facts.filter(Boolean).join('  ·  '), room, small), small),
    placed(width - 50, 56, northArrow(lang), 0, 0.9),
  ].join('');
}

/** One house: its title, drawing and legend, with the score to their right. */
function sheetOf(verdict: Verdict, lang: Language): Figure {
  const house = houseFigure(verdict.plan, isLegal(verdict) ? [] : verdict.violations, lang);
  const [legend, panel] = [legendOf(lang), scorePanel(verdict, lang)];
  const left = Math.max(house.width, legend.width);
  const legendTop = TITLE_HEIGHT + house.height + 20;
  const markup = [
    titleOf(verdict, left, lang),
    placed((left - house.width) / 2, TITLE_HEIGHT, house.markup),
    placed(0, legendTop, legend.markup),
    placed(left + MARGIN, 0, panel.markup),
  ].join('');
  return { markup, width: left + MARGIN + panel.width, height: Math.max(legendTop + legend.height, panel.height) };
}

/** An SVG file with the houses one under another. */
export function floorPlanSvg(verdicts: readonly Verdict[], lang: Language): string {
  const sheets = verdicts.map((verdict) => sheetOf(verdict, lang));
  const width = Math.ceil(Math.max(...sheets.map((sheet) => sheet.width))) + 2 * MARGIN;
  let height = 0;
  const framed = sheets.map((sheet) => {
    const top = height;
    height += Math.ceil(sheet.height) + 2 * MARGIN;
    const border = box(20, top + 20, width - 40, height - top - 40, { fill: 'none', ...stroke(COLOURS.ink, 2.5) });
    return border + placed(MARGIN, top + MARGIN, sheet.markup);
  });
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width: Math.round(width * PIXELS_PER_UNIT),
    height: Math.round(height * PIXELS_PER_UNIT),
    style: FONT,
    lang,
    role: 'img',
  };
  const title = element(
    'title',
    {},
    escapedMarkup(SVG_PLAN_WORDS[lang].title(verdicts.map(({ plan }) => plan.player))),
  );
  return `${element('svg', attributes, title, box(0, 0, width, height, { fill: COLOURS.paper }), '\n', ...framed)}\n`;
}
