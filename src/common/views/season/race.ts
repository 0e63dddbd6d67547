import type { Language } from '../../../engine/language.js';
import { itemAt, range } from '../../../engine/lists.js';
import { eveningsOf, winsOverTime } from '../../referee/records.js';
import type { Season } from '../../referee/season.js';
import { printable } from '../../words/grammar.js';
import { SEASON_WORDS } from '../../words/season.js';
import { clipped } from '../layout.js';
import { escapedMarkup } from '../markup.js';
import { COLOURED_PLAYERS, colourOf } from './style.js';

/** Text scales with a picture, so a phone gets a chart of its own. */
const LAYOUTS = {
  wide: { width: 900, height: 380, labels: 190, nameLength: 18, mostDates: 10 },
  narrow: { width: 340, height: 300, labels: 108, nameLength: 9, mostDates: 4 },
} as const;
const MARGIN = { left: 26, top: 16, bottom: 34 };
const LABEL_HEIGHT = 18;
const MOST_GRID_LINES = 8;
const MOST_LINES = 30;
/** Level players' lines run side by side, this far apart. */
const LANE = 2.5;

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Moves labels, given from the top down, just far enough apart and no lower than `bottom`. */
function spreadOut(heights: readonly number[], bottom: number): number[] {
  let above = Number.NEGATIVE_INFINITY;
  return heights.map((height, row) => {
    above = Math.min(Math.max(height, above + LABEL_HEIGHT), bottom - (heights.length - 1 - row) * LABEL_HEIGHT);
    return above;
  });
}

function chart({ games, standings }: Season, size: keyof typeof LAYOUTS, lang: Language): string {
  const words = SEASON_WORDS[lang];
  const { width, height, labels, nameLength, mostDates } = LAYOUTS[size];
  const evenings = eveningsOf(games);
  const [right, bottom] = [width - labels, height - MARGIN.bottom];
  const mostWins = itemAt(standings, 0).wins;
  const xOf = (evening: number): number => tenths(MARGIN.left + ((right - MARGIN.left) * evening) / evenings.length);
  const yOf = (wins: number): number => tenths(bottom - ((bottom - MARGIN.top) * wins) / mostWins);

  const winStep = Math.ceil(mostWins / MOST_GRID_LINES);
  const grid = range(Math.floor(mostWins / winStep) + 1).map((line) => {
    const y = yOf(line * winStep);
    return `<path d="M${MARGIN.left} ${y}H${right}" stroke="#e9e5da"/><text x="${MARGIN.left - 6}" y="${y + 4}" text-anchor="end">${line * winStep}</text>`;
  });
  const dateStep = Math.ceil(evenings.length / mostDates);
  const dates = evenings.map((evening, index) => {
    if ((evenings.length - 1 - index) % dateStep !== 0) return '';
    const { date } = itemAt(evening, 0);
    const label = date === null ? words.game(index + 1) : words.shortDate(date);
    return `<text x="${xOf(index + 1)}" y="${height - 8}" text-anchor="middle">${label}</text>`;
  });

  const leaders = standings.slice(0, COLOURED_PLAYERS);
  const labelHeights = spreadOut(
    leaders.map(({ wins }) => yOf(wins)),
    bottom + LABEL_HEIGHT / 2,
  );
  const lines = standings.slice(0, MOST_LINES).map(({ player, wins }, row) => {
    const labelY = labelHeights[row];
    const lane = labelY === undefined ? 0 : (row - (leaders.length - 1) / 2) * LANE;
    const points = [0, ...winsOverTime(evenings, player)].map((sum, step) => `${xOf(step)},${tenths(yOf(sum) + lane)}`);
    const stroke = `fill="none" stroke="${colourOf(row)}" stroke-linejoin="round" stroke-linecap="round"`;
    if (labelY === undefined) return `<polyline points="${points.join(' ')}" ${stroke}/>`;
    const endY = tenths(yOf(wins) + lane);
    return [
      `<polyline points="${points.join(' ')}" ${stroke} stroke-width="${row === 0 ? 3.2 : 2.2}"/>`,
      `<path d="M${right} ${endY}L${right + 12} ${tenths(labelY)}" ${stroke}/>`,
      `<circle cx="${right}" cy="${endY}" r="3.2" fill="${colourOf(row)}"/>`,
      `<text x="${right + 15}" y="${tenths(labelY + 4.5)}" fill="${colourOf(row)}" font-size="13" font-weight="600">`,
      `${wins} ${escapedMarkup(clipped(printable(player), nameLength))}</text>`,
    ].join('');
  });
  return [
    `<svg class="${size}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${words.raceKey}">`,
    `<g fill="#66716b" font-size="12">${grid.join('')}${dates.join('')}</g>`,
    // The leader is drawn last, on top.
    ...lines.reverse(),
    '</svg>',
  ].join('\n');
}

/** Each player's wins over the evenings of a season that has some. */
export function raceChart(season: Season, lang: Language): string {
  return chart(season, 'wide', lang) + chart(season, 'narrow', lang);
}
