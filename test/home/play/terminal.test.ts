import { describe, expect, it } from 'vitest';
import { rewound, stateOf } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { rngFor } from '../../../src/engine/shuffle.js';
import { afterNextTurn } from '../../../src/home/bots/driver.js';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { changedRules } from '../../../src/home/rules/house-rules.js';
import { piecesOf } from '../../../src/home/rules/plan.js';
import { anyLegalDoors } from '../../../src/home/solver/doors.js';
import { judgeTable } from '../../../src/home/solver/verdict.js';
import { jsonFileText } from '../../../src/shared/json/write.js';
import { widthOf } from '../../../src/shared/text/layout.js';
import { renderContextWith } from '../../support/look.js';
import { CONTROL_KEYS } from '../../support/screen.js';
import { afterMoves, housesOf, JUDGED_FAMILY, newLog, reread, seatOf, until } from './games.js';
import { playing } from './hot-seat.js';

const gameIn = (table) => stateOf(table.log());
const housesIn = (table) => housesOf(table.log());
const ANY_CODE = /\b[A-Z]{3}-\d+/;
const family = ['mother', 'father', 'son', 'aunt'].map((role) => ({
  role,
  wishes: [{ form: 'room', room: ['any'], doorTo: ['any'], atLeast: 1, atMost: null, text: 'SECRET' }],
}));

describe('the family', () => {
  it('of the full game shows once all are ready, for 30 seconds whatever is pressed, and then until a key', () => {
    const table = playing(newLog({ family })).wait(100);
    expect(table.text()).toContain('Is everyone ready?');
    expect(table.text()).not.toContain('SECRET');
    expect(table.type('<enter>').wait(29).type('<enter> x').text()).toMatch(/SECRET.* 1 s/s);
    expect(table.wait(1).wait(600).text()).toMatch(/SECRET.*Any key hides the wishes/s);
    expect(table.screen.effects).toContain('bell');
    expect(table.type('x').text()).not.toContain('SECRET');
    expect(table.type('<ctrl-z>').text()).toContain('It shows the wishes again');
    table.type('<escape>');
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
    const seat = seatOf(table.log());
    table.type(' <enter>');
    expect(table.text()).toContain(housesIn(table)[seat].unused.at(-1).id);
    table.type('<enter><enter><enter>');
    expect(table.text()).toContain(`Pass the laptop to ${['Bob', 'Ann'][seat]}.`);
    expect(table.text()).not.toMatch(ANY_CODE);
  });

  it('is not passed when one person plays with bots', () => {
    const table = playing(until('first-wave', newLog({ people: 1, bots: 2 })));
    expect(table.type('<enter><enter>').text()).toMatch(/Ann · tile 2 of 8.*\nBob: \d×\d, \w+ back · Cyd: /);
  });
});

describe('keys typed ahead', () => {
  it('wait while the bots pick', () => {
    const table = playing(until('first-wave', newLog({ people: 1, bots: 2 })));
    expect(table.type('<enter><enter>'.repeat(3)).text()).toContain('tile 4 of 8');
  });
});

describe('an open draft', () => {
  it('shows every tile to all, and passes the laptop only for the building', () => {
    const table = playing(until('first-wave', newLog({ variant: 'first', isOpenDraft: true })));
    const seat = seatOf(table.log());
    expect(table.type('<enter><enter>').text()).toContain(housesIn(table)[seat].unused[0].id);
    expect(table.type('<tab>').text()).toContain(housesIn(table)[seat].unused[0].id);
    table.type('<escape>');
    for (let pick = 1; pick < 18; pick++) {
      expect(table.text()).toMatch(/tile \d of 9/);
      table.type('<down><enter><enter>');
    }
    expect(table.text()).toContain('Pass the laptop');
  });
});

describe('a laptop among phones', () => {
  const holders = ['phone', 'terminal'];
  const host = { lobby: () => ({ seats: holders.map((holder) => ({ holder })) }) };

  it('keeps its builder’s place while others move, and then shows only what is public', () => {
    const start = until('building', newLog());
    const table = playing(start, { host }).type(' <tab><enter>');
    table.game.play([{ by: 0, move: 'keep', id: housesOf(start)[0].unused[0].id }]);
    expect(table.wait(1).text()).toMatch(/Bob · building.*Holding/s);
    expect(table.type('<enter><escape><enter>').text()).not.toMatch(ANY_CODE);
    expect(table.game.actors()).toContain(0);
  });

  it('says ready for its own player first', () => {
    const table = playing(newLog(), { host }).type('<enter>');
    expect(table.game.actors()).toEqual([0, 'table']);
  });
});

describe('undo', () => {
  it('announces a seen tile, takes the bots’ moves with it, and deals the same again', () => {
    const table = playing(until('first-wave', newLog({ people: 1, bots: 2 })));
    const before = table.log();
    const dealt = gameIn(table.type('<enter><enter>'));
    expect(table.type('<ctrl-z>').text()).toContain('Ann has already seen the tile');
    expect(gameIn(table.type('<escape>'))).toBe(dealt);
    expect(table.type('<ctrl-z><enter>').save()).toMatchObject({ log: before, takenBack: [1, 0, 0] });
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
    while (table.log().moves.length > 2) table.type('<ctrl-z><enter>');
    expect(table.type('<ctrl-z>').text()).toContain('shows the wishes again');
    expect(table.type('<enter><ctrl-z>').text()).toContain('nothing to undo');
  });
});

describe('building in the full game', () => {
  const built = until('over', newLog({ family }));
  const lastDone = rewound(built, built.moves.length - 1);

  it('shows legality, but neither wishes nor points', () => {
    const table = playing(lastDone).type(' ');
    expect(table.text()).toContain('✓ legal');
    for (const keys of ['', '?', '<escape>/', '<escape><escape>']) {
      expect(table.type(keys).text()).not.toMatch(/SECRET|\d+ points?|wish/);
    }
  });

  it('keeps the merely legal doors that were in view', () => {
    const house = housesIn(playing(lastDone).type(' <escape><enter>'))[seatOf(lastDone)];
    expect(house.doors).toEqual(anyLegalDoors(house));
    expect(house.doors.length).toBeGreaterThan(0);
  });

  it('counts a builder’s time only in their editor, and then lets only doors move', () => {
    const table = playing(until('building', newLog({ seconds: 60 }))).wait(100);
    expect(table.type(' <tab><enter><enter><tab><enter>').wait(45).text()).toContain('0:15 left');
    expect(table.screen.effects).toContain('save-time');
    const houses = housesIn(table);
    expect(table.wait(15).type('<tab><enter><enter><delete>').text()).toContain('Time is up');
    expect(housesIn(table)).toEqual(houses);
    expect(table.type('<escape><enter> ').text()).toContain('1:00 left');
  });

  it('stops a builder’s clock while the game is closed and while they are done', () => {
    const first = playing(until('building', newLog({ seconds: 60 })))
      .type(' ')
      .wait(20)
      .type('<tab><enter><enter>');
    const resumed = playing(first.log()).wait(100);
    expect(resumed.text()).toContain('You have 0:40');
    expect(resumed.type(' <escape><enter>').wait(100).type('<ctrl-z> ').text()).toContain('0:40 left');
  });

  it('takes back a builder’s step without the house that a bot has built since', () => {
    const start = until('building', newLog({ people: 1, bots: 1 }));
    const laid = { by: 0, move: 'place', id: housesOf(start)[0].unused[0].id, at: { x: 0, y: 0 }, turn: 0 };
    const table = playing(afterMoves(start, laid));
    const built = housesIn(table);
    expect(housesIn(table.type('<enter><ctrl-z>'))).toEqual([housesOf(start)[0], built[1]]);
    expect(housesIn(table.type('<ctrl-y>'))).toEqual(built);
  });

  it('tells whoever mends in a timed game that the house may not grow', () => {
    const untimed = playing(until('building', newLog())).type(' <escape><enter> <escape><enter>');
    expect(untimed.text()).toMatch(/house has to be put right/);
    expect(untimed.text()).not.toContain('time for building');
    const timed = playing(until('building', newLog({ seconds: 60 }))).type(' <escape><enter> <escape><enter>');
    expect(timed.text()).toContain('the house may get one room');
  });

  it('asks for the doors where the tokens lie in a game on paper', () => {
    const log = until('building', newLog({ isBox: true }));
    expect(playing(log).text()).toContain('where the tokens lie');
  });
});

it.each([
  [-3, 'en', /first\scosts\s3\spoints/],
  [0, 'en', /cost\snothing/],
  [-2, 'cs', /stojí\s2\sbody/],
])('says what an unused tile costs under the house rules: %i, %s', (unused, lang, cost) => {
  const [rules, ctx] = [changedRules({ points: { unused } }), renderContextWith({ lang })];
  expect(
    playing(until('discards', newLog({ rules })), { ctx })
      .type(' ')
      .text(),
  ).toMatch(cost);
  const counting = playing(until('building', newLog({ rules, isBox: true })), { ctx }).type('<enter>-');
  expect(counting.text()).toContain(unused === 0 ? 'nothing' : `${-unused} ${lang === 'en' ? 'points' : 'body'}`);
});

describe('the end', () => {
  it('is scored line by line up to the totals, and shows each player’s best house', () => {
    const over = until('over', newLog());
    const table = playing(over).type('<ctrl-z><enter><ctrl-y>');
    const verdicts = judgeTable(housesOf(over));
    // A penalty that no house gets is left out.
    const isAvoided = ({ id }, index) =>
      id.startsWith('no-') && verdicts.every(({ sheet }) => sheet.lines[index].points === 0);
    const { length } = verdicts[0].sheet.lines.filter((line, index) => !isAvoided(line, index));
    expect(length).toBeLessThan(verdicts[0].sheet.lines.length);
    expect(table.text()).toContain(`Scoring 1/${length}`);
    table.type('<enter>'.repeat(length - 1));
    expect(table.text()).toMatch(new RegExp(`So far +${verdicts[0].sheet.total} +${verdicts[1].sheet.total}\n`));
    expect(table.type('<enter>').text()).toMatch(/wins|share the win/);
    expect(table.type('b').text()).toMatch(/Looking for the best(\n.*)? house…/);
    expect(table.type('<escape><escape>').screen.isDone).toBe(true);
  });

  it('of a game with paper tiles follows the count of unused tiles and the judged wishes', () => {
    const table = playing(until('building', newLog({ isBox: true, family: JUDGED_FAMILY })));
    const house = '<enter>+living<enter>33<enter><enter><enter><enter><enter><enter><escape>3<enter><enter>';
    expect(table.type(house + house).text()).toContain('A view of the pond');
    const totals = judgeTable(housesIn(table.type('yn'))).map(({ sheet }) => sheet.total);
    expect(totals[0] - totals[1]).toBe(2);
    expect(housesIn(table).map(({ unused }) => unused)).toEqual([3, 3]);
  });
});

describe('a seat that was handed over', () => {
  const host = { lobby: () => ({ seats: [{ holder: 'phone' }, { holder: 'phone' }, { holder: 'phone' }] }) };
  const handOver = (seat, bot) => ({ by: 'table', move: 'hand-over', seat, bot });

  it('is no move to undo', () => {
    const table = playing(afterMoves(newLog({ bots: 1 }), handOver(2, null)), { host });
    expect(table.type('<ctrl-z>').text()).toMatch(/nothing to undo/i);
  });

  it('stays with its new holder when an earlier move is undone', () => {
    const table = playing(afterMoves(newLog({ bots: 1 }), { by: 0, move: 'ready' }, handOver(2, null)), { host });
    expect(table.type('<ctrl-z>').text()).toContain('Ann’s last move: being ready');
    expect(gameIn(table.type('<enter>')).players).toMatchObject([{ status: 'called' }, {}, { bot: null }]);
  });

  it('does not leave bots alone waiting for the wishes to be hidden', () => {
    const sandOut = afterNextTurn(until('family', newLog({ people: 1, bots: 1 })));
    expect([sandOut, afterMoves(sandOut, handOver(0, 'easy'))].map((log) => stateOf(log).phase)).toEqual([
      'family',
      'first-wave',
    ]);
  });
});

describe('any keys at all', () => {
  const KEYS = [...CONTROL_KEYS, ...'   /?+-=aeknpy23'];
  const starts = ['ready', 'discards', 'building', 'over'].flatMap((phase) => [
    [phase, { people: 2, bots: 1, family }],
    [phase, { people: 6, seconds: 20, family }],
  ]);
  starts.push(
    ['building', { variant: 'first', family }],
    ['second-wave', { isOpenDraft: true, family }],
    ['paper', { isBox: true, family: JUDGED_FAMILY }],
    ['paper', { isBox: true, variant: 'first' }],
  );

  it.each(starts)('from %s fit the window, leak nothing, and leave a save that resumes', (phase, setup) => {
    for (const lang of ['en', 'cs']) {
      const dice = rngFor(lang, phase);
      const table = playing(until(phase, newLog(setup)), { ctx: renderContextWith({ lang }) });
      for (let press = 0; press < 200; press++) {
        const lines = table
          .type(KEYS[dice(KEYS.length)])
          .wait(dice(3) / 2)
          .screen.lines();
        const game = gameIn(table);
        expect(lines.length).toBeLessThanOrEqual(24);
        expect(lines.slice(-2).filter((line) => widthOf(line) > 80)).toEqual([]);
        expect(() =>
          table.screen.lines(renderContextWith({ lang, width: 1 + dice(120), height: 1 + dice(40) })),
        ).not.toThrow();
        if (setup.isBox || ['family', 'over'].includes(game.phase)) continue;
        const holder = table.screen.state.view.own?.seat;
        const known = game.turns.map(({ tile }) => tile);
        const hidden = housesIn(table)
          .flatMap((house, seat) => (seat === holder ? [] : piecesOf(house)))
          .filter(({ tile }) => !known.includes(tile));
        const shown = lines.join('\n');
        if (game.setup.variant === 'full') expect(shown).not.toContain('SECRET');
        expect(hidden.filter(({ id }) => new RegExp(`${id}\\b`).test(shown))).toEqual([]);
      }
      const resumed = unwrap(reread(JSON.parse(jsonFileText(saveJson(table.save())))));
      expect(stateOf(resumed.log)).toEqual(gameIn(table));
    }
  });
});
