import { bilingual } from '../../shared/text/grammar.js';
import { POEM_WORDS } from '../poem/words.js';

export const MENU_WORDS = bilingual({
  en: {
    title: 'At the table',
    back: 'Back to the game',
    correct: 'Correct any round',
    choices: {
      redeal: POEM_WORDS.en.redeal,
      join: 'Someone joins or comes back',
      leave: 'Someone sits out or goes to bed',
      lesson: 'Show how to play',
      next: 'Skip the trial round',
      end: 'End the game now, with a ranking',
    },
    betweenRounds: 'Players come and go between rounds.',
    askJoin: 'Who joins?',
    join: 'Join',
    joining: 'A newcomer starts level with the last moose and the last rabbit.',
    mayReturn: 'May come back, to their own figures:',
    askLeave: 'Who sits out?',
    askEnd: 'End the game now? Only the rounds that are scored count.',
  },
  cs: {
    title: 'U stolu',
    back: 'Zpět do hry',
    correct: 'Opravit některé kolo',
    choices: {
      redeal: POEM_WORDS.cs.redeal,
      join: 'Někdo se přidává nebo vrací',
      leave: 'Někdo si dává pauzu nebo jde spát',
      lesson: 'Ukázat, jak se hraje',
      next: 'Přeskočit zkušební kolo',
      end: 'Ukončit hru a vyhlásit pořadí',
    },
    betweenRounds: 'Hráči přicházejí a odcházejí mezi koly.',
    askJoin: 'Kdo se přidává?',
    join: 'Přidat',
    joining: 'Nový hráč začíná na úrovni posledního losa a posledního zajíce.',
    mayReturn: 'Ke svým figurkám se může vrátit:',
    askLeave: 'Kdo teď nehraje?',
    askEnd: 'Ukončit hru? Počítají se jen obodovaná kola.',
  },
});
