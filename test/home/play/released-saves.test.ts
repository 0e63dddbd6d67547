import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stateOf } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { completed } from '../../../src/home/solver/unfinished.js';
import { judgeTable } from '../../../src/home/solver/verdict.js';
import { jsonFileText } from '../../../src/shared/json/write.js';
import { housesOf, reread, seatOf, until, viewOf } from './games.js';

const FOLDER = 'fixtures/saves/home';
const jsonOf = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
const codesOf = (tiles) => tiles.map(({ code }) => code).join(' ');

describe.each(readdirSync(FOLDER))('the released save %s', (name) => {
  const json = jsonOf(name);

  it('resumes with the same scores', () => {
    const verdicts = judgeTable(housesOf(unwrap(reread(json)).log).map(completed));
    expect(verdicts.map(({ sheet, place }) => [sheet?.total ?? null, place])).toEqual(
      json.expect.houses.map(({ total, place }) => [total, place]),
    );
  });

  it('is written as version 2 with nothing lost', () => {
    const save = unwrap(reread(json));
    const written = JSON.parse(jsonFileText(saveJson(save)));
    expect({ ...written, play: written.play.version }).toEqual({ ...json, play: 2 });
    expect(stateOf(unwrap(reread(written)).log)).toEqual(stateOf(save.log));
  });

  if (json.meta === undefined) return;
  it('stands where it was left, with the same tiles to come', () => {
    const { log } = unwrap(reread(json));
    const { phase, seat, faceDown, discarded } = json.meta.resumes;
    const state = stateOf(log);
    expect(state.phase).toBe(phase === 'family' && json.variant === 'full' ? 'ready' : phase);
    expect(codesOf(state.faceDown.slice(0, 6))).toBe(faceDown);
    expect(codesOf([...state.discarded, ...state.players.flatMap(({ discards }) => discards)])).toBe(discarded);
    if (!['family', 'paper', 'last-builder', 'over'].includes(phase))
      expect(viewOf(log).question?.seat ?? seatOf(log)).toBe(seat - 1);
  });
});

describe('a released save', () => {
  it.each([
    ['timed-building.json', [19_000, 60_000], [false, false]],
    ['timed-out.json', [0, 60_000], [true, false]],
    ['timed-second-builder.json', [0, 48_000], [true, false]],
  ])('%s keeps the time that each builder had left', (name, left, frozen) => {
    const { seats } = viewOf(unwrap(reread(jsonOf(name))).log);
    expect([seats.map(({ timeLeft }) => timeLeft), seats.map(({ isFrozen }) => isFrozen)]).toEqual([left, frozen]);
  });

  it('keeps the count of tiles put back, and can be played to its end', () => {
    const { takenBack, log } = unwrap(reread(jsonOf('full-first-wave.json')));
    expect(takenBack).toEqual([0, 2, 0]);
    expect(judgeTable(housesOf(until('over', log))).map(({ status }) => status)).toEqual(Array(3).fill('legal'));
  });

  it.each([
    ['full-discards.json', 3, { move: 'pass' }],
    ['full-discards.json', 3, { move: 'take' }],
    ['full-finished.json', 52, { move: 'pass' }],
    ['full-finished.json', 52, { move: 'judge', holds: true }],
    ['box-finished.json', 18, { move: 'reopen' }],
  ])('%s is refused if its move %i is %j', (name, index, move) => {
    const json = jsonOf(name);
    json.play.moves[index] = move;
    expect(reread(json).problems).toEqual([{ code: 'bad-move', path: ['play', 'moves', index] }]);
  });
});
