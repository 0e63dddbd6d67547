import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typedCard, typedPose } from '../../../src/los/entry/terminal.js';
import { cardsCode, poseCode } from '../../../src/los/formats/codes.js';
import { widestOf } from '../../../src/shared/text/layout.js';
import { IS_THOROUGH } from '../../support/thorough.js';
import { anyLog } from '../games.js';
import { everyCard, poseOf, seeded } from '../samples.js';
import { DEALT, FIVE, played, tableAt } from './screen.js';

const BOX = { isBox: true, piles: 4 };
const AT_CARDS = '<enter>x<enter>x<enter>';
const beginningsOf = (codes) => [
  ...new Set(codes.flatMap((code) => [...code].map((_, end) => code.slice(0, end + 1)))),
];

test('a bet is chosen by arrow, number or initial', () => {
  expect(['<down>', '3', 'c', 'š', '<up>', '1'].map((key) => played(`${key}<enter>`).view.bet)).toEqual([
    2, 2, 2, 2, 2, 1,
  ]);
});

test('a round of five takes the Enter of the bet, each pose with its Enter, and one more', () => {
  const table = played(`${DEALT}bucdt<enter>x<enter>5<enter>ST/FS<enter>`, FIVE);
  expect(table.poses).toEqual(['BU/CD+T', 'bush', 'BU/CD+T', 'ST/FS']);
  expect(table.press('<wait><enter>').view).toMatchObject({ phase: 'bet', round: 1 });
});

test('Czech initials are read in either language', () => {
  expect(played(`${DEALT}rnkdj<enter>k<enter>kdkn<enter>rvob<enter>`, FIVE).poses).toEqual([
    'BU/CD+T',
    'bush',
    'CD/CU',
    'ST/FS',
  ]);
  expect(cardsCode(played(`${AT_CARDS}rn/2 xnxn-1 zx2 l1 `, BOX).view.cards)).toBe(
    'BU/_:+2 xU/xU:-1 RABBIT:x2 MOOSE:+1',
  );
});

test('poses are entered in any order, and the arrows take the typing along', () => {
  expect(played(`${DEALT}<up>bucd<enter>st<down>st<enter>x<enter>`, FIVE).poses).toEqual([
    'bush',
    'ST/ST',
    null,
    'BU/CD',
  ]);
});

test('what a phone enters meanwhile neither moves the typing nor loses it', () => {
  const pose = (player) => ({ move: 'pose', round: 0, player, pose: poseOf('ftft') });
  const table = played(`${DEALT}bu`).tap(pose(2)).tap(pose(1));
  expect(table.press('cd<enter>').poses).toEqual(['BU/CD', 'FT/FT']);
  expect(played(DEALT).tap(pose(2)).press('bucd<enter>').poses).toEqual(['FT/FT', 'BU/CD']);
});

test('the picture follows each key', () => {
  const pictures = ['', 'b', 'bu', 'buc', 'bucd', 'bucdt'].map((typed) =>
    played(DEALT + typed)
      .shown()
      .replace(/Pose of.*/, ''),
  );
  expect(new Set(pictures).size).toBe(6);
});

test('a typing error is pointed out at once, is never accepted, and can be corrected', () => {
  expect(played(`${DEALT}bq`).shown()).toContain('"q" cannot follow B');
  expect(played(`${DEALT}bu`).shown()).not.toContain('missing');
  expect(played(`${DEALT}bu<enter>`).shown()).toContain('A hand is missing');
  expect(played(`${DEALT}2`).shown()).toContain('Number 2 has no pose');
  for (const typed of ['bqcd', 'bu', '', '2', 'xu'])
    expect(played(`${DEALT}${typed}<enter>`).poses).toEqual([null, null]);
  expect(played(`${DEALT}bq<backspace>ucd<enter>qq<escape>sq<left>tst<enter>`).poses).toEqual(['BU/CD', 'ST/ST']);
});

test('--mirror swaps what is typed, but not a pose that is copied', () => {
  const table = played('<enter>bucd<enter>3<enter>bu/2 m1 h h ', BOX, true);
  expect(cardsCode(table.view.cards)).toBe('_/BU:+2 MOOSE:+1 HUNTER HUNTER');
  expect(table.poses).toEqual(['CD/BU', 'CD/BU']);
});

test('a doubled Enter does not skip the scores, and their reasons are a key away', () => {
  const table = played(`${DEALT}bucd<enter>x<enter><enter>`);
  expect(table.shown()).toContain('Ann bet on Bob: bush -1');
  expect(table.press('3').shown()).toContain('right: compact antler down, not floppy ear on top');
});

test('the table of codes is one key away, and the same key or Enter closes it', () => {
  const table = played(`${DEALT}bucd<enter>x<enter><wait>`);
  const [pictures, tableRow] = [table.shown(), /Cyd +BU\/CD .* moose/];
  expect(pictures).not.toMatch(tableRow);
  expect(table.press('=').shown()).toMatch(tableRow);
  expect([table.press('=').shown(), table.press('=<enter>').shown()]).toEqual([pictures, pictures]);
});

test('undo and redo go any number of steps without another reading, and each is saved', () => {
  const table = played('<enter>  <up><wait>bucd<enter>x<enter><wait><enter>');
  const end = table.view;
  table.saves.length = 0;
  table.press('<left>'.repeat(9));
  expect(table.saves.map(({ moves }) => moves.length)).toEqual([7, 6, 5, 1, 0]);
  expect(table.press('<right>'.repeat(9)).view).toEqual(end);
  expect(table.press(`${'<left>'.repeat(9)}${DEALT}`).view.cards).toEqual(end.game.rounds[0].cards);
});

test("an earlier round's pose is corrected while the game stays where it is", () => {
  const table = played(`${DEALT}bucd<enter>x<enter><wait><enter>${DEALT}stst<enter><tab><left><down>ftft<enter>`);
  expect(table.view.game.rounds[0].poses.map(poseCode)).toEqual(['BU/CD', 'FT/FT']);
  expect([table.view.phase, table.poses]).toEqual(['pose', ['ST/ST', null]]);
  expect(table.shown()).toContain('Corrected in round 1: Bob bush → FT/FT');
});

test('Tab starts on the player whose reasons are shown, and otherwise on the last entry', () => {
  const scored = `${DEALT}bucd<enter>x<enter><wait>`;
  expect(played(`${scored}3<tab>`).shown()).toContain('New pose of Cyd');
  expect(played(`${DEALT}<down>bucd<enter><tab>`, FIVE).shown()).toContain('New pose of Dan');
});

test('a mistyped card is corrected like a pose', () => {
  const table = played(`${AT_CARDS}m1 m2 m3 <tab><up>r2<enter>h `, BOX);
  expect(cardsCode(table.view.cards)).toBe('MOOSE:+1 RABBIT:+2 MOOSE:+3 HUNTER');
});

test('whatever is pressed at any step, the screen fits 80 by 24', () => {
  const named = 'enter enter enter wait left right up down down tab escape escape backspace'
    .split(' ')
    .map((key) => `<${key}>`);
  const keys = fc.array(fc.constantFrom(...named, ...'bxh 13?é', 'bucdt', 'stst<enter>', 'm2 '), {
    maxLength: 15,
    size: 'max',
  });
  fc.assert(
    fc.property(anyLog, keys, fc.constantFrom('en', 'cs'), (log, pressed, lang) => {
      const table = tableAt(log);
      for (const key of ['', ...pressed]) {
        const lines = table.press(key).lines({ lang });
        expect(lines).toHaveLength(24);
        expect(widestOf(lines), lines.join('\n')).toBeLessThanOrEqual(80);
        expect(lines.join('')).not.toMatch(/\p{Cc}|undefined/u);
        expect(table.lines({ lang, width: 9, height: 3 }).length).toBeGreaterThan(0);
      }
    }),
    seeded(IS_THOROUGH ? 400 : 80),
  );
});

test('a small window keeps the cards, the entry and the choices in view, and asks for more room', () => {
  const small = { width: 40, height: 12 };
  const typing = played(`${DEALT}bu`, FIVE);
  for (const part of [...cardsCode(typing.view.cards).split(' '), 'Pose of Eva: bu', 'Enlarge the window'])
    expect(typing.shown(small)).toContain(part);
  expect(typing.shown()).not.toContain('Enlarge');
  expect(played('', FIVE).shown(small)).toContain('5 Eva');
  const firstHalf = `${DEALT}x<enter>x<enter><wait><enter>`.repeat(2);
  expect(played(firstHalf, { players: ['Ann', 'Bob'], variant: 'first' }).shown(small)).toContain(
    'Stay with the basic',
  );
});

test('no error is reported on the way to any card, in full or in short', () => {
  const box = played(AT_CARDS, BOX);
  const codes = [2, -1].flatMap(everyCard).map((card) => cardsCode([card]));
  const short = codes.map((code) => code.toLowerCase().replace(/(?<=[a-z])\/(?=[a-z])|[_:+]/g, ''));
  const czech = [
    'rnkd1',
    'rv/2',
    '/ob-3',
    'xnxn1',
    'kxkx1',
    'ox/1',
    'l2',
    'z-1',
    'zx2',
    'j1',
    'zajíček:x2',
    'lovec',
    'obrácení',
  ];
  const beginnings = beginningsOf([...codes, ...short, ...czech]);
  expect(beginnings).toContain('xdxd');
  expect(beginnings.filter((entry) => typedCard({ ...box.state, entry }).error)).toEqual([]);
  expect(box.press('xdxd<enter>').shown()).toContain('Its points are missing');
  expect(box.press('<escape>bust').shown()).toContain('an antler and an ear');
});

test('nor on the way to a Czech pose', () => {
  const { state } = played(DEALT);
  const beginnings = beginningsOf(['rnkdj', 'rdrn', 'kn/kd+j', 'rvob', 'ovrb', 'obobj', 'křoví']);
  expect(beginnings.filter((entry) => typedPose({ ...state, entry }).error)).toEqual([]);
});

test('the ranking tells long names apart', () => {
  const players = ['Maximilián Malý', 'Maximilián Veliký ze Lhoty'];
  const end = played(`${DEALT}x<enter>x<enter><wait><enter>`.repeat(2), { players, turns: 1 }).shown();
  expect(end).toMatch(/\d\. +Maximilián Malý /);
  expect(end).toMatch(/\d\. +Maximilián Veliký ze Lhoty/);
});
