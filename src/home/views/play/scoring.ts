import { itemAt, range } from '../../../engine/lists.js';
import { totalOf } from '../../../engine/scoring.js';
import { printable } from '../../../shared/text/grammar.js';
import { clipped, hanging, padded, paragraphs, table, widestOf, wrapped } from '../../../shared/text/layout.js';
import { menuLines, type RenderContext } from '../../../shared/text/render.js';
import { drawHouse, drawingLegend } from '../../art/house.terminal.js';
import { EDITOR_WORDS } from '../../build/words.js';
import { type LegalVerdict, ranked } from '../../referee/verdict.js';
import type { Line } from '../../rules/scoring.js';
import { PLAY_WORDS } from '../../words/play.js';
import { lineTitle } from '../../words/reasons.js';
import { askedBy, foundFor } from '../../words/scored-lines.js';
import { pointsText, sheetLines } from '../house-report.js';
import { winnerLines } from '../table-report.js';

const NAME_WIDTH = 12;
const FEWEST_ROWS = 2;

function nameOf({ plan }: LegalVerdict, width = NAME_WIDTH): string {
  return clipped(printable(plan.player), width);
}

/** What the line asks for, and then why each house has it or not. */
function reasonLines(verdicts: readonly LegalVerdict[], index: number, look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const lineOf = ({ sheet }: LegalVerdict): Line => itemAt(sheet.lines, index);
  const line = lineOf(itemAt(verdicts, 0));
  const asked = askedBy(line, itemAt(verdicts, 0).plan.rules, lang);
  const nameWidth = widestOf(verdicts.map((verdict) => nameOf(verdict)));
  return [
    ...wrapped(`${lineTitle(line, lang)} – ${asked}`, width).map((part) => paint.bold(part)),
    ...verdicts.flatMap((verdict) => {
      const { points } = lineOf(verdict);
      const why = foundFor(lineOf(verdict), lang);
      const lead = `${padded(nameOf(verdict), nameWidth)} ${padded(pointsText(points, look), 3, 'right')}  `;
      return hanging(lead, wrapped(why, width - nameWidth - 6));
    }),
  ];
}

/** The sheet down to one line, with the totals so far and that line's reasons, within the look's height. */
export function scoringLines(verdicts: readonly LegalVerdict[], index: number, look: RenderContext): string[] {
  const { lang, paint } = look;
  const titles = itemAt(verdicts, 0).sheet.lines.map((line) => lineTitle(line, lang));
  const columnWidth = Math.min(NAME_WIDTH, Math.floor((look.width - widestOf(titles)) / verdicts.length) - 2);
  // The same number of rows on every line, so that the reasons stay in one place.
  const longest = Math.max(...titles.map((_, at) => reasonLines(verdicts, at, look).length));
  const height = Math.max(FEWEST_ROWS, look.height - longest - 4);
  const rows = table(
    [
      [
        padded('', widestOf(titles)),
        ...verdicts.map((verdict) => paint.bold(padded(nameOf(verdict, Math.max(3, columnWidth)), 3))),
      ],
      ...range(index + 1)
        .slice(-height)
        .map((at) => [
          at === index ? paint.bold(itemAt(titles, at)) : itemAt(titles, at),
          ...verdicts.map(({ sheet }) => pointsText(itemAt(sheet.lines, at).points, look)),
        ]),
      ...range(height - index - 1).map(() => []),
      [PLAY_WORDS[lang].soFar, ...verdicts.map(({ sheet }) => totalOf(sheet.lines.slice(0, index + 1)))].map((cell) =>
        paint.bold(cell),
      ),
    ],
    ['left', ...verdicts.map(() => 'right' as const)],
  );
  return paragraphs(rows.toSpliced(-1, 0, paint.dim('─'.repeat(widestOf(rows)))), reasonLines(verdicts, index, look));
}

export function rankingLines(verdicts: readonly LegalVerdict[], chosen: number, look: RenderContext): string[] {
  const rows = ranked(verdicts).map((seat) => {
    const verdict = itemAt(verdicts, seat);
    return [`${verdict.place}.`, nameOf(verdict, 30), EDITOR_WORDS[look.lang].points(verdict.sheet.total)];
  });
  return paragraphs(winnerLines(verdicts, look), menuLines(table(rows), chosen, look));
}

export function scoredHouseLines({ plan, sheet }: LegalVerdict, look: RenderContext): string[] {
  return paragraphs([...drawHouse(plan, look), ...drawingLegend(plan, look)], sheetLines(sheet, look));
}
