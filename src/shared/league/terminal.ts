import type { Language } from '../../engine/language.js';
import { type CsvStyle, csvHeader, csvRow } from '../text/csv.js';
import { printable } from '../text/grammar.js';
import { clipped, table } from '../text/layout.js';
import type { RenderContext } from '../text/render.js';
import type { LeagueRow } from './standings.js';
import { LEAGUE_WORDS } from './words.js';

const CSV_COLUMNS = [
  ['player', 'player'],
  ['games', 'games'],
  ['wins', 'wins'],
  ['mean-place', 'meanPlace'],
  ['points', 'points'],
  ['place', 'place'],
] as const;
const WIDEST_NAME = 32;

export function standingsLines(standings: readonly LeagueRow[], { lang, paint }: RenderContext): string[] {
  if (standings.length === 0) return [];
  const { columns, decimal } = LEAGUE_WORDS[lang];
  const titles = [columns.player, columns.games, columns.wins, columns.meanPlace, columns.points, columns.place];
  const rows = standings.map(({ player, games, wins, meanPlace, points, place }) => {
    const cells = [clipped(printable(player), WIDEST_NAME), games, wins, decimal(meanPlace), points, `${place}.`];
    return cells.map((cell) => (place === 1 ? paint.green.bold(cell) : String(cell)));
  });
  return table(
    [titles.map((title) => paint.bold(title)), ...rows],
    ['left', 'right', 'right', 'right', 'right', 'right'],
  );
}

export function standingsCsv(standings: readonly LeagueRow[], style: CsvStyle, lang: Language): string {
  const header = CSV_COLUMNS.map(([id, key]) => [id, LEAGUE_WORDS[lang].columns[key]] as const);
  const rows = standings.map((standing) => CSV_COLUMNS.map(([, key]) => standing[key]));
  return csvHeader(header, style) + rows.map((row) => csvRow(row, style)).join('');
}
