import type { Language } from '../../../engine/language.js';
import { groupedBy, itemAt } from '../../../engine/lists.js';
import { type PlayerRecord, recordsOf } from '../../referee/records.js';
import { inCodeOrder, type LeagueRow, sortKeyOf } from '../../referee/standings.js';
import { printable } from '../../words/grammar.js';
import { LEAGUE_WORDS } from '../../words/league.js';
import { SEASON_WORDS } from '../../words/season.js';
import { clipped } from '../layout.js';
import { type League, type LeagueGame, summaryPhrases } from '../league.js';
import { escapedMarkup } from '../markup.js';
import { raceChart } from './race.js';
import { colourOf, STYLE } from './style.js';

export const MOST_GAMES_ON_PAGE = 500;
const LONGEST_NAME = 60;
/** On the podium and above a floor plan. */
const SHORT_NAME = 28;

/** Isolated, so that a name written from right to left does not reorder its neighbours. */
const nameOf = (name: string, length = LONGEST_NAME): string =>
  `<bdi>${escapedMarkup(clipped(printable(name), length))}</bdi>`;
const medalOf = (place: number): string => `<span class="medal place-${place}">${place}</span>`;
const figure = (number: number): string => String(number).replace('-', '−');

function podium(standings: readonly LeagueRow[], lang: Language): string {
  // Whoever shares a place with the fourth would be on it only by the alphabet.
  const top = standings.slice(0, 3).filter(({ place }) => place !== standings[3]?.place);
  const steps = top.map(
    ({ player, wins, place }) =>
      `<li class="place-${place}"><b>${nameOf(player, SHORT_NAME)}</b><small>${SEASON_WORDS[lang].wins(wins)}</small><span>${place}</span></li>`,
  );
  return `<ol class="podium">${steps.join('')}</ol>`;
}

function standingsTable(standings: readonly LeagueRow[], lang: Language): string {
  const { columns, decimal } = LEAGUE_WORDS[lang];
  const titles = [columns.place, columns.player, columns.games, columns.wins, columns.meanPlace, columns.points];
  const rows = standings.map(({ player, games, wins, meanPlace, points, place }, row) =>
    [
      `<tr${place === 1 ? ' class="won"' : ''} style="--own:${colourOf(row)}"><td>${medalOf(place)}</td>`,
      `<th scope="row"><a href="#player-${row + 1}"><i class="dot"></i>${nameOf(player)}</a></th>`,
      ...[games, `<b>${wins}</b>`, decimal(meanPlace), figure(points)].map((cell) => `<td>${cell}</td>`),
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
    [words.mostPoints, figure(mostPoints)],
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
  const pictures = draw?.(finishes.map(({ player }) => player)) ?? [];
  const pictureOf = (finish: number | undefined): string => pictures.find((own) => own.finish === finish)?.svg ?? '';
  const ranking = finishes
    .map((finish, seat) => ({ ...finish, seat }))
    .sort((one, other) => one.place - other.place || inCodeOrder(sortKeyOf(one.player), sortKeyOf(other.player)))
    .map(({ player, place, points, isForfeited, seat }) => {
      const result = isForfeited ? words.forfeited : words.points(points).replace('-', '−');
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

/** One HTML file that needs no other and runs no script. `title` is the game's. It names no file of the user's. */
export function seasonPage(league: League, title: string, lang: Language): string {
  const words = SEASON_WORDS[lang];
  const { season } = league;
  const { games, standings } = season;
  const facts = [...summaryPhrases(league, lang), words.players(standings.length)].join(' · ');
  const cards = recordsOf(season).map((record, row) => recordCard(record, row, lang));
  const sections = (): string => `
<h2>${words.table}</h2>
<div class="card">${standingsTable(standings, lang)}<p class="note">${words.order}</p></div>
<h2>${words.race}</h2>
<figure class="card race">${raceChart(season, lang)}<figcaption class="note">${words.raceKey}</figcaption></figure>
<h2>${words.records}</h2>
<div class="records">${cards.join('\n')}</div>
<h2>${words.games}</h2>
${gameList(games, lang)}`;
  return `<!DOCTYPE html>
<html lang="${lang}">
<head><meta charset="utf-8"/><meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>${title} · ${words.season}</title><style>${STYLE}</style></head>
<body>
<header><p>${title}</p><h1>${words.season}</h1><p>${periodOf(games, lang)}</p><p>${facts}</p>${podium(standings, lang)}</header>
<main>${games.length > 0 ? sections() : ''}</main>
<footer class="note">${words.footer}</footer>
</body>
</html>
`;
}
