import { bilingual, type Sentences, say } from '../../common/words/catalogue.js';
import { capitalised, printable } from '../../common/words/grammar.js';
import type { Slip } from '../formats/faults.js';
import type { Move } from '../referee/match.js';
import { DEAL_WORDS } from './deal.js';
import { SLIPS } from './slips.js';

/** One line that answers a key. */
export type Remark =
  | { readonly code: 'slip'; readonly slip: Slip }
  | { readonly code: 'no-such-pose'; readonly seat: number }
  | { readonly code: 'undone'; readonly move: Move['move'] }
  | { readonly code: 'nothing-to-undo' }
  | { readonly code: 'nothing-to-correct' }
  | {
      readonly code: 'corrected';
      readonly round: number;
      readonly name: string;
      readonly from: string;
      readonly to: string;
    }
  | { readonly code: 'no-voice' };

const MOVES = bilingual<Readonly<Record<Move['move'], string>>>({
  en: {
    bet: 'the bet',
    deal: 'the deal',
    card: 'a card',
    pose: 'a pose',
    next: 'leaving the scores',
    level: 'the choice at half-time',
    correct: 'a correction',
  },
  cs: {
    bet: 'sázka',
    deal: 'rozdání',
    card: 'karta',
    pose: 'póza',
    next: 'odchod od výsledků',
    level: 'volba v poločase',
    correct: 'oprava',
  },
});

/** The legend is in view, so the remedy is left out. */
const firstLine = (text: string): string => capitalised(text.replace(/\n.*/s, ''));

export const REMARKS = bilingual<Sentences<Remark>>({
  en: {
    slip: ({ slip }) => `${firstLine(say(SLIPS.en, slip))} Backspace mends it, Esc clears it.`,
    'no-such-pose': ({ seat }) => `Number ${seat} has no pose in this round yet.`,
    undone: ({ move }) => `Undone: ${MOVES.en[move]}. → brings it back.`,
    'nothing-to-undo': () => 'This is the start of the game; there is nothing to undo.',
    'nothing-to-correct': () => 'There is no pose to correct yet.',
    corrected: ({ round, name, from, to }) => `Corrected in round ${round}: ${printable(name)} ${from} → ${to}`,
    'no-voice': () => DEAL_WORDS.en.noVoice,
  },
  cs: {
    slip: ({ slip }) => `${firstLine(say(SLIPS.cs, slip))} Backspace opraví, Esc smaže.`,
    'no-such-pose': ({ seat }) => `Číslo ${seat} v tomto kole zatím pózu nemá.`,
    undone: ({ move }) => `Vzato zpět: ${MOVES.cs[move]}. Klávesa → krok obnoví.`,
    'nothing-to-undo': () => 'Tohle je začátek hry, není co vracet.',
    'nothing-to-correct': () => 'Zatím není žádná póza k opravě.',
    corrected: ({ round, name, from, to }) => `Oprava v ${round}. kole: ${printable(name)} ${from} → ${to}`,
    'no-voice': () => DEAL_WORDS.cs.noVoice,
  },
});

export const PLAY_WORDS = bilingual({
  en: {
    askBet: (narrator: string): string => `${narrator}, who will do best this round? Your figure moves with theirs.`,
    ready: 'Hands on your heads! Enter starts the poem.',
    howToPlay: [
      'Make two antlers or two ears to suit the cards, which work like a mirror.',
      'Freeze at "Bang!". Your slower figure decides the game, so move both.',
    ],
    freeze: 'Bang! Freeze!',
    askPose: (name: string): string => `Pose of ${name}:`,
    askCorrection: (name: string): string => `New pose of ${name}:`,
    askCard: (pile: number, of: number): string => `Top card of pile ${pile} of ${of}:`,
    dealYourOwn: 'Read the poem and deal your own cards. After the bang, type the tops.',
    correcting: 'correcting',
    halfTime: 'Half-time: the advanced cards can come in',
    advanced: [
      'Only the form counts: any branched antler, up or down.',
      'Doubles the total of that animal, a negative one too.',
      'Points for the tongue. It also swaps the animal: antlers make a rabbit, ears a moose.',
    ],
    halfTimeChoices: { full: 'Shuffle them in and play the full game', basic: 'Stay with the basic game' },
    over: 'The end',
    keys: {
      choose: 'choose',
      bet: 'bet',
      start: 'start',
      confirm: 'confirm',
      next: 'go on',
      why: 'why',
      close: 'close',
      undo: 'undo',
      redo: 'redo',
      correct: 'correct a pose',
      codes: 'codes',
      quit: 'quit',
      pose: 'pose',
      round: 'round',
      cancel: 'cancel',
    },
  },
  cs: {
    askBet: (narrator) => `${narrator} sází: kdo získá nejvíc? Figurka vypravěče se posune stejně.`,
    ready: 'Ruce na hlavu! Enter spustí básničku.',
    howToPlay: [
      'Udělejte dva parohy nebo dvě ouška podle karet. Karty jsou jako zrcadlo.',
      'Na „Prásk!“ ztuhněte. Hru rozhoduje pomalejší figurka, tak hýbejte oběma.',
    ],
    freeze: 'Prásk! Ani hnout!',
    askPose: (name) => `${name} – póza:`,
    askCorrection: (name) => `${name} – nová póza:`,
    askCard: (pile, of) => `Vrchní karta hromádky ${pile}/${of}:`,
    dealYourOwn: 'Čtěte básničku a vykládejte své karty. Po „Prásk!“ zadejte ty vrchní.',
    correcting: 'oprava',
    halfTime: 'Poločas: do hry mohou přijít pokročilé karty',
    advanced: [
      'Záleží jen na tvaru: jakýkoli rozvětvený paroh, nahoru i dolů.',
      'Zdvojnásobí součet toho zvířete, i záporný.',
      'Body za jazyk. Ten také mění zvíře: s parohy je to zajíc, s oušky los.',
    ],
    halfTimeChoices: { full: 'Přimíchat je a hrát plnou hru', basic: 'Zůstat u základní hry' },
    over: 'Konec hry',
    keys: {
      choose: 'výběr',
      bet: 'vsadit',
      start: 'začít',
      confirm: 'potvrdit',
      next: 'dál',
      why: 'proč',
      close: 'zavřít',
      undo: 'zpět',
      redo: 'vpřed',
      correct: 'opravit pózu',
      codes: 'kódy',
      quit: 'konec',
      pose: 'póza',
      round: 'kolo',
      cancel: 'zrušit',
    },
  },
});
