import { diagnosticLines } from '../../shared/json/terminal.js';
import { clipped, hanging, paragraphs, sideBySide, table, widestOf, wrapped } from '../../shared/text/layout.js';
import type { RenderContext } from '../../shared/text/render.js';
import type { Cell, CheckModel, Passage, ReportModel, Section } from './model.js';
import { BALANCE_WORDS } from './words.js';

const SHORTEST_NAME = 12;

export function checkLines({ file, title, warnings, notes }: CheckModel, ctx: RenderContext): string[] {
  const { lang, paint } = ctx;
  const noteLines = notes.flatMap((note) => diagnosticLines(file, note, ctx, paint.dim));
  return paragraphs(
    [paint.bold(title), ...warnings.flatMap((warning) => diagnosticLines(file, warning, ctx, paint.yellow))],
    notes.length > 0 ? [paint.bold(BALANCE_WORDS[lang].notes), ...noteLines] : [],
  );
}

function passageLines({ title, sentences }: Passage, { paint, width }: RenderContext): string[] {
  return [
    paint.bold(title),
    ...sentences.flatMap(({ text, isMarked }) =>
      hanging(isMarked ? paint.yellow('! ') : '  ', wrapped(text, width - 2)),
    ),
  ];
}

function sectionLines({ title, key, columns, rows }: Section, { paint, width }: RenderContext): string[] {
  const textsOf = (cell: Cell | undefined): string[] =>
    cell ? [cell.isOutlier ? paint.yellow(`! ${cell.figure}`) : cell.figure, paint.dim(cell.interval)] : ['–', ''];
  const figures = table(
    [columns.flatMap((column) => [paint.dim(column.title), '']), ...rows.map(({ cells }) => cells.flatMap(textsOf))],
    columns.flatMap(() => ['right', 'left'] as const),
  );
  const room = Math.max(SHORTEST_NAME, width - widestOf(figures) - 2);
  const names = [paint.bold(title), ...rows.map(({ name }) => clipped(name, room))];
  return [...sideBySide([names, figures]), ...wrapped(key, width).map((line) => paint.dim(line))];
}

/** All but the tables. */
export function summaryLines({ facts, rules, passages }: ReportModel, ctx: RenderContext): string[] {
  const terms = [facts, rules].filter(Boolean).flatMap((line) => wrapped(line, ctx.width));
  return paragraphs(terms, ...passages.map((passage) => passageLines(passage, ctx)));
}

export function reportLines(model: ReportModel, ctx: RenderContext): string[] {
  return paragraphs(
    summaryLines(model, ctx),
    ...model.sections.map((section) => sectionLines(section, ctx)),
    wrapped(BALANCE_WORDS[ctx.lang].method, ctx.width).map((line) => ctx.paint.dim(line)),
  );
}
