import { bilingual, cs, en, printable } from '../../shared/text/grammar.js';
import { BACK_NAMES } from '../art/words.js';
import type { Shortage } from '../rules/dealing.js';
import type { Side } from '../rules/grid.js';
import type { Back } from '../rules/kinds.js';
import { CZECH_SIDE_ADJECTIVES } from '../rules/names.words.js';
import { type GameSet, MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';

const ENGLISH_NEEDS: Readonly<Record<Shortage, string>> = {
  mother: 'a mother',
  father: 'a father',
  relatives: 'two clients besides the parents',
  plots: 'a plot',
  'plots-with-hall': 'a plot with a printed "hall", for the first game',
};

const CZECH_NEEDS: Readonly<Record<Shortage, string>> = {
  mother: 'matku',
  father: 'otce',
  relatives: 'dva klienty kromě rodičů',
  plots: 'parcelu',
  'plots-with-hall': 'parcelu s předtištěnou halou („hall“) pro první hru',
};

const MOST_CODES_LISTED = 8;

function someOf(codes: readonly string[]): string {
  return [...codes.slice(0, MOST_CODES_LISTED).map(printable), ...(codes.length > MOST_CODES_LISTED ? ['…'] : [])].join(
    ', ',
  );
}

export const SET_WORDS = bilingual({
  en: {
    pile: (count: number, back: Back): string => `${en.count(count, 'tile')}, ${BACK_NAMES.en[back]} back`,
    road: (side: Side): string => `road to the ${side}`,
    hall: (cell: string): string => `in the first game, a hall at ${cell}`,
    noneIn: (part: keyof GameSet): string => `The set has no such ${part}.`,
    faults: (codes: readonly string[], command: string): string =>
      `Warning: the set has pieces that cannot work: ${someOf(codes)}. To see why:\n  ${command}`,
    emptySet: 'The set is empty, so there is nothing to print.',
    noSetFile: (path: string): string =>
      `There is no set file ${printable(path)}.\nCheck the path, or leave --set out.`,
    written: (path: string): string => `Wrote ${printable(path)}.`,
    howToPrint: (pages: number): string =>
      `Open it in a browser and print its ${en.count(pages, 'page')} on A4 at 100%, on both sides, flipped on the short edge.`,
    family: 'The family',
    plots: 'The plots',
    seat: (seat: number): string => `player ${seat}`,
    seed: (seed: string): string => `Seed: ${printable(seed)}`,
    showAgain: (command: string): string => `To see the wishes at the scoring:\n  ${command}`,
    shortage: (needs: readonly Shortage[]): string =>
      `The set is too small to deal from.\nAdd ${en.and(needs.map((need) => ENGLISH_NEEDS[need]))}.`,
    playerCount: (count: number): string =>
      `The game is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${count}.\nName them all, as in: home deal Ann Bob`,
    badName: (name: string): string =>
      `${en.quoted(name)} does not tell the players apart.\nGive each a name of their own, with a letter or a digit in it.`,
    namesNeeded: "Starter plans need the players' names.\nAdd them, as in: home deal Ann Bob -o saturday/",
    exists: (path: string): string =>
      `${printable(path)} exists already, so nothing was written.\nChoose another folder.`,
  },
  cs: {
    pile: (count, back) => `${cs.count(count, 'destička', 'destičky', 'destiček')}, ${BACK_NAMES.cs[back]} rub`,
    road: (side) => `silnice na ${CZECH_SIDE_ADJECTIVES[side]} straně`,
    hall: (cell) => `v první hře hala na ${cell}`,
    noneIn: (part) =>
      `V sadě takové ${{ tiles: 'destičky', clients: 'karty klientů', plots: 'parcely' }[part]} nejsou.`,
    faults: (codes, command) =>
      `Pozor: v sadě jsou díly, které nemohou fungovat: ${someOf(codes)}. Důvody vypíše:\n  ${command}`,
    emptySet: 'Sada je prázdná, není co tisknout.',
    noSetFile: (path) => `Soubor sady ${printable(path)} neexistuje.\nZkontrolujte cestu, nebo --set vynechte.`,
    written: (path) => `Zapsáno: ${printable(path)}.`,
    howToPrint: (pages) =>
      `Otevřete soubor v prohlížeči a vytiskněte ${cs.count(pages, 'stranu', 'strany', 'stran')} na A4 ve 100% velikosti, oboustranně podle kratší strany.`,
    family: 'Rodina',
    plots: 'Parcely',
    seat: (seat) => `${seat}. hráč`,
    seed: (seed) => `Semínko: ${printable(seed)}`,
    showAgain: (command) => `Při bodování zobrazíte požadavky příkazem:\n  ${command}`,
    shortage: (needs) =>
      `Sada je na losování příliš malá.\nPřidejte ${cs.and(needs.map((need) => CZECH_NEEDS[need]))}.`,
    playerCount: (count) =>
      `Hra je pro ${MIN_PLAYERS} až ${MAX_PLAYERS} hráčů, ne pro ${count}.\nVyjmenujte všechny, například: home deal Anna Bob`,
    badName: (name) =>
      `Podle jména ${cs.quoted(name)} nejde hráče rozlišit.\nDejte každému vlastní jméno, ve kterém je písmeno nebo číslice.`,
    namesNeeded: 'K založení plánů jsou potřeba jména hráčů.\nDoplňte je, například: home deal Anna Bob -o sobota/',
    exists: (path) => `${printable(path)} už existuje, a tak se nic nezapsalo.\nZvolte jinou složku.`,
  },
});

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
