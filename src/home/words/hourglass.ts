import { bilingual } from '../../shared/text/grammar.js';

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

/** "4:05". */
export function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
