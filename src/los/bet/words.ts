import { bilingual } from '../../shared/text/grammar.js';

export const BET_WORDS = bilingual({
  en: {
    askBet: (narrator: string): string => `${narrator}, who will do best this round?`,
    betExplained: 'Your figure moves with theirs.',
    ready: 'Hands on your heads!',
    start: 'Start the poem',
    howToPlay:
      'Make two antlers or two ears to suit the cards, which work like a mirror. Freeze at "Bang!". Your slower figure decides the game, so move both.',
    enterStarts: 'Enter starts the poem.',
    watchCards: 'The cards are on the big screen.',
  },
  cs: {
    askBet: (narrator) => `${narrator} sází: kdo získá nejvíc?`,
    betExplained: 'Figurka vypravěče se posune stejně.',
    ready: 'Ruce na hlavu!',
    start: 'Spustit básničku',
    howToPlay:
      'Udělejte dva parohy nebo dvě ouška podle karet. Karty jsou jako zrcadlo. Na „Prásk!“ ztuhněte. Hru rozhoduje pomalejší figurka, tak hýbejte oběma.',
    enterStarts: 'Enter spustí básničku.',
    watchCards: 'Karty jsou na velké obrazovce.',
  },
});
