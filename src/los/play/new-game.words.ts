import { bilingual, cs } from '../../shared/text/grammar.js';

export const SETUP_WORDS = bilingual({
  en: {
    seating: 'Type the names in the order in which you will narrate: each sits to the right of the last.',
    askName: (number: number, mayEnd: boolean): string => `Player ${number}${mayEnd ? ' (Enter if that is all)' : ''}:`,
    needName: 'Type a name; the game needs at least two players.',
    noNames:
      'The argument <name> is missing, and there is no terminal to ask at.\nGive 2 to 6 names: los play Ann Bob Cyd',
    askVariant: 'Which game?',
    variants: {
      full: 'Full: all the cards, and the tongue counts',
      first: 'First game: a lesson, basic cards, and the advanced ones from half-time',
      basic: 'Basic: the basic cards only',
    },
    games: { full: 'Full game', first: 'First game', basic: 'Basic game' },
    pileCount: (piles: number, isBox: boolean): string => `${piles} piles${isBox ? ' of your own cards' : ''}`,
    onePhone: 'One phone is enough: pass it to each narrator.',
    askPiles: 'How many piles?',
    piles: { 6: '6, as usual', 4: '4, for small children', 8: '8, for experts' },
    askCards: 'Whose cards?',
    cards: {
      ours: 'On the screen: the referee deals and reads the poem',
      box: 'From our box: we deal, and the referee scores',
    },
    askPace: 'How fast is the poem?',
    paces: { usual: 'As usual', slow: 'Slow, for small children', quick: 'Quick, for experts' },
    askSpeech: 'Shall the computer read it aloud?',
    speech: { silent: 'No, we chant it ourselves', aloud: 'Yes' },
  },
  cs: {
    seating: 'Zadejte jména v pořadí, v jakém budete vyprávět: každý další sedí po pravici předchozího.',
    askName: (number, mayEnd) => `${number}. jméno${mayEnd ? ' (Enter, pokud jste všichni)' : ''}:`,
    needName: 'Zadejte jméno; hrát musí aspoň dva.',
    noNames: 'Chybí argument <name> a není terminál, kde se zeptat.\nZadejte 2 až 6 jmen: los play Anna Bob Cyril',
    askVariant: 'Jakou hru?',
    variants: {
      full: 'Plnou: všechny karty a počítá se jazyk',
      first: 'První: výuka, základní karty, od poločasu i pokročilé',
      basic: 'Základní: jen základní karty',
    },
    games: { full: 'Plná hra', first: 'První hra', basic: 'Základní hra' },
    pileCount: (piles, isBox) =>
      `${cs.count(piles, 'hromádka', 'hromádky', 'hromádek')}${isBox ? ' vašich karet' : ''}`,
    onePhone: 'Stačí jeden telefon: vypravěči si ho předávají.',
    askPiles: 'Kolik hromádek?',
    piles: { 6: '6, jako obvykle', 4: '4, pro malé děti', 8: '8, pro zkušené' },
    askCards: 'S jakými kartami?',
    cards: {
      ours: 'Na obrazovce: rozhodčí vykládá a čte básničku',
      box: 'Z naší krabice: vykládáme sami, rozhodčí boduje',
    },
    askPace: 'Jak rychle má básnička plynout?',
    paces: { usual: 'Jako obvykle', slow: 'Pomalu, pro malé děti', quick: 'Rychle, pro zkušené' },
    askSpeech: 'Má ji počítač číst nahlas?',
    speech: { silent: 'Ne, budeme ji říkat sami', aloud: 'Ano' },
  },
});
