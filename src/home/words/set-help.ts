import { bilingual } from '../../shared/text/grammar.js';

export const SET_HELP = bilingual({
  en: {
    tiles: {
      summary: 'show the room tiles of the set',
      details: 'Tiles are drawn unturned, north up. A door fits wherever a wall has no window, gate or furniture.',
      examples: ['home tiles', 'home tiles KIT-2 garage any-bath', 'home tiles --json --set ours.json'],
    },
    clients: {
      summary: 'show the client cards of the set',
      examples: ['home clients', 'home clients MOT-1 son Vera', 'home clients --json'],
    },
    plots: {
      summary: 'show the plots of the set',
      details: 'The hall is printed only on the side for the first game; the full game uses the blank side.',
      examples: ['home plots', 'home plots PLOT-3', 'home plots --json'],
    },
    print: {
      summary: 'write the set as sheets to print and cut out',
      details: 'Open the HTML file in a browser and print it on A4 at 100%, on both sides, flipped on the short edge.',
      examples: ['home print -o set.html', 'home print --set ours.json -o ours.html'],
    },
    deal: {
      summary: 'draw a family and the plots, and run the hourglass',
      details:
        'In the full game a terminal shows the wishes for 30 seconds, and then any key hides them. A pipe gets them at once.',
      examples: ['home deal Ann Bob', 'home deal --variant first --seed 7', 'home deal Ann Bob Cyd -o saturday/'],
    },
    which: { tiles: 'codes, kinds or groups', clients: 'codes, roles or names', plots: 'codes or names' },
    json: 'print JSON, one entry a line, as a set file spells it',
    set: 'a set file of your own instead of standard-1',
    output: 'write to this file instead of standard output',
    names: 'the players, 2 to 6',
    variant: 'the game to deal for; by default the full one',
    folder: 'write a starter plan for each player into this folder',
  },
  cs: {
    tiles: {
      summary: 'ukáže destičky místností ze sady',
      details:
        'Destičky jsou neotočené, severem nahoru. Dveře se vejdou tam, kde na stěně není okno, vjezd ani vybavení.',
      examples: ['home tiles', 'home tiles KIT-2 garáž any-bath', 'home tiles --json --set nase.json'],
    },
    clients: {
      summary: 'ukáže karty klientů ze sady',
      examples: ['home clients', 'home clients MOT-1 syn Věra', 'home clients --json'],
    },
    plots: {
      summary: 'ukáže parcely ze sady',
      details: 'Hala je předtištěná jen na straně pro první hru; plná hra se hraje na prázdné straně.',
      examples: ['home plots', 'home plots PLOT-3', 'home plots --json'],
    },
    print: {
      summary: 'zapíše sadu jako archy k vytištění a vystřižení',
      details:
        'Soubor HTML otevřete v prohlížeči a vytiskněte na A4 ve 100% velikosti, oboustranně podle kratší strany.',
      examples: ['home print -o sada.html', 'home print --set nase.json -o nase.html'],
    },
    deal: {
      summary: 'vylosuje rodinu a parcely a otočí přesýpací hodiny',
      details:
        'V plné hře terminál ukazuje požadavky 30 sekund a pak je libovolná klávesa skryje. Do roury se vypíšou hned.',
      examples: ['home deal Anna Bob', 'home deal --variant first --seed 7', 'home deal Anna Bob Cyril -o sobota/'],
    },
    which: { tiles: 'kódy, druhy nebo skupiny', clients: 'kódy, role nebo jména', plots: 'kódy nebo názvy' },
    json: 'vypíše JSON, na každém řádku jednu položku, jako v souboru sady',
    set: 'soubor s vlastní sadou místo standard-1',
    output: 'zapíše do tohoto souboru místo na standardní výstup',
    names: 'hráči, 2 až 6',
    variant: 'pro kterou hru losovat; jinak pro plnou',
    folder: 'založí v této složce každému hráči prázdný plán',
  },
});
