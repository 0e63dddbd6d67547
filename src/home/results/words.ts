import type { Language } from '../../engine/language.js';
import { bilingual, printable, type Sentences, say } from '../../shared/text/grammar.js';
import { roomName } from '../art/words.js';
import type { Piece } from '../rules/tile.js';
import type { Change } from '../solver/improvements.js';

/** With its code, since a house may have two of a kind. */
function named({ tile }: Piece, lang: Language): string {
  return `${roomName(tile, lang)}${tile.code === undefined ? '' : ` (${printable(tile.code)})`}`;
}

const en = (piece: Piece): string => named(piece, 'en').replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase());
const cs = (piece: Piece): string => named(piece, 'cs');

// The Czech puts a room first, so that its name need not be declined.
const CHANGES = bilingual<Sentences<Change>>({
  en: {
    doors: () => 'Put the doors elsewhere',
    entrance: ({ piece }) => `Enter by the ${en(piece)}`,
    turn: ({ piece }) => `Turn the ${en(piece)}`,
    add: ({ piece }) => `Build the ${en(piece)} too`,
    remove: ({ piece }) => `Leave out the ${en(piece)}`,
    move: ({ piece }) => `Move the ${en(piece)}`,
    replace: ({ piece, other }) => `Build the ${en(other)} in place of the ${en(piece)}`,
    swap: ({ piece, other }) => `Swap the ${en(piece)} and the ${en(other)}`,
  },
  cs: {
    doors: () => 'Rozmístit dveře jinak',
    entrance: ({ piece }) => `${cs(piece)} – dát sem vchod`,
    turn: ({ piece }) => `${cs(piece)} – otočit`,
    add: ({ piece }) => `${cs(piece)} – přistavět`,
    remove: ({ piece }) => `${cs(piece)} – vynechat`,
    move: ({ piece }) => `${cs(piece)} – přesunout`,
    replace: ({ piece, other }) => `${cs(piece)} pryč, na stejné místo ${cs(other)}`,
    swap: ({ piece, other }) => `${cs(piece)} a ${cs(other)} – prohodit`,
  },
});

export function changeText(change: Change, lang: Language): string {
  return say(CHANGES[lang], change);
}

export const REVIEW_WORDS = bilingual({
  en: {
    asBuilt: 'As built',
    best: { proven: 'The best house', unproven: 'The best house found' },
    couldHave: (name: string): string => `What ${name} could have gained`,
    perfect: 'No house from these tiles scores more.',
    noneFound: 'No better house was found.',
    proven: 'Proven: none scores more.',
    unproven: (bound: number): string => `Not proven, but none scores more than ${bound}.`,
    compare: 'compare',
  },
  cs: {
    asBuilt: 'Postavený dům',
    best: { proven: 'Nejlepší dům', unproven: 'Nejlepší nalezený dům' },
    couldHave: (name) => `${name}: co šlo získat navíc`,
    perfect: 'Žádný dům z těchto destiček nezíská víc.',
    noneFound: 'Lepší dům se nenašel.',
    proven: 'Dokázáno: žádný nezíská víc.',
    unproven: (bound) => `Nedokázáno, ale žádný nezíská víc než ${bound}.`,
    compare: 'porovnat',
  },
});
