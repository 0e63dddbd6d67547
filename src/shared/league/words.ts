import type { Language } from '../../engine/language.js';
import type { FileError } from '../json/problems.js';
import { FILE_ERRORS } from '../json/words.js';
import { bilingual, cs, en, printable, type Sentences } from '../text/grammar.js';
import type { GameSource } from './games.js';
import { MAX_ROWS_IN_GAME, type ResultsError } from './results.js';
import { MAX_ROSTER_LINES, type RosterError } from './roster.js';
import type { Exclusion, SeasonWarning } from './season.js';
import type { Ranking } from './standings.js';

const MOST_FILES_NAMED = 6;

function filesOf({ files, line }: GameSource): string {
  if (line !== undefined) return `${printable(files.join())}:${line}`;
  return files.slice(0, MOST_FILES_NAMED).map(printable).join(', ') + (files.length > MOST_FILES_NAMED ? ', …' : '');
}

const isWholeFile = ({ files, line }: GameSource): boolean => files.length === 1 && line === undefined;

const rosterLine = ([name = '', ...others]: readonly string[]): string => printable(`${name} = ${others.join(', ')}`);

/** Why a game is left out, or what may be a mistake, and how to fix it. */
export const SEASON_MESSAGES = bilingual<Sentences<Exclusion | SeasonWarning>>({
  en: {
    'copied-game': ({ game, original, isPart }) =>
      game.line === undefined
        ? `It is ${isPart ? 'a part' : 'a copy'} of ${filesOf(original)}, and a game counts once.\nRemove the copy. If they are two games, give each an "id" of its own.`
        : `The same game is in ${filesOf(original)}, and a game counts once.\nRemove these rows.`,
    'conflicting-copies': ({ game, other }) =>
      `${filesOf(other)} holds the same game with other places.\nRemove the wrong one. If they are two games, give each ${game.line === undefined ? 'an "id"' : 'a "game"'} of its own.`,
    'too-few-people': () => 'Fewer than two people played it, and bots are not ranked here.',
    'seated-twice': ({ player }) =>
      `${en.quoted(player)} has two seats in it.\nCorrect one of the names, or remove an older version of a plan.`,
    'similar-games': ({ game, other }) =>
      `${filesOf(game)} and ${filesOf(other)} are much alike, and both count.\nIf they are one game, remove the older version; if not, give each an "id" of its own.`,
    'near-names': ({ names }) =>
      `${en.and(names.map(en.quoted))} are counted as different players.\nIf they are one, name a file with --roster that has the line: ${rosterLine(names)}`,
    'not-on-roster': ({ player, meant }) =>
      `${en.quoted(player)} is not on the roster, and has a separate row.${en.didYouMean(meant)}\nAdd the name to a player's line after "=", or give it a line of its own.`,
  },
  cs: {
    'copied-game': ({ game, original, isPart }) =>
      game.line === undefined
        ? `Je to ${isPart ? 'neúplná kopie' : 'kopie'} (${filesOf(original)}) a hra se počítá jen jednou.\nKopii odstraňte. Jde-li o dvě hry, dejte každé vlastní „id“.`
        : `Tatáž hra je zapsána i jinde (${filesOf(original)}) a počítá se jen jednou.\nTyto řádky odstraňte.`,
    'conflicting-copies': ({ game, other }) =>
      `Tatáž hra je zapsána i jinde (${filesOf(other)}), ale s jiným pořadím.\nChybnou verzi odstraňte. Jde-li o dvě hry, dejte každé vlastní ${game.line === undefined ? '„id“' : 'název ve sloupci „hra“'}.`,
    'too-few-people': () => 'Nehráli ji aspoň dva lidé a boti se do tohoto žebříčku nepočítají.',
    'seated-twice': ({ player }) =>
      `${cs.quoted(player)} v ní hraje dvakrát.\nOpravte jedno ze jmen, nebo odstraňte starší verzi plánu.`,
    'similar-games': ({ game, other }) =>
      `${filesOf(game)} a ${filesOf(other)} jsou si velmi podobné a počítají se obě hry.\nJde-li o jedinou, odstraňte starší verzi; jinak dejte každé vlastní „id“.`,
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

const CZECH_TITLES = { date: 'datum', game: 'hra', player: 'hráč', points: 'body', place: 'pořadí' };

export const RESULTS_ERRORS = bilingual<Sentences<ResultsError>>({
  en: {
    ...FILE_ERRORS.en,
    'not-text': () => 'This is not a text file.\nSave the spreadsheet as CSV.',
    'results-header': ({ missing }) =>
      `There is no column ${en.or(missing.map(en.quoted))}.\nResults need a row of titles: date, player, and points or place.`,
    'results-column-twice': ({ title }) => `The column ${en.quoted(title)} is there twice.\nRename one of the two.`,
    'results-open-quote': () => 'A double quote in this row is never closed.\nClose it, or remove it.',
    'results-empty-cell': ({ column }) => `This row has no ${column}.\nFill it in: every row of a game needs its own.`,
    'results-extra-cells': () =>
      'This row has more cells than there are titles.\nPut double quotes around a cell that holds a comma or a semicolon.',
    'results-bad-number': ({ column, typed }) =>
      `${en.quoted(typed)} is not ${column === 'place' ? 'a place' : 'a number of points'}.\nWrite a whole number, as in 2.`,
    'results-player-twice': ({ player }) =>
      `${en.quoted(player)} has a second row in one game.\nRemove it, or tell that day's games apart in a column "game".`,
    'results-lone-row': ({ player }) =>
      `${en.quoted(player)} is the only player with this date and game.\nCorrect them, or add the other players' rows.`,
    'results-too-many-rows': () =>
      `More than ${MAX_ROWS_IN_GAME} rows have this date and game.\nTell that day's games apart in a column "game".`,
    'results-place-skipped': ({ place }) =>
      `Place ${place} has too few players ahead of it.\nAdd the missing row, or correct the places.`,
  },
  cs: {
    ...FILE_ERRORS.cs,
    'not-text': () => 'Toto není textový soubor.\nUložte tabulku jako CSV.',
    'results-header': ({ missing }) =>
      `Chybí sloupec ${cs.and(missing.map((column) => cs.quoted(CZECH_TITLES[column])))}.\nVýsledky potřebují řádek s názvy sloupců: datum, hráč a body nebo pořadí.`,
    'results-column-twice': ({ title }) => `Sloupec ${cs.quoted(title)} je tu dvakrát.\nJeden z nich přejmenujte.`,
    'results-open-quote': () => 'Uvozovka na tomto řádku není nikde uzavřena.\nUzavřete ji, nebo ji smažte.',
    'results-empty-cell': ({ column }) =>
      `Na tomto řádku je prázdný sloupec ${cs.quoted(CZECH_TITLES[column])}.\nVyplňte ho na každém řádku hry.`,
    'results-extra-cells': () =>
      'Tento řádek má víc buněk, než je sloupců.\nBuňku s čárkou nebo středníkem dejte do dvojitých uvozovek.',
    'results-bad-number': ({ column, typed }) =>
      `${cs.quoted(typed)} není ${column === 'place' ? 'pořadí' : 'počet bodů'}.\nNapište celé číslo, třeba 2.`,
    'results-player-twice': ({ player }) =>
      `${cs.quoted(player)} má v jedné hře druhý řádek.\nSmažte ho, nebo hry toho dne rozlište ve sloupci „hra“.`,
    'results-lone-row': ({ player }) =>
      `S tímto datem a hrou je tu jen ${cs.quoted(player)}.\nOpravte je, nebo doplňte řádky ostatních hráčů.`,
    'results-too-many-rows': () =>
      `Toto datum a hru má přes ${MAX_ROWS_IN_GAME} řádků.\nHry toho dne rozlište ve sloupci „hra“.`,
    'results-place-skipped': ({ place }) =>
      `Před ${place}. místem je příliš málo hráčů.\nDoplňte chybějící řádek, nebo pořadí opravte.`,
  },
});

const RANKING_WORDS = bilingual({
  en: {
    wins: 'Most wins first, then the best mean place, then most points.',
    'mean-place': 'The best mean place first, then most wins, then most points.',
    'place-points': 'Most place points first, then most wins, the best mean place and most points.',
    sharedWin: 'A shared first place is a win for each.',
    placePoints: (points: readonly string[]): string =>
      `Place points are ${en.and(points)}, from first place down; players who share a place share them.`,
    best: (games: number): string =>
      games === 1 ? "Only each player's best game gives them." : `Only each player's best ${games} games give them.`,
    minGames: (games: number): string => `A place in the standings takes ${en.count(games, 'game')}.`,
  },
  cs: {
    wins: 'Rozhoduje počet výher, pak průměrné pořadí a nakonec body.',
    'mean-place': 'Rozhoduje průměrné pořadí, pak počet výher a nakonec body.',
    'place-points': 'Rozhodují body za pořadí, pak počet výher, průměrné pořadí a nakonec body ze hry.',
    sharedWin: 'Dělené první místo je výhrou pro každého.',
    placePoints: (points) =>
      `Body za pořadí jsou od prvního místa ${cs.and(points)}; kdo se dělí o místo, dělí se i o ně.`,
    best: (games) =>
      `Každému se ${cs.form(games, 'počítá jen nejlepší hra', `počítají jen ${games} nejlepší hry`, `počítá jen ${games} nejlepších her`)}.`,
    minGames: (games) => `K umístění v žebříčku je třeba odehrát ${cs.count(games, 'hru', 'hry', 'her')}.`,
  },
});

/** How the players are ranked, in a few sentences. */
export function rankingText({ by, placePoints, best, minGames = 0 }: Ranking, lang: Language): string {
  const words = RANKING_WORDS[lang];
  return [
    words[by],
    placePoints ? words.placePoints(placePoints.map(String)) : words.sharedWin,
    ...(placePoints && best ? [words.best(best)] : []),
    ...(minGames > 1 ? [words.minGames(minGames)] : []),
  ].join(' ');
}

export const LEAGUE_HELP = bilingual({
  en: {
    standings: 'a league of these games; with no file, of the automatic saves',
    club: "the club's name, roster, period, ranking and results; by default the folder's club.json",
    roster: 'joins spellings of a name; a player a line: Žofie = Zofie, Žofka',
    from: 'only games from this day, month or year on',
    to: 'only games up to the end of this day, month or year',
    output: "write to this file: .csv, or with --standings also .html for the season's page",
  },
  cs: {
    standings: 'žebříček z těchto her; bez souborů z automaticky uložených',
    club: 'název klubu, soupiska, období, způsob řazení a výsledky; jinak club.json ve složce',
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
      placePoints: 'place points',
      place: 'place',
    },
    decimal: (number: number): string => number.toFixed(2),
    figure: (number: number): string => String(number),
    leftOut: (game: GameSource): string => {
      const title = game.name === null ? 'The game' : `The game ${en.quoted(game.name)}`;
      return `${isWholeFile(game) ? filesOf(game) : `${title} (${filesOf(game)})`} is left out of the standings.`;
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
      placePoints: 'body za pořadí',
      place: 'místo',
    },
    decimal: (number) => number.toFixed(2).replace('.', ','),
    figure: (number) => String(number).replace('.', ','),
    leftOut: (game) => {
      const title = game.name === null ? 'Hra' : `Hra ${cs.quoted(game.name)}`;
      return `${isWholeFile(game) ? filesOf(game) : `${title} (${filesOf(game)})`} se do žebříčku nepočítá.`;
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
