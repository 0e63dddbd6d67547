import type { Language } from '../../engine/language.js';
import { placeText } from '../../shared/json/diagnostics.js';
import { htmlPage } from '../../shared/text/html-page.js';
import { escapedMarkup } from '../../shared/text/markup.js';
import type { FaultDiagnostic } from '../set/faults.words.js';
import type { Cell, CheckModel, Passage, ReportModel, Section } from './model.js';
import { BALANCE_WORDS } from './words.js';

// The report as a page. Each column of a table is a chart: a dot for the figure, on a bar for its interval.

const STYLE = `
header { padding-bottom: 1.6rem }
.remarks li { padding: .3rem 0 .3rem .8rem; border-left: .3rem solid var(--line) }
.remarks li + li { margin-top: .4rem }
.remarks .marked { border-color: #c8452c }
.remarks small { display: block }
table { table-layout: fixed }
th, td { text-align: left; padding: .35rem .6rem }
th:first-child { width: 34%; padding-left: 0; overflow-wrap: anywhere }
tbody th { font-weight: 400 }
td { --own: #1f6fb2 }
td small { white-space: nowrap; font-size: .75rem }
td.marked { --own: #c8452c; background: #fdf3d4 }
.bar { position: relative; height: .7rem; margin-top: .15rem; background: linear-gradient(#eeebe2 0 0) center / 100% .3rem no-repeat }
.bar::before, .bar i, .bar u { content: ''; position: absolute; background: var(--own) }
.bar u { top: .2rem; height: .3rem; opacity: .45 }
.bar i { width: .7rem; height: .7rem; margin-left: -.35rem; border-radius: 50% }
.bar.signed::before { left: 50%; top: -.1rem; width: 1px; height: .9rem; background: var(--faint) }
@media screen and (max-width: 40rem) {
  tr { display: grid; grid-template-columns: repeat(var(--columns), 1fr); gap: 0 .5rem }
  th:first-child { grid-column: 1 / -1; width: auto; padding-bottom: 0 }
  thead tr { position: sticky; top: 0; z-index: 1; background: #fff }
  thead { display: contents }
  thead th:first-child { display: none }
  table, tbody { display: block }
  th, td { padding-inline: .2rem }
  td small { display: block }
}`;

/** The ends of a column's axis. One for points fits all the figures, and cuts only very long intervals. */
function axisOf({ columns, rows }: Section, column: number): readonly [number, number] {
  if (columns[column]?.isRate) return [0, 1];
  const reach = 1.5 * Math.max(1, ...rows.map(({ cells }) => Math.abs(cells[column]?.estimate.value ?? 0)));
  return [columns[column]?.isSigned ? -reach : 0, reach];
}

function cellMarkup(cell: Cell | undefined, [from, to]: readonly [number, number]): string {
  if (cell === undefined) return '<td>–</td>';
  const { estimate, figure, interval, isOutlier } = cell;
  const at = (value: number): number => Math.round(100 * Math.min(1, Math.max(0, (value - from) / (to - from))));
  const [low, high] = [at(estimate.low), at(estimate.high)];
  return [
    `<td${isOutlier ? ' class="marked"' : ''}><b>${figure}</b> <small>${interval}</small>`,
    `<div class="bar${from < 0 ? ' signed' : ''}"><u style="left:${low}%;width:${high - low}%"></u>`,
    `<i style="left:${at(estimate.value)}%"></i></div></td>`,
  ].join('');
}

function sectionMarkup(section: Section): string {
  const { title, key, columns, rows } = section;
  const axes = columns.map((_, column) => axisOf(section, column));
  const head = columns.map((column) => `<th scope="col">${column.title}</th>`).join('');
  const body = rows.map(
    ({ name, cells }) =>
      `<tr><th scope="row">${escapedMarkup(name)}</th>${axes.map((axis, at) => cellMarkup(cells[at], axis)).join('')}</tr>`,
  );
  return `<h2>${title}</h2><div class="card"><p class="note">${escapedMarkup(key)}</p>
<table style="--columns:${columns.length}"><thead><tr><th></th>${head}</tr></thead><tbody>
${body.join('\n')}
</tbody></table></div>`;
}

function remarks(title: string, items: readonly (readonly [markup: string, isMarked: boolean])[]): string {
  const list = items.map(([markup, isMarked]) => `<li${isMarked ? ' class="marked"' : ''}>${markup}</li>`);
  return `<h2>${escapedMarkup(title.replace(/:$/, ''))}</h2><ol class="card remarks">${list.join('\n')}</ol>`;
}

function passageMarkup({ title, sentences }: Passage): string {
  return remarks(
    title,
    sentences.map(({ text, isMarked }) => [escapedMarkup(text), isMarked]),
  );
}

function faultsMarkup(title: string, faults: readonly FaultDiagnostic[], setFile: string, isMarked: boolean): string {
  const items = faults.map(({ message, file = setFile, position }) => {
    const text = message.split('\n').map(escapedMarkup).join('<br/>');
    return [`${text}<small>${escapedMarkup(placeText(file, position))}</small>`, isMarked] as const;
  });
  return faults.length > 0 ? remarks(title, items) : '';
}

/** `title` is the game's. */
export function balancePage(check: CheckModel, report: ReportModel | undefined, title: string, lang: Language): string {
  const words = BALANCE_WORDS[lang];
  const { file, warnings, notes } = check;
  const header = [file, report?.facts, report?.rules, warnings.length === 0 && check.title]
    .flatMap((line) => (line ? `<p>${escapedMarkup(line)}</p>` : []))
    .join('');
  const main = [
    faultsMarkup(check.title, warnings, file, true),
    faultsMarkup(words.notes, notes, file, false),
    ...(report?.passages.map(passageMarkup) ?? []),
    ...(report?.sections.map(sectionMarkup) ?? []),
  ].join('\n');
  const footer = report ? `<p>${words.method}</p><p>${words.footer}</p>` : '';
  return htmlPage({ title, heading: words.heading, header, main, footer, style: STYLE }, lang);
}
