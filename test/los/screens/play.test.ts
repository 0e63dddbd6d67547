import fc from 'fast-check';
import { expect, test } from 'vitest';
import { widestOf } from '../../../src/common/views/layout.js';
import { begin, stateOf } from '../../../src/engine/moves.js';
import { POEMS } from '../../../src/los/content/poems.js';
import { cardsCode } from '../../../src/los/formats/card-code.js';
import { poseCode } from '../../../src/los/formats/pose-code.js';
import { MATCH } from '../../../src/los/referee/match.js';
import { typedCard } from '../../../src/los/screens/entries.js';
import { PLAY_SCREEN } from '../../../src/los/screens/play.js';
import { playOf } from '../../../src/los/screens/play-state.js';
import { lookOf } from '../../support/look.js';
import { anyLog, everyCard, SEEDED, setupOf } from '../samples.js';

/** Keys are `<named>`; `<wait>` lets all that is timed run out. */
function pressing(state, keys, effects = []) {
  let now = state;
  const send = (event) => {
    const step = PLAY_SCREEN.update(now, { now: 0, ...event });
    effects.push(...(step.effects ?? []));
    now = step.state;
  };
  for (const [text, key] of keys.matchAll(/<([a-z-]+)>|./g)) {
    if (key !== 'wait') send(key ? { type: 'key', key } : { type: 'text', text });
    else while (PLAY_SCREEN.wakeAt(now) !== undefined) send({ type: 'tick', now: PLAY_SCREEN.wakeAt(now) });
  }
  return now;
}

const at = (log, habits = {}) =>
  playOf(log, { pace: 1000, poem: POEMS.en.slice(0, log.setup.piles), isMirrored: false, ...habits });
const played = (keys, changes = {}, habits = {}) => pressing(at(begin(MATCH, setupOf(changes)), habits), keys);
const shown = (state, look = {}) => PLAY_SCREEN.view(state, lookOf(look)).join('\n');
const posesOf = (state) => stateOf(state.log).poses.map(poseCode);
const DEALT = '<enter><wait>';
const FIVE = { players: ['Ann', 'Bob', 'Cyd', 'Dan', 'Eva'] };

test('a bet is chosen by arrow, number or initial', () => {
  expect(['<down>', '3', 'c', 'š', '<up>', '1'].map((key) => stateOf(played(`${key}<enter>`).log).bet)).toEqual([
    2, 2, 2, 2, 2, 1,
  ]);
});

test('a pose takes five keys at most; a bush or the same as another, one', () => {
  expect(posesOf(played(`${DEALT}bucdt<enter>x<enter>5<enter>ST/FS<enter>`, FIVE))).toEqual([
    'BU/CD+T',
    'bush',
    'BU/CD+T',
    'ST/FS',
  ]);
});

test('the picture follows each key', () => {
  const pictures = ['', 'b', 'bu', 'buc', 'bucd', 'bucdt'].map((typed) =>
    shown(played(DEALT + typed)).replace(/Pose of.*/, ''),
  );
  expect(new Set(pictures).size).toBe(6);
});

test('a slip is pointed out at once, is never accepted, and is mended on the spot', () => {
  expect(shown(played(`${DEALT}bq`))).toContain('"q" cannot follow B');
  expect(shown(played(`${DEALT}bu`))).not.toContain('missing');
  expect(shown(played(`${DEALT}bu<enter>`))).toContain('A hand is missing');
  expect(shown(played(`${DEALT}2`))).toContain('Number 2 has no pose');
  for (const typed of ['bqcd', 'bu', '', '2', 'xu']) expect(posesOf(played(`${DEALT}${typed}<enter>`))).toEqual([]);
  expect(posesOf(played(`${DEALT}bq<backspace>ucd<enter>qq<escape>sq<left>tst<enter>`))).toEqual(['BU/CD', 'ST/ST']);
});

test('--mirror swaps what is typed, but not a pose that is copied', () => {
  const state = played('<enter>bu/2 m1 h h bucd<enter>3<enter>', { isBox: true, piles: 4 }, { isMirrored: true });
  expect(cardsCode(stateOf(state.log).cards)).toBe('_/BU:+2 MOOSE:+1 HUNTER HUNTER');
  expect(posesOf(state)).toEqual(['CD/BU', 'CD/BU']);
});

test('a doubled Enter does not skip the scores, and their reasons are a key away', () => {
  const state = played(`${DEALT}bucd<enter>x<enter><enter>`);
  expect(shown(state)).toContain('Ann bet on Bob: bush -1');
  expect(shown(pressing(state, '3'))).toContain('right: compact antler down, not floppy ear on top');
});

test('undo and redo go any number of steps, and each is saved', () => {
  const end = played(`${DEALT}bucd<enter>x<enter><wait><enter>`);
  const effects = [];
  const start = pressing(end, '<left>'.repeat(9), effects);
  expect(effects.map(({ log }) => log.moves.length)).toEqual([4, 3, 2, 1, 0]);
  expect(pressing(start, '<right>'.repeat(9)).log).toEqual(end.log);
  expect(stateOf(pressing(start, DEALT).log).cards).toEqual(stateOf(end.log).game.rounds[0].cards);
});

test("an earlier round's pose is corrected while the game stays where it is", () => {
  const state = played(`${DEALT}bucd<enter>x<enter><wait><enter>${DEALT}stst<enter><tab><left><down>ftft<enter>`);
  expect(stateOf(state.log).game.rounds[0].poses.map(poseCode)).toEqual(['BU/CD', 'FT/FT']);
  expect([stateOf(state.log).phase, posesOf(state)]).toEqual(['pose', ['ST/ST']]);
  expect(shown(state)).toContain('Corrected in round 1: Bob bush → FT/FT');
});

test('whatever is pressed at any step, every change is saved and the screen fits 80 by 24', () => {
  const named = ['enter', 'enter', 'wait', 'left', 'right', 'up', 'down', 'tab', 'escape', 'backspace'].map(
    (key) => `<${key}>`,
  );
  const keys = fc.array(fc.constantFrom(...named, ...'bxh 13?é', 'bucdt', 'stst<enter>', 'm2 '), { maxLength: 15 });
  fc.assert(
    fc.property(anyLog, keys, fc.constantFrom('en', 'cs'), (log, pressed, lang) => {
      let state = at(log);
      for (const key of ['', ...pressed]) {
        const effects = [{ type: 'save', log: state.log }];
        state = pressing(state, key, effects);
        expect(effects.findLast(({ type }) => type === 'save').log).toBe(state.log);
        const lines = PLAY_SCREEN.view(state, lookOf({ lang }));
        expect(lines).toHaveLength(24);
        expect(widestOf(lines), lines.join('\n')).toBeLessThanOrEqual(80);
        expect(lines.join('')).not.toMatch(/\p{Cc}|undefined/u);
        expect(PLAY_SCREEN.view(state, lookOf({ lang, width: 9, height: 3 })).length).toBeGreaterThan(0);
      }
    }),
    SEEDED,
  );
});

test('a small window keeps the cards, the entry and the choices in view, and asks for more room', () => {
  const small = { width: 40, height: 12 };
  const typing = played(`${DEALT}bu`, FIVE);
  for (const part of [...cardsCode(stateOf(typing.log).cards).split(' '), 'Pose of Eva: bu', 'Enlarge the window'])
    expect(shown(typing, small)).toContain(part);
  expect(shown(typing)).not.toContain('Enlarge');
  expect(shown(played('', FIVE), small)).toContain('5 Eva');
  const firstHalf = `${DEALT}x<enter><wait><enter>`.repeat(2);
  expect(shown(played(firstHalf, { players: ['Ann', 'Bob'], variant: 'first' }), small)).toContain(
    'Stay with the basic',
  );
});

test('no slip is reported on the way to any card, in full or in short', () => {
  const box = played('<enter>', { isBox: true });
  const codes = [2, -1].flatMap(everyCard).map((card) => cardsCode([card]));
  const short = codes.map((code) => code.toLowerCase().replace(/(?<=[a-z])\/(?=[a-z])|[_:+]/g, ''));
  const beginnings = new Set([...codes, ...short].flatMap((code) => [...code].map((_, end) => code.slice(0, end + 1))));
  expect(beginnings).toContain('xdxd');
  expect([...beginnings].filter((entry) => typedCard({ ...box, entry }).objection)).toEqual([]);
  expect(shown(pressing(box, 'xdxd<enter>'))).toContain('Its points are missing');
  expect(shown(pressing(box, 'bust'))).toContain('an antler and an ear');
});

test('the ranking tells long names apart, and the winner is named in full', () => {
  const players = ['Maximilián Malý', 'Maximilián Veliký ze Lhoty'];
  const end = played(`${DEALT}stft<enter><wait><enter>${DEALT}x<enter><wait><enter>`, { players, turns: 1 });
  expect(shown(end)).toMatch(/\d\. +Maximilián Malý /);
  expect(shown(end)).toMatch(/\d\. +Maximilián Vel/);
  expect(shown(end)).toContain('Maximilián Malý and Maximilián Veliký ze Lhoty share the win!');
});
