import { execFileSync } from 'node:child_process';
import { estimateText, figureText, RATE } from '../../src/shared/text/figures.js';

const POINTS = { isRate: false };
const LEAD = { isRate: false, isSigned: true };

function measure(variant) {
  const args = ['bin/home.js', 'balance', '--variant', variant, '--json'];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}

const ranked = (rows, name) =>
  rows.filter((row) => row[name]).sort((one, other) => one[name].value - other[name].value);

const span = (part, name) => (report) =>
  [0, -1].map((end) => figureText(ranked(report[part], name).at(end)[name].value, LEAD, 'en')).join(' to ');

const extreme = (part, name, end) => (report) => {
  const row = ranked(report[part], name).at(end);
  return row ? `${estimateText(row[name], RATE, 'en')}, ${row.piece} ${row.slot}` : '';
};

const ROWS = {
  Games: ({ games }) => games,
  'Warnings and findings': ({ warnings, findings }) => warnings.length + findings.length,
  'Mean total of a house': ({ houses }) => estimateText(houses.total, POINTS, 'en'),
  'Lead on the worst and the best plot': span('plots', 'lead'),
  'Lead in the worst and the best seat': span('seats', 'lead'),
  'Hardest wish: met': extreme('wishes', 'met', 0),
  'Easiest wish: met by accident': extreme('wishes', 'byAccident', -1),
  'Hardest dislike: avoided': extreme('dislikes', 'avoided', 0),
  'Easiest dislike: avoided by accident': extreme('dislikes', 'byAccident', -1),
};

export default async function balance() {
  const reports = [measure('full'), measure('first')];
  return [
    '| | full | first |',
    '|---|---|---|',
    ...Object.entries(ROWS).map(([title, cell]) => `| ${title} | ${reports.map(cell).join(' | ')} |`),
    '',
    'From `home balance --json` for each variant, with 95% intervals in brackets. Every figure repeats exactly.',
  ].join('\n');
}
