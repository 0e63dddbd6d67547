import { bilingual, cs, en, printable } from '../../shared/text/grammar.js';
import type { Wish } from '../rules/family.js';
import type { Filter } from '../rules/filters.js';
import type { WishSlot } from '../rules/wishes.js';

export const OWN_BOX_WORDS = bilingual({
  en: {
    help: {
      summary: 'show or correct the tiles, plots and clients that you have typed',
      details:
        'What you describe in home build or home play --box is kept, and offered from then on. Plans and saves spell it out, so nothing here changes them.',
      examples: ['home box', 'home box --correct MY-3', 'home box --forget MY-3 MYC-1'],
    },
    correct: 'describe this one again, starting from what is kept',
    forget: 'remove these',
    json: 'print them as a set file on one line',
    empty: 'Nothing is kept yet. Describe the pieces of your box in home build or home play --box.',
    where: (path: string): string => `They are kept as a set, which --set takes too:\n  ${printable(path)}`,
    kept: (codes: readonly string[]): string =>
      `Kept for next time: ${printable(codes.join(', '))}. See or correct with: home box`,
    withoutFurniture:
      'The first game does not ask for furniture. Before a full game, add it with: home box --correct CODE',
    corrected: (code: string): string => `${printable(code)} is corrected.`,
    codeTaken: (code: string): string =>
      `Another piece is kept under the code ${en.quoted(code)}.\nCorrect or forget that one first.`,
    forgotten: (codes: readonly string[]): string => `Removed ${printable(en.and(codes))}.`,
    unknown: (typed: string): string =>
      `Nothing is kept under the code ${en.quoted(typed)}.\nhome box lists the codes.`,
    needsTerminal: (path: string): string =>
      `--correct asks its questions in a terminal.\nWithout one, edit ${printable(path)}`,
    unreadable: 'Until this is mended, your own pieces are neither offered nor kept.',
    notKept: (path: string, cause: string): string =>
      `Your own pieces could not be kept in ${printable(path)} (${cause}).`,
    full: 'it is full',
    cannotRead: 'That cannot be read; see the line above.',
    plots: (rows: readonly string[]): string => `Yours: ${printable(rows.join(', '))}`,
    plotAdvice: 'A size and the road’s side, and for the first game the printed hall: 10x8 south 2x2 E7.',
    whichCard: (role: string): string => `${role}, which card?`,
    newCard: 'Another: enter its wishes',
  },
  cs: {
    help: {
      summary: 'ukáže nebo opraví destičky, parcely a klienty, které jste zadali',
      details:
        'Co popíšete v home build nebo home play --box, to se uschová a příště nabídne. Plány a uložené hry mají vše vypsané u sebe, takže je nic z toho nezmění.',
      examples: ['home box', 'home box --correct MY-3', 'home box --forget MY-3 MYC-1'],
    },
    correct: 'popíše tento kus znovu, dosavadní odpovědi předvyplní',
    forget: 'odstraní tyto kusy',
    json: 'vypíše je jako soubor sady na jeden řádek',
    empty: 'Zatím tu nic není. Obsah své krabice popíšete v home build nebo home play --box.',
    where: (path) => `Vše je uloženo jako sada, kterou přijme i --set:\n  ${printable(path)}`,
    kept: (codes) => `Uschováno na příště: ${printable(codes.join(', '))}. Prohlédnete či opravíte příkazem: home box`,
    withoutFurniture: 'První hra se na vybavení neptá. Před plnou hrou ho doplňte příkazem: home box --correct KÓD',
    corrected: (code) => `Opraveno: ${printable(code)}.`,
    codeTaken: (code) => `Pod kódem ${cs.quoted(code)} už je uschován jiný kus.\nNejdřív ho opravte, nebo odstraňte.`,
    forgotten: (codes) => `Odstraněno: ${printable(cs.and(codes))}.`,
    unknown: (typed) => `Pod kódem ${cs.quoted(typed)} nic uschováno není.\nKódy vypíše home box.`,
    needsTerminal: (path) => `--correct se ptá v terminálu.\nBez něj upravte soubor ${printable(path)}`,
    unreadable: 'Dokud to neopravíte, vaše vlastní kusy se nenabízejí ani neukládají.',
    notKept: (path, cause) => `Vaše vlastní kusy se nepodařilo uložit do souboru ${printable(path)} (${cause}).`,
    full: 'je plný',
    cannotRead: 'Tomu nerozumím, řiďte se nápovědou výše.',
    plots: (rows) => `Vaše: ${printable(rows.join(', '))}`,
    plotAdvice: 'Rozměr a strana silnice, pro první hru i předtištěná hala: 10x8 jih 2x2 E7.',
    whichCard: (role) => `${role} – která karta?`,
    newCard: 'Jiná: zadat její požadavky',
  },
});

/** The questions by which a wish of a real card is entered. */
export const WISH_FORM_WORDS = bilingual({
  en: {
    ask: (client: string, slot: WishSlot): string =>
      `${client}, ${{ 'wish-1': 'first wish', 'wish-2': 'second wish', dislike: 'dislike' }[slot]}:`,
    forms: {
      room: 'A room, such as a kitchen with a window to the east',
      item: 'A thing anywhere in the house, such as two plants',
      most: 'More of something than any other house',
      judged: 'Something else, in your own words; the players judge it',
    } satisfies Record<Wish['form'], string>,
    none: 'None',
    unchanged: (wish: string): string => `As it is: ${wish}`,
    whichRoom: 'Which room?',
    whichItem: 'Which thing?',
    otherItem: 'something else',
    itemName: 'Its name, as you type it on tiles:',
    whichMost: 'Which?',
    whichSide: 'Which side?',
    cells: 'At least how many cells?',
    codes: 'The tiles’ codes:',
    text: 'The wish:',
    howMany: 'How many? (2 for at least two, 0 for none, or a range such as 1-3)',
    anythingElse: 'Does the card say more?',
    done: (wish: string): string => `No, it is: ${wish}`,
    filters: {
      with: 'It has a certain thing in it',
      facing: 'It has a window to one side',
      nextTo: 'It is next to another room',
      doorTo: 'It has a door to another room',
      minArea: 'It has a least size',
      codes: 'It is a certain tile',
    } satisfies Record<Filter, string>,
    orKind: 'Another kind of room will do too',
    count: 'How many there are to be',
    again: 'Start this wish again',
    needAnswer: 'Type an answer.',
    needNumber: 'Type a whole number.',
    needBounds: 'Type a number, or two with a dash, the smaller first.',
  },
  cs: {
    ask: (client, slot) =>
      `${client}, ${{ 'wish-1': 'první požadavek', 'wish-2': 'druhý požadavek', dislike: 'co vadí' }[slot]}:`,
    forms: {
      room: 'Místnost, třeba kuchyně s oknem na východ',
      item: 'Předmět kdekoli v domě, třeba dvě rostliny',
      most: 'Mít něčeho víc než všechny ostatní domy',
      judged: 'Něco jiného, vlastními slovy; posoudí to hráči',
    },
    none: 'Nic',
    unchanged: (wish) => `Beze změny: ${wish}`,
    whichRoom: 'Která místnost?',
    whichItem: 'Který předmět?',
    otherItem: 'něco jiného',
    itemName: 'Název, jak ho píšete u destiček:',
    whichMost: 'Co přesně?',
    whichSide: 'Na kterou stranu?',
    cells: 'Nejméně kolik polí?',
    codes: 'Kódy destiček:',
    text: 'Požadavek:',
    howMany: 'Kolik? (2 = dvě a více, 0 = žádná, nebo rozmezí jako 1-3)',
    anythingElse: 'Je na kartě ještě něco?',
    done: (wish) => `Ne, je to: ${wish}`,
    filters: {
      with: 'Je v ní určitý předmět',
      facing: 'Má okno na určitou stranu',
      nextTo: 'Sousedí s jinou místností',
      doorTo: 'Má dveře do jiné místnosti',
      minArea: 'Má určitou nejmenší plochu',
      codes: 'Je to určitá destička',
    },
    orKind: 'Stačí i jiný druh místnosti',
    count: 'Kolik jich má být',
    again: 'Zadat tento požadavek znovu',
    needAnswer: 'Napište odpověď.',
    needNumber: 'Napište celé číslo.',
    needBounds: 'Napište číslo, nebo dvě s pomlčkou, menší napřed.',
  },
});

/** What `home build` and `home play` ask before they start. */
export const SETUP_WORDS = bilingual({
  en: {
    variantHelp: 'the learning game or the full one',
    familyHelp: 'four clients by name, code or role, or a plan to take them from',
    plotHelp: 'a code, or a size and the road’s side, such as "10x8 south"',
    askVariant: 'Which game?',
    variants: {
      full: 'Full: all the tiles, doors, and wishes to remember',
      first: 'First game: a printed hall, no grey tiles, wishes in view',
    },
    askRules: 'Which house rules?',
    needPlot: 'Type a plot, as in the line above.',
    badPlot: (typed: string): string => `${en.quoted(typed)} is not a plot for this game.`,
    familyAdvice:
      'Four names or codes from the cards (Eve fat2 son1 Vera), or roles (mother father son aunt) to enter or choose your own cards.',
    askFamily: { plain: 'Family (Enter for one without wishes):', drawn: 'Family (Enter to draw one):' },
  },
  cs: {
    variantHelp: 'první, nebo plná hra',
    familyHelp: 'čtyři klienti jménem, kódem či rolí, nebo plán, z něhož se převezmou',
    plotHelp: 'kód, nebo rozměr a strana silnice, třeba "10x8 jih"',
    askVariant: 'Jakou hru?',
    variants: {
      full: 'Plnou: všechny destičky, dveře a požadavky zpaměti',
      first: 'První: předtištěná hala, bez šedých destiček, požadavky na očích',
    },
    askRules: 'Jaká domácí pravidla?',
    needPlot: 'Zadejte parcelu podle nápovědy výše.',
    badPlot: (typed) => `${cs.quoted(typed)} není parcela pro tuto hru.`,
    familyAdvice:
      'Čtyři jména či kódy z karet (Eva fat2 son1 Věra), nebo role (matka otec syn teta), chcete-li zadat či vybrat vlastní karty.',
    askFamily: { plain: 'Rodina (Enter = bez požadavků):', drawn: 'Rodina (Enter = vylosovat):' },
  },
});
