import { bilingual, cs, en, type Sentences } from '../../shared/text/grammar.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/plan.js';
import type { SaveError } from './rulebook/save.js';
import type { DealError } from './rulebook/setup.js';

export const PLAY_COMMAND_WORDS = bilingual({
  en: {
    help: {
      summary: 'referee a whole game, with people, bots or paper tiles',
      details:
        'Names go clockwise. The players pass one laptop: it shows the family, deals the tiles, opens the editor for each builder and scores. With --phones each plays on their own phone, and all build at once. Every step is saved, and Ctrl-Z takes it back.',
      examples: [
        'home play Ann Bob --variant first',
        'home play --phones',
        'home play Ann --bots 2 --level easy',
        'home play Ann Bob Cyd --box',
        'home play --bots 4 --seed 7 --json',
        'home play --resume',
      ],
    },
    names: 'the players, clockwise',
    bots: 'how many seats bots fill',
    level: 'how well the bots play; by default strong',
    openDraft: 'all see the tiles taken, so the laptop is passed only for the building',
    box: 'play with paper tiles, then enter the houses',
    time: 'the most seconds that each builder gets',
    seating: 'Type the names clockwise. One person can play alone against bots.',
    askName: (number: number, mayEnd: boolean): string => `Player ${number}${mayEnd ? ' (Enter if that is all)' : ''}:`,
    needName: 'Type a name.',
    repeatedName: (name: string): string =>
      `Two players are called ${en.quoted(name)}.\nGive each a name of their own.`,
    askBots: 'How many bots?',
    askDraft: 'How do you take the tiles?',
    drafts: {
      open: 'Openly: all see them, and the laptop is passed only for the building',
      secret: 'In secret, as the rules say: the laptop is passed for every tile',
    },
    noNames: `The argument <name> is missing, and there is no terminal to ask at.\nGive ${MIN_PLAYERS} to ${MAX_PLAYERS} players: home play Ann Bob, or home play --bots 2`,
    tooMany: (seats: number): string =>
      `The game is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, bots included, not ${seats}.`,
  },
  cs: {
    help: {
      summary: 'odřídí celou hru s lidmi i počítačovými hráči, také s papírovými destičkami',
      details:
        'Jména jdou po směru hodinových ručiček. Hráči si podávají jeden počítač: ukáže rodinu, rozdá destičky, každému otevře editor a oboduje. S --phones hraje každý na svém telefonu a všichni stavějí najednou. Každý krok se ukládá a Ctrl-Z ho vezme zpět.',
      examples: [
        'home play Anna Bob --variant first',
        'home play --phones',
        'home play Anna --bots 2 --level easy',
        'home play Anna Bob Cyril --box',
        'home play --bots 4 --seed 7 --json',
        'home play --resume',
      ],
    },
    names: 'hráči po směru hodinových ručiček',
    bots: 'kolik míst obsadí počítačoví hráči',
    level: 'jak dobře počítačoví hráči hrají; jinak strong',
    openDraft: 'vybrané destičky vidí všichni, takže se počítač podává jen při stavbě',
    box: 'hraje se s papírovými destičkami a domy se pak zadají',
    time: 'kolik sekund má každý nejvýše na stavbu',
    seating: 'Zadejte jména po směru hodinových ručiček. Jeden člověk může hrát proti počítači.',
    askName: (number, mayEnd) => `${number}. jméno${mayEnd ? ' (Enter, pokud jste všichni)' : ''}:`,
    needName: 'Zadejte jméno.',
    repeatedName: (name) => `Jméno ${cs.quoted(name)} je u stolu dvakrát.\nDejte každému jiné.`,
    askBots: 'Kolik počítačových hráčů?',
    askDraft: 'Jak si budete brát destičky?',
    drafts: {
      open: 'Odkrytě: vidí je všichni a počítač se podává jen při stavbě',
      secret: 'Tajně, podle pravidel: počítač se podává pro každou destičku',
    },
    noNames: `Chybí argument <name> a není terminál, kde se zeptat.\nZadejte ${MIN_PLAYERS} až ${MAX_PLAYERS} hráčů: home play Anna Bob, nebo home play --bots 2`,
    tooMany: (seats) => `Hra je pro ${MIN_PLAYERS} až ${MAX_PLAYERS} hráčů včetně počítačových, ne pro ${seats}.`,
  },
});

export const SAVE_FAULTS = bilingual<Sentences<SaveError>>({
  en: {
    'not-a-save': () =>
      'This file was not saved by home play, so it cannot be resumed.\nhome score scores a table, and home build edits a plan.',
    'newer-save': () => 'This game was saved by a newer version of the referee.\nUpdate it to resume the game.',
    'bad-seat': () =>
      'This seat does not fit the game.\nIt needs a plot for the variant, and a game with paper tiles has no bots.',
    'bad-move': () =>
      'This move cannot be made at this point of the game.\nTake back the edit, or score the file with home score.',
    'save-edited': () =>
      'The houses no longer agree with the moves in "play".\nTake back the edit and change the house in the game, or score the file with home score.',
  },
  cs: {
    'not-a-save': () =>
      'Tento soubor neuložil příkaz home play, a tak v něm nelze pokračovat.\nStůl oboduje home score, plán upraví home build.',
    'newer-save': () => 'Tuto hru uložila novější verze rozhodčího.\nChcete-li pokračovat, aktualizujte ho.',
    'bad-seat': () =>
      'Toto místo ke hře nepasuje.\nPotřebuje parcelu pro danou variantu a ve hře s papírovými destičkami nejsou počítačoví hráči.',
    'bad-move': () =>
      'Tento tah v dané chvíli hry není možný.\nVraťte úpravu, nebo soubor obodujte příkazem home score.',
    'save-edited': () =>
      'Domy už neodpovídají tahům v „play“.\nVraťte úpravu a změňte dům přímo ve hře, nebo soubor obodujte příkazem home score.',
  },
});

export const DEAL_ERRORS = bilingual<Sentences<DealError>>({
  en: {
    'too-few-tiles': ({ has, needs }) =>
      `The set has ${en.count(has, 'tile')} for this variant, and these players need ${needs}.\nAdd tiles to it, or play with --box.`,
    'no-family': () => 'The set has too few clients to draw a family from.\nName one with --family.',
    'no-plot': () => 'The set has no plot for this variant.\nName one with --plot.',
  },
  cs: {
    'too-few-tiles': ({ has, needs }) =>
      `Sada má pro tuto variantu ${cs.count(has, 'destičku', 'destičky', 'destiček')} a je jich třeba ${needs}.\nDoplňte ji, nebo hrajte s --box.`,
    'no-family': () => 'Sada má málo klientů na vylosování rodiny.\nZadejte ji volbou --family.',
    'no-plot': () => 'Sada nemá parcelu pro tuto variantu.\nZadejte ji volbou --plot.',
  },
});
