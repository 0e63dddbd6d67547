import { bilingual } from '../../shared/text/grammar.js';

/** Why a record is left out of the standings. */
export const RECORD_MESSAGES = bilingual({
  en: {
    unplayed: 'No round of it was played.\nPlay it with "los play --resume", or remove it.',
    unfinished: (played: number, rounds: number): string =>
      `It stops after round ${played} of ${rounds}.\nPlay on with "los play --resume"; if the table agreed to end there, add "ended": true.`,
  },
  cs: {
    unplayed: 'Neodehrálo se v ní žádné kolo.\nZahrajte ji příkazem „los play --resume“, nebo ji odstraňte.',
    unfinished: (played, rounds) =>
      `Končí po ${played}. kole z ${rounds}.\nDohrajte ji příkazem „los play --resume“; pokud se hráči dohodli skončit, přidejte "ended": true.`,
  },
});
