import type { Bilingual, Language } from '../../engine/language.js';
import { itemAt } from '../../engine/lists.js';
import { fail, ok, okUnless, type Result } from '../../engine/result.js';
import { nearest, wordKey } from '../../engine/spelling.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import {
  type Card,
  type CardKind,
  type CardOf,
  type HandsCard,
  MAX_POINTS,
  type Subject,
  subjectOf,
} from '../rules/card.js';
import { MAX_PILES } from '../rules/dealing.js';
import {
  ANIMALS,
  type Animal,
  isAntler,
  LEVELS,
  PATTERNS,
  type Pattern,
  type Pose,
  poseOf,
  SHAPES,
  type Shape,
} from '../rules/pose.js';
import { VARIANTS } from '../rules/table.js';
import { SHAPE_WORDS } from '../rules/words.js';
import type { CodeError, CodeProblem, LosProblem } from './problems.js';

const CZECH = { basic: ['základní'], full: ['plná', 'úplná'], first: ['první'] };

export const LEVEL_WORDS = vocabulary(LEVELS, CZECH);
export const VARIANT_WORDS = vocabulary(VARIANTS, CZECH);

/** An error and the offset of its letter. */
interface ScanError {
  readonly error: CodeError;
  readonly at: number;
}

const SPACE = /[\s\u200b]*/y;
/** Czech letters too, composed or not. */
const LETTERS = /(?:[a-z\u00c0-\u024f]|[\u0300-\u036f]){1,40}/iy;

/** Walks through a typed code. Look-alike signs are swapped one for one, so offsets hold for the text as typed. */
class Scanner {
  at = 0;
  private readonly text: string;

  constructor(typed: string) {
    this.text = typed.replace(/[\u2010-\u2015\u2212]/g, '-').replaceAll('×', 'x');
  }

  get isAtEnd(): boolean {
    return this.at >= this.text.length;
  }

  /** The next character, or an empty text at the end. */
  get next(): string {
    return [...this.text.slice(this.at, this.at + 2)][0] ?? '';
  }

  /** What a sticky pattern matches here, or an empty text. */
  peek(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0] ?? '';
  }

  take(pattern: RegExp): string {
    const found = this.peek(pattern);
    this.at += found.length;
    return found;
  }

  skipSpace(): void {
    this.take(SPACE);
  }

  fail(error: CodeError, at = this.at): Result<never, ScanError> {
    return fail({ error, at });
  }
}

/** Rozvětvený or kompaktní, nahoru or dolů; rovné or ohnuté, na vrcholu or na boku. R alone says too little. */
const CZECH_HANDS: Readonly<Record<Pattern, string>> = {
  ...{ BU: 'RN', BD: 'RD', CU: 'KN', CD: 'KD', ST: 'RV', SS: 'RB', FT: 'OV', FS: 'OB' },
  ...{ xU: 'xN', xD: 'xD', xT: 'xV', xS: 'xB', Bx: 'Bx', Cx: 'Kx', Sx: 'Sx', Fx: 'Ox' },
};

/** The hand that two letters stand for, in either language. */
export function patternOf(typed: string): Pattern | undefined {
  const letters = typed.toUpperCase();
  return PATTERNS.find((known) => known.toUpperCase() === letters || CZECH_HANDS[known].toUpperCase() === letters);
}

/** No two hands share a code, whichever their languages, so what is shown is read back as the same hand. */
export function shownHand(pattern: Pattern, lang: Language): string {
  return lang === 'cs' ? CZECH_HANDS[pattern] : pattern;
}

/** Two letters, or null for `_`. */
function scanHand(scanner: Scanner): Result<Pattern | null, ScanError> {
  if (scanner.take(/_/y)) return ok(null);
  if (scanner.isAtEnd) return scanner.fail({ code: 'hand-missing' });
  if (scanner.peek(/rx/iy)) return scanner.fail({ code: 'either-animal' });
  const form = scanner
    .take(/[bcsfxrko]/iy)
    .toUpperCase()
    .replace('X', 'x');
  if (form === '') return scanner.fail({ code: 'form', found: scanner.next });
  const pattern = patternOf(form + scanner.next);
  if (pattern === undefined) return scanner.fail({ code: 'place', found: scanner.next, form });
  scanner.at++;
  return ok(pattern);
}

export const BUSH_WORDS = ['bush', 'křoví'];
const ANIMAL_WORDS = ['moose', 'rabbit', 'los', 'zajic', 'zajicek'];
const TONGUE_WORDS = ['t', 'tongue', 'j', 'jazyk'];
const CARD_VALUE = /[:+\-−–x×]\s*\d|^\s*±\s*$/i;

const TONGUE_CODE: Bilingual<string> = { en: '+T', cs: '+J' };

/** The code in the reader's alphabet. It is read back as the same pose. */
export function shownPose(pose: Pose, lang: Language): string {
  if (pose === 'bush') return SHAPE_WORDS[lang].name.bush;
  return `${shownHand(pose.left, lang)}/${shownHand(pose.right, lang)}${pose.hasTongue ? TONGUE_CODE[lang] : ''}`;
}

/** The canonical code, for files and JSON. */
export function poseCode(pose: Pose): string {
  return shownPose(pose, 'en');
}

function scanShape(scanner: Scanner): Result<Shape | null, ScanError> {
  const start = scanner.at;
  if (scanner.peek(/rx/iy)) return scanner.fail({ code: 'open-hand' }, start + 1);
  const hand = scanHand(scanner);
  if (!hand.ok) return hand;
  if (hand.value === null) return ok(null);
  const shape = SHAPES.find((known) => known === hand.value);
  return shape ? ok(shape) : scanner.fail({ code: 'open-hand' }, start + hand.value.indexOf('x'));
}

function scanPose(scanner: Scanner): Result<Pose, ScanError> {
  scanner.skipSpace();
  const left = scanShape(scanner);
  if (!left.ok) return left;
  if (!scanner.take(/\s*\/\s*/y) && scanner.peek(/\s+\S/y)) return scanner.fail({ code: 'slash-missing' });
  const right = scanShape(scanner);
  if (!right.ok) return right;
  scanner.skipSpace();
  const end = scanner.at;
  const rest = scanner.peek(/.*/sy).trim();
  scanner.take(/\+\s*/y);
  const hasTongue = TONGUE_WORDS.includes(scanner.take(LETTERS).toLowerCase());
  scanner.skipSpace();
  if (rest !== '' && !(hasTongue && scanner.isAtEnd)) return scanner.fail({ code: 'after-pose', found: rest }, end);
  return ok(poseOf(left.value, right.value, hasTongue));
}

/** Pointing at a wrong letter helps only when the text is not plainly something other than a pose. */
function likeliest(typed: string, found: ScanError): ScanError {
  const isCard = CARD_VALUE.test(typed) || (typed.trim().length > 1 && parseCard(typed).ok);
  if (isCard) return { error: { code: 'card-as-pose' }, at: 0 };
  if (ANIMAL_WORDS.includes(wordKey(typed))) return { error: { code: 'animal-as-pose' }, at: 0 };
  if (/^\s*[xk]\s*$/i.test(typed)) return { error: { code: 'letter-as-bush' }, at: 0 };
  const meant = /^[bcsfrko][udtsnvb]([bcsfrko/]|$)/i.test(typed) ? undefined : nearest(typed, BUSH_WORDS);
  return meant === undefined ? found : { error: { code: 'word', found: typed, meant }, at: 0 };
}

/** A mistyped code is a problem and never a bush: a typo must not cost a player points. */
export function parsePose(typed: string): Result<Pose, CodeProblem> {
  if (BUSH_WORDS.some((word) => wordKey(word) === wordKey(typed))) return ok('bush');
  const pose = scanPose(new Scanner(typed));
  if (pose.ok) return pose;
  const { error, at } = likeliest(typed, itemAt(pose.problems, 0));
  return fail({ code: 'bad-pose', typed, error, position: { line: 1, column: at + 1 } });
}

/** The words that may be typed for a card's subject. */
const SPELLINGS: Readonly<Record<Subject, readonly string[]>> = {
  moose: ['MOOSE', 'M', 'los', 'L'],
  rabbit: ['RABBIT', 'R', 'zajíc', 'zajíček', 'Z'],
  tongue: ['TONGUE', 'T', 'jazyk', 'J'],
  hunter: ['HUNTER', 'H', 'lovec'],
  flip: ['FLIP', 'obrácení'],
};
const SUBJECTS = new Map(
  Object.entries(SPELLINGS).flatMap(([subject, words]) => words.map((word) => [wordKey(word), subject as Subject])),
);

export const CARD_WORDS = Object.values(SPELLINGS).flat();

const BETWEEN_CARDS = /[\s\u200b,;]+/y;
/** Up to the next gap that is not just a space around a sign. */
const REST_OF_CARD = /(?:\s*[/:+]\s*|[^\s\u200b,;]){0,200}/y;

export function valueCode(card: Card): string {
  switch (card.kind) {
    case 'hands':
    case 'animal':
    case 'tongue':
      return `${card.points < 0 ? '' : '+'}${card.points}`;
    case 'doubler':
      return 'x2';
    case 'flip':
    case 'hunter':
      return '';
  }
}

/** The code in the reader's alphabet. It is read back as the same card. */
export function shownCard(card: Card, lang: Language): string {
  const face =
    card.kind === 'hands'
      ? [card.left, card.right].map((hand) => (hand === null ? '_' : shownHand(hand, lang))).join('/')
      : SHAPE_WORDS[lang].name[subjectOf(card)].toUpperCase();
  const value = valueCode(card);
  return value === '' ? face : `${face}:${value}`;
}

export function shownCards(cards: readonly Card[], lang: Language): string {
  return cards.map((card) => shownCard(card, lang)).join(' ');
}

/** The canonical code, for files and JSON. */
export function cardCode(card: Card): string {
  return shownCard(card, 'en');
}

export function cardsCode(cards: readonly Card[]): string {
  return shownCards(cards, 'en');
}

/** The card with the points that come next. */
function scanPoints<Face>(scanner: Scanner, face: Face): Result<Face & { readonly points: number }, ScanError> {
  const colon = scanner.take(/\s*:\s*/y);
  if (scanner.peek(/x\s*\d/iy)) return scanner.fail({ code: 'doubler' });
  const sign = scanner.take(/\s*[+-]\s*/y);
  const start = scanner.at;
  const digits = colon + sign === '' ? '' : scanner.take(/\d+/y);
  if (digits === '') return scanner.fail({ code: 'value-missing' });
  if (Number(digits) > MAX_POINTS) return scanner.fail({ code: 'value-range' }, start);
  return ok({ ...face, points: sign.includes('-') ? 0 - Number(digits) : Number(digits) });
}

/** On a card an empty side stands for `_`. */
function scanSide(scanner: Scanner): Result<Pattern | null, ScanError> {
  return scanner.isAtEnd || scanner.peek(/[/:+\-\d]/y) ? ok(null) : scanHand(scanner);
}

function scanHandsCard(scanner: Scanner): Result<HandsCard, ScanError> {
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
  return scanPoints(scanner, { kind: 'hands', left: left.value, right: right.value } as const);
}

type CardReader<Kind extends CardKind> = (
  scanner: Scanner,
  subject: Subject,
) => Result<CardOf<Kind>, ScanError> | undefined;

const isAnimal = (subject: Subject): subject is Animal => ANIMALS.some((animal) => animal === subject);

function wordAlone<Kind extends Subject>(kind: Kind) {
  return (_: Scanner, subject: Subject): Result<{ readonly kind: Kind }, never> | undefined =>
    subject === kind ? ok({ kind }) : undefined;
}

/** Each reads what follows a card's word, or gives undefined if the card is of another kind. They are tried in order. */
const READERS: { readonly [Kind in Exclude<CardKind, 'hands'>]: CardReader<Kind> } = {
  doubler: (scanner, animal) =>
    isAnimal(animal) && scanner.take(/\s*(?::\s*)?x\s*2(?!\d)/iy) ? ok({ kind: 'doubler', animal }) : undefined,
  animal: (scanner, animal) =>
    isAnimal(animal) ? scanPoints(scanner, { kind: 'animal', animal } as const) : undefined,
  tongue: (scanner, kind) => (kind === 'tongue' ? scanPoints(scanner, { kind }) : undefined),
  flip: wordAlone('flip'),
  hunter: wordAlone('hunter'),
};

function scanCard(scanner: Scanner): Result<Card, ScanError> {
  if (scanner.take(/±|\+-/y)) return ok({ kind: 'flip' });
  const letters = scanner.peek(LETTERS);
  // In "mx2" the x belongs to the value.
  const word = SUBJECTS.has(wordKey(letters)) ? letters : letters.replace(/x$/i, '');
  const subject = SUBJECTS.get(wordKey(word));
  if (subject !== undefined && !scanner.peek(/rx(?!\s*\d)/iy)) {
    scanner.at += word.length;
    for (const read of Object.values(READERS)) {
      const card = read(scanner, subject);
      if (card !== undefined) return card;
    }
  }
  const meant = letters.length > 2 ? nearest(letters, CARD_WORDS) : undefined;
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
      const { error, at } = itemAt(card.problems, 0);
      scanner.take(REST_OF_CARD);
      const typed = text.slice(start, scanner.at).trim();
      problems.push({ code: 'bad-card', typed, error, position: { line: 1, column: at + 1 } });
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
  const { error, at } = itemAt(card.problems, 0);
  return fail({ code: 'bad-card', typed, error, position: { line: 1, column: at + 1 } });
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
