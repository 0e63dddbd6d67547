import { bilingual, cs, en } from '../../shared/text/grammar.js';

export const WHAT_IF_WORDS = bilingual({
  en: {
    help: {
      summary: 'rescore saved games under other rules or another set, and list what changes',
      details: 'The houses stay as they were built, and no file is changed. Tables are formed as in "home score".',
      examples: [
        'home what-if club/ --rules liveable',
        'home what-if club/ --rules sensible,points.garage=3',
        'home what-if club/ --set new-cards.json --json',
      ],
    },
    set: "a set file in place of the files' own set",
    nothingAsked: 'Say what would be different: add --rules, --set or both.',
    notWhole: 'A set that changes only a few pieces needs "extends": "standard-1".',
    illegal: 'illegal',
    still: (total: string): string => `still ${total}`,
    place: (change: string): string => `place ${change}`,
    winner: (change: string): string => `Winner: ${change}`,
    sameWinner: (names: readonly string[]): string => `${en.and(names)} still ${names.length === 1 ? 'wins' : 'win'}.`,
    nobody: 'nobody until the houses are legal',
    noLine: 'the card no longer has this line',
    mended: (fault: string): string => `No longer so: ${fault}`,
    tables: (changed: number, all: number): string =>
      changed === 0
        ? `Nothing changes in ${en.count(all, 'game')}.`
        : `${changed} of ${en.count(all, 'game')} would change.`,
    otherWinners: 'games with another winner',
    illegalHouses: 'houses that become illegal',
    legalHouses: 'houses that become legal',
    line: (houses: number, points: string): string => `${en.count(houses, 'house')}, ${points} in all`,
  },
  cs: {
    help: {
      summary: 'přepočítá uložené hry podle jiných pravidel nebo s jinou sadou a vypíše, co se změní',
      details: 'Domy zůstanou, jak byly postaveny, a žádný soubor se nezmění. Stoly se tvoří jako v „home score“.',
      examples: [
        'home what-if klub/ --rules liveable',
        'home what-if klub/ --rules sensible,points.garage=3',
        'home what-if klub/ --set nove-karty.json --json',
      ],
    },
    set: 'soubor se sadou místo té, kterou uvádějí soubory',
    nothingAsked: 'Řekněte, co by bylo jinak: přidejte --rules, --set nebo obojí.',
    notWhole: 'Sada, která mění jen několik dílů, potřebuje "extends": "standard-1".',
    illegal: 'závada',
    still: (total) => `stále ${total}`,
    place: (change) => `pořadí ${change}`,
    winner: (change) => `Vítěz: ${change}`,
    sameWinner: (names) => `Stále ${names.length === 1 ? 'vyhrává' : 'vyhrávají'} ${cs.and(names)}.`,
    nobody: 'nikdo, dokud domy odporují pravidlům',
    noLine: 'tento řádek už na kartě není',
    mended: (fault) => `Už neplatí: ${fault}`,
    tables: (changed, all) =>
      changed === 0 ? `Nic se nemění (${cs.count(all, 'hra', 'hry', 'her')}).` : `Změněných her: ${changed} z ${all}.`,
    otherWinners: 'hry s jiným vítězem',
    illegalHouses: 'domy, které nově odporují pravidlům',
    legalHouses: 'domy, které nově vyhovují',
    line: (houses, points) => `${cs.count(houses, 'dům', 'domy', 'domů')}, celkem ${points}`,
  },
});
