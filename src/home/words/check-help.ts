import { bilingual } from '../../shared/text/grammar.js';

export const CHECK_HELP = bilingual({
  en: {
    check: {
      summary: 'check each plan on its own and itemise its points',
      details:
        'One file gives the drawing, and the violations or the points with their reasons. Many give a row each. A plan with no "doors" gets the best legal ones.',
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
    drawn: 'a plan, a table, or the plans of one game; - for standard input',
  },
  cs: {
    check: {
      summary: 'zkontroluje každý plán zvlášť a rozepíše jeho body',
      details:
        'U jednoho souboru ukáže nákres a závady, nebo body se zdůvodněním. U více souborů vypíše po řádku. Plán bez „doors“ dostane nejlepší přípustné dveře.',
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
    drawn: 'plán, stůl nebo plány jedné hry; - pro standardní vstup',
  },
});
