import { itemAt } from '../../engine/lists.js';
import { diagnosticLines } from '../../shared/json/diagnostics.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { printable, signed } from '../../shared/text/grammar.js';
import { hanging, padded, paragraphs, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { drawHouse, drawingLegend, markText } from '../art/house.terminal.js';
import { isLegal, type Verdict } from '../referee/verdict.js';
import type { Sheet } from '../rules/scoring.js';
import { rulesLine } from '../words/house-rules.js';
import { VARIANT_NAMES } from '../words/names.js';
import { lineTitle, whyOf } from '../words/reasons.js';
import { REPORT_WORDS } from '../words/report.js';
import { type HouseResult, violationNotices } from './results.js';

const POINTS_WIDTH = 3;
const NARROWEST_REASON = 24;

/** A line's points: green for a gain, red for a loss, and ? while pending. */
export function pointsText(points: number | null, { paint }: RenderContext): string {
  if (points === null) return paint.yellow('?');
  return (points > 0 ? paint.green.bold : points < 0 ? paint.red.bold : paint.dim)(signed(points));
}

/** Every line with its points and its reason, then the total. */
export function sheetLines({ lines, total }: Sheet, look: RenderContext): string[] {
  const { lang, paint } = look;
  const titles = lines.map((line) => lineTitle(line, lang));
  const titleWidth = widestOf(titles);
  const reasonWidth = Math.max(NARROWEST_REASON, look.width - POINTS_WIDTH - titleWidth - 4);
  const lead = (points: string, title: string): string =>
    `${padded(points, POINTS_WIDTH, 'right')}  ${padded(title, titleWidth)}  `;
  const pending = lines.filter((line) => line.points === null).length;
  return [
    ...lines.flatMap(({ points, reason }, index) => {
      const why = wrapped(whyOf(reason, lang), reasonWidth).map((part) => (points === 0 ? paint.dim(part) : part));
      return hanging(lead(pointsText(points, look), itemAt(titles, index)), why);
    }),
    paint.dim('─'.repeat(POINTS_WIDTH + 2 + titleWidth)),
    (
      lead(paint.bold(total), paint.bold(REPORT_WORDS[lang].total)) +
      (pending > 0 ? paint.yellow(REPORT_WORDS[lang].pending(pending)) : '')
    ).trimEnd(),
  ];
}

function placedDoorLines({ plan, hasPlacedDoors }: Verdict, { lang, width }: RenderContext): string[] {
  if (!hasPlacedDoors || plan.doors.length === 0) return [];
  const doors = plan.doors.map((door) => door.map((room) => printable(itemAt(plan.rooms, room).id)).join('↔'));
  return wrapped(REPORT_WORDS[lang].doorsPlaced(doors.join(', ')), width);
}

function violationLines(result: HouseResult, look: RenderContext): string[] {
  const notices = violationNotices(result, look.lang, MAX_PROBLEMS_SHOWN);
  const markWidth = markText(notices.length - 1).length + 1;
  const narrower = { ...look, width: look.width - markWidth };
  return notices.flatMap((notice, index) =>
    hanging(
      padded(look.paint.red.bold(markText(index)), markWidth),
      diagnosticLines(result.file.name, notice, narrower),
    ),
  );
}

/** The drawing, then the violations or the points. */
export function houseReport(result: HouseResult, look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const { verdict } = result;
  const { plan } = verdict;
  const words = REPORT_WORDS[lang];
  const violations = isLegal(verdict) ? [] : verdict.violations;
  const [style, sentence] = isLegal(verdict)
    ? [paint.green, `✓ ${words.legal(verdict.house.perimeter)}`]
    : [paint.red, `✗ ${words.illegal(violations.length)}`];
  return paragraphs(
    [
      `${paint.bold(printable(plan.player))}${paint.dim(` · ${VARIANT_NAMES[lang][plan.variant]} · ${printable(result.file.name)}`)}`,
      ...wrapped(rulesLine(plan.rules, lang), width).map((line) => paint.dim(line)),
    ],
    [...drawHouse(plan, look, { violations }), ...drawingLegend(plan, look)],
    [...wrapped(sentence, width).map((line) => style(line)), ...placedDoorLines(verdict, look)],
    isLegal(verdict) ? sheetLines(verdict.sheet, look) : violationLines(result, look),
    violations.length > MAX_PROBLEMS_SHOWN ? [words.more(violations.length - MAX_PROBLEMS_SHOWN)] : [],
  );
}
