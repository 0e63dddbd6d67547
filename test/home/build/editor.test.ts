import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { rngFor } from '../../../src/engine/shuffle.js';
import { DoorSearch, withEntranceOpen } from '../../../src/home/build/doors.js';
import { editorFor } from '../../../src/home/build/keys.terminal.js';
import { buildScreen, startEditing } from '../../../src/home/build/terminal.js';
import { STANDARD, standardSet } from '../../../src/home/content/sets.js';
import { houseJson, textWithPlan } from '../../../src/home/formats/write-plan.js';
import { completed, withAnyDoors } from '../../../src/home/solver/verdict.js';
import { parseJson } from '../../../src/shared/json/parse.js';
import { widthOf } from '../../../src/shared/text/layout.js';
import { renderContextWith } from '../../support/look.js';
import { CONTROL_KEYS, driven } from '../../support/screen.js';
import { fakeTimer } from '../../support/timer.js';
import { readJson } from '../play/games.js';

const BARE = { plot: { size: '12x9', road: 'south' }, family: ['mother', 'father', 'son', 'aunt'], rooms: [] };
const FIRST = { variant: 'first', plot: { ...BARE.plot, hall: { size: '2x2', at: 'E7' } } };
const room = (id, kind, at, more) => ({ id, kind, size: '2x2', at, ...more });
const ROW = { rooms: [room('hall', 'hall', 'A1'), room('den', 'living-room', 'C1'), room('loo', 'wc', 'E1')] };

function editing(fields = {}, lang = 'en', timer = fakeTimer()) {
  const { plan } = unwrap(readJson({ ...BARE, ...fields }, true)).houses[0];
  const saved = [];
  const game = startEditing(plan, timer, (edited) => void saved.push(edited));
  const screen = buildScreen(game, 'ann.json', {
    lang,
    box: standardSet(),
    earlier: [],
    doorSearch: new DoorSearch(timer),
  });
  return Object.assign(driven(screen, editorFor(plan), renderContextWith({ lang })), {
    saved,
    game,
    plan: () => game.viewFor('table'),
  });
}
const written = (editor) => JSON.parse(JSON.stringify(houseJson(completed(editor.plan()), STANDARD)));

it('saves a comment on a room with that room, when it has moved and another is gone', () => {
  const text = JSON.stringify({ ...BARE, ...ROW }).replace('"C1"},', '"C1"}, // my den\n');
  const [filed] = unwrap(readJson(unwrap(parseJson(text)), true)).houses;
  const plan = editing(ROW).type('hall<enter><delete>den<enter>e3<enter>').plan();
  expect(textWithPlan(text, filed, completed(plan), STANDARD)).toMatch(/"den".*"E3" \},? \/\/ my den\n/);
});

it('lists only the clients who wish for something among what would score', () => {
  const family = [{ role: 'mother', wishes: [{ item: 'piano' }] }, 'father', 'son', 'aunt'];
  const text = editing({ family }).type('?').text();
  expect(text).toMatch(/mother\n.*piano/);
  expect(text).not.toContain('aunt');
});

describe('a tile of the set', () => {
  it.each([
    ['kit2c4<enter>', { tile: 'KIT-2', at: 'C4' }],
    ['KIT-2 C4 <enter>', { tile: 'KIT-2', at: 'C4', turn: 90 }],
    ['kit2<enter>c4<right><up>  <enter>', { tile: 'KIT-2', at: 'D3', turn: 180 }],
    ['kitěcč<enter>', { tile: 'KIT-2', at: 'C4' }],
    ['cor1a1<enter>', { tile: 'COR-1', at: 'A1' }],
    ['cor12a1<enter>', { tile: 'COR-12', at: 'A1' }],
    ['garage<down><enter>a1<left><up><enter>', { tile: 'GAR-2', at: 'A1' }],
    ['kix<backspace>t2b2<enter>', { tile: 'KIT-2', at: 'B2' }],
  ])('is laid by %s', (keys, expected) => {
    expect(written(editing().type(keys)).rooms).toEqual([expected]);
  });

  it('is picked up by its code or at the cursor, and Escape puts it back', () => {
    const editor = editing().type('kit2a1<enter>kit2c4<enter>');
    expect(written(editor).rooms).toEqual([{ tile: 'KIT-2', at: 'C4' }]);
    expect(written(editor.type('<right><enter><down><enter><enter>a1<escape>')).rooms[0].at).toBe('C5');
  });

  it('goes to the hand with Tab, comes first in the list then, and goes for good with Delete', () => {
    const editor = editing().type('spe1<enter><tab>');
    expect(written(editor).unused).toEqual(['SPE-1']);
    expect(written(editor.type('<tab><enter>a1<enter>'))).toMatchObject({ rooms: [{ tile: 'SPE-1' }], unused: [] });
    expect(written(editor.type('<delete>'))).toMatchObject({ rooms: [], unused: [] });
  });

  it('is not offered in the first game if it is grey, and the printed hall stays', () => {
    const editor = editing(FIRST);
    expect(editor.type('gar1').text()).toContain('No such tile.');
    expect(editor.type('<escape>e7<enter><delete>').text()).toContain('printed on the plot');
  });
});

describe('the entrance', () => {
  const NORTH = { plot: { size: '12x9', road: 'north' } };
  const KEYS = 'gar3a1  <enter>cor7d1   <enter>';
  const totalOf = (editor) => Number(/legal · (-?\d+)/.exec(editor.text())[1]);
  const entranceOf = ({ rooms, entrance }) => rooms[entrance]?.id;

  it('is the referee’s best until it is chosen, and the total says what it assumes', () => {
    const editor = editing(NORTH).type(KEYS);
    const best = totalOf(editor);
    expect(editor.text()).toMatch(/assuming the best.*entrance.*left over/s);
    editor.game.play([{ by: 'table', move: 'entrance', id: 'GAR-3' }]);
    expect(totalOf(editor.type('-0<enter>'))).toBe(best - 2);
    expect(editor.text()).not.toMatch(/entrance|left over\n/);
    expect(totalOf(editor.type('/a<escape>'))).toBe(best);
  });

  it('leaves the garage for a builder who may not see the points, too', () => {
    expect(entranceOf(withAnyDoors(editing(NORTH).type(KEYS).plan()))).toBe('COR-7');
  });

  it('of a file stays only where the referee would not have put it', () => {
    const plan = editing(NORTH).type(KEYS).plan();
    expect([0, 1].map((entrance) => entranceOf(withEntranceOpen({ ...plan, entrance })))).toEqual(['GAR-3', undefined]);
  });
});

describe('a tile of a real box', () => {
  it.each([
    ['en', '+gar<enter>24<enter>n e2-3<enter>w<enter>s<enter>bicycle 2, tv<enter><enter>b2<enter>'],
    ['cs', '+garáž<enter>2x4<enter>s, v2-3<enter>západ<enter>j<enter>2 kolo, televize<enter><enter>b2<enter>'],
  ])('is described in %s', (lang, keys) => {
    const walls = { windows: ['north', 'east 2-3'], furniture: ['west'], gate: 'south' };
    expect(written(editing({}, lang).type(keys)).rooms).toMatchObject([
      { kind: 'garage', size: '2x4', at: 'B2', items: { bicycle: 2, tv: 1 }, ...walls },
    ]);
  });

  it('is corrected where it lies, starting from what was said of it', () => {
    const editor = editing().type(
      '+kitch<enter>43<enter>n2-3<enter>w<enter>tv<enter>K 17<enter>c2 <enter>*<enter><enter>',
    );
    expect(editor.text()).toContain('Windows: e2-3');
    expect(written(editor.type(' s<enter><enter><enter><enter>')).rooms).toMatchObject([
      { code: 'K 17', at: 'C2', size: '3x4', windows: ['east 2-3', 'south'], furniture: ['north'], items: { tv: 1 } },
    ]);
    expect(editor.type('kit2h5<enter>*').text()).toContain('corrects a tile that was described');
  });

  it('meets a wish by its printed code', () => {
    const family = [{ role: 'mother', wishes: [{ room: 'any', codes: 'k17' }] }, 'father', 'son', 'aunt'];
    const described = (code) =>
      editing({ family }).type(`+living<enter>33<enter><enter><enter><enter>${code}<enter><enter>?`);
    expect(described('K-17').text()).toMatch(/\+2 mother: wish 1/i);
    expect(described('K-18').text()).toMatch(/K-18 is\s+another\s+tile/);
  });

  it('is asked about again when the answer does not fit it', () => {
    expect(editing().type('+wc<enter>21<enter>e2<enter>').text()).toContain('Windows: e2');
    expect(editing().type('+gar<enter>24<enter><enter><enter><enter>').text()).toContain('Gate:');
  });

  it.each([
    ['en', /Windows: x▌ +✗ That will not do/],
    ['cs', /Okna: x▌ +✗ Takhle to nejde/],
  ])('is refused in words and not by colour alone, until the next key (%s)', (lang, refusal) => {
    const editor = editing({}, lang).type('+wc<enter>21<enter>x<enter>');
    expect(editor.text()).toMatch(refusal);
    expect(editor.type('<backspace>').text()).not.toContain('✗');
  });
});

describe('the referee', () => {
  it('marks a violation while the tile is still held, and shows the points once it is gone', () => {
    const editor = editing(ROW).type('loo<enter><left>');
    expect(editor.text()).toMatch(/✗ \d violations?.*\[1\] "den" and "loo" both/s);
    expect(editor.type('<right>').text()).toMatch(/✓ legal · -?\d+ points.*\+2 living room/s);
    expect(editor.saved).toEqual([]);
  });

  it('answers every key at once where the best doors take long, and shows the points when it has them', () => {
    const timer = fakeTimer();
    let spent = 0;
    // Every step of the search takes a millisecond.
    const slow = { now: () => spent++, at: (_, callback) => timer.at(0, callback) };
    const editor = editing(JSON.parse(readFileSync('test/home/build/doors-16.json', 'utf8')), 'en', slow);
    expect(editor.text()).toContain('✓ legal · counting…');
    expect(editor.type('<right><down>/<tab><escape>').text()).toContain('counting…');
    expect(spent).toBeLessThan(50);
    timer.advance(0);
    expect(editor.text()).toMatch(/✓ legal · \d+ points/);
  });

  it('obeys the plan’s house rules, and names them', () => {
    const rooms = [room('loo', 'wc', 'A1')];
    expect(editing({ rooms }).text()).toMatch(/literal rules.*✓ legal/s);
    expect(editing({ rooms, rules: 'sensible' }).text()).toMatch(/sensible rules.*✗ 1 violation/s);
  });

  it('leaves the doors open until one is toggled, and takes them back on request', () => {
    const editor = editing(ROW).type('c1<enter>/');
    expect(editor.text()).toContain('hall – den: a door');
    expect(written(editor.type('<enter>')).doors).toEqual([['den', 'loo']]);
    expect(editor.text()).toContain('No doors lead');
    expect(written(editor.type('a')).doors).toBeUndefined();
  });

  it('moves the entrance, and drops the doors of a room that has moved away', () => {
    const editor = editing({
      ...ROW,
      doors: [
        ['hall', 'den'],
        ['den', 'loo'],
      ],
    });
    expect(written(editor.type('e2<enter>/<enter><escape>')).entrance).toBe('loo');
    expect(written(editor.type('hall<enter>a5<enter>'))).toMatchObject({ doors: [['den', 'loo']], entrance: 'loo' });
  });

  it('finds another entrance when a room comes between it and the road', () => {
    const editor = editing(ROW).type('loo<enter>a3<enter>');
    expect([written(editor).entrance, editor.text()]).toEqual(['den', expect.stringContaining('✓ legal')]);
  });

  it('asks about the wishes that only players can judge', () => {
    const mother = { role: 'mother', wishes: [{ text: 'a pond' }], dislike: { text: 'noise' } };
    const editor = editing({ ...ROW, family: [mother, ...BARE.family.slice(1)] });
    expect(editor.type('!').text()).toContain('A pond');
    expect(written(editor.type('yn')).judged).toEqual({ 'client-1.wish-1': true, 'client-1.dislike': false });
  });

  it('takes another plot and a number of unused tiles', () => {
    expect(written(editing().type('=10x8 n<enter>-3<enter>'))).toMatchObject({
      plot: { size: '10x8', road: 'north' },
      unused: 3,
    });
    expect(written(editing().type('=<down><down><enter>')).plot).toBe('PLOT-2');
    const withoutHall = editing(FIRST).type('=10x8 n<enter>');
    expect([withoutHall.saved, withoutHall.text()]).toEqual([[], expect.stringContaining('That will not do')]);
  });
});

describe('the window', () => {
  it('scrolls over a plot that does not fit', () => {
    const editor = editing({ plot: { size: '26x26', road: 'west' } });
    expect(editor.type('+wc<enter>11<enter><enter><enter><enter><enter>z26').lines()[0]).toMatch(/Y +Z/);
    expect(editor.text()).toMatch(/The plot scrolls.*\n26 /s);
    expect(editor.type('a1').lines()[0]).toMatch(/A +B/);
  });

  it('cuts a label at the edge of the view', () => {
    const editor = editing({
      plot: { size: '26x9', road: 'east' },
      rooms: [room('abcdefghijklmnop', 'hall', 'L2', { size: '5x1' })],
    });
    expect(editor.type('a1<enter>').text()).toMatch(/abc {1,3}░/);
  });

  it('shows a name as text', () => {
    expect(
      editing({ player: 'A\u001b[2J', rooms: [room('x\u001b[2J', 'hall', 'F5')] })
        .type('<tab>')
        .text(),
    ).not.toContain('\u001b');
  });
});

describe('any keys at all', () => {
  const KEYS = [
    ...CONTROL_KEYS,
    ...[
      ...' /?+-=ac23',
      'hal',
      'kit2',
      'cor1e5<enter>',
      'toi1e5<enter>',
      'mas1<enter><enter>',
      '<escape>',
      '+wc<enter>21<enter><enter><enter><enter><enter>',
      '=2<enter>',
    ],
  ];
  const nameless = {
    rooms: [
      { kind: 'wc', size: '2x1', at: 'A1' },
      { kind: 'wc', size: '2x1', at: 'AB40' },
    ],
    entrance: 'wc#1',
    unused: [{ kind: 'wc', size: '1x1' }],
  };

  it.each([[{}], [FIRST], [{ ...ROW, doors: [['hall', 'loo']] }], [nameless]])(
    'fit 80×24, always leave a file that reads back the same, and can all be undone (%#)',
    (fields) => {
      const text = `// mine\n${JSON.stringify({ note: 'kept', ...BARE, ...fields }, null, 2)}`;
      const [filed] = unwrap(readJson(unwrap(parseJson(text)), true)).houses;
      for (const lang of ['en', 'cs']) {
        const dice = rngFor(lang, text);
        const editor = editing(fields, lang);
        for (let press = 0; press < 250; press++) {
          const lines = editor.type(KEYS[dice(KEYS.length)]).lines();
          expect([lines.length, lines.filter((line) => widthOf(line) > 80)]).toEqual([24, []]);
          expect(() =>
            editor.lines(renderContextWith({ lang, width: 1 + dice(140), height: 1 + dice(50) })),
          ).not.toThrow();
        }
        expect(editor.saved.length).toBeGreaterThan(2);
        for (const plan of editor.saved.map(completed)) {
          const saved = textWithPlan(text, filed, plan, STANDARD);
          expect(saved).toMatch(/^\/\/ mine\n\{\n {2}"note": "kept"/);
          const [again] = unwrap(readJson(unwrap(parseJson(saved)))).houses;
          expect(houseJson(again.plan, STANDARD)).toEqual(houseJson(plan, STANDARD));
        }
        const last = editor.plan();
        const steps = editor.game.versionOf('table');
        expect(editor.type(`<escape>${'<ctrl-z>'.repeat(steps)}`).plan()).toEqual(filed.plan);
        expect(editor.type('<ctrl-y>'.repeat(steps)).plan()).toEqual(last);
      }
    },
  );
});
