import { bilingual } from '../../shared/text/grammar.js';

const seconds = (pace: number): string => String(pace / 1000);

/** What happens at a table besides the rounds, in the terminal and on a phone. */
export const MENU_WORDS = bilingual({
  en: {
    title: 'At the table',
    choices: {
      back: 'Back to the game',
      redeal: 'Deal this round afresh',
      join: 'Someone joins or comes back',
      leave: 'Someone sits out or goes to bed',
      lesson: 'Show how to play',
      next: 'Skip the trial round',
      end: 'End the game now, with a ranking',
    },
    betweenRounds: 'Players come and go between rounds.',
    pace: (pace: number): string => `Pace: ${seconds(pace)} s a line`,
    slower: 'slower',
    faster: 'faster',
    askJoin: 'Who joins?',
    joining: 'A newcomer starts level with the last moose and the last rabbit.',
    mayReturn: 'May come back, to their own figures:',
    askLeave: 'Who sits out?',
  },
  cs: {
    title: 'U stolu',
    choices: {
      back: 'Zpět do hry',
      redeal: 'Rozdat toto kolo znovu',
      join: 'Někdo se přidává nebo vrací',
      leave: 'Někdo si dává pauzu nebo jde spát',
      lesson: 'Ukázat, jak se hraje',
      next: 'Přeskočit zkušební kolo',
      end: 'Ukončit hru a vyhlásit pořadí',
    },
    betweenRounds: 'Hráči přicházejí a odcházejí mezi koly.',
    pace: (pace) => `Tempo: ${seconds(pace).replace('.', ',')} s na verš`,
    slower: 'pomaleji',
    faster: 'rychleji',
    askJoin: 'Kdo se přidává?',
    joining: 'Nový hráč začíná na úrovni posledního losa a posledního zajíce.',
    mayReturn: 'Ke svým figurkám se může vrátit:',
    askLeave: 'Kdo teď nehraje?',
  },
});
