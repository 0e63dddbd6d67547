import type { Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { printable } from '../../shared/text/grammar.js';
import { clipped, paragraphs, table, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import { isContender, type LegalVerdict, mustRearrange, type Verdict } from '../referee/verdict.js';
import { lineTitle } from '../words/reasons.js';
import { REPORT_WORDS } from '../words/report.js';
import { houseReport, pointsText } from './house-report.js';
import type { HouseResult } from './results.js';

const NARROWEST_GRID_COLUMN = 4;

/** Plans may list the same clients in different orders; their lines are brought into the first plan's. */
function linesAlike(verdict: LegalVerdict, first: LegalVerdict): LegalVerdict['sheet']['lines'] {
  const unmatched = [...verdict.sheet.lines];
  const slotOf = ({ id, reason }: (typeof unmatched)[number]): string =>
    reason.code === 'wish' ? reason.client.role + id.slice(id.indexOf('.')) : id;
  return first.sheet.lines.flatMap((line) =>
    unmatched.splice(
      unmatched.findIndex((own) => slotOf(own) === slotOf(line)),
      1,
    ),
  );
}

/** A row for each line and a column for each house, down to the totals and places. */
export function scoreGrid(verdicts: readonly LegalVerdict[], look: RenderContext): string[] {
  const { lang, paint } = look;
  const words = REPORT_WORDS[lang];
  const first = itemAt(verdicts, 0);
  const titles = first.sheet.lines.map((line) => lineTitle(line, lang));
  const columnWidth = Math.max(
    NARROWEST_GRID_COLUMN,
    Math.floor((look.width - widestOf(titles)) / verdicts.length) - 2,
  );
  const columns = verdicts.map((verdict) => linesAlike(verdict, first));
  const rows = table(
    [
      ['', ...verdicts.map(({ plan }) => paint.bold(clipped(printable(plan.player), columnWidth)))],
      ...titles.map((title, index) => [
        title,
        ...columns.map((lines) => pointsText(itemAt(lines, index).points, look)),
      ]),
      [paint.dim(words.perimeterLength), ...verdicts.map(({ house }) => paint.dim(`(${house.perimeter})`))],
      [paint.bold(words.total), ...verdicts.map(({ sheet }) => paint.bold(sheet.total))],
      [paint.bold(words.place), ...verdicts.map(({ place }) => paint.bold(`${place}.`))],
    ],
    ['left', ...verdicts.map(() => 'right' as const)],
  );
  return rows.toSpliced(-2, 0, paint.dim('─'.repeat(widestOf(rows))));
}

export function winnerLines(verdicts: readonly LegalVerdict[], { lang, paint, width }: RenderContext): string[] {
  const words = REPORT_WORDS[lang];
  const winners = verdicts.filter(({ place }) => place === 1);
  const call = words.winners(
    winners.map(({ plan }) => printable(plan.player)),
    itemAt(winners, 0).sheet.total,
  );
  const isPending =
    verdicts.length > 1 && verdicts.some(({ sheet }) => sheet.lines.some((line) => line.points === null));
  return [
    ...wrapped(call, width).map((line) => paint.green.bold(line)),
    ...(isPending ? wrapped(words.provisional, width).map((line) => paint.yellow(line)) : []),
  ];
}

/** Why a table has no places. */
export function noPlacesText(verdicts: readonly Verdict[], lang: Language): string {
  const builders = verdicts.filter(mustRearrange).map(({ plan }) => printable(plan.player));
  return builders.length > 0 ? REPORT_WORDS[lang].tableIllegal(builders) : REPORT_WORDS[lang].allForfeited;
}

/** Each house with its reasons, then all of them side by side and the winner. */
export function tableReport(houses: readonly HouseResult[], look: RenderContext): string[] {
  const { lang, paint, width } = look;
  const words = REPORT_WORDS[lang];
  const verdicts = houses.map(({ verdict }) => verdict);
  const reports = houses.map((house) => houseReport(house, look));
  if (itemAt(verdicts, 0).place === null) {
    const call = wrapped(noPlacesText(verdicts, lang), width).map((line) => paint.red.bold(line));
    return paragraphs(...reports, [
      ...call,
      ...(verdicts.some(mustRearrange) ? wrapped(words.howToForfeit, width) : []),
    ]);
  }
  const contenders = verdicts.filter(isContender);
  const forfeited = verdicts.filter(({ plan }) => plan.isForfeited).map(({ plan }) => printable(plan.player));
  return paragraphs(...reports, scoreGrid(contenders, look), [
    ...(forfeited.length > 0 ? wrapped(words.comeLast(forfeited), width) : []),
    ...winnerLines(contenders, look),
  ]);
}
