import type { CoreRefusal } from '../../engine/rulebook.js';
import { bilingual, printable, type Sentences } from '../../shared/text/grammar.js';
import { MAX_NAMES, MAX_PLAYERS } from '../rules/table.js';
import type { MatchRefusal } from './moves.js';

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
