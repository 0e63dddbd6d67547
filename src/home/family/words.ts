import { bilingual } from '../../shared/text/grammar.js';

export const FAMILY_WORDS = bilingual({
  en: {
    isEveryoneReady: 'Is everyone ready?',
    willShow: (seconds: number): string =>
      `You all build for one family. Its wishes show for at least ${seconds} seconds, and then stay hidden until the scoring.`,
    staysShown: 'You all build for this family. You can look at its wishes at any time.',
    ready: 'I am ready',
    notReady: 'not yet',
    startAnyway: 'start without waiting',
    remember: 'Remember the wishes: they stay hidden until the scoring.',
    timeIsUp: 'The sand has run out. Any key hides the wishes.',
    mayHide: 'The sand has run out. Anyone may now hide the wishes, for everyone.',
    hide: 'hide the wishes',
  },
  cs: {
    isEveryoneReady: 'Jste všichni připraveni?',
    willShow: (seconds) =>
      `Všichni stavíte pro jednu rodinu. Její požadavky uvidíte nejméně na ${seconds} sekund a pak zůstanou až do bodování skryté.`,
    staysShown: 'Všichni stavíte pro tuto rodinu. Na její požadavky se můžete kdykoli podívat.',
    ready: 'Můžeme začít',
    notReady: 'ještě ne',
    startAnyway: 'začít bez čekání',
    remember: 'Zapamatujte si požadavky: až do bodování zůstanou skryté.',
    timeIsUp: 'Písek se dosypal. Libovolná klávesa požadavky skryje.',
    mayHide: 'Písek se dosypal. Kdokoli teď může požadavky skrýt, a to všem.',
    hide: 'skrýt požadavky',
  },
});
