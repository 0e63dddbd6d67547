import { describe, expect, it } from 'vitest';
import { GameClock } from '../../src/engine/game-clock.js';
import { LiveGame } from '../../src/engine/live-game.js';
import { begin, replay, stateOf, TIME_UP, timeOf } from '../../src/engine/log.js';
import { fail, ok, unwrap } from '../../src/engine/result.js';
import { fakeTimer } from '../support/timer.js';

/** Two seats stack secret numbers at once. Anyone may turn an hourglass of a second, and at its end the game is over. */
const STACKS = {
  start: () => ({ stacks: [[], []], deadline: undefined, isOver: false }),
  actors: ({ isOver }) => (isOver ? [] : [0, 1, 'table']),
  apply: (state, { by, move, number }, time) => {
    if (move === 'turn') return ok({ ...state, deadline: time + 1000 });
    if (move === 'follow' && state.stacks[1 - by].length === 0) return fail({ code: 'nothing-to-follow' });
    return ok({ ...state, stacks: state.stacks.with(by, [...state.stacks[by], number]) });
  },
  deadline: ({ deadline }) => deadline,
  timeUp: (state) => ({ ...state, deadline: undefined, isOver: true }),
  viewFor: ({ stacks, isOver }, viewer, time) => ({ stack: stacks[viewer], isOver, time }),
  mayUndo: ({ isOver }, { move }) => !isOver && move !== 'turn',
};

const add = (by, number) => ({ by, move: 'add', number });
const TURN = { by: 'table', move: 'turn' };
const refused = (code) => fail({ code });

function started(rules = STACKS, progress = { log: begin(rules, null), time: 0 }) {
  const [timer, saves] = [fakeTimer(), []];
  const game = new LiveGame(rules, progress, timer, (saved, undone) => void saves.push({ ...saved, undone }));
  return { game, timer, saves, stacks: () => [0, 1].map((seat) => game.viewFor(seat).stack) };
}

describe('a live game', () => {
  it('saves a move before anyone hears of it, and tells nobody who has stopped listening', () => {
    const { game, saves } = started();
    const heard = [];
    const stop = game.subscribe(() => heard.push(saves.length));
    game.play([add(0, 5)]);
    stop();
    game.play([add(1, 6)]);
    expect([heard, saves.length]).toEqual([[1], 2]);
  });

  it('goes on when saving fails, and says why', () => {
    const game = new LiveGame(STACKS, { log: begin(STACKS, null), time: 0 }, fakeTimer(), () => 'ENOSPC');
    expect([game.play([add(0, 5)]).ok, game.saveProblem, game.viewFor(0).stack]).toEqual([true, 'ENOSPC', [5]]);
  });

  it('takes all of several moves or none', () => {
    const { game, saves, stacks } = started();
    expect(game.play([add(0, 5), add(99, 6)])).toEqual(refused('out-of-turn'));
    expect([stacks(), saves, game.actors()]).toEqual([[[], []], [], [0, 1, 'table']]);
  });

  it("keeps a version for each actor, which others' moves leave alone", () => {
    const { game } = started();
    game.play([add(0, 1), add(1, 2), add(1, 3)]);
    expect([0, 1, 'table'].map((actor) => game.versionOf(actor))).toEqual([1, 2, 0]);
  });

  it('remembers what a seat saw, after resuming too', () => {
    const { game, timer, saves } = started();
    timer.advance(40);
    game.play([add(0, 5)]);
    const resumed = started(STACKS, saves.at(-1)).game;
    expect([...resumed.pastViews(0)]).toEqual([
      { stack: [], isOver: false, time: 0 },
      { stack: [5], isOver: false, time: 40 },
    ]);
  });
});

describe('the clock', () => {
  it('goes on from the saved time whatever the timer reads, and skips only forward', () => {
    const timer = fakeTimer();
    timer.advance(70);
    const clock = new GameClock(timer, 500);
    timer.advance(30);
    clock.skipTo(100);
    expect(clock.now()).toBe(530);
    clock.skipTo(600);
    expect(clock.now()).toBe(600);
  });

  it('sets no alarm in a pause, or for a time that never comes', () => {
    const alarms = [];
    const clock = new GameClock({ now: () => 70, at: (time) => void alarms.push(time) }, 500);
    clock.setAlarm(600);
    clock.setAlarm(Number.POSITIVE_INFINITY);
    clock.setPaused(true);
    clock.setAlarm(700);
    expect(alarms).toEqual([170]);
  });
});

describe('time', () => {
  it('of a log is that of its last move', () => {
    const moves = [10, 20, 30].map((time) => ({ ...add(0, 1), time }));
    expect(timeOf(unwrap(replay(STACKS, null, moves)))).toBe(30);
  });

  it('is saved once in a pause, in which the table may still undo', () => {
    const { game, saves } = started();
    game.play([TURN, add(0, 1)]);
    game.pause();
    game.pause();
    game.undo('table');
    expect(saves.map(({ undone }) => undone)).toMatchObject([[], [], [add(0, 1)]]);
  });

  it('runs out by itself, and the log replays to the same state', () => {
    const { game, timer, saves } = started();
    game.play([TURN]);
    timer.advance(999);
    expect(game.play([add(0, 5)]).ok).toBe(true);
    timer.advance(1);
    const { log } = saves.at(-1);
    expect(log.moves.at(-1)).toEqual({ ...TIME_UP, time: 1000 });
    expect(stateOf(unwrap(replay(STACKS, null, JSON.parse(JSON.stringify(log.moves)))))).toEqual(stateOf(log));
  });

  it('has run out for a move that comes before a late alarm', () => {
    let now = 0;
    const game = new LiveGame(STACKS, { log: begin(STACKS, null), time: 0 }, { now: () => now, at: () => () => {} });
    game.play([TURN]);
    now = 1500;
    expect([game.play([add(0, 5)]), game.viewFor(0).isOver]).toEqual([refused('out-of-turn'), true]);
  });

  it.each([
    ['too-late', { ...add(0, 5), time: 1100 }],
    ['out-of-turn', { ...TIME_UP, time: 1099 }],
    ['out-of-turn', { ...add(0, 5), time: 99 }],
  ])('refuses a saved move as %s: %j', (code, move) => {
    expect(replay(STACKS, null, [{ ...TURN, time: 100 }, move])).toEqual(fail({ index: 1, refusal: { code } }));
  });

  it('stands still in a pause and while the game is closed', () => {
    const { game, timer, saves } = started();
    game.play([add(0, 1), TURN]);
    timer.advance(400);
    game.pause();
    game.pause();
    timer.advance(5000);
    expect([game.play([add(0, 5)]), game.undo(0), game.now()]).toEqual([refused('paused'), refused('paused'), 400]);
    const resumed = started(STACKS, saves.at(-1));
    game.pause(false);
    for (const { game: going, timer: clock } of [{ game, timer }, resumed]) {
      clock.advance(599);
      expect(going.viewFor(0).isOver).toBe(false);
      clock.advance(1);
      expect(going.viewFor(0).isOver).toBe(true);
    }
  });

  it('tells listeners of a pause and of each reveal, and saves neither', () => {
    const nextReveal = (_, time) => [100, 250].find((reveal) => reveal > time);
    const { game, timer, saves } = started({ ...STACKS, nextReveal });
    const heard = [];
    game.subscribe(() => heard.push(game.now()));
    timer.advance(1000);
    game.pause();
    expect([heard, saves]).toEqual([[100, 250, 1000], []]);
  });
});

describe('undo and redo', () => {
  it('skip no time for a redo that is refused', () => {
    const { game, timer } = started();
    game.play([TURN]);
    timer.advance(1000);
    game.undo('table');
    game.pause();
    expect([game.redo('table'), game.now()]).toEqual([refused('paused'), 1000]);
  });

  it('skip no time when it was an earlier hourglass that ran out again', () => {
    const { game, timer } = started({ ...STACKS, timeUp: (state) => ({ ...state, deadline: undefined }) });
    game.play([TURN, TURN]);
    timer.advance(1000);
    game.undo('table');
    timer.advance(0);
    expect([game.redo('table').ok, game.now()]).toEqual([true, 1000]);
  });

  it("keep each seat's redo until that seat moves again", () => {
    const { game } = started();
    expect(game.canUndo('table')).toBe(false);
    game.play([add(0, 1), add(1, 2)]);
    game.undo(0);
    game.undo(1);
    expect([game.canRedo(0), game.canRedo(1)]).toEqual([true, true]);
    game.play([add(0, 3)]);
    expect([game.canRedo(0), game.canRedo(1)]).toEqual([false, true]);
  });

  it('give a redone hourglass its whole time, if it had not run out', () => {
    const { game, timer } = started();
    game.play([TURN]);
    timer.advance(400);
    game.undo('table');
    game.redo('table');
    expect(game.viewFor(0)).toMatchObject({ isOver: false, time: 400 });
  });

  it('skip the wait for a redone hourglass that had run out', () => {
    const rules = { ...STACKS, timeUp: (state) => ({ ...state, deadline: undefined }) };
    const { game, timer } = started(rules);
    game.play([TURN]);
    timer.advance(1000);
    game.undo('table');
    timer.advance(5);
    game.redo('table');
    expect(game.now()).toBe(2005);
  });

  it("take back a seat's own move while later ones of others stand", () => {
    const { game, saves, stacks } = started();
    game.play([add(0, 1), add(0, 2), add(1, 3)]);
    game.undo(0);
    expect([stacks(), saves.at(-1).undone]).toMatchObject([[[1], [3]], [add(0, 2)]]);
    game.play([add(1, 4)]);
    game.redo(0);
    expect(stacks().flat()).toEqual([1, 2, 3, 4]);
    expect([game.canRedo(0), game.redo(0), game.redo(1)]).toEqual([
      false,
      ...Array(2).fill(refused('nothing-to-redo')),
    ]);
  });

  it('leave a move that the rules keep, or that a later move rests on', () => {
    const { game } = started();
    expect(game.undo('table')).toEqual(refused('nothing-to-undo'));
    game.play([add(0, 1), { by: 1, move: 'follow', number: 2 }, { by: 1, move: 'turn' }]);
    expect([game.canUndo(0), game.canUndo(1), game.canUndo('table')]).toEqual([false, false, true]);
  });

  it('let the table go back as far as it asks, past the clock, and come forward again', () => {
    const { game, timer, stacks } = started();
    game.play([add(0, 1), add(1, 2), TURN]);
    timer.advance(1000);
    const pastTheTurn = (_, { move }) => move === 'turn';
    expect(game.wouldUndo('table', pastTheTurn)).toMatchObject([add(1, 2), TURN]);
    game.undo('table', pastTheTurn);
    game.undo('table');
    expect([stacks(), game.viewFor(0).isOver]).toEqual([[[], []], false]);
    game.redo('table');
    game.redo('table');
    expect([stacks(), game.viewFor(0).isOver]).toEqual([[[1], [2]], true]);
  });

  it('do not wait for a deadline that the redone moves did not set', () => {
    const { game, timer, stacks } = started({ ...STACKS, timeUp: (state) => ({ ...state, deadline: undefined }) });
    game.play([TURN, add(0, 1)]);
    timer.advance(1000);
    game.undo('table');
    game.redo('table');
    expect([stacks(), game.now()]).toEqual([[[1], []], 1000]);
  });

  it('keep what the rules carry through the table’s undo, unless it is too late for that', () => {
    const keptThroughUndo = (before, _, { now }) => [{ ...add(1, before.stacks[0].length), time: now }];
    const { game, timer, stacks } = started({ ...STACKS, keptThroughUndo });
    game.play([add(0, 7), add(0, 8), add(0, 9)]);
    game.undo(0);
    game.undo('table');
    expect(stacks()).toEqual([[7], [2]]);
    game.play([TURN, add(0, 8)]);
    timer.advance(1000);
    game.undo('table');
    expect(stacks()).toEqual([[7], [2]]);
  });

  it('forget a redo once the game has gone another way', () => {
    const { game } = started();
    game.play([add(0, 1), add(0, 2), add(0, 3)]);
    game.undo(0);
    game.undo('table');
    expect([game.canRedo(0), game.canRedo('table')]).toEqual([false, true]);
    game.play([add(1, 9)]);
    expect(game.canRedo('table')).toBe(false);
  });
});
