import type { Language } from '../../engine/language.js';
import { groupedBy, itemAt, range } from '../../engine/lists.js';
import { printable } from '../text/grammar.js';
import { htmlPage } from '../text/html-page.js';
import { clipped } from '../text/layout.js';
import { escapedMarkup } from '../text/markup.js';
import type { PlayedGame } from './games.js';
import { type League, type LeagueGame, summaryPhrases } from './model.js';
import type { Season } from './season.js';
import { COLOURED_PLAYERS, colourOf, STYLE } from './season-style.js';
import { alphabetOf, type Finish, type LeagueRow } from './standings.js';
import { LEAGUE_WORDS, rankingText, SEASON_WORDS } from './words.js';

// The season as one HTML page: the players' records, the chart of wins, and then the page itself.

/** The games of one date. A game with no date is an evening of its own. */
function eveningsOf<Game extends PlayedGame>(games: readonly Game[]): Game[][] {
  return [...groupedBy(games, (game) => game.date ?? game).values()];
}

/** A player's wins so far, after each evening. */
export function winsOverTime(evenings: readonly (readonly PlayedGame[])[], player: string): number[] {
  let wins = 0;
  return evenings.map((games) => {
    for (const { finishes } of games) wins += Number(finishes.some((own) => own.player === player && own.place === 1));
    return wins;
  });
}

interface PlayerRecord extends LeagueRow {
  /** In the order of play, each with the index of its game in the season. */
  readonly finishes: readonly (Finish & { readonly game: number })[];
  /** Undefined if all the player's results give only places. */
  readonly mostPoints: number | undefined;
  /** The most wins in a row, of the games that the player was in. */
  readonly longestRun: number;
  /** The player met most often, and how often each of the two came before the other. */
  readonly rival: { readonly player: string; readonly ahead: number; readonly behind: number } | undefined;
}

function longestRunIn(finishes: readonly Finish[]): number {
  let run = 0;
  return finishes.reduce((longest, { place }) => {
    run = place === 1 ? run + 1 : 0;
    return Math.max(longest, run);
  }, 0);
}

function rivalOf(finishes: PlayerRecord['finishes'], games: readonly PlayedGame[]): PlayerRecord['rival'] {
  const meetings = finishes.flatMap((own) =>
    itemAt(games, own.game)
      .finishes.filter(({ player }) => player !== own.player)
      .map(({ player, place }) => ({ player, lead: place - own.place })),
  );
  const [most] = [...groupedBy(meetings, ({ player }) => player)].sort(
    ([, one], [, other]) => other.length - one.length,
  );
  if (most === undefined) return undefined;
  const [player, met] = most;
  return {
    player,
    ahead: met.filter(({ lead }) => lead > 0).length,
    behind: met.filter(({ lead }) => lead < 0).length,
  };
}

/** In the order of the standings. */
export function recordsOf({ games, standings }: Season): PlayerRecord[] {
  const all = games.flatMap(({ finishes }, game) => finishes.map((finish) => ({ ...finish, game })));
  const byPlayer = groupedBy(all, ({ player }) => player);
  return standings.map((standing) => {
    const finishes = byPlayer.get(standing.player) ?? [];
    return {
      ...standing,
      finishes,
      mostPoints: finishes.flatMap(({ points }) => points ?? []).sort((one, other) => other - one)[0],
      longestRun: longestRunIn(finishes),
      rival: rivalOf(finishes, games),
    };
  });
}

/** Text scales with a picture, so a phone gets a chart of its own. */
const LAYOUTS = {
  wide: { width: 900, height: 380, labels: 190, nameLength: 18, mostDates: 10 },
  narrow: { width: 340, height: 300, labels: 108, nameLength: 9, mostDates: 4 },
} as const;
const MARGIN = { left: 26, top: 16, bottom: 34 };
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

function chart({ games, standings }: Season, size: keyof typeof LAYOUTS, lang: Language): string {
  const words = SEASON_WORDS[lang];
  const { width, height, labels, nameLength, mostDates } = LAYOUTS[size];
  const evenings = eveningsOf(games);
  const [right, bottom] = [width - labels, height - MARGIN.bottom];
  const mostWins = standings.reduce((most, { wins }) => Math.max(most, wins), 1);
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

  const leaders = standings.slice(0, COLOURED_PLAYERS).sort((one, other) => other.wins - one.wins);
  const labelHeights = spreadOut(
    leaders.map(({ wins }) => yOf(wins)),
    bottom + LABEL_HEIGHT / 2,
  );
  const lines = standings.slice(0, MOST_LINES).map(({ player, wins }, row) => {
    const labelY = labelHeights[leaders.findIndex((leader) => leader.player === player)];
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
function raceChart(season: Season, lang: Language): string {
  return chart(season, 'wide', lang) + chart(season, 'narrow', lang);
}

export const MOST_GAMES_ON_PAGE = 500;
const LONGEST_NAME = 60;
/** On the podium and above a floor plan. */
const SHORT_NAME = 28;

/** Isolated, so that a name written from right to left does not reorder its neighbours. */
const nameOf = (name: string, length = LONGEST_NAME): string =>
  `<bdi>${escapedMarkup(clipped(printable(name), length))}</bdi>`;
const medalOf = (place: number | null): string =>
  place === null ? '–' : `<span class="medal place-${place}">${place}</span>`;
const figure = (number: number): string => String(number).replace('-', '−');

function podium(standings: readonly LeagueRow[], lang: Language): string {
  // Players tied with the fourth are left off, since only the alphabet would put them on the podium.
  const top = standings.slice(0, 3).filter(({ place }) => place !== null && place !== standings[3]?.place);
  const steps = top.map(
    ({ player, wins, place }) =>
      `<li class="place-${place}"><b>${nameOf(player, SHORT_NAME)}</b><small>${SEASON_WORDS[lang].wins(wins)}</small><span>${place}</span></li>`,
  );
  return `<ol class="podium">${steps.join('')}</ol>`;
}

function standingsTable({ standings, ranking }: Season, lang: Language): string {
  const { columns, decimal } = LEAGUE_WORDS[lang];
  const titles = [columns.place, columns.player, columns.games, columns.wins, columns.meanPlace, columns.points];
  if (ranking.placePoints) titles.push(columns.placePoints);
  const rows = standings.map(({ player, games, wins, meanPlace, points, placePoints, place }, row) =>
    [
      `<tr${place === 1 ? ' class="won"' : ''} style="--own:${colourOf(row)}"><td>${medalOf(place)}</td>`,
      `<th scope="row"><a href="#player-${row + 1}"><i class="dot"></i>${nameOf(player)}</a></th>`,
      ...[games, `<b>${wins}</b>`, decimal(meanPlace), figure(points)].map((cell) => `<td>${cell}</td>`),
      placePoints === undefined ? '' : `<td>${LEAGUE_WORDS[lang].figure(placePoints)}</td>`,
      '</tr>',
    ].join(''),
  );
  const head = titles.map((title) => `<th scope="col">${title}</th>`).join('');
  return `<table><thead><tr>${head}</tr></thead><tbody>\n${rows.join('\n')}\n</tbody></table>`;
}

function recordCard(record: PlayerRecord, row: number, lang: Language): string {
  const words = SEASON_WORDS[lang];
  const { player, wins, games, mostPoints, longestRun, rival, finishes } = record;
  const facts = [
    ...(mostPoints === undefined ? [] : [[words.mostPoints, figure(mostPoints)]]),
    ...(longestRun > 1 ? [[words.longestRun, longestRun]] : []),
    ...(rival ? [[words.rival, `${nameOf(rival.player)}<small>${words.duel(rival.ahead, rival.behind)}</small>`]] : []),
  ];
  const places = finishes.map(({ place, game }) => `<a href="#game-${game + 1}">${medalOf(place)}</a>`);
  return [
    `<article class="card" id="player-${row + 1}" style="--own:${colourOf(row)}">`,
    `<h3>${nameOf(player)}</h3><p>${words.winsOf(wins, games)}</p>`,
    `<dl>${facts.map(([term, value]) => `<dt>${term}</dt><dd>${value}</dd>`).join('')}</dl>`,
    `<small>${words.places}</small><div class="form">${places.join('')}</div></article>`,
  ].join('');
}

function gameCard({ name, finishes, houseRules, draw }: LeagueGame, index: number, lang: Language): string {
  const words = SEASON_WORDS[lang];
  const pictures = draw?.(finishes) ?? [];
  const pictureOf = (finish: number | undefined): string => pictures.find((own) => own.finish === finish)?.svg ?? '';
  const byName = alphabetOf(lang);
  const ranking = finishes
    .map((finish, seat) => ({ ...finish, seat }))
    .sort((one, other) => one.place - other.place || byName(one.player, other.player))
    .map(({ player, place, points, isForfeited, seat }) => {
      const result = isForfeited ? words.forfeited : points === null ? '' : words.points(points).replace('-', '−');
      const who = place === 1 ? `<b>${nameOf(player, SHORT_NAME)}</b>` : nameOf(player, SHORT_NAME);
      return `<li><p>${medalOf(place)}${who}<small>${result}</small></p>${pictureOf(seat)}</li>`;
    })
    .join('\n');
  const title = name === null ? words.game(index + 1) : `${nameOf(name)}<small>${words.game(index + 1)}</small>`;
  const shared = pictureOf(undefined);
  const body = shared ? `<div class="shared"><ol>${ranking}</ol>${shared}</div>` : `<ol class="own">${ranking}</ol>`;
  return `<article class="card game" id="game-${index + 1}"><h4>${title}${houseRules ? `<small>${houseRules}</small>` : ''}</h4>${body}</article>`;
}

function gameList(games: readonly LeagueGame[], lang: Language): string {
  const words = SEASON_WORDS[lang];
  const hasDates = games.some(({ date }) => date !== null);
  return [...groupedBy([...games.entries()], ([, game]) => game.date)]
    .flatMap(([date, evening]) => [
      hasDates ? `<h3 class="evening">${date === null ? words.undated : words.date(date)}</h3>` : '',
      ...evening.map(([index, game]) => gameCard(game, index, lang)),
    ])
    .join('\n');
}

function periodOf(games: readonly LeagueGame[], lang: Language): string {
  const dates = games.flatMap(({ date }) => date ?? []);
  const ends = dates.length === 0 ? [] : [itemAt(dates, 0), itemAt(dates, dates.length - 1)];
  return [...new Set(ends)].map(SEASON_WORDS[lang].date).join(' – ');
}

/** `title` is the game's. The page names no file of the user's. */
export function seasonPage(league: League, title: string, lang: Language): string {
  const words = SEASON_WORDS[lang];
  const { season } = league;
  const { games, standings } = season;
  const facts = [...summaryPhrases(league, lang), words.players(standings.length)].join(' · ');
  const cards = recordsOf(season).map((record, row) => recordCard(record, row, lang));
  const sections = (): string => `
<h2>${words.table}</h2>
<div class="card">${standingsTable(season, lang)}<p class="note">${rankingText(season.ranking, lang)}</p></div>
<h2>${words.race}</h2>
<figure class="card race">${raceChart(season, lang)}<figcaption class="note">${words.raceKey}</figcaption></figure>
<h2>${words.records}</h2>
<div class="records">${cards.join('\n')}</div>
<h2>${words.games}</h2>
${gameList(games, lang)}`;
  const header = `<p>${periodOf(games, lang)}</p><p>${facts}</p>${podium(standings, lang)}`;
  const heading = league.clubName === undefined ? words.season : escapedMarkup(printable(league.clubName));
  const main = games.length > 0 ? sections() : '';
  return htmlPage({ title, heading, header, main, footer: words.footer, style: STYLE }, lang);
}
