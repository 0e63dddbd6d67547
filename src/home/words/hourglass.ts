import { bilingual } from '../../common/words/catalogue.js';

export const HOURGLASS_WORDS = bilingual({
  en: {
    running: 'Remember the wishes: they stay hidden until the scoring.',
    over: 'The sand has run out. Any key hides the wishes.',
  },
  cs: {
    running: 'Zapamatujte si požadavky: až do bodování zůstanou skryté.',
    over: 'Písek se dosypal. Libovolná klávesa požadavky skryje.',
  },
});
