import type { Language } from '../../engine/language.js';
import { groupedBy, itemAt } from '../../engine/lists.js';
import { printable, signed } from '../text/grammar.js';
import { htmlPage } from '../text/html-page.js';
import { clipped } from '../text/layout.js';
import { escapedMarkup } from '../text/markup.js';
import { SharedParts } from '../text/svg-parts.js';
import type { GameFinish, PlayedGame } from './games.js';
import { houseRulesPhrases, type League, type LeagueGame, type SeasonPicture, summaryPhrases } from './model.js';
import type { Season } from './season.js';
import { raceChart, scoreOf, scoreText } from './season-chart.js';
import { SEASON_WORDS } from './season-page.words.js';
import { colourOf, STYLE } from './season-style.js';
import { alphabetOf, type Finish, type LeagueRow, placePointsOf } from './standings.js';
import { LEAGUE_WORDS, rankingText } from './words.js';

// The season as one HTML page: the players' records, and then the page itself.

/** With the index of its game in the season, and its own in that game. */
type OwnFinish = GameFinish & { readonly game: number; readonly index: number };

interface PlayerRecord extends LeagueRow {
  /** In the order of play. */
  readonly finishes: readonly OwnFinish[];
  /** Those that have points, the best first. */
  readonly byPoints: readonly (OwnFinish & { readonly points: number })[];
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
  const all = games.flatMap(({ finishes }, game) => finishes.map((finish, index) => ({ ...finish, game, index })));
  const byPlayer = groupedBy(all, ({ player }) => player);
  return standings.map((standing) => {
    const finishes = byPlayer.get(standing.player) ?? [];
    return {
      ...standing,
      finishes,
      byPoints: finishes
        .flatMap(({ points, ...own }) => (points === null || own.isForfeited ? [] : { ...own, points }))
        .sort((one, other) => other.points - one.points || one.place - other.place),
      longestRun: longestRunIn(finishes),
      rival: rivalOf(finishes, games),
    };
  });
}

export const MOST_GAMES_ON_PAGE = 500;
const LONGEST_NAME = 60;
/** On the podium and above a picture. */
const SHORT_NAME = 28;
/** Only a name with a word that would not fit a column may break inside it. */
const LONG_WORD = /[^\s-]{17}/u;

/** What all parts of the page draw on. */
interface Page {
  readonly season: Season<LeagueGame>;
  /** Of each game. */
  readonly pictures: readonly (readonly SeasonPicture[])[];
  /** Each player's row in the standings. */
  readonly rows: ReadonlyMap<string, number>;
  readonly byName: (one: string, other: string) => number;
  readonly lang: Language;
}

/** Isolated, so that a name written from right to left does not reorder its neighbours. */
function nameOf(name: string, length = LONGEST_NAME): string {
  const shown = clipped(printable(name), length);
  return `<bdi${LONG_WORD.test(shown) ? ' class="long"' : ''}>${escapedMarkup(shown)}</bdi>`;
}

const medalOf = (place: number | null): string =>
  place === null ? '–' : `<span class="medal place-${place}">${place}</span>`;
const withMinus = (figure: number | string): string => String(figure).replace('-', '−');
const finishId = (game: number, index: number): string => `game-${game + 1}-${index + 1}`;

function playerLink(player: string, { rows }: Page, length = LONGEST_NAME): string {
  return `<a href="#player-${Number(rows.get(player)) + 1}">${nameOf(player, length)}</a>`;
}

/** Of one finish, or with none of the whole game. */
function pictureOf({ pictures }: Page, game: number, finish?: number): SeasonPicture | undefined {
  return itemAt(pictures, game).find(({ own }) => own?.finish === finish);
}

function podium(page: Page): string {
  const { season, lang } = page;
  const { standings, ranking } = season;
  // Players tied with the fourth are left off, since only the alphabet would put them on the podium.
  const top = standings.slice(0, 3).filter(({ place }) => place !== null && place !== standings[3]?.place);
  const steps = top.map((row) => {
    const score = SEASON_WORDS[lang].score[ranking.by](scoreOf(row, ranking), scoreText(row, ranking, lang));
    return `<li class="place-${row.place}"><b>${playerLink(row.player, page, SHORT_NAME)}</b><small>${score}</small><span>${row.place}</span></li>`;
  });
  return `<ol class="podium">${steps.join('')}</ol>`;
}

function standingsTable(page: Page): string {
  const { standings, ranking } = page.season;
  const { columns, decimal, figure } = LEAGUE_WORDS[page.lang];
  const figures: readonly (readonly [key: string, title: string, cell: (row: LeagueRow) => number | string])[] = [
    ['games', columns.games, ({ games }) => games],
    ['wins', columns.wins, ({ wins }) => wins],
    ['mean-place', columns.meanPlace, ({ meanPlace }) => decimal(meanPlace)],
    ['points', columns.points, ({ points }) => points],
    ['place-points', columns.placePoints, ({ placePoints = 0 }) => figure(placePoints)],
  ];
  // The column that decides comes first, where a narrow screen is sure to show it.
  const shown = figures
    .filter(([key]) => key !== 'place-points' || ranking.placePoints)
    .sort(([one], [other]) => Number(other === ranking.by) - Number(one === ranking.by));
  const rows = standings.map((standing, row) =>
    [
      `<tr${standing.place === 1 ? ' class="won"' : ''} style="--own:${colourOf(row)}"><td>${medalOf(standing.place)}</td>`,
      `<th scope="row"><i class="dot"></i>${playerLink(standing.player, page)}</th>`,
      ...shown.map(([, , cell]) => `<td>${withMinus(cell(standing))}</td>`),
      '</tr>',
    ].join(''),
  );
  const titles = [columns.place, columns.player, ...shown.map(([, title]) => title)];
  const head = titles.map((title) => `<th scope="col">${title}</th>`).join('');
  return `<div class="table"><table><thead><tr>${head}</tr></thead><tbody>\n${rows.join('\n')}\n</tbody></table></div>`;
}

function dayOf(game: number, { season, lang }: Page): string {
  const { date } = itemAt(season.games, game);
  return date === null ? SEASON_WORDS[lang].game(game + 1) : SEASON_WORDS[lang].shortDate(date);
}

/** The picture of the player's best game, among those that have one of their own. */
function bestPicture({ byPoints }: PlayerRecord, page: Page): string {
  for (const { game, index, points } of byPoints) {
    const picture = pictureOf(page, game, index);
    if (picture?.own === undefined) continue;
    const link = `<a href="#${finishId(game, index)}">${withMinus(SEASON_WORDS[page.lang].points(points))}, ${dayOf(game, page)}</a>`;
    return `<figure><figcaption><small>${picture.own.titleAsBest}</small>${link}</figcaption>${picture.svg}</figure>`;
  }
  return '';
}

function recordCard(record: PlayerRecord, row: number, page: Page): string {
  const words = SEASON_WORDS[page.lang];
  const { player, wins, games, byPoints, longestRun, rival, finishes } = record;
  const [best] = byPoints;
  const facts = [
    ...(best ? [[words.mostPoints, `<a href="#game-${best.game + 1}">${withMinus(best.points)}</a>`]] : []),
    ...(longestRun > 1 ? [[words.longestRun, longestRun]] : []),
    ...(rival
      ? [[words.rival, `${playerLink(rival.player, page)}<small>${words.duel(rival.ahead, rival.behind)}</small>`]]
      : []),
  ];
  const places = finishes.map(
    ({ place, game }) => `<a href="#game-${game + 1}">${medalOf(place)}${dayOf(game, page)}</a>`,
  );
  return [
    `<article class="card" id="player-${row + 1}" style="--own:${colourOf(row)}">`,
    `<h3>${nameOf(player)}</h3><p>${words.winsOf(wins, games)}</p>`,
    `<dl>${facts.map(([term, value]) => `<dt>${term}</dt><dd>${value}</dd>`).join('')}</dl>`,
    `${bestPicture(record, page)}<small>${words.places}</small><div class="form">${places.join('')}</div></article>`,
  ].join('');
}

/** A player's place, name and points in one game, and the rulings that those points include. */
function finishLines(finish: GameFinish, finishes: readonly Finish[], page: Page): string {
  const { player, place, points, isForfeited, adjustments = [] } = finish;
  const { season, lang } = page;
  const words = SEASON_WORDS[lang];
  const award = season.ranking.placePoints && placePointsOf(place, finishes, season.ranking.placePoints);
  const results = [
    ...(isForfeited ? [words.forfeited] : points === null ? [] : [withMinus(words.points(points))]),
    ...(award ? [words.award(withMinus(LEAGUE_WORDS[lang].figure(Math.round(award * 100) / 100)))] : []),
  ];
  const name = playerLink(player, page, SHORT_NAME);
  const rulings = adjustments.map(
    ({ points: ruled, why }) =>
      `<p class="ruling">${words.ruling} <b>${withMinus(signed(ruled))}</b>: <bdi>${escapedMarkup(why)}</bdi></p>`,
  );
  return `<div class="finish"><span>${medalOf(place)}${place === 1 ? `<b>${name}</b>` : name}</span><small>${results.join(' · ')}</small></div>${rulings.join('')}`;
}

function gameCard({ name, date, line, finishes, houseRules }: LeagueGame, game: number, page: Page): string {
  const words = SEASON_WORDS[page.lang];
  const items = [...finishes.entries()]
    .sort(([, one], [, other]) => one.place - other.place || page.byName(one.player, other.player))
    .map(([index, finish]) => {
      const picture = pictureOf(page, game, index)?.svg ?? '';
      return `<li id="${finishId(game, index)}"><div>${finishLines(finish, finishes, page)}</div>${picture}</li>`;
    });
  const isFromSheet = line !== undefined;
  const facts = [
    date === null ? words.undated : `<time datetime="${date}">${words.date(date)}</time>`,
    // A spreadsheet numbers the games of each evening, which would clash with the season's numbers.
    ...(name === null || (isFromSheet && /^\d+\.?$/.test(name)) ? [] : [nameOf(name)]),
    ...(houseRules ? [escapedMarkup(houseRules)] : []),
    ...(isFromSheet ? [words.resultOnly] : []),
  ];
  const whole = pictureOf(page, game)?.svg ?? '';
  const layout = whole ? 'whole' : itemAt(page.pictures, game).length > 0 ? `own of-${finishes.length}` : 'plain';
  return [
    `<article class="card game ${layout}" id="game-${game + 1}">`,
    `<h3>${words.game(game + 1)} <small>${facts.join(' · ')}</small></h3><ol>${items.join('\n')}</ol>${whole}</article>`,
  ].join('');
}

function periodOf(games: readonly LeagueGame[], lang: Language): string {
  const dates = games.flatMap(({ date }) => date ?? []);
  const ends = dates.length === 0 ? [] : [itemAt(dates, 0), itemAt(dates, dates.length - 1)];
  return [...new Set(ends)].map(SEASON_WORDS[lang].date).join(' – ');
}

function sections(league: League, page: Page): string {
  const { season, lang } = page;
  const words = SEASON_WORDS[lang];
  const notes = [rankingText(season.ranking, lang), ...houseRulesPhrases(league, lang)].join(' ');
  const records = recordsOf(season).map((record, row) => recordCard(record, row, page));
  return `
<h2>${words.table}</h2>
<div class="card">${standingsTable(page)}<p class="note">${escapedMarkup(notes)}</p></div>
<h2>${words.race}</h2>
<figure class="card race">${raceChart(season, lang)}<figcaption class="note">${words.raceKey[season.ranking.by]}</figcaption></figure>
<h2>${words.records}</h2>
<div class="records">${records.join('\n')}</div>
<h2>${words.games}</h2>
<div class="games">${season.games.map((game, index) => gameCard(game, index, page)).join('\n')}</div>`;
}

/** `title` is the game's. The page names no file of the user's. */
export function seasonPage(league: League, title: string, lang: Language): string {
  const words = SEASON_WORDS[lang];
  const { season } = league;
  const { games, standings } = season;
  const parts = new SharedParts();
  const page: Page = {
    season,
    pictures: games.map(({ draw, finishes }) => draw?.(finishes, parts) ?? []),
    rows: new Map(standings.map(({ player }, row) => [player, row])),
    byName: alphabetOf(lang),
    lang,
  };
  const facts = [...summaryPhrases(league, lang), words.players(standings.length)].join(' · ');
  const header = `<p>${periodOf(games, lang)}</p><p>${facts}</p>${podium(page)}`;
  const heading = league.clubName === undefined ? words.season : escapedMarkup(league.clubName);
  const main = games.length > 0 ? parts.definitions() + sections(league, page) : '';
  return htmlPage({ title, heading, header, main, footer: words.footer, style: STYLE }, lang);
}
