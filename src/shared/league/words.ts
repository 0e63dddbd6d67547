import type { FileError } from '../json/problems.js';
import { FILE_ERRORS } from '../json/words.js';
import { bilingual, cs, en, printable, type Sentences } from '../text/grammar.js';
import { MAX_ROSTER_LINES, type RosterError } from './roster.js';
import type { Exclusion, GameSource, SeasonWarning } from './season.js';

const MOST_FILES_NAMED = 6;

function filesOf({ files }: GameSource): string {
  return files.slice(0, MOST_FILES_NAMED).map(printable).join(', ') + (files.length > MOST_FILES_NAMED ? ', …' : '');
}

const rosterLine = ([name = '', ...others]: readonly string[]): string => printable(`${name} = ${others.join(', ')}`);

/** Why a game is left out, or what may be a mistake, and how to fix it. */
export const SEASON_MESSAGES = bilingual<Sentences<Exclusion | SeasonWarning>>({
  en: {
    'copied-game': ({ original }) => `It is a copy of ${filesOf(original)}, and a game counts once.\nRemove the copy.`,
    'seated-twice': ({ player }) =>
      `${en.quoted(player)} has two seats in it.\nCorrect one of the names, or remove an older version of a plan.`,
    'similar-games': ({ game, other }) =>
      `${filesOf(game)} and ${filesOf(other)} are much alike, and both count.\nIf they are one game, remove the older version; if not, give each its "date".`,
    'near-names': ({ names }) =>
      `${en.and(names.map(en.quoted))} are counted as different players.\nIf they are one, name a file with --roster that has the line: ${rosterLine(names)}`,
    'not-on-roster': ({ player, meant }) =>
      `${en.quoted(player)} is not on the roster, and has a separate row.${en.didYouMean(meant)}\nAdd the name to a player's line after "=", or give it a line of its own.`,
  },
  cs: {
    'copied-game': ({ original }) => `Je to kopie (${filesOf(original)}) a hra se počítá jen jednou.\nKopii odstraňte.`,
    'seated-twice': ({ player }) =>
      `${cs.quoted(player)} v ní hraje dvakrát.\nOpravte jedno ze jmen, nebo odstraňte starší verzi plánu.`,
    'similar-games': ({ game, other }) =>
      `${filesOf(game)} a ${filesOf(other)} jsou si velmi podobné a počítají se obě hry.\nJde-li o jedinou, odstraňte starší verzi; jinak dejte každé její „date“.`,
    'near-names': ({ names }) =>
      `${cs.and(names.map(cs.quoted))} se počítají jako různí hráči.\nJde-li o jednoho, zadejte volbou --roster soubor s řádkem: ${rosterLine(names)}`,
    'not-on-roster': ({ player, meant }) =>
      `${cs.quoted(player)} není na soupisce, a tak má vlastní řádek.${cs.didYouMean(meant)}\nPřipište jméno za „=“ k některému hráči, nebo mu dejte na soupisce nový řádek.`,
  },
});

export const ROSTER_ERRORS = bilingual<Sentences<RosterError | FileError>>({
  en: {
    ...FILE_ERRORS.en,
    'roster-too-long': () => `The roster is longer than the limit of ${MAX_ROSTER_LINES} lines.`,
    'roster-empty': () => 'The roster names nobody.\nWrite a player a line, as in: Žofie = Zofie, Žofka',
    'roster-no-name': () => 'This line has no name before its "=".\nWrite it as in: Žofie = Zofie, Žofka',
    'roster-shared-name': ({ spelling, owner }) =>
      `${en.quoted(spelling)} already stands for ${en.quoted(owner)}.\nKeep it on one player's line only.`,
  },
  cs: {
    ...FILE_ERRORS.cs,
    'roster-too-long': () => `Soupiska je delší než povolených ${MAX_ROSTER_LINES} řádků.`,
    'roster-empty': () => 'Na soupisce nikdo není.\nKaždého hráče napište na jeden řádek, třeba: Žofie = Zofie, Žofka',
    'roster-no-name': () => 'Na tomto řádku chybí jméno před „=“.\nPište ho takto: Žofie = Zofie, Žofka',
    'roster-shared-name': ({ spelling, owner }) =>
      `Jméno ${cs.quoted(spelling)} už patří hráči ${cs.quoted(owner)}.\nPonechte ho na řádku jediného hráče.`,
  },
});

export const LEAGUE_HELP = bilingual({
  en: {
    standings: 'a league of these games; with no file, of the automatic saves',
    roster: 'joins spellings of a name; a player a line: Žofie = Zofie, Žofka',
    from: 'only games from this day, month or year on',
    to: 'only games up to the end of this day, month or year',
    output: "write to this file: .csv, or with --standings also .html for the season's page",
  },
  cs: {
    standings: 'žebříček z těchto her; bez souborů z automaticky uložených',
    roster: 'soupiska, která spojí podoby jména; co řádek, to hráč: Žofie = Zofie, Žofka',
    from: 'jen hry od tohoto dne, měsíce nebo roku',
    to: 'jen hry do konce tohoto dne, měsíce nebo roku',
    output: 'zapíše výsledek do souboru: .csv, s volbou --standings také .html se stránkou sezóny',
  },
});

export const LEAGUE_WORDS = bilingual({
  en: {
    columns: {
      player: 'player',
      games: 'games',
      wins: 'wins',
      meanPlace: 'mean place',
      points: 'points',
      place: 'place',
    },
    decimal: (number: number): string => number.toFixed(2),
    leftOut: (game: GameSource): string => {
      const title = game.name === null ? 'The game' : `The game ${en.quoted(game.name)}`;
      return `${game.files.length === 1 ? filesOf(game) : `${title} (${filesOf(game)})`} is left out of the standings.`;
    },
    unreadable: 'It cannot be read.\nMend it, or move it out of the folder.',
    undated: 'It has no date, so it lies in no period.\nAdd one, as in "date": "2026-03-14".',
    counted: (games: number): string => (games === 0 ? 'No game counted' : `${en.count(games, 'game')} counted`),
    games: (games: number): string => en.count(games, 'game'),
    notCounted: (games: number): string => `${games} left out`,
    outside: (games: number): string => `${games} outside the period`,
    notInPeriod: (games: number): string => `Left out, as not in the period: ${games}.`,
    noSaves: (game: string): string =>
      `There are no automatic saves yet.\nPlay a game with "${game} play", or name the files or the folder to add up.`,
    needsStandings: (flag: string): string => `${flag} goes with --standings.`,
    onlyCsv: 'Without --standings, -o writes only CSV.',
    badPeriod: (flag: string, typed: string): string =>
      `${flag} takes a day, a month or a year, as in 2026-03-14, 2026-03 or 2026, not ${en.quoted(typed)}.`,
    emptyPeriod: (from: string, to: string): string => `The period ends before it begins.\nSwap ${from} and ${to}.`,
    pageOnly: (flag: string): string => `A file named .html gets the season's page, so it does not go with ${flag}.`,
    tooManyForPage: (games: number, most: number): string =>
      `A page holds at most ${most} games, and there are ${games}.\nChoose a period with --from and --to.`,
  },
  cs: {
    columns: {
      player: 'hráč',
      games: 'hry',
      wins: 'výhry',
      meanPlace: 'průměrné pořadí',
      points: 'body',
      place: 'místo',
    },
    decimal: (number) => number.toFixed(2).replace('.', ','),
    leftOut: (game) => {
      const title = game.name === null ? 'Hra' : `Hra ${cs.quoted(game.name)}`;
      return `${game.files.length === 1 ? filesOf(game) : `${title} (${filesOf(game)})`} se do žebříčku nepočítá.`;
    },
    unreadable: 'Soubor nelze přečíst.\nOpravte ho, nebo ho přesuňte ze složky pryč.',
    undated: 'Nemá datum, a tak nepatří do žádného období.\nDoplňte ho, třeba "date": "2026-03-14".',
    counted: (games) =>
      games === 0
        ? 'Nezapočítala se žádná hra'
        : `${cs.form(games, 'Započítána', 'Započítány', 'Započítáno')} ${cs.count(games, 'hra', 'hry', 'her')}`,
    games: (games) => cs.count(games, 'hra', 'hry', 'her'),
    notCounted: (games) => cs.count(games, 'vynechána', 'vynechány', 'vynecháno'),
    outside: (games) => `${games} mimo období`,
    notInPeriod: (games) => `Vynecháno, protože nepatří do období: ${games}.`,
    noSaves: (game) =>
      `Zatím tu nejsou žádné automaticky uložené hry.\nZahrajte si příkazem „${game} play“, nebo zadejte soubory či složku.`,
    needsStandings: (flag) => `Volba ${flag} patří k volbě --standings.`,
    onlyCsv: 'Bez volby --standings zapisuje -o jen CSV.',
    badPeriod: (flag, typed) =>
      `Za ${flag} patří den, měsíc nebo rok, třeba 2026-03-14, 2026-03 nebo 2026, ne ${cs.quoted(typed)}.`,
    emptyPeriod: (from, to) => `Období končí dřív, než začíná.\nProhoďte ${from} a ${to}.`,
    pageOnly: (flag) => `Do souboru .html se zapisuje stránka sezóny, takže k němu nepatří volba ${flag}.`,
    tooManyForPage: (games, most) =>
      `Na stránku se vejde nejvýše ${most} her, a tady jich je ${games}.\nVyberte období volbami --from a --to.`,
  },
});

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
