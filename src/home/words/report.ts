import { bilingual, cs, en } from '../../shared/text/grammar.js';

const czechPoints = (points: number): string => cs.count(points, 'bod', 'body', 'bodů');

export const REPORT_WORDS = bilingual({
  en: {
    legal: (perimeter: number): string => `The house is legal. Its perimeter is ${perimeter}.`,
    illegal: (violations: number): string =>
      `The house is illegal: ${en.count(violations, 'violation')}. It scores once it is rearranged.`,
    doorsPlaced: (doors: string): string => `The plan lists no doors, so the referee placed them: ${doors}.`,
    total: 'Total',
    pending: (lines: number): string => `without the ${lines === 1 ? 'line' : `${lines} lines`} marked ?`,
    perimeterLength: 'perimeter length',
    place: 'Place',
    winners: (names: readonly string[], points: number): string =>
      `${en.and(names)} ${names.length === 1 ? 'wins' : 'share the win'} with ${en.count(points, 'point')}.`,
    provisional: 'The places may change: the players have yet to judge the lines marked ?.',
    tableIllegal: (players: readonly string[]): string => `No places yet: ${en.and(players)} must rearrange first.`,
    howToForfeit: 'To score the others without a house, add "forfeited": true to it.',
    allForfeited: 'There are no places: every house is forfeited.',
    comeLast: (players: readonly string[]): string =>
      `${en.and(players)} forfeited, and ${players.length === 1 ? 'comes' : 'come'} last.`,
    forfeited: 'forfeited',
    oneGame: (games: number): string =>
      `A drawing shows one game, and these files hold ${games}.\nName the files of one; "home score --standings -o season.html" draws them all.`,
    noGame: '(no game)',
    columns: { file: 'file', player: 'player', points: 'points', perimeter: 'perimeter' },
    csvTitles: {
      file: 'file',
      game: 'game',
      player: 'player',
      variant: 'variant',
      status: 'status',
      place: 'place',
      total: 'total',
      pending: 'lines left open',
      'perimeter-length': 'perimeter length',
      problems: 'problems',
    },
    client: (number: number): string => `client ${number}`,
    more: (violations: number): string => `(+${violations} more)`,
    statuses: { legal: 'legal', illegal: 'illegal', unreadable: 'unreadable' },
    counts: {
      legal: (count: number): string => `${count} legal`,
      illegal: (count: number): string => `${count} illegal`,
      unreadable: (count: number): string => `${count} unreadable`,
    },
    houses: (count: number): string => en.count(count, 'plan'),
    tables: (count: number): string => en.count(count, 'table'),
    seeOne: (command: string): string => `For the drawing and the reasons, run "${command}" on one of them.`,
  },
  cs: {
    legal: (perimeter) => `Dům je podle pravidel. Jeho obvod je ${perimeter}.`,
    illegal: (violations) =>
      `Dům odporuje pravidlům: ${cs.count(violations, 'závada', 'závady', 'závad')}. Body dostane až po přestavbě.`,
    doorsPlaced: (doors) => `Plán neuvádí dveře, a tak je rozmístil rozhodčí: ${doors}.`,
    total: 'Celkem',
    pending: (lines) => (lines === 1 ? 'bez řádku označeného ?' : `bez ${lines} řádků označených ?`),
    perimeterLength: 'délka obvodu',
    place: 'Pořadí',
    winners: (names, points) =>
      `${names.length === 1 ? 'Vyhrává' : 'O vítězství se dělí'} ${cs.and(names)}: ${czechPoints(points)}.`,
    provisional: 'Pořadí se může změnit: o řádcích označených ? musí ještě rozhodnout hráči.',
    tableIllegal: (players) => `Pořadí zatím není: nejdřív musí přestavět ${cs.and(players)}.`,
    howToForfeit: 'Mají-li se ostatní obodovat bez některého domu, přidejte k němu "forfeited": true.',
    allForfeited: 'Pořadí není: všechny domy jsou kontumované.',
    comeLast: (players) => `Kontumačně na posledním místě: ${cs.and(players)}.`,
    forfeited: 'kontumačně',
    oneGame: (games) =>
      `Výkres ukazuje jednu hru, ale v těchto souborech ${cs.form(games, 'je', 'jsou', 'je')} ${cs.count(games, 'hra', 'hry', 'her')}.\nZadejte soubory jedné z nich; všechny nakreslí „home score --standings -o sezona.html“.`,
    noGame: '(bez hry)',
    columns: { file: 'soubor', player: 'hráč', points: 'body', perimeter: 'obvod' },
    csvTitles: {
      file: 'soubor',
      game: 'hra',
      player: 'hráč',
      variant: 'varianta',
      status: 'stav',
      place: 'pořadí',
      total: 'celkem',
      pending: 'nerozhodnuté řádky',
      'perimeter-length': 'délka obvodu',
      problems: 'závady',
    },
    client: (number) => `${number}. klient`,
    more: (violations) => `(+${violations} ${cs.form(violations, 'další', 'další', 'dalších')})`,
    statuses: { legal: 'v pořádku', illegal: 'závada', unreadable: 'nečitelné' },
    counts: {
      legal: (count) => `${count} v pořádku`,
      illegal: (count) => `${count} se závadou`,
      unreadable: (count) => cs.count(count, 'nečitelný', 'nečitelné', 'nečitelných'),
    },
    houses: (count) => cs.count(count, 'plán', 'plány', 'plánů'),
    tables: (count) => cs.count(count, 'stůl', 'stoly', 'stolů'),
    seeOne: (command) => `Nákres a zdůvodnění ukáže „${command}“ pro každý zvlášť.`,
  },
});
