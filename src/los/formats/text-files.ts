import { fail, ok, type Result } from '../../engine/result.js';
import { MAX_PROBLEMS_SHOWN } from '../../shared/json/problems.js';
import { type Card, cardsAt } from '../rules/card.js';
import { deckProblemOf } from '../rules/dealing.js';
import type { Level } from '../rules/pose.js';
import { parseCards } from './codes.js';
import { type LosProblem, MAX_DECK_CARDS } from './problems.js';

// Decks and poems are plain text: a card or a line of verse on each line.

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** A `#` starts a comment anywhere on a line. */
export function parseDeck(text: string): Result<readonly Card[], LosProblem> {
  const deck: Card[] = [];
  const problems: LosProblem[] = [];
  for (const [index, line] of text.split(LINE_BREAK).entries()) {
    const codes = line.replace(/#.*/, '');
    if (codes === '') continue;
    const cards = parseCards(codes, MAX_DECK_CARDS);
    if (cards.ok) deck.push(...cards.value);
    else problems.push(...cards.problems.map((bad) => ({ ...bad, position: { ...bad.position, line: index + 1 } })));
    if (deck.length > MAX_DECK_CARDS) return fail({ code: 'deck-too-large', position: { line: index + 1, column: 1 } });
    if (problems.length >= MAX_PROBLEMS_SHOWN) break;
  }
  if (problems.length > 0) return { ok: false, problems };
  return deck.length > 0 ? ok(deck) : fail({ code: 'empty-file' });
}

/** Refuses a deck with which a round could never end. */
export function checkDeck(deck: readonly Card[], level: Level, piles: number): Result<readonly Card[], LosProblem> {
  const cards = cardsAt(level, deck);
  const problem = deckProblemOf(cards, piles);
  if (problem === 'too-few-cards') return fail({ code: problem, found: cards.length, piles, level });
  return problem === undefined ? ok(deck) : fail({ code: problem });
}

export function parsePlayableDeck(text: string, level: Level, piles: number): Result<readonly Card[], LosProblem> {
  const deck = parseDeck(text);
  return deck.ok ? checkDeck(deck.value, level, piles) : deck;
}

/** The first lines of a poem, one for each pile. Empty lines and those that start with `#` are not verse. */
export function parsePoem(text: string, piles: number): Result<readonly string[], LosProblem> {
  const lines = text
    .split(LINE_BREAK)
    .filter((line) => /^[\s\u200b\ufeff]*[^\s\u200b\ufeff#]/.test(line))
    .slice(0, piles)
    .map((line) =>
      line
        .normalize('NFC')
        .replace(/[\s\u200b]+/g, ' ')
        .trim(),
    );
  return lines.length === piles ? ok(lines) : fail({ code: 'poem-too-short', found: lines.length, piles });
}

export interface Verse {
  /** All that comes before the last word. */
  readonly lead: string;
  /** With its punctuation. This is what "Bang!" replaces. */
  readonly lastWord: string;
}

export function verseOf(line: string): Verse {
  const words = line.split(' ');
  const last = Math.max(
    0,
    words.findLastIndex((word) => /[\p{L}\p{N}]/u.test(word)),
  );
  return { lead: words.slice(0, last).join(' '), lastWord: words.slice(last).join(' ') };
}
