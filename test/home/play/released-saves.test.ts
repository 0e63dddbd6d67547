import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { stateOf } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { BOTS } from '../../../src/home/bots/bots.js';
import { afterNextTurn } from '../../../src/home/bots/driver.js';
import { doneAction, seatsInTurn } from '../../../src/home/play/rulebook/rulebook.js';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { completed, judgeTable } from '../../../src/home/solver/verdict.js';
import { jsonFileText } from '../../../src/shared/json/write.js';
import { releasedJson, releasedResults } from '../../support/released.js';
import { afterMoves, housesOf, refusalOf, reread, roomOf, seatOf, until, viewOf } from './games.js';

const jsonOf = (name) => releasedJson(`home/${name}`);
const codesOf = (tiles) => tiles.map(({ code }) => code).join(' ');
const discardsOf = ({ discarded, players }) => codesOf([...discarded, ...players.flatMap(({ discards }) => discards)]);
const scoresOf = (log) =>
  judgeTable(housesOf(log).map(completed)).map(({ sheet, place }) => [sheet?.total ?? null, place]);

describe.each(readdirSync('fixtures/saves/home'))('the released save %s', (name) => {
  const json = jsonOf(name);

  it('resumes with the same scores', () => {
    expect(scoresOf(unwrap(reread(json)).log)).toEqual(json.expect.houses.map(({ total, place }) => [total, place]));
  });

  it('is written as version 3 with nothing lost', () => {
    const save = unwrap(reread(json));
    const written = JSON.parse(jsonFileText(saveJson(save)));
    expect({ ...written, play: written.play.version }).toEqual({ ...json, play: 3 });
    expect(stateOf(unwrap(reread(written)).log)).toEqual(stateOf(save.log));
  });

  if (json.meta === undefined) return;
  it('stands where it was left, with the same tiles to come', () => {
    const { log } = unwrap(reread(json));
    const { phase, seat, faceDown, discarded } = json.meta.resumes;
    const state = stateOf(log);
    expect(state.phase).toBe(phase === 'family' && json.variant === 'full' ? 'ready' : phase);
    expect(codesOf(state.faceDown.slice(0, 6))).toBe(faceDown);
    expect(discardsOf(state)).toBe(discarded);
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

/** Finishes the next paper house as it stands or, if that is refused, with a room wherever one makes it legal. */
function withPaperHouseDone(log) {
  const seat = seatOf(log);
  const { width, depth } = housesOf(log)[seat].plot;
  const room = { move: 'place', id: 'new', tile: roomOf('living-room'), turn: 0 };
  const places = range(width).flatMap((x) => range(depth).map((y) => ({ ...room, at: { x, y } })));
  const tries = [log, ...places.filter((move) => !refusalOf(log, move)).map((move) => afterMoves(log, move))];
  const done = (built) => doneAction(housesOf(built)[seat]);
  const built = tries.find((tried) => !refusalOf(tried, done(tried))) ?? log;
  return afterMoves(built, done(built));
}

function playedToEnd(start) {
  let log = start;
  for (let view = viewOf(log); view.phase !== 'over'; view = viewOf(log)) {
    const { phase, question, isBox } = view;
    if (question) log = afterMoves(log, { move: 'judge', seat: question.seat, line: question.line.id, holds: true });
    else if (isBox && (phase === 'building' || phase === 'mending')) log = withPaperHouseDone(log);
    else log = afterNextTurn(phase === 'building' ? afterMoves(log, { move: 'begin' }) : log, () => BOTS.easy);
  }
  return log;
}

describe.each(releasedResults('play-2/home'))('the released save of version 2 $file', (result) => {
  const json = releasedJson(`play-2/home/${result.file}`);
  const opened = () => unwrap(reread(json));

  it('stands where it was left, with the same clocks and the same tiles to come', () => {
    const { log } = opened();
    const [state, view] = [stateOf(log), viewOf(log)];
    const { phase, awaited, question, hourglass, seats, faceDown, discarded } = result;
    expect({
      phase: state.phase,
      awaited: seatsInTurn(view),
      question: view.question ? { seat: view.question.seat, line: view.question.line.id } : null,
      hourglass: state.hourglass,
      seats: state.players,
      faceDown: codesOf(state.faceDown.slice(0, 6)),
      discarded: discardsOf(state),
    }).toMatchObject({ phase, awaited, question, hourglass, seats, faceDown, discarded });
  });

  it('resumes with the same scores', () => {
    expect(scoresOf(opened().log)).toEqual(result.printed.houses.map(({ total, place }) => [total, place]));
  });

  it('loses nothing when it is saved again', () => {
    const sand = json.variant === 'full' ? json.play.moves.findIndex(({ by }) => by === 'clock') : -1;
    const isWatched = sand >= 0 && json.play.seats.some(({ bot }) => !bot);
    const hiding = isWatched ? [{ by: 'table', time: json.play.moves[sand].time, move: 'hide-wishes' }] : [];
    const play = { ...json.play, version: 3, moves: json.play.moves.toSpliced(sand + 1, 0, ...hiding) };
    const written = JSON.parse(jsonFileText(saveJson(opened())));
    expect(written).toEqual({ ...json, play });
    expect(stateOf(unwrap(reread(written)).log)).toEqual(stateOf(opened().log));
  });

  if (result.phase === 'over') return;
  it('can be played to its end', () => {
    const statuses = judgeTable(housesOf(playedToEnd(opened().log)).map(completed)).map(({ status }) => status);
    expect(statuses).toEqual(json.houses.map(() => 'legal'));
  });
});

it('names the refused move of a version 2 save by its place in the file, before the sand or after it', () => {
  const { file } = releasedResults('play-2/home').find(({ phase }) => phase === 'second-wave');
  const sand = releasedJson(`play-2/home/${file}`).play.moves.findIndex(({ by }) => by === 'clock');
  for (const index of [0, sand + 1]) {
    const json = releasedJson(`play-2/home/${file}`);
    json.play.moves[index] = { by: 0, time: json.play.moves[index].time, move: 'pass' };
    expect(reread(json).problems).toEqual([{ code: 'bad-move', path: ['play', 'moves', index] }]);
  }
});
