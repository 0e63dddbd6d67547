import { bilingual, cs, en } from '../text/grammar.js';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const CZECH_MONTHS = 'ledna února března dubna května června července srpna září října listopadu prosince'.split(' ');

function partsOf(date: string): { readonly year: number; readonly month: number; readonly day: number } {
  return { year: Number(date.slice(0, 4)), month: Number(date.slice(5, 7)), day: Number(date.slice(8)) };
}

export const SEASON_WORDS = bilingual({
  en: {
    season: 'The season',
    date: (date: string): string => {
      const { year, month, day } = partsOf(date);
      return `${day} ${MONTHS[month - 1]} ${year}`;
    },
    shortDate: (date: string): string => `${partsOf(date).day} ${MONTHS[partsOf(date).month - 1]?.slice(0, 3)}`,
    players: (count: number): string => en.count(count, 'player'),
    /** What the ranking goes by, given as a number and as it is written. */
    score: {
      wins: (count: number, _: string): string => en.count(count, 'win'),
      'mean-place': (_: number, written: string): string => `mean place ${written}`,
      'place-points': (count: number, written: string): string =>
        `${written} place ${count === 1 ? 'point' : 'points'}`,
    },
    table: 'Standings',
    race: 'The race',
    raceKey: {
      wins: 'Wins so far, evening by evening',
      'mean-place': 'Mean place so far, evening by evening',
      'place-points': 'Place points so far, evening by evening',
    },
    records: 'The players',
    winsOf: (wins: number, games: number): string => `${en.count(wins, 'win')} in ${en.count(games, 'game')}`,
    mostPoints: 'Best score',
    longestRun: 'Wins in a row',
    rival: 'Met most often',
    duel: (ahead: number, behind: number): string => `${ahead} ahead, ${behind} behind`,
    places: 'Places, game by game',
    games: 'The games',
    game: (number: number): string => `Game ${number}`,
    undated: 'no date',
    resultOnly: 'result only',
    award: (written: string): string => `${written} for the place`,
    ruling: "Organiser's ruling",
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
    score: {
      wins: (count) => cs.count(count, 'výhra', 'výhry', 'výher'),
      'mean-place': (_, written) => `průměrné pořadí ${written}`,
      'place-points': (count, written) =>
        `${written} ${Number.isInteger(count) ? cs.form(count, 'bod', 'body', 'bodů') : 'bodu'} za pořadí`,
    },
    table: 'Žebříček',
    race: 'Průběh sezóny',
    raceKey: {
      wins: 'Dosavadní výhry po každém večeru',
      'mean-place': 'Dosavadní průměrné pořadí po každém večeru',
      'place-points': 'Dosavadní body za pořadí po každém večeru',
    },
    records: 'Hráči',
    winsOf: (wins, games) => `${cs.count(games, 'hra', 'hry', 'her')}, ${cs.count(wins, 'výhra', 'výhry', 'výher')}`,
    mostPoints: 'Nejvíc bodů',
    longestRun: 'Výher v řadě',
    rival: 'Nejčastější soupeř',
    duel: (ahead, behind) => `${ahead}× lépe, ${behind}× hůře`,
    places: 'Pořadí v jednotlivých hrách',
    games: 'Hry',
    game: (number) => `${number}. hra`,
    undated: 'bez data',
    resultOnly: 'jen výsledek',
    award: (written) => `${written} za pořadí`,
    ruling: 'Rozhodnutí pořadatele',
    points: (count) => cs.count(count, 'bod', 'body', 'bodů'),
    forfeited: 'kontumačně',
    footer: 'Spočítal game-night-referee, neoficiální rozhodčí.',
  },
});
