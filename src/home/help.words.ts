import { bilingual } from '../shared/text/grammar.js';
import type { CommandHelp } from '../shared/text/program.words.js';

export const HOME_HELP = bilingual<CommandHelp>({
  en: {
    summary: 'An unofficial referee for Home Designers: checks house plans, scores them and says why.',
    examples: ['home play Ann --bots 1', 'home build ann.json', 'home check ann.json', 'home score saturday/'],
  },
  cs: {
    summary: 'Neoficiální rozhodčí pro Home Designers: zkontroluje plány domů, oboduje je a řekne proč.',
    examples: ['home play Anna --bots 1', 'home build anna.json', 'home check anna.json', 'home score sobota/'],
  },
});
