import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lastDealText, parseLastDeal } from '../../../src/los/deal/last-deal.command.js';
import {
  cardCode,
  cardsCode,
  parseCard,
  parseCards,
  parsePose,
  parseTops,
  poseCode,
  valueCode,
} from '../../../src/los/formats/codes.js';
import {
  entriesInArguments,
  entriesOnLine,
  handsSoFar,
  parseEntry,
  parseQuickCard,
  parseQuickPose,
} from '../../../src/los/formats/entries.js';
import { parseDeck, parsePoem } from '../../../src/los/formats/text-files.js';
import { explain } from '../../../src/los/formats/words.js';
import { allPoses } from '../../../src/los/rules/pose.js';
import { anyTops, cardsOf, everyCard, poseOf, seeded } from '../samples.js';

const errorOf = ({ problems: [{ error, position }] }) => [error.code, position.column];

describe('poses', () => {
  test.each([
    ['BU/CD', ['bu/cd', ' Bu / cD ', 'bucd', 'bu\u00a0/cd']],
    ['BU/CD+T', ['bucdt', 'BU / CD + t', 'bucd+t', 'bu/cd+jazyk']],
    ['ST/ST+T', ['ststt']],
    ['bush', ['BUSH', 'křoví', 'KROVI', 'křoví'.normalize('NFD'), 'BU/ST', 'bust', 'BU/_', '_/ST', '_/_+T']],
  ])('%s is read as people type it', (code, spellings) => {
    expect(spellings.map((typed) => poseCode(poseOf(typed)))).toEqual(spellings.map(() => code));
  });

  test.each([
    ['BX/CD', 'open-hand', 2],
    ['BU/xD', 'open-hand', 4],
    ['BU', 'hand-missing', 3],
    ['BU/', 'hand-missing', 4],
    ['', 'hand-missing', 1],
    ['/CD', 'form', 1],
    ['BU/QD', 'form', 4],
    ['BT/CD', 'place', 2],
    ['BU/C', 'place', 5],
    ['BU CD', 'slash-missing', 3],
    ['BU/CD+', 'after-pose', 6],
    ['bucdtt', 'after-pose', 5],
    ['BU/CD+T+T', 'after-pose', 6],
    ['BU/CD/CD', 'after-pose', 6],
    ['BU/_:+2', 'card-as-pose', 1],
    ['obrácení', 'card-as-pose', 1],
    ['hunter', 'card-as-pose', 1],
    ['Moose', 'animal-as-pose', 1],
    ['zajíc', 'animal-as-pose', 1],
    ['bsuh', 'word', 1],
    ['krov', 'word', 1],
    ['🫎', 'form', 1],
  ])('%j is bad input and never a bush', (typed, error, column) => {
    expect(errorOf(parsePose(typed))).toEqual([error, column]);
  });
});

describe('cards', () => {
  test.each([
    ['BU/_:+2', ['bu/_:+2', 'bu/:+2', 'bu/+2', 'BU/_:2', 'BU / _ : + 2', 'bu/ +2']],
    ['_/FS:-3', ['/fs-3', '_/FS:−3', '/FS:–3']],
    ['xS/Sx:+1', ['XS/SX+1', '×s/s×:1']],
    ['MOOSE:x2', ['m:x2', 'mx2', 'LOS:×2', 'moose : X2']],
    ['RABBIT:-1', ['r-1', 'zajíc:-1', 'ZAJIC-1', 'zajíc-1'.normalize('NFD')]],
    ['TONGUE:+0', ['t+0', 'jazyk:-0']],
    ['FLIP', ['flip', '±', '+-', '+−']],
    ['HUNTER', ['h', 'Lovec', ' hunter, ']],
  ])('%s is read as people type it', (code, spellings) => {
    expect(spellings.map((typed) => cardCode(parseCard(typed).value))).toEqual(spellings.map(() => code));
  });

  test('a list is parted by spaces, commas or semicolons, but not by spaces around a sign', () => {
    expect(cardsCode(cardsOf(' bu / _ : + 2 /cd-1,h +- ;; m +2\n± h /st+1'))).toBe(
      'BU/_:+2 _/CD:-1 HUNTER FLIP MOOSE:+2 FLIP HUNTER _/ST:+1',
    );
  });

  test.each([
    ['BU/ST:+1', 'mixed-hands', 4],
    ['_/_:+1', 'no-hands', 1],
    ['xx/_:+1', 'place', 2],
    ['BU/Q:+1', 'form', 4],
    ['BU:+2', 'slash-missing', 3],
    ['+2', 'form', 1],
    ['BU/CD', 'value-missing', 6],
    ['bu/2', 'value-missing', 4],
    ['MOOSE', 'value-missing', 6],
    ['BU/', 'value-missing', 4],
    ['BU/_:+10', 'value-range', 7],
    ['BU/_:x2', 'doubler', 6],
    ['TONGUE:x2', 'doubler', 8],
    ['MOOSE:x3', 'doubler', 7],
    ['MOOSE:x22', 'doubler', 7],
    ['FLIP:+1', 'after-card', 5],
    ['m+1.5', 'after-card', 4],
    ['hunetr', 'word', 1],
  ])('%j is refused at its offending letter', (typed, error, column) => {
    expect(errorOf(parseCard(typed))).toEqual([error, column]);
    expect(errorOf(parseCards(`H ${typed}`))).toEqual([error, column + 2]);
  });

  test('every bad card of a list is named, and the piles are counted', () => {
    expect(parseTops('bq/+1 h mose-1').problems.map(({ typed }) => typed)).toEqual(['bq/+1', 'mose-1']);
    expect(['', 'h '.repeat(9)].map((text) => parseTops(text).problems)).toEqual(
      [true, false].map((isEmpty) => [{ code: 'card-count', isEmpty }]),
    );
  });
});

test('a code of megabytes is refused like any other', () => {
  expect(parseTops(`q${' +'.repeat(2_000_000)}`).ok).toBe(false);
});

describe('entries', () => {
  test('a name comes before the last equals sign', () => {
    expect(parseEntry('=SUM(A1) = bucd').value).toEqual({ name: '=SUM(A1)', pose: poseOf('bucd') });
    expect(parseEntry('bucd').value.name).toBeNull();
    expect(errorOf(parseEntry('Ann=bqcd'))).toEqual(['place', 6]);
  });

  test.each([
    [
      ['Ann', '=', 'BU', '/', 'CD', '+T', 'stst'],
      ['Ann = BU / CD +T', 'stst'],
    ],
    [
      ['Ann=BU/', 'Bob=stst'],
      ['Ann=BU/', 'Bob=stst'],
    ],
    [
      ['Smith, Ann=bucd', 'Bush Jr=bucd', '=SUM(A1)=bucd'],
      ['Smith, Ann=bucd', 'Bush Jr=bucd', '=SUM(A1)=bucd'],
    ],
    [
      ['Ann=bucd Bob=stst', 'bucd,', ''],
      ['Ann=bucd', 'Bob=stst', 'bucd', ''],
    ],
  ])('the arguments %j are %j', (typed, entries) => expect(entriesInArguments(typed)).toEqual(entries));

  test('a line may hold several, and a mistyped one stays to be reported', () => {
    expect(entriesOnLine('Ann Marie=bucd, bqcd stst; Bob = BU / CD oops')).toEqual([
      'Ann Marie=bucd',
      'bqcd',
      'stst',
      'Bob = BU / CD',
      'oops',
    ]);
  });
});

test('at the table, codes are shorter still', () => {
  const codes = ['xuxu1', 'bu/2', 'bdcd-1', 'm2', 'mx2', 'zajícx2', 'bx/bx1', 'bx/2', '+-'].map((typed) =>
    cardCode(parseQuickCard(typed).value),
  );
  expect(codes.join(' ')).toBe('xU/xU:+1 BU/_:+2 BD/CD:-1 MOOSE:+2 MOOSE:x2 RABBIT:x2 Bx/Bx:+1 Bx/_:+2 FLIP');
  expect(errorOf(parseQuickCard('bq/2'))).toEqual(['place', 2]);
  expect(errorOf(parseQuickCard('bucq2'))).toEqual(['place', 4]);
  expect(['x', 'K', 'stst'].map((typed) => poseCode(parseQuickPose(typed).value))).toEqual(['bush', 'bush', 'ST/ST']);
  expect(['', 'buc', '/fs'].map(handsSoFar)).toEqual([
    { left: null, right: null },
    { left: 'BU', right: 'Cx' },
    { left: null, right: 'FS' },
  ]);
});

test('all that is written is read back', () => {
  for (const pose of allPoses('full')) expect(poseOf(poseCode(pose))).toEqual(pose);
  for (const points of [-9, 0, 9]) expect(cardsOf(cardsCode(everyCard(points)))).toEqual(everyCard(points));
  fc.assert(
    fc.property(anyTops, fc.string(), (cards, seed) => {
      const deal = { cards, level: 'basic', seed, time: 1 };
      expect(parseLastDeal(lastDealText(deal))).toEqual(deal);
    }),
    seeded(),
  );
});

test('a damaged last deal is no deal', () => {
  const good = JSON.parse(lastDealText({ cards: cardsOf('H'), level: 'full', seed: '7', time: 1 }));
  const damaged = Object.keys(good).flatMap((key) =>
    [null, key === 'seed' ? 7 : '?'].map((value) => JSON.stringify({ ...good, [key]: value })),
  );
  for (const text of ['', '{', 'null', ...damaged]) expect(parseLastDeal(text), text).toBeUndefined();
});

test('no text makes a reader throw, and every problem has words in both languages', () => {
  const pieces = fc.constantFrom(...'bucdsftxmrh_/:+-±×=#,; \n0129', 'moose', 'zajíc', 'bush', '\u001b');
  const readers = [
    parsePose,
    parseCard,
    parseTops,
    parseEntry,
    parseQuickCard,
    parseDeck,
    (text) => parsePoem(text, 4),
  ];
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'binary' })), (text) => {
      const problems = [text, ...entriesInArguments([text])].flatMap((typed) =>
        readers.flatMap((read) => read(typed).problems ?? []),
      );
      for (const problem of problems) {
        expect(explain(problem, 'en') + explain(problem, 'cs')).not.toMatch(/undefined|[^\P{Cc}\n]/u);
      }
    }),
    seeded(1000),
  );
});

test('a name without its "=" is told from a mistyped code', () => {
  for (const typed of ['Ann', 'Bob', 'Žofie', 'Ann bucd', 'Cyd:BU/CD'])
    expect(errorOf(parseEntry(typed))).toEqual(['name-as-pose', 1]);
  const typos = ['bqcd', 'qucdt', 'buqd', 'bq/cd', 'Ann=Bob', 'bsuh'];
  expect(typos.map((typed) => errorOf(parseEntry(typed)))).toEqual([
    ['place', 2],
    ['form', 1],
    ['form', 3],
    ['place', 2],
    ['place', 6],
    ['word', 1],
  ]);
});

test('two cards in the place of one are not told to take a space between them', () => {
  expect(explain(parseCard('m+2 r+1').problems[0], 'en')).toContain('only one card belongs here');
});

test('the flip is read by the Czech name that its picture bears', () => {
  expect(cardsCode(cardsOf('obrácení OBRACENI'))).toBe('FLIP FLIP');
});

test('a flip and a hunter have no value', () => {
  expect(cardsOf('+- h m-1').map(valueCode)).toEqual(['', '', '-1']);
});
