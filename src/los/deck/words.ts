import { bilingual, cs, en } from '../../shared/text/grammar.js';

export const DECK_WORDS = bilingual({
  en: {
    ours: 'standard-1, our own deck',
    counts: (all: number, basic: number, hunters: number): string =>
      `${en.count(all, 'card')}: ${basic} basic and ${all - basic} advanced, ${en.count(hunters, 'hunter')} among them.`,
    rounds: (piles: number, level: string, median: number): string =>
      `The median round on ${piles} piles, ${level}: ${median} cards.`,
  },
  cs: {
    ours: 'standard-1, náš vlastní balíček',
    counts: (all, basic, hunters) =>
      `${cs.count(all, 'karta', 'karty', 'karet')}: základní ${basic}, pokročilé ${all - basic}; mezi nimi ${cs.count(hunters, 'lovec', 'lovci', 'lovců')}.`,
    rounds: (piles, level, median) => `Medián délky kola na ${piles} hromádkách, ${level}: ${median} karet.`,
  },
});
