import type { Language } from '../../engine/language.js';
import type { CoreRefusal } from '../../engine/rulebook.js';
import { bilingual, capitalised, printable, type Sentences, say } from '../../shared/text/grammar.js';
import { shownCard, shownPose } from '../formats/codes.js';
import { CODE_ERRORS } from '../formats/codes.words.js';
import type { CodeError } from '../formats/problems.js';
import { DEAL_WORDS, POEM_WORDS } from '../poem/words.js';
import type { Card } from '../rules/card.js';
import type { Pose } from '../rules/pose.js';
import { MAX_NAMES, MAX_PLAYERS } from '../rules/table.js';
import type { Action, MatchRefusal } from './moves.js';

export type Refused = MatchRefusal | CoreRefusal;

const NOT_NOW = bilingual({ en: (): string => 'That cannot be done now.', cs: () => 'To teď nejde.' });

export const REFUSALS = bilingual<Sentences<Refused>>({
  en: {
    'not-now': NOT_NOW.en,
    'out-of-turn': NOT_NOW.en,
    'out-of-range': NOT_NOW.en,
    'too-late': NOT_NOW.en,
    paused: () => 'The game is paused.',
    'not-posing': () => 'That player does not pose in this round.',
    'already-in': ({ name }) => `${printable(name)} is playing already. A newcomer needs a name of their own.`,
    'already-out': ({ name }) => `${printable(name)} is out already.`,
    'too-many-names': () => `A game takes ${MAX_NAMES} players in all, with those who have left.`,
    'table-full': () => `At most ${MAX_PLAYERS} play at once. Someone has to sit out first.`,
    'too-few-left': () => 'The game needs two players. End it instead, or let someone join first.',
    'forced-bet': () => 'Nobody can join a game of two that has a narrator. Start a new one.',
    'nothing-to-undo': () => 'This is the start of the game; there is nothing to undo.',
    'nothing-to-redo': () => 'There is nothing to bring back.',
  },
  cs: {
    'not-now': NOT_NOW.cs,
    'out-of-turn': NOT_NOW.cs,
    'out-of-range': NOT_NOW.cs,
    'too-late': NOT_NOW.cs,
    paused: () => 'Hra je pozastavená.',
    'not-posing': () => 'Tento hráč v tomto kole pózu nedělá.',
    'already-in': ({ name }) => `${printable(name)} už hraje. Nový hráč potřebuje vlastní jméno.`,
    'already-out': ({ name }) => `${printable(name)} už teď nehraje.`,
    'too-many-names': () => `V jedné hře se vystřídá nejvýše ${MAX_NAMES} hráčů.`,
    'table-full': () => `Najednou hraje nejvýše ${MAX_PLAYERS} hráčů. Nejdřív musí někdo odejít.`,
    'too-few-left': () => 'Hrát musí aspoň dva. Hru ukončete, nebo nejdřív někoho přiberte.',
    'forced-bet': () => 'Do hry dvou s vypravěčem nelze nikoho přibrat. Začněte novou.',
    'nothing-to-undo': () => 'Tohle je začátek hry, není co vracet.',
    'nothing-to-redo': () => 'Není co obnovit.',
  },
});

/** One line that answers a key in the terminal. */
export type Message =
  | { readonly code: 'bad-code'; readonly error: CodeError }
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

export const MOVE_NAMES = bilingual<Readonly<Record<Action['move'], string>>>({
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

/** The legend is in view, so the advice on later lines is left out. */
const firstLine = (text: string): string => capitalised(text.replace(/\n.*/s, ''));

export const MESSAGES = bilingual<Sentences<Message>>({
  en: {
    'bad-code': ({ error }) => `${firstLine(say(CODE_ERRORS.en, error))} Backspace mends it, Esc clears it.`,
    'no-such-pose': ({ seat }) => `Number ${seat} has no pose in this round yet.`,
    undone: ({ move }) => `Undone: ${MOVE_NAMES.en[move]}. → brings it back.`,
    refused: ({ refusal }) => say(REFUSALS.en, refusal),
    pace: ({ pace }) => POEM_WORDS.en.pace(pace),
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
    'bad-code': ({ error }) => `${firstLine(say(CODE_ERRORS.cs, error))} Backspace opraví, Esc smaže.`,
    'no-such-pose': ({ seat }) => `Číslo ${seat} v tomto kole zatím pózu nemá.`,
    undone: ({ move }) => `Vzato zpět: ${MOVE_NAMES.cs[move]}. Klávesa → krok obnoví.`,
    refused: ({ refusal }) => say(REFUSALS.cs, refusal),
    pace: ({ pace }) => POEM_WORDS.cs.pace(pace),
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
    lesson: (page: number, of: number): string => `How to play, ${page} of ${of}`,
    trial: 'Trial round',
    notCounted: 'it does not count',
    halfTime: 'Half-time: the advanced cards can come in',
    over: 'The end',
    undo: 'Undo',
    redo: 'Redo',
    back: 'Back',
    leaving: 'Press Back again to leave this page. The game goes on.',
    keys: {
      choose: 'choose',
      bet: 'bet',
      start: 'start',
      confirm: 'confirm',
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
      pace: 'pace',
      round: 'round',
      cancel: 'cancel',
    },
  },
  cs: {
    lesson: (page, of) => `Jak se hraje, ${page}/${of}`,
    trial: 'Zkušební kolo',
    notCounted: 'nepočítá se',
    halfTime: 'Poločas: do hry mohou přijít pokročilé karty',
    over: 'Konec hry',
    undo: 'Vzít zpět',
    redo: 'Obnovit',
    back: 'Zpět',
    leaving: 'Dalším stiskem Zpět tuto stránku opustíte. Hra poběží dál.',
    keys: {
      choose: 'výběr',
      bet: 'vsadit',
      start: 'začít',
      confirm: 'potvrdit',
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
      pace: 'tempo',
      round: 'kolo',
      cancel: 'zrušit',
    },
  },
});
