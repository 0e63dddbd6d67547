import type { Language } from '../../engine/language.js';
import { groupedBy, itemAt, range, sumOf } from '../../engine/lists.js';
import { printable } from '../text/grammar.js';
import { clipped } from '../text/layout.js';
import { escapedMarkup } from '../text/markup.js';
import type { PlayedGame } from './games.js';
import type { Season } from './season.js';
import { SEASON_WORDS } from './season-page.words.js';
import { COLOURED_PLAYERS, colourOf } from './season-style.js';
import { type LeagueRow, placePointsOf, type Ranking } from './standings.js';
import { LEAGUE_WORDS } from './words.js';

// The chart on the season's page. A player's score is what the ranking goes by: wins, mean place or place points.

export function scoreOf({ wins, meanPlace, placePoints = 0 }: LeagueRow, { by }: Ranking): number {
  return { wins, 'mean-place': meanPlace, 'place-points': placePoints }[by];
}

export function scoreText(row: LeagueRow, ranking: Ranking, lang: Language): string {
  return LEAGUE_WORDS[lang][ranking.by === 'mean-place' ? 'decimal' : 'figure'](scoreOf(row, ranking));
}

/** The games of one date. A game with no date is an evening of its own. */
function eveningsOf<Game extends PlayedGame>(games: readonly Game[]): Game[][] {
  return [...groupedBy(games, (game) => game.date ?? game).values()];
}

/** A player's score at the start and after each evening. There is no mean place before the first game. */
export function scoresOverTime(
  evenings: readonly (readonly PlayedGame[])[],
  player: string,
  { by, placePoints = [], best }: Ranking,
): (number | undefined)[] {
  const earned: number[] = [];
  return [[], ...evenings].map((games) => {
    for (const { finishes } of games) {
      const place = finishes.find((own) => own.player === player)?.place;
      if (place === undefined) continue;
      const award = placePointsOf(place, finishes, placePoints);
      earned.push({ wins: Number(place === 1), 'mean-place': place, 'place-points': award }[by]);
    }
    const counted = by === 'place-points' ? earned.sort((one, other) => other - one).slice(0, best) : earned;
    const sum = sumOf(counted, (value) => value);
    if (by !== 'mean-place') return sum;
    return earned.length === 0 ? undefined : sum / earned.length;
  });
}

/** Text scales with a picture, so a phone gets a chart of its own. */
const LAYOUTS = {
  wide: { width: 900, height: 380, labels: 210, nameLength: 18, mostDates: 10 },
  narrow: { width: 340, height: 300, labels: 128, nameLength: 10, mostDates: 3 },
} as const;
const MARGIN = { left: 30, top: 16, bottom: 34 };
const LABEL_HEIGHT = 18;
const MOST_GRID_LINES = 8;
const MOST_LINES = 30;
/** Tied players' lines run side by side, this far apart. */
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

interface Race {
  readonly evenings: readonly (readonly PlayedGame[])[];
  /** Of the first rows of the standings. */
  readonly scores: readonly (readonly (number | undefined)[])[];
}

function chart(
  { ranking, standings }: Season,
  { evenings, scores }: Race,
  size: keyof typeof LAYOUTS,
  lang: Language,
): string {
  const words = SEASON_WORDS[lang];
  const { width, height, labels, nameLength, mostDates } = LAYOUTS[size];
  const [right, bottom] = [width - labels, height - MARGIN.bottom];
  const isByPlace = ranking.by === 'mean-place';
  const all = scores.flat().flatMap((score) => score ?? []);
  const least = isByPlace ? 1 : Math.floor(Math.min(...all));
  const span = Math.max(1, Math.ceil(Math.max(...all)) - least);
  const xOf = (evening: number): number => tenths(MARGIN.left + ((right - MARGIN.left) * evening) / evenings.length);
  const [yOfLeast, yOfMost] = isByPlace ? [MARGIN.top, bottom] : [bottom, MARGIN.top];
  const yOf = (score: number): number => tenths(yOfLeast + ((yOfMost - yOfLeast) * (score - least)) / span);

  const gridStep = Math.ceil(span / MOST_GRID_LINES);
  const grid = range(Math.floor(span / gridStep) + 1).map((line) => {
    const score = least + line * gridStep;
    const y = yOf(score);
    return `<path d="M${MARGIN.left} ${y}H${right}" stroke="#e9e5da"/><text x="${MARGIN.left - 6}" y="${y + 4}" text-anchor="end">${score}</text>`;
  });
  const dateStep = Math.ceil(evenings.length / mostDates);
  const dates = evenings.map((evening, index) => {
    if ((evenings.length - 1 - index) % dateStep !== 0) return '';
    const { date } = itemAt(evening, 0);
    const label = date === null ? words.game(index + 1) : words.shortDate(date);
    return `<text x="${xOf(index + 1)}" y="${height - 8}" text-anchor="middle">${label}</text>`;
  });

  const lastY = (standing: LeagueRow): number => yOf(scoreOf(standing, ranking));
  const leaders = standings.slice(0, COLOURED_PLAYERS).sort((one, other) => lastY(one) - lastY(other));
  const labelHeights = spreadOut(leaders.map(lastY), bottom + LABEL_HEIGHT / 2);
  const lines = scores.map((own, row) => {
    const standing = itemAt(standings, row);
    const labelY = labelHeights[leaders.indexOf(standing)];
    const lane = labelY === undefined ? 0 : (row - (leaders.length - 1) / 2) * LANE;
    const points = own.flatMap((score, step) =>
      score === undefined ? [] : `${xOf(step)},${tenths(yOf(score) + lane)}`,
    );
    const stroke = `fill="none" stroke="${colourOf(row)}" stroke-linejoin="round" stroke-linecap="round"`;
    if (labelY === undefined) return `<polyline points="${points.join(' ')}" ${stroke}/>`;
    const endY = tenths(lastY(standing) + lane);
    return [
      `<polyline points="${points.join(' ')}" ${stroke} stroke-width="${row === 0 ? 3.2 : 2.2}"/>`,
      `<path d="M${right} ${endY}L${right + 12} ${tenths(labelY)}" ${stroke}/>`,
      `<circle cx="${right}" cy="${endY}" r="3.2" fill="${colourOf(row)}"/>`,
      `<text x="${right + 15}" y="${tenths(labelY + 4.5)}" fill="${colourOf(row)}" font-size="13" font-weight="600">`,
      `${scoreText(standing, ranking, lang)} ${escapedMarkup(clipped(printable(standing.player), nameLength))}</text>`,
    ].join('');
  });
  return [
    `<svg class="${size}" viewBox="0 0 ${width} ${height}" role="img" aria-label="${words.raceKey[ranking.by]}">`,
    `<g fill="#66716b" font-size="12">${grid.join('')}${dates.join('')}</g>`,
    // The leader is drawn last, on top.
    ...lines.reverse(),
    '</svg>',
  ].join('\n');
}

/** Each player's score over the evenings of a season that has some. */
export function raceChart(season: Season, lang: Language): string {
  const evenings = eveningsOf(season.games);
  const scores = season.standings
    .slice(0, MOST_LINES)
    .map(({ player }) => scoresOverTime(evenings, player, season.ranking));
  return chart(season, { evenings, scores }, 'wide', lang) + chart(season, { evenings, scores }, 'narrow', lang);
}
