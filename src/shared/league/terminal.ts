import type { Language } from '../../engine/language.js';
import { type CsvStyle, csvHeader, csvRow } from '../text/csv.js';
import { printable } from '../text/grammar.js';
import { clipped, table } from '../text/layout.js';
import type { RenderContext } from '../text/render.js';
import type { Season } from './season.js';
import { LEAGUE_WORDS } from './words.js';

const COLUMNS = [
  ['player', 'player'],
  ['games', 'games'],
  ['wins', 'wins'],
  ['mean-place', 'meanPlace'],
  ['points', 'points'],
  ['place', 'place'],
] as const;
const PLACE_POINTS = ['place-points', 'placePoints'] as const;
const WIDEST_NAME = 32;

export function standingsLines({ standings, ranking }: Season, { lang, paint }: RenderContext): string[] {
  if (standings.length === 0) return [];
  const { columns, decimal, figure } = LEAGUE_WORDS[lang];
  const keys = (ranking.placePoints ? [...COLUMNS.slice(0, -1), PLACE_POINTS, ...COLUMNS.slice(-1)] : COLUMNS).map(
    ([, key]) => key,
  );
  const rows = standings.map((row) => {
    const cells = {
      ...row,
      player: clipped(printable(row.player), WIDEST_NAME),
      meanPlace: decimal(row.meanPlace),
      placePoints: figure(row.placePoints ?? 0),
      place: row.place === null ? '–' : `${row.place}.`,
    };
    return keys.map((key) => (row.place === 1 ? paint.green.bold(cells[key]) : String(cells[key])));
  });
  return table(
    [keys.map((key) => paint.bold(columns[key])), ...rows],
    keys.map((key) => (key === 'player' ? 'left' : 'right')),
  );
}

export function standingsCsv({ standings, ranking }: Season, style: CsvStyle, lang: Language): string {
  const columns = ranking.placePoints ? [...COLUMNS, PLACE_POINTS] : COLUMNS;
  const header = columns.map(([id, key]) => [id, LEAGUE_WORDS[lang].columns[key]] as const);
  const rows = standings.map((standing) => columns.map(([, key]) => standing[key]));
  return csvHeader(header, style) + rows.map((row) => csvRow(row, style)).join('');
}
