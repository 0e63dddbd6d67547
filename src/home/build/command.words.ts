import { bilingual, cs, en, printable } from '../../shared/text/grammar.js';

/** What `home build` and `home play` ask before they start. */
export const SETUP_WORDS = bilingual({
  en: {
    variantHelp: 'the learning game or the full one',
    familyHelp: 'four clients by code or role, or a plan to take them from',
    plotHelp: 'a code, or a size and the road’s side, such as "10x8 south"',
    askVariant: 'Which game?',
    variants: {
      full: 'Full: all the tiles, doors, and wishes to remember',
      first: 'First game: a printed hall, no grey tiles, wishes in view',
    },
    askRules: 'Which house rules?',
    askPlot: 'Plot:',
    needPlot: 'Type a plot, as in the line above.',
    badPlot: (typed: string): string => `${en.quoted(typed)} is not a plot for this game.`,
    familyAdvice:
      'Four codes from the cards (mot1 fat2 son1 aun1), or roles (mother father son aunt) to enter or choose your own cards.',
    askFamily: { plain: 'Family (Enter for one without wishes):', drawn: 'Family (Enter to draw one):' },
  },
  cs: {
    variantHelp: 'první, nebo plná hra',
    familyHelp: 'čtyři klienti kódem či rolí, nebo plán, z něhož se převezmou',
    plotHelp: 'kód, nebo rozměr a strana silnice, třeba "10x8 jih"',
    askVariant: 'Jakou hru?',
    variants: {
      full: 'Plnou: všechny destičky, dveře a požadavky zpaměti',
      first: 'První: předtištěná hala, bez šedých destiček, požadavky na očích',
    },
    askRules: 'Jaká domácí pravidla?',
    askPlot: 'Parcela:',
    needPlot: 'Zadejte parcelu podle nápovědy výše.',
    badPlot: (typed) => `${cs.quoted(typed)} není parcela pro tuto hru.`,
    familyAdvice:
      'Čtyři kódy z karet (mot1 fat2 son1 aun1), nebo role (matka otec syn teta), chcete-li zadat či vybrat vlastní karty.',
    askFamily: { plain: 'Rodina (Enter = bez požadavků):', drawn: 'Rodina (Enter = vylosovat):' },
  },
});

export const BUILD_WORDS = bilingual({
  en: {
    help: {
      summary: 'enter or rearrange a plan in a full-screen editor',
      details:
        'Type a tile’s code and its cell, turn it with Space, drop it with Enter. Violations and points show as you go, and every step is saved. For a new plan it asks what the options did not say.',
      examples: [
        'home build ann.json --game "table 1"',
        'home build bob.json --plot PLOT-2 --family ann.json',
        'home build table.json --player Ann',
      ],
    },
    file: 'the plan, new or existing; by default a new house.json',
    player: 'who builds; in a table, whose house to edit',
    game: 'the name of the game, which seats plans at one table; --family FILE takes it along',
    defaultName: 'house',
    needsTerminal: 'home build needs a terminal for its input and its output, and not one with TERM=dumb.',
    notAFile: (file: string): string =>
      `${en.quoted(file)} is not a file that can be edited.\nName a plan, such as ann.json.`,
    onlyWhenNew: (flags: readonly string[], file: string): string =>
      `${printable(file)} exists, and ${en.and(flags)} can only set up a new plan.\nLeave ${flags.length === 1 ? 'it' : 'them'} out, or name another file.`,
    isSave: (file: string): string =>
      `${printable(file)} is a saved game, whose houses are built in the game.\nOpen it with: home play --resume`,
    whose: 'Whose house?',
    savedIn: (file: string): string => `The plan is saved in ${printable(file)}`,
    untouched: (file: string): string => `${printable(file)} is unchanged.`,
    notSaved: (file: string, cause: string): string => `The plan could not be saved in ${printable(file)} (${cause}).`,
  },
  cs: {
    help: {
      summary: 'zadá nebo přestaví plán v celoobrazovkovém editoru',
      details:
        'Napište kód destičky a pole, mezerníkem ji otočte, Enterem položte. Závady i body vidíte hned a každý krok se ukládá. U nového plánu se zeptá na to, co neřekly volby.',
      examples: [
        'home build anna.json --game "stůl 1"',
        'home build bob.json --plot PLOT-2 --family anna.json',
        'home build stul.json --player Anna',
      ],
    },
    file: 'plán, nový či existující; jinak nový dum.json',
    player: 'kdo staví; u stolu čí dům upravit',
    game: 'název hry, podle něhož se plány sesadí k jednomu stolu; --family SOUBOR ho převezme',
    defaultName: 'dum',
    needsTerminal: 'home build potřebuje terminál pro vstup i výstup, a to jiný než TERM=dumb.',
    notAFile: (file) => `${cs.quoted(file)} není soubor, který lze upravovat.\nZadejte plán, třeba anna.json.`,
    onlyWhenNew: (flags, file) =>
      `Soubor ${printable(file)} už existuje a ${cs.and(flags)} lze použít jen pro nový plán.\nVynechte ${flags.length === 1 ? 'tuto volbu' : 'tyto volby'}, nebo zadejte jiný soubor.`,
    isSave: (file) =>
      `Soubor ${printable(file)} je uložená hra a její domy se stavějí ve hře.\nOtevřete ji příkazem: home play --resume`,
    whose: 'Čí dům?',
    savedIn: (file) => `Plán je uložen v souboru ${printable(file)}`,
    untouched: (file) => `Soubor ${printable(file)} zůstal beze změny.`,
    notSaved: (file, cause) => `Plán se nepodařilo uložit do souboru ${printable(file)} (${cause}).`,
  },
});
