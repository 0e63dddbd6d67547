import type { Language } from '../../engine/language.js';
import { bilingual, capitalised, printable, type Sentences, say } from '../../shared/text/grammar.js';
import { shownCard, shownPose } from '../formats/codes.js';
import { CODE_ERRORS } from '../formats/codes.words.js';
import type { CodeError } from '../formats/problems.js';
import { MENU_WORDS } from '../menu/words.js';
import { DEAL_WORDS } from '../poem/words.js';
import type { Card } from '../rules/card.js';
import type { Pose } from '../rules/pose.js';
import type { Action } from './moves.js';
import { REFUSALS, type Refused } from './refusals.words.js';

/** One line that answers a key. */
export type Message =
  | { readonly code: 'slip'; readonly slip: CodeError }
  | { readonly code: 'no-such-pose'; readonly seat: number }
  | { readonly code: 'undone'; readonly move: Action['move'] }
  | { readonly code: 'refused'; readonly refusal: Refused }
  | { readonly code: 'pace'; readonly pace: number }
  | { readonly code: 'joined'; readonly name: string }
  | { readonly code: 'back'; readonly name: string }
  | { readonly code: 'dealt-afresh' }
  | { readonly code: 'left'; readonly name: string }
  | { readonly code: 'nothing-to-correct' }
  | {
      readonly code: 'corrected';
      readonly round: number;
      /** A player's name, or a pile's number. */
      readonly place: string | number;
      readonly from: Pose | Card;
      readonly to: Pose | Card;
    }
  | { readonly code: 'no-voice' };

const MOVES = bilingual<Readonly<Record<Action['move'], string>>>({
  en: {
    bet: 'the bet',
    start: 'the deal',
    pause: 'the pause',
    resume: 'the pause',
    pace: 'the change of pace',
    card: 'a card',
    pose: 'a pose',
    next: 'going on',
    level: 'the choice at half-time',
    redeal: 'dealing afresh',
    join: 'someone joining',
    leave: 'someone sitting out',
    end: 'ending the game',
    lesson: 'a page of the lesson',
    trial: 'the trial round',
  },
  cs: {
    bet: 'sázka',
    start: 'rozdání',
    pause: 'pauza',
    resume: 'pauza',
    pace: 'změna tempa',
    card: 'karta',
    pose: 'póza',
    next: 'krok dál',
    level: 'volba v poločase',
    redeal: 'nové rozdání',
    join: 'příchod hráče',
    leave: 'odchod hráče',
    end: 'ukončení hry',
    lesson: 'stránka výuky',
    trial: 'zkušební kolo',
  },
});

const shown = (entry: Pose | Card, lang: Language): string =>
  entry !== 'bush' && 'kind' in entry ? shownCard(entry, lang) : shownPose(entry, lang);

/** The legend is in view, so the remedy is left out. */
const firstLine = (text: string): string => capitalised(text.replace(/\n.*/s, ''));

export const MESSAGES = bilingual<Sentences<Message>>({
  en: {
    slip: ({ slip }) => `${firstLine(say(CODE_ERRORS.en, slip))} Backspace mends it, Esc clears it.`,
    'no-such-pose': ({ seat }) => `Number ${seat} has no pose in this round yet.`,
    undone: ({ move }) => `Undone: ${MOVES.en[move]}. → brings it back.`,
    refused: ({ refusal }) => say(REFUSALS.en, refusal),
    pace: ({ pace }) => MENU_WORDS.en.pace(pace),
    joined: ({ name }) => `${printable(name)} joins the game.`,
    back: ({ name }) => `${printable(name)} is back in the game.`,
    'dealt-afresh': () => 'The round starts over. ← brings the old one back.',
    left: ({ name }) => `${printable(name)} sits out. Their figures wait on the trail.`,
    'nothing-to-correct': () => 'There is no pose to correct yet.',
    corrected: ({ round, place, from, to }) =>
      `Corrected in round ${round}: ${typeof place === 'number' ? `pile ${place},` : printable(place)} ${shown(from, 'en')} → ${shown(to, 'en')}`,
    'no-voice': () => DEAL_WORDS.en.noVoice,
  },
  cs: {
    slip: ({ slip }) => `${firstLine(say(CODE_ERRORS.cs, slip))} Backspace opraví, Esc smaže.`,
    'no-such-pose': ({ seat }) => `Číslo ${seat} v tomto kole zatím pózu nemá.`,
    undone: ({ move }) => `Vzato zpět: ${MOVES.cs[move]}. Klávesa → krok obnoví.`,
    refused: ({ refusal }) => say(REFUSALS.cs, refusal),
    pace: ({ pace }) => MENU_WORDS.cs.pace(pace),
    joined: ({ name }) => `${printable(name)} vstupuje do hry.`,
    back: ({ name }) => `${printable(name)} se vrací do hry.`,
    'dealt-afresh': () => 'Kolo začíná znovu. Klávesa ← vrátí to původní.',
    left: ({ name }) => `${printable(name)} teď nehraje. Figurky počkají na místě.`,
    'nothing-to-correct': () => 'Zatím není žádná póza k opravě.',
    corrected: ({ round, place, from, to }) =>
      `Opraveno ${round}. kolo: ${typeof place === 'number' ? `${place}. hromádka,` : printable(place)} ${shown(from, 'cs')} → ${shown(to, 'cs')}`,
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
    dealYourOwn: 'Read the poem and deal your own cards. After the bang, poses come first.',
    letGo: 'Hands down, everyone! Now the top card of each pile.',
    lesson: (page: number, of: number): string => `How to play, ${page} of ${of}`,
    lessonOffer: 'New to the game? Enter shows how it goes, and Esc skips the lesson.',
    trial: 'Trial round · it does not count',
    correcting: 'correcting',
    halfTime: 'Half-time: the advanced cards can come in',
    halfTimeChoices: { full: 'Shuffle them in and play the full game', basic: 'Stay with the basic game' },
    over: 'The end',
    rematchKey: 'R',
    keys: {
      choose: 'choose',
      bet: 'bet',
      start: 'start',
      confirm: 'confirm',
      next: 'go on',
      why: 'why',
      table: 'table',
      close: 'close',
      undo: 'undo',
      redo: 'redo',
      correct: 'correct',
      codes: 'codes',
      quit: 'quit',
      player: 'player',
      menu: 'menu',
      skip: 'skip the lesson',
      trial: 'try a slow round',
      rematch: 'rematch',
      pace: 'pace',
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
    dealYourOwn: 'Čtěte básničku a vykládejte své karty. Po „Prásk!“ zadejte nejdřív pózy.',
    letGo: 'Ruce můžete dát dolů! Teď vrchní karty hromádek.',
    lesson: (page, of) => `Jak se hraje, ${page}/${of}`,
    lessonOffer: 'Hrajete poprvé? Enter ukáže, jak na to, Esc výuku přeskočí.',
    trial: 'Zkušební kolo · nepočítá se',
    correcting: 'oprava',
    halfTime: 'Poločas: do hry mohou přijít pokročilé karty',
    halfTimeChoices: { full: 'Přimíchat je a hrát plnou hru', basic: 'Zůstat u základní hry' },
    over: 'Konec hry',
    rematchKey: 'O',
    keys: {
      choose: 'výběr',
      bet: 'vsadit',
      start: 'začít',
      confirm: 'potvrdit',
      next: 'dál',
      why: 'proč',
      table: 'tabulka',
      close: 'zavřít',
      undo: 'zpět',
      redo: 'vpřed',
      correct: 'opravit',
      codes: 'kódy',
      quit: 'konec',
      player: 'hráč',
      menu: 'nabídka',
      skip: 'přeskočit výuku',
      trial: 'zkusit pomalé kolo',
      rematch: 'odveta',
      pace: 'tempo',
      round: 'kolo',
      cancel: 'zrušit',
    },
  },
});
