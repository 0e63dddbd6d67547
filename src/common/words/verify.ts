import { bilingual } from './catalogue.js';
import { cs, en } from './grammar.js';

export const VERIFY_WORDS = bilingual({
  en: {
    summary: 'run fixtures: compare each file with its "expect"',
    details:
      'Only the keys that an "expect" gives are compared. Files without one, and files of the other game, are skipped.',
    update: 'rewrite the values that differ, and give a full "expect" to a file with none',
    reporter: 'the form of the report',
    difference: (expected: string, actual: string | undefined): string =>
      `expected ${expected}, got ${actual ?? 'no such value'}`,
    change: (old: string, actual: string | undefined): string => `${old} → ${actual ?? 'removed'}`,
    untold: (count: number): string => `${count} other expected values differ as a result; --json lists them.`,
    added: 'added "expect"',
    skipped: { 'no-expect': 'no "expect"', 'other-game': 'another kind of file' },
    counts: {
      passed: (count: number): string => `${count} passed`,
      failed: (count: number): string => `${count} failed`,
      updated: (count: number): string => `${count} updated`,
      unreadable: (count: number): string => `${count} unreadable`,
      skipped: (count: number): string => `${count} skipped`,
    },
    files: (count: number): string => en.count(count, 'file'),
    nothingRan: 'No fixture ran.\nA fixture is a file of this game with an "expect"; --update gives it one.',
    cannotUpdateInput: '--update cannot rewrite standard input.\nName a file instead.',
  },
  cs: {
    summary: 'spustí kontrolní příklady: porovná každý soubor s jeho „expect“',
    details: 'Porovnávají se jen klíče uvedené v „expect“. Soubory bez něj a soubory druhé hry se přeskočí.',
    update: 'přepíše hodnoty, které se liší, a do souboru bez „expect“ ho doplní',
    reporter: 'podoba zprávy',
    difference: (expected, actual) =>
      `očekáváno ${expected}, ${actual === undefined ? 'ale taková hodnota ve výsledku není' : `vyšlo ${actual}`}`,
    change: (old, actual) => `${old} → ${actual ?? 'odebráno'}`,
    untold: (count) => `Kvůli tomu se liší i další očekávané hodnoty (${count}); vypíše je --json.`,
    added: 'doplněno „expect“',
    skipped: { 'no-expect': 'bez „expect“', 'other-game': 'jiný druh souboru' },
    counts: {
      passed: (count) => `${count} v pořádku`,
      failed: (count) => `${count} nesouhlasí`,
      updated: (count) => cs.count(count, 'upravený', 'upravené', 'upravených'),
      unreadable: (count) => cs.count(count, 'nečitelný', 'nečitelné', 'nečitelných'),
      skipped: (count) => cs.count(count, 'přeskočený', 'přeskočené', 'přeskočených'),
    },
    files: (count) => cs.count(count, 'soubor', 'soubory', 'souborů'),
    nothingRan: 'Neproběhl žádný příklad.\nPříklad je soubor této hry s klíčem „expect“; doplní ho volba --update.',
    cannotUpdateInput: 'Volba --update nemůže přepsat standardní vstup.\nZadejte místo něj soubor.',
  },
});
