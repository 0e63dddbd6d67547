import { bilingual } from './catalogue.js';
import { cs, en } from './grammar.js';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const CZECH_MONTHS = 'ledna února března dubna května června července srpna září října listopadu prosince'.split(' ');

function partsOf(date: string): { readonly year: number; readonly month: number; readonly day: number } {
  return { year: Number(date.slice(0, 4)), month: Number(date.slice(5, 7)), day: Number(date.slice(8)) };
}

/** The season's page. Names are given to these as plain text, and the page escapes the whole sentence. */
export const SEASON_WORDS = bilingual({
  en: {
    season: 'The season',
    date: (date: string): string => {
      const { year, month, day } = partsOf(date);
      return `${day} ${MONTHS[month - 1]} ${year}`;
    },
    shortDate: (date: string): string => `${partsOf(date).day} ${MONTHS[partsOf(date).month - 1]?.slice(0, 3)}`,
    players: (count: number): string => en.count(count, 'player'),
    wins: (count: number): string => en.count(count, 'win'),
    table: 'Standings',
    order: 'Most wins first, then the best mean place, then most points. A shared first place is a win for each.',
    race: 'The race',
    raceKey: 'Wins so far, evening by evening',
    records: 'The players',
    winsOf: (wins: number, games: number): string => `${en.count(wins, 'win')} in ${en.count(games, 'game')}`,
    mostPoints: 'Best score',
    longestRun: 'Wins in a row',
    rival: 'Met most often',
    duel: (ahead: number, behind: number): string => `${ahead} ahead, ${behind} behind`,
    places: 'Places, game by game',
    games: 'The games',
    game: (number: number): string => `Game ${number}`,
    undated: 'With no date',
    points: (count: number): string => en.count(count, 'point'),
    forfeited: 'forfeited',
    footer: 'Scored by game-night-referee, an unofficial referee.',
  },
  cs: {
    season: 'Sezóna',
    date: (date) => {
      const { year, month, day } = partsOf(date);
      return `${day}. ${CZECH_MONTHS[month - 1]} ${year}`;
    },
    shortDate: (date) => `${partsOf(date).day}. ${partsOf(date).month}.`,
    players: (count) => cs.count(count, 'hráč', 'hráči', 'hráčů'),
    wins: (count) => cs.count(count, 'výhra', 'výhry', 'výher'),
    table: 'Žebříček',
    order: 'Rozhoduje počet výher, pak průměrné pořadí a nakonec body. Dělené první místo je výhrou pro každého.',
    race: 'Průběh sezóny',
    raceKey: 'Dosavadní výhry po každém večeru',
    records: 'Hráči',
    winsOf: (wins, games) => `${cs.count(games, 'hra', 'hry', 'her')}, ${cs.count(wins, 'výhra', 'výhry', 'výher')}`,
    mostPoints: 'Nejvíc bodů',
    longestRun: 'Výher v řadě',
    rival: 'Nejčastější soupeř',
    duel: (ahead, behind) => `${ahead}× lépe, ${behind}× hůře`,
    places: 'Pořadí v jednotlivých hrách',
    games: 'Hry',
    game: (number) => `${number}. hra`,
    undated: 'Bez data',
    points: (count) => cs.count(count, 'bod', 'body', 'bodů'),
    forfeited: 'kontumačně',
    footer: 'Spočítal game-night-referee, neoficiální rozhodčí.',
  },
});
