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
    practise: 'Try for it with home practice.',
    practiseWith: (command: string): string => `To build a house again, against its best: ${command}`,
    youCouldHave: 'What you could have built',
    searching: 'Looking for the best house…',
    correct: 'Correct this house',
    reopens: (name: string): string => `The result leaves every screen until ${name} has corrected their house.`,
  },
  cs: {
    asBuilt: 'Postavený dům',
    best: { proven: 'Nejlepší dům', unproven: 'Nejlepší nalezený dům' },
    couldHave: (name) => `${name}: co šlo získat navíc`,
    perfect: 'Žádný dům z těchto destiček nezíská víc.',
    noneFound: 'Lepší dům se nenašel.',
    proven: 'Dokázáno: žádný nezíská víc.',
    unproven: (bound) => `Nedokázáno, ale žádný nezíská víc než ${bound}.`,
    practise: 'Zkuste ho postavit v home practice.',
    practiseWith: (command) => `Dům si můžete zkusit postavit lépe: ${command}`,
    youCouldHave: 'Co jste mohli postavit',
    searching: 'Hledá se nejlepší dům…',
    correct: 'Opravit tento dům',
    reopens: (name) => `Výsledek zmizí ze všech obrazovek, dokud ${name} svůj dům neopraví.`,
  },
});

export const RESULTS_WORDS = bilingual({
  en: {
    judge: (name: string): string => `Does this hold in ${name}’s house?`,
    scoring: 'Scoring',
    soFar: 'So far',
    previous: 'Previous line',
    next: 'Next line',
    hold: 'Hold this line',
    goOn: 'Go on by itself',
    skip: 'to the result',
    scoreAgain: 'Replay the scoring',
    bestWas: (points: string): string => `best house found: ${points}`,
    seed: (seed: string): string => `Seed: ${seed}`,
    rematch: 'rematch',
    rematchForAll: 'Start a new game for the same players? It ends this one on every screen.',
    familyAtComputer: 'The new family is then chosen at the computer.',
    keys: { house: 'house', best: 'best house', grid: 'all points', correct: 'correct', compare: 'compare' },
  },
  cs: {
    judge: (name) => `${name}: platí v tomto domě následující?`,
    scoring: 'Bodování',
    soFar: 'Zatím',
    previous: 'Předchozí řádek',
    next: 'Další řádek',
    hold: 'Zůstat na tomto řádku',
    goOn: 'Pokračovat automaticky',
    skip: 'k výsledku',
    scoreAgain: 'Zopakovat bodování',
    bestWas: (points) => `nejlepší nalezený dům: ${points}`,
    seed: (seed) => `Semínko: ${seed}`,
    rematch: 'odveta',
    rematchForAll: 'Začít novou hru se stejnými hráči? Tato skončí na všech obrazovkách.',
    familyAtComputer: 'Novou rodinu pak zadáte na počítači.',
    keys: { house: 'dům', best: 'nejlepší dům', grid: 'body', correct: 'opravit', compare: 'porovnat' },
  },
});
