import { bilingual } from '../../shared/text/grammar.js';

/** What only the table's page says. */
export const TABLE_WORDS = bilingual({
  en: {
    askBet: (narrator: string): string => `${narrator}, who will do best this round?`,
    ready: 'Hands on your heads!',
    dealYourOwn: 'Read the poem and deal your cards. At the bang, freeze!',
    freeze: 'Freeze! Hold your pose until it shows here.',
    letGo: 'Hands down! Now for the cards.',
    paused: 'Paused',
    trail: 'The trail',
    sound: 'Sound',
    voice: 'Read the poem aloud',
    noVoice: 'This browser has no English voice of its own, so it cannot read the poem.',
    wakeSound: 'Click for sound',
    rematch: 'Play again',
  },
  cs: {
    askBet: (narrator) => `${narrator} sází: kdo teď získá nejvíc?`,
    ready: 'Ruce na hlavu!',
    dealYourOwn: 'Čtěte básničku a vykládejte karty. Na „Prásk!“ ztuhněte!',
    freeze: 'Ani hnout! Držte pózu, dokud se tu neobjeví.',
    letGo: 'Ruce dolů! Teď ještě karty.',
    paused: 'Pauza',
    trail: 'Cestička',
    sound: 'Zvuk',
    voice: 'Číst básničku nahlas',
    noVoice: 'Tento prohlížeč nemá vlastní český hlas, a tak básničku číst neumí.',
    wakeSound: 'Kliknutím zapnete zvuk',
    rematch: 'Hrát znovu',
  },
});
