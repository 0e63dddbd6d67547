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
    placeAtTable: (player: string, place: number, houses: number): string =>
      `${player} takes place ${place} of ${houses}.`,
    howToBuild: 'To make a plan of this name, run:',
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
      date: 'date',
      rules: 'house rules',
      adjust: "organiser's rulings",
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
    placeAtTable: (player, place, houses) => `${player}: ${place}. místo (domů u stolu: ${houses}).`,
    howToBuild: 'Plán s tímto názvem vytvoříte příkazem:',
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
      date: 'datum',
      rules: 'pravidla',
      adjust: 'rozhodnutí pořadatele',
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

export const CHECK_HELP = bilingual({
  en: {
    check: {
      summary: 'check each plan on its own and itemise its points',
      details:
        'One file gives the drawing, and the violations or the points with their reasons. Many give a row each. A plan with no "doors" gets the best legal ones. A plan names what the pieces show: the plot, the clients, and for each tile its code, its north-west cell and the side to which its ▲ points:\n{ "plot": 1, "family": ["Eve", "Thomas", "Jake", "Vera"], "rules": "sensible", "unused": 0, "rooms": ["HAL-4 D6 north", "KIT-2 C3 north"] }',
      examples: ['home check ann.json', 'home check club/ -o points.csv', 'home check --json "club/**/*.json"'],
    },
    score: {
      summary: 'score houses against each other and name the winner',
      details:
        'A table file is one table. Plans form one table for each "game" value; those without one play together.',
      examples: [
        'home score table.json',
        'home score ann.json bob.json',
        'home score --standings club/',
        'home score --standings club/ --from 2026-09 -o season.html',
      ],
    },
    draw: {
      summary: 'draw a plan or a game as floor plans in SVG',
      details:
        'The points stand beside each house, and the winner comes first. An illegal house is drawn with its violations marked, and exits 1.',
      examples: [
        'home draw ann.json -o ann.svg',
        'home draw table.json -o game.svg',
        'home draw saturday/ -o game.svg',
      ],
    },
    player: "show only this player's house",
    drawn: 'a plan, a table, or the plans of one game; - for standard input',
  },
  cs: {
    check: {
      summary: 'zkontroluje každý plán zvlášť a rozepíše jeho body',
      details:
        'U jednoho souboru ukáže nákres a závady, nebo body se zdůvodněním. U více souborů vypíše po řádku. Plán bez „doors“ dostane nejlepší přípustné dveře. Do plánu patří to, co je vidět na stole: parcela, klienti a u každé destičky její kód, severozápadní pole a strana, kam míří ▲:\n{ "plot": 1, "family": ["Eva", "Tomáš", "Kuba", "Věra"], "rules": "rozumná", "unused": 0, "rooms": ["HAL-4 D6 sever", "KIT-2 C3 sever"] }',
      examples: [
        'home check anna.json',
        'home check --csv-excel klub/ -o body.csv',
        'home check --json "klub/**/*.json"',
      ],
    },
    score: {
      summary: 'porovná domy u stolu a vyhlásí vítěze',
      details:
        'Soubor se stolem je jeden stůl. Plány tvoří stůl podle hodnoty „game“; ty, které ji nemají, hrají spolu.',
      examples: [
        'home score stul.json',
        'home score anna.json bob.json',
        'home score --standings klub/',
        'home score --standings klub/ --from 2026-09 -o sezona.html',
      ],
    },
    draw: {
      summary: 'nakreslí plán nebo celou hru jako půdorysy v SVG',
      details:
        'Vedle každého domu jsou body a vítěz je první. Dům, který odporuje pravidlům, má vyznačené závady a příkaz skončí kódem 1.',
      examples: ['home draw anna.json -o anna.svg', 'home draw stul.json -o hra.svg', 'home draw sobota/ -o hra.svg'],
    },
    player: 'ukáže jen dům tohoto hráče',
    drawn: 'plán, stůl nebo plány jedné hry; - pro standardní vstup',
  },
});
