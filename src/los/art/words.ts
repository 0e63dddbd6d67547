import { bilingual } from '../../shared/text/grammar.js';

export const SHOW_WORDS = bilingual({
  en: {
    trail: 'The trail',
    leads: 'leads',
    isOut: 'resting',
    rearCounts: 'Your slower figure counts: your path is coloured up to it.',
    noCardMet: 'No card asked for this pose, so it scores nothing.',
    tongueMakes: (animal: string): string => `The tongue makes it a ${animal}!`,
    figures: (moose: number, rabbit: number): string => `moose ${moose}, rabbit ${rabbit}`,
  },
  cs: {
    trail: 'Cestička',
    leads: 'vede',
    isOut: 'odpočívá',
    rearCounts: 'Počítá se pomalejší figurka: až k ní je cestička vybarvená.',
    noCardMet: 'O tuhle pózu žádná karta nestála, a tak je bez bodů.',
    tongueMakes: (animal) => `S jazykem je to ${animal}!`,
    figures: (moose, rabbit) => `los ${moose}, zajíc ${rabbit}`,
  },
});
