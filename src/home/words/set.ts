import { bilingual, cs, en, printable } from '../../shared/text/grammar.js';
import type { Shortage } from '../rules/dealing.js';
import type { Side } from '../rules/grid.js';
import type { Back } from '../rules/kinds.js';
import { type GameSet, MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import { CZECH_SIDE_ADJECTIVES } from './names.js';
import { BACK_NAMES } from './pieces.js';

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

export const SET_WORDS = bilingual({
  en: {
    pile: (count: number, back: Back): string => `${en.count(count, 'tile')}, ${BACK_NAMES.en[back]} back`,
    road: (side: Side): string => `road to the ${side}`,
    hall: (cell: string): string => `in the first game, a hall at ${cell}`,
    noneIn: (part: keyof GameSet): string => `The set has no such ${part}.`,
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
