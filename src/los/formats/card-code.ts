import { itemAt } from '../../engine/lists.js';
import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { type Card, MAX_POINTS } from '../rules/card.js';
import { MAX_PILES } from '../rules/dealing.js';
import { isAntler, type Pattern } from '../rules/pose.js';
import type { CodeProblem, LosProblem } from './faults.js';
import { LETTERS, type ScanError, Scanner, scanHand } from './scanner.js';

const NAMES = {
  moose: ['MOOSE', 'M', 'los', 'L'],
  rabbit: ['RABBIT', 'R', 'zajíc', 'zajíček', 'Z'],
  tongue: ['TONGUE', 'T', 'jazyk', 'J'],
  hunter: ['HUNTER', 'H', 'lovec'],
  flip: ['FLIP', 'obrácení'],
};
type Word = keyof typeof NAMES;
const WORDS = new Map(
  Object.entries(NAMES).flatMap(([word, names]) => names.map((name) => [wordKey(name), word as Word])),
);

export const CARD_WORDS = Object.values(NAMES).flat();

const BETWEEN_CARDS = /[\s\u200b,;]+/y;
/** Up to the next gap that is not just a space around a sign. */
const REST_OF_CARD = /(?:\s*[/:+]\s*|[^\s\u200b,;]){0,200}/y;

export function valueCode(card: Card): string {
  if (card.kind === 'doubler') return 'x2';
  return 'points' in card ? `${card.points < 0 ? '' : '+'}${card.points}` : '';
}

export function cardCode(card: Card): string {
  if (card.kind === 'flip' || card.kind === 'hunter') return card.kind.toUpperCase();
  if (card.kind === 'hands') return `${card.left ?? '_'}/${card.right ?? '_'}:${valueCode(card)}`;
  return `${(card.kind === 'tongue' ? card.kind : card.animal).toUpperCase()}:${valueCode(card)}`;
}

export function cardsCode(cards: readonly Card[]): string {
  return cards.map(cardCode).join(' ');
}

function scanPoints(scanner: Scanner): Result<number, ScanError> {
  const colon = scanner.take(/\s*:\s*/y);
  if (scanner.peek(/x\s*\d/iy)) return scanner.fail({ code: 'doubler' });
  const sign = scanner.take(/\s*[+-]\s*/y);
  const start = scanner.at;
  const digits = colon + sign === '' ? '' : scanner.take(/\d+/y);
  if (digits === '') return scanner.fail({ code: 'value-missing' });
  if (Number(digits) > MAX_POINTS) return scanner.fail({ code: 'value-range' }, start);
  return ok(sign.includes('-') ? 0 - Number(digits) : Number(digits));
}

function scanWordCard(scanner: Scanner, word: Word): Result<Card, ScanError> {
  if (word === 'hunter' || word === 'flip') return ok({ kind: word });
  if (word !== 'tongue' && scanner.take(/\s*(?::\s*)?x\s*2(?!\d)/iy)) return ok({ kind: 'doubler', animal: word });
  const points = scanPoints(scanner);
  if (!points.ok) return points;
  if (word === 'tongue') return ok({ kind: 'tongue', points: points.value });
  return ok({ kind: 'animal', animal: word, points: points.value });
}

/** On a card an empty side stands for `_`. */
function scanSide(scanner: Scanner): Result<Pattern | null, ScanError> {
  return scanner.isAtEnd || scanner.peek(/[/:+\-\d]/y) ? ok(null) : scanHand(scanner);
}

function scanHandsCard(scanner: Scanner): Result<Card, ScanError> {
  const start = scanner.at;
  const left = scanSide(scanner);
  if (!left.ok) return left;
  if (!scanner.take(/\s*\/\s*/y)) {
    return scanner.fail(scanner.at === start ? { code: 'form', found: scanner.next } : { code: 'slash-missing' });
  }
  const middle = scanner.at;
  const right = scanSide(scanner);
  if (!right.ok) return right;
  if (left.value === null && right.value === null) return scanner.fail({ code: 'no-hands' }, start);
  if (left.value && right.value && isAntler(left.value) !== isAntler(right.value)) {
    return scanner.fail({ code: 'mixed-hands' }, middle);
  }
  const points = scanPoints(scanner);
  return points.ok ? ok({ kind: 'hands', left: left.value, right: right.value, points: points.value }) : points;
}

function scanCard(scanner: Scanner): Result<Card, ScanError> {
  if (scanner.take(/±|\+-/y)) return ok({ kind: 'flip' });
  const letters = scanner.peek(LETTERS);
  // In "mx2" the x belongs to the value.
  const name = letters.replace(/x$/i, '');
  const word = WORDS.get(wordKey(name));
  if (word !== undefined && !scanner.peek(/rx(?!\s*\d)/iy)) {
    scanner.at += name.length;
    return scanWordCard(scanner, word);
  }
  const meant = letters.length > 2 ? nearest(letters, Object.values(NAMES).flat()) : undefined;
  return meant === undefined ? scanHandsCard(scanner) : scanner.fail({ code: 'word', found: letters, meant });
}

function scanWholeCard(scanner: Scanner): Result<Card, ScanError> {
  const card = scanCard(scanner);
  if (!card.ok || scanner.isAtEnd || scanner.peek(BETWEEN_CARDS)) return card;
  return scanner.fail({ code: 'after-card', found: scanner.peek(REST_OF_CARD) });
}

/** Any number of cards, parted by spaces, commas or semicolons. Reading stops after `most` and one more. */
export function parseCards(text: string, most = Number.POSITIVE_INFINITY): Result<Card[], CodeProblem> {
  const scanner = new Scanner(text);
  const cards: Card[] = [];
  const problems: CodeProblem[] = [];
  scanner.take(BETWEEN_CARDS);
  while (!scanner.isAtEnd && cards.length <= most && problems.length < MAX_PROBLEMS_SHOWN) {
    const start = scanner.at;
    const card = scanWholeCard(scanner);
    if (card.ok) cards.push(card.value);
    else {
      const { slip, at } = itemAt(card.problems, 0);
      scanner.take(REST_OF_CARD);
      const typed = text.slice(start, scanner.at).trim();
      problems.push({ code: 'bad-card', typed, slip, position: { line: 1, column: at + 1 } });
    }
    scanner.take(BETWEEN_CARDS);
  }
  return okUnless(problems, cards);
}

export function parseCard(typed: string): Result<Card, CodeProblem> {
  const scanner = new Scanner(typed);
  scanner.take(BETWEEN_CARDS);
  let card = scanCard(scanner);
  scanner.take(BETWEEN_CARDS);
  if (card.ok && !scanner.isAtEnd) {
    const found = typed.slice(scanner.at);
    card = scanner.fail(parseCards(found, 1).ok ? { code: 'second-card' } : { code: 'after-card', found });
  }
  if (card.ok) return card;
  const { slip, at } = itemAt(card.problems, 0);
  return fail({ code: 'bad-card', typed, slip, position: { line: 1, column: at + 1 } });
}

/** The tops of the piles: one card at least, and no more than there can be piles. */
function asTops(cards: readonly Card[]): Result<readonly Card[], LosProblem> {
  return cards.length >= 1 && cards.length <= MAX_PILES
    ? ok(cards)
    : fail({ code: 'card-count', isEmpty: cards.length === 0 });
}

export function parseTops(text: string): Result<readonly Card[], LosProblem> {
  const cards = parseCards(text, MAX_PILES);
  return cards.ok ? asTops(cards.value) : cards;
}
