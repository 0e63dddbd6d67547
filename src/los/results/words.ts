import { bilingual } from '../../shared/text/grammar.js';

export const RESULT_WORDS = bilingual({
  en: {
    nextRound: 'Next round',
    startGame: 'Start the game',
    toPodium: 'Who has won?',
    correct: 'Correct the pose',
    tapForReasons: 'Tap a player to see why, or to correct the pose.',
  },
  cs: {
    nextRound: 'Další kolo',
    startGame: 'Začít hru',
    toPodium: 'Kdo vyhrál?',
    correct: 'Opravit pózu',
    tapForReasons: 'Klepnutím na hráče zjistíte proč, nebo opravíte pózu.',
  },
});
