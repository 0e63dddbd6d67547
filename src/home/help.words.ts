import { bilingual } from '../shared/text/grammar.js';
import type { GameHelp } from '../shared/text/program.words.js';

export const HOME_HELP = bilingual<GameHelp>({
  en: {
    summary: 'An unofficial referee for Home Designers: checks house plans, scores them and says why.',
    headings: {
      check: 'Houses and their points:',
      play: 'Playing:',
      rules: 'House rules:',
      tiles: 'The set:',
      verify: 'Tools:',
    },
    examples: ['home check ann.json', 'home score saturday/', 'home build ann.json', 'home play Ann --bots 1'],
  },
  cs: {
    summary: 'Neoficiální rozhodčí pro Home Designers: zkontroluje plány domů, oboduje je a řekne proč.',
    headings: {
      check: 'Domy a jejich body:',
      play: 'Hraní:',
      rules: 'Domácí pravidla:',
      tiles: 'Sada:',
      verify: 'Nástroje:',
    },
    examples: ['home check anna.json', 'home score sobota/', 'home build anna.json', 'home play Anna --bots 1'],
  },
});
