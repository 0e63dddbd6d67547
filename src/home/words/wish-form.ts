import { bilingual } from '../../shared/text/grammar.js';
import type { Wish } from '../rules/family.js';
import type { Filter } from '../rules/filters.js';
import type { WishSlot } from '../rules/wishes.js';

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
