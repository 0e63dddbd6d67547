import { Chalk } from 'chalk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { stateOf } from '../../../src/engine/log.js';
import { lanesOf, raceOf, raceSvg } from '../../../src/los/art/race.js';
import { raceLines } from '../../../src/los/art/race.terminal.js';
import { lessonModel } from '../../../src/los/lesson/model.js';
import { lessonLines } from '../../../src/los/lesson/terminal.js';
import { LESSON_WORDS } from '../../../src/los/lesson/words.js';
import { praisesOf } from '../../../src/los/podium/model.js';
import { podiumLines } from '../../../src/los/podium/terminal.js';
import { comparisonOf } from '../../../src/los/practice/model.js';
import { comparisonLines } from '../../../src/los/practice/terminal.js';
import { framesOf, roundModel } from '../../../src/los/results/model.js';
import { frameLines } from '../../../src/los/results/terminal.js';
import { scoreGame } from '../../../src/los/rules/game.js';
import { LESSON_LENGTH } from '../../../src/los/rules/narration.js';
import { widestOf } from '../../../src/shared/text/layout.js';
import { renderContextWith } from '../../support/look.js';
import { IS_THOROUGH } from '../../support/thorough.js';
import { after, anyLog, begun, playedUntil } from '../games.js';
import { cardsOf, poseOf, seeded } from '../samples.js';

const anyResult = anyLog.map((log) => scoreGame(stateOf(log).game));
const played = fc.sample(anyResult, seeded(60)).filter(({ rounds }) => rounds.length > 0);

const race = (...pairs) => ({
  players: ['Ann', 'Bob', 'Cyd'],
  present: [0, 1, 2],
  trail: pairs.map(([moose, rabbit]) => ({ moose, rabbit })),
});

test('the leader is whoever has the best rear figure, and nobody while all are level', () => {
  const leaders = (...pairs) => lanesOf(race(...pairs)).map(({ isLeader }) => isLeader);
  expect(leaders([15, 4], [6, 7], [7, 6])).toEqual([false, true, true]);
  expect(leaders([5, 5], [5, 5], [5, 5])).toEqual([false, false, false]);
});

test('with more names than lanes, a leader who sits out keeps her lane and her crown', () => {
  const players = [...'ABCDEFGH'];
  const trail = players.map((name) => ({ moose: 9, rabbit: name === 'B' ? 8 : 5 }));
  const lanes = lanesOf({ players, trail, present: [2, 3, 4, 5, 6, 7] });
  expect(lanes.map(({ name, isLeader }) => (isLeader ? `${name}!` : name)).join('')).toBe('B!CDEFGH');
});

test('whoever left before the first round has no lane', () => {
  const { game } = stateOf(playedUntil(after(begun(), { move: 'leave', player: 1 })));
  expect(lanesOf(raceOf(game)).map(({ name }) => name)).toEqual(['Ann', 'Cyd']);
});

test('without colour a figure stands under its number, and the path is solid up to the rear one', () => {
  const lines = raceLines(race([15, 4], [6, 12], [3, 9]), renderContextWith({ height: 7 }));
  const spacesIn = (name) => {
    const lane = lines.find((line) => line.includes(name));
    return ['M', 'R'].map((initial) => Number(/^\d+/.exec(lines[0].slice(lane.indexOf(`•${initial}•`) + 1))));
  };
  expect(['Ann', 'Bob', 'Cyd'].map(spacesIn)).toEqual([
    [15, 4],
    [6, 12],
    [3, 9],
  ]);
  expect(lines.filter((line) => line.includes('★'))).toEqual([expect.stringMatching(/^★ Bob +▄+•M•▄* /)]);
});

test('the still picture of a trail keeps a name as text', () => {
  const svg = raceSvg({ ...race([15, 4], [6, 12], [3, 9]), players: ['<b>"', 'Bob', 'Cyd'] }, 'cs');
  expect(svg).toContain('aria-label="&lt;b&gt;&quot;: los 15, zajíc 4; Bob: los 6, zajíc 12;');
  expect(svg).not.toContain('<b>');
});

test('the hops lead from the trail before a round to the one after it, with every pose in its turn', () => {
  const rounds = played.flatMap((result) => result.rounds);
  expect(rounds.length).toBeGreaterThan(30);
  for (const round of rounds) {
    const frames = framesOf(round);
    expect([frames[0].trail, frames.at(-1).trail]).toEqual([round.before, round.trail]);
    expect([...new Set(frames.map(({ turn }) => turn))]).toEqual([...range(round.scores.length), null]);
    expect(frames.findIndex(({ ms }) => ms === 0)).toBe(frames.length - 1);
    const landings = frames.map(({ trail }) => JSON.stringify(trail));
    for (const { trail, cause } of round.moves)
      if (cause !== 'catch-up') expect(landings).toContain(JSON.stringify(trail));
  }
});

test('everyone is praised, truly, and no title is given twice', () => {
  for (const result of played) {
    const codes = praisesOf(result).map(({ code }) => code);
    const titles = codes.filter((code) => code !== 'leap' && code !== 'brave');
    expect([codes.length, new Set(titles).size]).toEqual([result.trail.length, titles.length]);
    for (const animal of ['moose', 'rabbit'].filter((code) => codes.includes(code)))
      expect(result.trail[codes.indexOf(animal)][animal]).toBe(Math.max(...result.ranking.map((own) => own[animal])));
  }
});

test.each([
  [200, 52, 2],
  [80, 21, 1],
  [100, 27, 0],
  [30, 9, 2],
])('every scene fills a window of %i by %i, with colour level %i', (width, height, level) => {
  for (const [index, result] of played.slice(0, IS_THOROUGH ? 60 : 4).entries()) {
    const ctx = renderContextWith({ width, height, paint: new Chalk({ level }), lang: index % 2 ? 'cs' : 'en' });
    const round = result.rounds.at(-1);
    const model = roundModel(result.table, round, ctx.lang);
    const { frames } = model;
    for (const lines of [
      ...[frames[1], frames.at(-1)].map((frame) => frameLines(model, frame, ctx)),
      podiumLines(result, ctx),
      lessonLines(lessonModel({ lessonPage: index % LESSON_LENGTH }, ctx.lang), ctx),
    ]) {
      expect([lines.length, widestOf(lines) <= width]).toEqual([height, true]);
      expect(lines.join('').replace(/\u001b\[[\d;]*m/g, '')).not.toMatch(/\p{Cc}|undefined|NaN/u);
    }
  }
});

test.each(['en', 'cs'])('the whole text and every caption of the lesson show at 80 by 24 (%s)', (lang) => {
  const { pages } = LESSON_WORDS[lang];
  expect(pages).toHaveLength(LESSON_LENGTH);
  for (const [page, { text, captions }] of pages.entries()) {
    const shown = lessonLines(lessonModel({ lessonPage: page }, lang), renderContextWith({ lang, height: 21 })).join(
      ' ',
    );
    for (const words of [text, ...captions]) expect(shown.replace(/ +/g, ' ')).toContain(words);
  }
});

test('a pose stands beside the cards that count, and the best one joins it only if it is better', () => {
  const shown = (code) =>
    comparisonLines(
      comparisonOf(poseOf(code), 'basic', cardsOf('BU/_:+3 ST/_:+1 _/xD:+2 h'), 'en'),
      renderContextWith(),
    ).join('\n');
  expect(shown('bucu')).toMatch(/You: moose \+3.*branched up.*The best: moose \+5.*any antler down/s);
  expect(shown('bucd')).not.toMatch(/The best|straight|hunter/);
});
