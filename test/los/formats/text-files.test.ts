import { expect, test } from 'vitest';
import { cardsCode } from '../../../src/los/formats/codes.js';
import { checkDeck, parseDeck, parsePoem, verseOf } from '../../../src/los/formats/text-files.js';
import { cardsOf } from '../samples.js';

test('a deck may have comments, empty lines and any line ends', () => {
  expect(cardsCode(parseDeck('# ours\r\n\r\n bu/+2 # good\rlovec,\n').value)).toBe('BU/_:+2 HUNTER');
});

test('a bad card is placed by line and column', () => {
  expect(parseDeck('H\n\n  bq/+2').problems).toMatchObject([{ code: 'bad-card', position: { line: 3, column: 4 } }]);
  expect(parseDeck('q\n'.repeat(5000)).problems).toHaveLength(100);
  expect(parseDeck('# nothing').problems).toEqual([{ code: 'empty-file' }]);
});

test('a deck holds 1,000 cards at most', () => {
  expect(parseDeck('H\n'.repeat(1000)).value).toHaveLength(1000);
  for (const gap of '\n ')
    expect(parseDeck(`H${gap}`.repeat(1001)).problems).toMatchObject([{ code: 'deck-too-large' }]);
});

test('a deck with which a round could not end is refused', () => {
  const deck = cardsOf('H m+1 m+2 m+3 t+1');
  expect(checkDeck(deck, 'full', 4).ok).toBe(true);
  expect(checkDeck(deck, 'basic', 4).problems).toEqual([{ code: 'too-few-cards', found: 4, piles: 4, level: 'basic' }]);
  expect(checkDeck(deck.slice(1), 'full', 4).problems).toEqual([{ code: 'no-hunter' }]);
});

test('a poem gives its first lines, tidied', () => {
  const text = '# A title\r\n one\ttwo \r\n\r\nkůň\r\nc\r\nd\r\ne'.normalize('NFD');
  expect(parsePoem(text, 4).value).toEqual(['one two', 'kůň', 'c', 'd']);
  expect(parsePoem(text, 6).problems).toEqual([{ code: 'poem-too-short', found: 5, piles: 6 }]);
});

test.each([
  ['side by side,', 'side by', 'side,'],
  ['kde je los ?!', 'kde je', 'los ?!'],
  ['hush', '', 'hush'],
  ['- -', '', '- -'],
])('%j ends on its last word', (line, lead, lastWord) => expect(verseOf(line)).toEqual({ lead, lastWord }));
