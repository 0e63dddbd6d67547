import { describe, expect, it } from 'vitest';
import { jsonFileText } from '../../../src/common/formats/write-json.js';
import { widthOf } from '../../../src/common/views/width.js';
import { stateOf } from '../../../src/engine/moves.js';
import { unwrap } from '../../../src/engine/result.js';
import { diceFor } from '../../../src/engine/shuffle.js';
import { saveJson } from '../../../src/home/formats/play/save.js';
import { judgeTable } from '../../../src/home/referee/verdict.js';
import { piecesOf } from '../../../src/home/rules/plan.js';
import { playScreen } from '../../../src/home/screens/play/play.js';
import { playOf } from '../../../src/home/screens/play/state.js';
import { anyLegalDoors } from '../../../src/home/solver/doors.js';
import { lookOf } from '../../support/look.js';
import { CONTROL_KEYS, driven } from '../../support/screen.js';
import { afterMoves, JUDGED_FAMILY, newLog, reread, saveOf, until } from './games.js';

const playing = (log, look = lookOf()) =>
  driven(
    playScreen(() => look),
    playOf(saveOf(log)),
    look,
  );
const gameIn = (table) => stateOf(table.state.log);
const ANY_CODE = /\b[A-Z]{3}-\d+/;
const family = ['mother', 'father', 'son', 'aunt'].map((role) => ({
  role,
  wishes: [{ form: 'room', room: ['any'], doorTo: ['any'], atLeast: 1, atMost: null, text: 'SECRET' }],
}));

describe('the family', () => {
  it('of the full game stays for 30 seconds whatever is pressed, and then any key hides it', () => {
    const table = playing(newLog({ family })).wait(29).type('<enter> x');
    expect(table.text()).toContain('SECRET');
    expect(table.wait(1).effects).toContainEqual({ type: 'bell' });
    expect(table.type('x').text()).not.toContain('SECRET');
    expect(table.type(' ?').text()).toMatch(/What scores in every game/);
    expect(table.text()).not.toContain('SECRET');
  });

  it('of the first game can be looked up at any time', () => {
    expect(
      playing(newLog({ family, variant: 'first' }))
        .type('<enter> ?')
        .text(),
    ).toContain('SECRET');
  });
});

describe('one laptop', () => {
  it('shows a drawn tile to its owner, and nothing to the next until they press Space', () => {
    const table = playing(until('second-wave', newLog()));
    const { seat } = gameIn(table);
    table.type(' <enter>');
    expect(table.text()).toContain(gameIn(table).houses[seat].unused.at(-1).id);
    table.type('<enter><enter><enter>');
    expect(table.text()).toContain(`Pass the laptop to ${['Bob', 'Ann'][seat]}.`);
    expect(table.text()).not.toMatch(ANY_CODE);
  });

  it('is not passed when one person plays with bots', () => {
    const table = playing(afterMoves(newLog({ people: 1, bots: 2 }), { move: 'go-on' }));
    expect(table.type('<enter><enter>').text()).toMatch(/Ann · tile 2 of 8.*\nBob: \dx\d, \w+ back · Cyd: /);
  });
});

describe('undo', () => {
  it('announces a seen tile, takes the bots’ moves with it, and deals the same again', () => {
    const table = playing(afterMoves(newLog({ people: 1, bots: 2 }), { move: 'go-on' }));
    const before = table.state.log;
    const dealt = gameIn(table.type('<enter><enter>'));
    expect(table.type('<ctrl-z>').text()).toContain('Ann has already seen the tile');
    expect(gameIn(table.type('<escape>'))).toBe(dealt);
    expect(table.type('<ctrl-z><enter>').state).toMatchObject({ log: before, takenBack: [1, 0, 0] });
    expect(gameIn(table.type('<ctrl-y>'))).toEqual(dealt);
  });

  it('never opens the last player’s screen to the next', () => {
    const table = playing(until('discards', newLog())).type(' <enter> <ctrl-z>');
    expect(table.text()).toContain('Pass the laptop');
    expect(table.text()).not.toMatch(ANY_CODE);
  });

  it('goes from the end of a game back to its start, announcing the points and the wishes', () => {
    const table = playing(until('over', newLog()));
    expect(table.type('<ctrl-z>').text()).toContain('points have been seen');
    table.type('<enter>');
    while (table.state.log.moves.length > 1) table.type('<ctrl-z><enter>');
    expect(table.type('<ctrl-z>').text()).toContain('shows the wishes again');
    expect(table.type('<enter><ctrl-z>').text()).toContain('nothing to undo');
  });
});

describe('building in the full game', () => {
  const built = until('over', newLog({ family }));
  const lastDone = { ...built, moves: built.moves.slice(0, -1), states: built.states.slice(0, -1) };

  it('shows legality, but neither wishes nor points', () => {
    const table = playing(lastDone).type(' ');
    expect(table.text()).toContain('✓ legal');
    for (const keys of ['', '?', '<escape>/', '<escape><escape>']) {
      expect(table.type(keys).text()).not.toMatch(/SECRET|\d+ points?|wish/);
    }
  });

  it('keeps the merely legal doors that were in view', () => {
    const { seat } = stateOf(lastDone);
    const house = gameIn(playing(lastDone).type(' <escape><enter>')).houses[seat];
    expect(house.doors).toEqual(anyLegalDoors(house));
    expect(house.doors.length).toBeGreaterThan(0);
  });

  it('counts a builder’s time only in their editor, and then lets only doors move', () => {
    const table = playing(until('building', newLog({ seconds: 60 }))).wait(100);
    expect(table.type(' <tab><enter><enter><tab><enter>').wait(45).text()).toContain('0:15 left');
    expect(table.effects.at(-1).save.timeUsed).toContain(45_000);
    const { log } = table.state;
    expect(table.wait(15).type('<tab><enter><enter><delete>').text()).toContain('Time is up');
    expect(table.state.log).toBe(log);
    expect(table.type('<escape><enter> ').text()).toContain('1:00 left');
  });

  it('tells whoever mends in a timed game that the house may not grow', () => {
    const untimed = playing(until('building', newLog())).type(' <escape><enter> <escape><enter>');
    expect(untimed.text()).toMatch(/house has to be put right/);
    expect(untimed.text()).not.toContain('time for building');
    const timed = playing(until('building', newLog({ seconds: 60 }))).type(' <escape><enter> <escape><enter>');
    expect(timed.text()).toContain('the house may get one room');
  });

  it('asks for the doors where the tokens lie in a game on paper', () => {
    const log = afterMoves(newLog({ isBox: true }), { move: 'go-on' }, { move: 'go-on' }, { move: 'go-on' });
    expect(playing(log).text()).toContain('where the tokens lie');
  });
});

describe('the end', () => {
  it('is scored line by line up to the totals, and shows each player’s best house', () => {
    const over = until('over', newLog());
    const table = playing(over).type('<ctrl-z><enter><ctrl-y>');
    const verdicts = judgeTable(stateOf(over).houses);
    const { length } = verdicts[0].sheet.lines;
    expect(table.text()).toContain(`Scoring 1/${length}`);
    table.type('<enter>'.repeat(length - 1));
    expect(table.text()).toMatch(new RegExp(`So far +${verdicts[0].sheet.total} +${verdicts[1].sheet.total}\n`));
    expect(table.type('<enter>').text()).toMatch(/wins|share the win/);
    expect(table.type('b').text()).toMatch(/As built +The best/);
    expect(table.type('<escape><escape>').isDone).toBe(true);
  });

  it('of a game with paper tiles follows the count of unused tiles and the judged wishes', () => {
    const table = playing(until('building', newLog({ isBox: true, family: JUDGED_FAMILY })));
    const house = '<enter>+living<enter>33<enter><enter><enter><enter><enter><escape>3<enter><enter>';
    expect(table.type(house + house).text()).toContain('A view of the pond');
    const totals = judgeTable(gameIn(table.type('yn')).houses).map(({ sheet }) => sheet.total);
    expect(totals[0] - totals[1]).toBe(2);
    expect(gameIn(table).houses.map(({ unused }) => unused)).toEqual([3, 3]);
  });
});

describe('any keys at all', () => {
  const KEYS = [...CONTROL_KEYS, ...'   /?+-=aeknpy23'];
  const starts = ['family', 'discards', 'building', 'over'].flatMap((phase) => [
    [phase, { people: 2, bots: 1, family }],
    [phase, { people: 6, seconds: 20, family }],
  ]);
  starts.push(
    ['building', { variant: 'first', family }],
    ['paper', { isBox: true, family: JUDGED_FAMILY }],
    ['paper', { isBox: true, variant: 'first' }],
  );

  it.each(starts)('from %s fit the window, leak nothing, and leave a save that resumes', (phase, setup) => {
    for (const lang of ['en', 'cs']) {
      const dice = diceFor(lang, phase);
      const table = playing(until(phase, newLog(setup)), lookOf({ lang }));
      for (let press = 0; press < 200; press++) {
        const lines = table
          .type(KEYS[dice(KEYS.length)])
          .wait(dice(3) / 2)
          .lines();
        const game = gameIn(table);
        expect(lines.length).toBeLessThanOrEqual(24);
        expect(lines.slice(-2).filter((line) => widthOf(line) > 80)).toEqual([]);
        expect(() => table.lines(lookOf({ lang, width: 1 + dice(120), height: 1 + dice(40) }))).not.toThrow();
        if (setup.isBox || ['family', 'over'].includes(game.phase)) continue;
        const { focus, isHandedOver } = table.state;
        const holder = focus.on === 'drawn' ? focus.seat : isHandedOver ? game.seat : undefined;
        const hidden = game.houses
          .flatMap((house, seat) => (seat === holder ? [] : piecesOf(house)))
          .filter(({ tile }) => !game.salvaged.includes(tile));
        const shown = lines.join('\n');
        if (game.setup.variant === 'full') expect(shown).not.toContain('SECRET');
        expect(hidden.filter(({ id }) => new RegExp(`${id}\\b`).test(shown))).toEqual([]);
      }
      const { save } = table.effects.findLast(({ type }) => type === 'save');
      expect(stateOf(unwrap(reread(JSON.parse(jsonFileText(saveJson(save))))).log).phase).toBe(gameIn(table).phase);
      expect(save.log.moves).toEqual(table.state.log.moves);
    }
  });
});
