import { bilingual } from '../../common/words/catalogue.js';

export const CHECK_HELP = bilingual({
  en: {
    check: {
      summary: 'check each plan on its own and itemise its points',
      details:
        'One file gives the drawing, and the violations or the points with their reasons. Many give a row each. A plan with no "doors" gets the best legal ones.',
      examples: ['home check ann.json', 'home check --csv club/ > points.csv', 'home check --json "club/**/*.json"'],
    },
    score: {
      summary: 'score houses against each other and name the winner',
      details:
        'A table file is one table. Plans form one table for each "game" value; those without one play together.',
      examples: ['home score table.json', 'home score ann.json bob.json', 'home score --standings club/'],
    },
    csv: 'print CSV, a row for each house',
    csvExcel: 'the same with a BOM and semicolons, for Czech Excel',
    standings: 'a league: games, wins, mean place and points of each player',
  },
  cs: {
    check: {
      summary: 'zkontroluje každý plán zvlášť a rozepíše jeho body',
      details:
        'U jednoho souboru ukáže nákres a závady, nebo body se zdůvodněním. U více souborů vypíše po řádku. Plán bez „doors“ dostane nejlepší přípustné dveře.',
      examples: [
        'home check anna.json',
        'home check --csv-excel klub/ > body.csv',
        'home check --json "klub/**/*.json"',
      ],
    },
    score: {
      summary: 'porovná domy u stolu a vyhlásí vítěze',
      details:
        'Soubor se stolem je jeden stůl. Plány tvoří stůl podle hodnoty „game“; ty, které ji nemají, hrají spolu.',
      examples: ['home score stul.json', 'home score anna.json bob.json', 'home score --standings klub/'],
    },
    csv: 'vypíše CSV, pro každý dům jeden řádek',
    csvExcel: 'totéž s BOM a středníky, pro český Excel',
    standings: 'žebříček: hry, výhry, průměrné pořadí a body každého hráče',
  },
});
