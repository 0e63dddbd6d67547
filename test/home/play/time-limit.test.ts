import { describe, expect, it } from 'vitest';
import { LiveGame } from '../../../src/engine/live-game.js';
import { stateOf } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { HOME_RULES, undoForAll } from '../../../src/home/play/rulebook/rulebook.js';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { fakeTimer } from '../../support/timer.js';
import { housesOf, newLog, reread, saveOf, until } from './games.js';
import { playing } from './hot-seat.js';
import { throughJson } from './random-play.js';

const BUILDING = until('building', newLog({ seconds: 60 }));
const [LAY, FINISH] = ['<tab><enter><enter>', '<escape><enter>'];

const roomsIn = (table) => housesOf(table.log()).flatMap(({ rooms }) => rooms).length;

describe('under a time limit at one laptop', () => {
  /** The first builder has used 20 seconds, and the second 45. */
  const secondBuilding = () => playing(BUILDING).type(` ${LAY}`).wait(20).type(`${FINISH} `).wait(45);

  it('an undo past a builder’s start gives no time back, after resuming either', () => {
    const table = secondBuilding().type('<ctrl-z>');
    expect(table.text()).toContain('You have 0:40');
    const { log } = unwrap(reread(throughJson(saveJson(table.save()))));
    expect(stateOf(log)).toEqual(stateOf(table.log()));
    expect(playing(log).type(` ${FINISH}`).text()).toContain('You have 0:15');
    expect(table.wait(100).type('<ctrl-y> ').text()).toContain('0:15 left');
  });

  it('an undo into an earlier house does not charge its builder for the time since', () => {
    const table = secondBuilding().type('<ctrl-z><ctrl-z>');
    expect([roomsIn(table), table.type(' ').text()]).toEqual([0, expect.stringContaining('0:40 left')]);
    expect(roomsIn(table.type('<ctrl-y>'))).toBe(1);
  });

  it('an undo into the draft starts the building afresh', () => {
    const table = playing(BUILDING).type(' ').wait(20).type('<ctrl-z>');
    expect(stateOf(table.log())).toMatchObject({ phase: 'second-wave', players: Array(2).fill({ timeLeft: 60_000 }) });
  });

  it('does not call a builder to build whose time is up', () => {
    const table = playing(BUILDING).type(` ${LAY}`).wait(60);
    expect(playing(table.log()).text()).toMatch(/Pass the laptop.*Time is up/s);
  });

  it('asks before taking back a tile that nobody has the time to lay again', () => {
    const table = playing(BUILDING).type(` ${LAY}`).wait(60).type('<ctrl-z>');
    expect(table.text()).toMatch(/time is up/i);
    expect(roomsIn(table.type('<escape>'))).toBe(1);
    expect(roomsIn(table.type('<ctrl-z><enter>'))).toBe(0);
  });
});

describe('under a time limit with all building at once', () => {
  function started() {
    const timer = fakeTimer();
    const game = new LiveGame(HOME_RULES, saveOf(BUILDING), timer);
    const { id } = housesOf(BUILDING)[0].unused[0];
    return {
      game,
      wait: (seconds) => timer.advance(seconds * 1000),
      lay: () => unwrap(game.play([{ by: 0, move: 'place', id, at: { x: 0, y: 0 }, turn: 0 }])),
      begin: (by) => unwrap(game.play([{ by, move: 'begin' }])),
      secondsLeft: () => game.viewFor('table').seats.map(({ timeLeft }) => timeLeft / 1000),
    };
  }

  it('the table’s undo leaves every clock as it stands', () => {
    const { game, wait, lay, begin, secondsLeft } = started();
    begin(0);
    lay();
    wait(10);
    begin(1);
    wait(20);
    undoForAll(game);
    expect(secondsLeft()).toEqual([30, 40]);
    wait(5);
    game.redo('table');
    wait(5);
    expect(secondsLeft()).toEqual([20, 35]);
  });

  it('a redo does not run out one builder’s time because another’s had', () => {
    const { game, wait, lay, begin, secondsLeft } = started();
    begin(1);
    wait(30);
    begin(0);
    lay();
    wait(30);
    undoForAll(game);
    expect([game.redo('table').ok, secondsLeft()]).toEqual([true, [30, 0]]);
  });
});
