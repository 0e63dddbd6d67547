import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { unwrap } from '../../../src/engine/result.js';
import { cellName, columnName, parseCell } from '../../../src/home/formats/notation.js';
import { planJson, tableJson } from '../../../src/home/formats/write-plan.js';
import { checkPlan, scoreTable } from '../../../src/index.js';
import { jsonFileText } from '../../../src/shared/json/write.js';
import { bungalow, familyWishing, planOf, readPlanJson, room, tableOf, withRoom } from '../../support/plans.js';
import { AWKWARD_NAMES, holds, withOneValueReplaced } from '../../support/properties.js';
import { anyPlan } from '../../support/random-plans.js';

const SET = {
  format: 'home-set/1',
  tiles: [
    { code: 'HAL-1', kind: 'hall', size: '2x2', name: { en: 'porch', cs: 'zádveří' } },
    { code: 'WC-1', kind: 'wc', size: '1x2', items: { gong: 1 } },
  ],
  clients: [{ code: 'MUM', role: 'mother', name: 'Eva', wishes: [{ room: 'wc' }] }],
  plots: [
    { code: 'P-1', size: '8x8', road: 'south', hall: { size: '2x1', at: 'A1', turn: 90, furniture: ['north 1'] } },
  ],
};
const ofSet = (changes = {}) => ({
  set: SET,
  plot: 'P-1',
  family: ['MUM', 'father', 'son', 'son'],
  rooms: [{ tile: 'HAL-1', at: 'A1' }],
  ...changes,
});
const wishing = (wish) => bungalow({ family: familyWishing(wish) });
const firstGame = (changes) => ofSet({ variant: 'first', rooms: [{ tile: 'WC-1', at: 'B1' }], ...changes });
const manyRooms = (count) =>
  range(count).map((index) =>
    room(`r${index}`, 'corridor', '1x1', cellName({ x: index % 26, y: Math.floor(index / 26) })),
  );

describe('an unreadable plan', () => {
  // The last column is how the file goes on from the place that the error points at.
  it.each([
    ['wrong-type', [], 'should be an object', '['],
    ['wrong-type', bungalow({ doors: null }), 'not null', 'null'],
    ['wrong-type', bungalow({ plot: true }), 'text in quotes or a number', 'true'],
    ['wrong-type', bungalow({ unused: 1.5 }), 'a whole number, not a decimal number', '1.5'],
    ['wrong-type', bungalow({ meta: [] }), 'an object', '[]'],
    ['missing-key', bungalow({ plot: undefined }), '"plot"', '{'],
    ['missing-key', bungalow({ rooms: undefined }), '"rooms"', '{'],
    ['missing-key', withRoom('bath', { at: undefined }), '"at"', '{'],
    ['missing-key', withRoom('bath', { size: undefined }), '"size"', '{'],
    ['unknown-key', withRoom('bath', { widnows: [] }), 'Did you mean "windows"?', '"widnows"'],
    ['unknown-key', withRoom('bath', { at: undefined, att: 'C5' }), 'Did you mean "at"?', '"att"'],
    ['unknown-key', bungalow({ play: {} }), 'The keys here are', '"play"'],
    ['unknown-key', { ...bungalow(), ['__proto__']: {} }, '"__proto__"', '"__proto__"'],
    ['unknown-key', bungalow({ unused: [room('x', 'wc', '1x1', 'A1')] }), '"at"', '"at"'],
    ['repeated-key', withRoom('bath', { Size: '2x2' }), 'twice', '"Size"'],
    ['repeated-key', withRoom('bath', { items: { plant: 1, Plant: 2 } }), 'twice', '"Plant"'],
    ['unknown-word', withRoom('bath', { kind: 'bathrom' }), 'Did you mean "bathroom"?', '"bathrom"'],
    ['unknown-word', withRoom('bath', { kind: 'any-wc' }), 'The choices are', '"any-wc"'],
    [
      'unknown-word',
      bungalow({ family: ['mother', 'father', 'son', 'doughter'] }),
      'Did you mean "daughter"?',
      '"doughter"',
    ],
    ['empty-text', bungalow({ player: ' ' }), 'empty', '" "'],
    ['out-of-range', bungalow({ unused: -1 }), 'from 0 to 200', '-1'],
    ['wrong-count', bungalow({ doors: [['hall']] }), 'exactly 2', '['],
    ['wrong-count', bungalow({ rooms: manyRooms(201) }), 'the limit is 200', '['],
    [
      'wrong-count',
      bungalow({ family: [{ role: 'mother', wishes: Array(3).fill({ room: 'any' }) }] }),
      'the limit is 2',
      '[',
    ],
    ['wrong-format', bungalow({ format: 'home-plan/2' }), 'newer', '"home-plan/2"'],
    ['not-a-plan', { players: ['Ann'], rounds: [] }, 'los replay', '{'],
    ['missing-key', { format: 'home-table/1', family: bungalow().family }, '"houses"', '{'],
    ['not-a-plan', { format: 'los-round/1', cards: 'MOOSE:+1' }, 'los replay', '{'],
    ['not-a-plan', SET, 'a set', '{'],
    ['not-a-plan', tableOf(bungalow(), bungalow()), 'a table', '{'],
    ['bad-size', withRoom('bath', { size: '2x0' }), '"4x3"', '"2x0"'],
    ['bad-size', withRoom('bath', { size: '2.5x2' }), 'whole cells', '"2.5x2"'],
    ['too-large', withRoom('bath', { size: '1000000x2' }), '26 by 26', '"1000000x2"'],
    ['too-large', bungalow({ plot: { size: '26x27', road: 'south' } }), '26 by 26', '"26x27"'],
    ['bad-cell', withRoom('bath', { at: 'C0' }), '"C4"', '"C0"'],
    ['bad-turn', withRoom('bath', { turn: 45 }), '0, 90, 180 or 270', '45'],
    ['bad-wall', withRoom('bath', { windows: ['wets 1'] }), 'Did you mean "west"?', '"wets 1"'],
    ['bad-wall', withRoom('bath', { windows: ['west 2-1'] }), '"north 2-3"', '"west 2-1"'],
    ['bad-wall', withRoom('bath', { windows: ['west -1'] }), 'not a wall', '"west -1"'],
    ['bad-wall', withRoom('bath', { windows: ['west 1,2'] }), 'not a wall', '"west 1,2"'],
    ['no-such-unit', withRoom('bath', { windows: ['west 2-3'] }), 'no unit 3', '"west 2-3"'],
    ['no-such-unit', withRoom('garage', { gate: 'south 0' }), 'no unit 0', '"south 0"'],
    [
      'no-such-unit',
      bungalow({ plot: { size: '12x10', road: 'south', hall: { size: '1x1', at: 'A1', windows: 'west 2' } } }),
      'no unit 2',
      '"west 2"',
    ],
    ['gate-missing', withRoom('garage', { gate: undefined }), '"gate"', '{'],
    ['several-gates', withRoom('garage', { gate: ['south', 'east'] }), 'one gate', '"east"'],
    ['gate-not-garage', withRoom('bath', { gate: 'west' }), 'Only a garage', '"gate"'],
    [
      'key-clash',
      ofSet({ rooms: [{ tile: 'HAL-1', at: 'A1', size: '3x3' }] }),
      '"size" does not go with "tile"',
      '"size"',
    ],
    ['key-clash', wishing({ most: 'plant', atLeast: 2 }), '"atLeast" does not go with "most"', '"atLeast"'],
    ['empty-wish', wishing({}), '"room"', '{'],
    ['empty-wish', wishing({ text: 'Sun', facing: 'south' }), '"room"', '{'],
    ['bounds-crossed', wishing({ item: 'plant', atLeast: 3, atMost: 2 }), 'Swap', '3'],
    ['wrong-family', bungalow({ family: ['mother', 'mother', 'son', 'son'] }), 'one father', '['],
    ['wrong-family', bungalow({ family: ['mother', 'father', 'son'] }), 'mother, father and son', '['],
    ['wrong-family', bungalow({ family: [] }), 'nobody', '['],
    ['unknown-set', bungalow({ set: 'standard-2' }), '"standard-1"', '"standard-2"'],
    [
      'not-in-set',
      ofSet({ rooms: [{ tile: 'HAL-2', at: 'A1' }] }),
      'no tile "HAL-2". Did you mean "HAL-1"?',
      '"HAL-2"',
    ],
    ['not-in-set', ofSet({ unused: ['SPA-9'] }), 'no tile', '"SPA-9"'],
    ['not-in-set', ofSet({ plot: 'P-2' }), 'no plot', '"P-2"'],
    ['not-in-set', ofSet({ family: ['MUM-2', 'father', 'son', 'son'] }), 'no client', '"MUM-2"'],
    ['repeated-code', ofSet({ set: { tiles: [SET.tiles[0], { ...SET.tiles[1], code: 'hal1' }] } }), 'twice', '"hal1"'],
    ['missing-key', ofSet({ set: { plots: [{ size: '2x2', road: 'east' }] } }), '"code"', '{'],
    ['repeated-id', withRoom('bath', { id: 'HALL' }), 'Two rooms', '"HALL"'],
    ['repeated-id', firstGame({ rooms: [{ id: 'Hall', tile: 'WC-1', at: 'B1' }] }), 'printed hall', '"Hall"'],
    ['unknown-id', bungalow({ doors: [['hall', 'coridor']] }), 'Did you mean "corridor"?', '"coridor"'],
    ['unknown-id', bungalow({ entrance: 'porch' }), 'The rooms are: hall, corridor', '"porch"'],
    ['unknown-id', bungalow({ rooms: manyRooms(30), doors: [], entrance: 'porch' }), 'r19, …', '"porch"'],
    ['door-to-itself', bungalow({ doors: [['hall', 'Hall']] }), 'itself', '['],
    ['no-entrance', withRoom('hall', { kind: 'corridor' }), 'no hall', '"rooms"'],
    ['no-entrance', withRoom('sauna', { kind: 'hall' }), '2 halls', '"rooms"'],
    ['no-printed-hall', bungalow({ variant: 'first' }), 'printed hall', '{'],
    ['entrance-is-hall', firstGame({ entrance: 'WC-1' }), 'Remove', '"WC-1"'],
    ['doors-needed', bungalow({ rooms: manyRooms(17), doors: undefined, entrance: 'r0' }), 'up to 16', '"rooms"'],
    ['not-judged', bungalow({ judged: { 'client-1.wish-1': true } }), 'has none', '"client-1.wish-1"'],
    ['not-judged', { ...wishing({ text: 'Sun' }), judged: { beds: true } }, 'client-1.wish-1', '"beds"'],
  ])('%# gives %s, with its place and a remedy', (code, json, words, found) => {
    const text = JSON.stringify(json, null, 2);
    const { errors } = checkPlan(text);
    expect(errors).toMatchObject([{ code, message: expect.stringContaining(words) }]);
    const [{ line, column, message }] = errors;
    expect(text.split('\n')[line - 1].slice(column - 1, column - 1 + found.length)).toBe(found);
    const [czech] = checkPlan(text, { lang: 'cs' }).errors;
    expect(czech.message).not.toBe(message);
    expect(czech.message).not.toContain('undefined');
  });

  it('lists every problem in the order of the file, up to a hundred', () => {
    const plan = withRoom('bath', { at: '5C' }, withRoom('hall', { size: 'big' }, bungalow({ variant: 'last' })));
    expect(checkPlan(plan).errors.map(({ code }) => code)).toEqual(['bad-size', 'bad-cell', 'unknown-word']);
    expect(checkPlan(bungalow({ doors: Array(500).fill(['a', 'b']) })).errors).toHaveLength(100);
  });

  it("shows a set's problems at their place in the set's file", () => {
    const { errors } = checkPlan(ofSet({ set: 'box.json' }), {
      set: '{ "tiles": [\n  { "code": "A", "kind": "hal", "size": "1x1" }] }',
    });
    expect(errors).toMatchObject([
      { code: 'bad-set' },
      { code: 'unknown-word', file: 'box.json', line: 2, column: 26 },
    ]);
  });

  it('is told from a table', () => {
    expect(scoreTable(tableOf(bungalow())).errors).toMatchObject([{ code: 'wrong-count' }]);
    expect(scoreTable({ format: 'home-table/1', family: bungalow().family }).errors[0].message).toContain('"houses"');
    expect(scoreTable({ ...tableOf(bungalow(), bungalow()), houses: [bungalow(), bungalow()] }).errors[0].code).toBe(
      'unknown-key',
    );
  });
});

describe('a plan as people type it', () => {
  it.each([
    ['keys in any case', { Plot: { ' SIZE': '12 × 10', Road: 'JIH' }, plot: undefined, FORMAT: 'Home-Plan/1' }],
    ['Czech roles', { family: ['Matka', 'otec', 'SYN', 'dcera'], variant: 'plná' }],
    ['the built-in set by name', { set: 'Standard 1' }],
    [
      'ids in any case',
      { doors: bungalow().doors.map((door) => door.map((id) => ` ${id.toUpperCase()}`)), entrance: 'Hall' },
    ],
    ['a Czech kind with loose accents', withRoom('garage', { kind: 'garáž'.normalize('NFD'), gate: ['Jih 1–3'] })],
    ['a turn backwards or in quotes', withRoom('hall', { turn: '360°' }, withRoom('sauna', { turn: ' −0 ' }))],
    [
      'one wall without brackets',
      withRoom('children', { windows: 'východ2', size: '3X3', at: ' h 01', items: { Rostlina: '1' } }),
    ],
  ])('reads %s', (_, changes) => {
    expect(planOf(JSON.parse(JSON.stringify(bungalow(changes))))).toEqual(planOf(bungalow()));
  });

  it('takes -90 for 270', () => expect(planOf(withRoom('hall', { turn: -90 })).rooms[0].turn).toBe(270));

  it('takes yes and no for verdicts, and Czech for measures', () => {
    const plan = planOf(
      bungalow({ family: familyWishing({ most: 'Plocha' }, { text: 'Damp' }), judged: { 'Client 1.Dislike': 'Ano' } }),
    );
    expect([plan.family[0].wishes[0].most, plan.judged['client-1.dislike']]).toEqual(['area', true]);
  });

  it('finds tiles by their codes however they are typed, in doors too', () => {
    const plan = ofSet({
      plot: 'p1',
      rooms: [
        { tile: 'hal 1', at: 'A1' },
        { tile: 'wc1', at: 'C1' },
      ],
      doors: [['hal1', 'wc-1']],
    });
    expect(checkPlan(plan)).toMatchObject({ status: 'legal', doors: [['HAL-1', 'WC-1']] });
  });

  it('names a room with no id by its code or kind, and numbers namesakes', () => {
    const nameless = (kind, at, code) => ({ kind, size: '1x1', at, code });
    const rooms = [
      nameless('hall', 'A1'),
      nameless('wc', 'B1'),
      nameless('wc', 'C1'),
      nameless('special', 'D1', 'GYM'),
    ];
    const plan = planOf(bungalow({ rooms, doors: [], unused: [{ kind: 'hall', size: '1x1' }] }));
    expect([...plan.rooms, ...plan.unused].map(({ id }) => id)).toEqual(['hall', 'wc#1', 'wc#2', 'GYM', 'hall#2']);
  });

  it.each([
    ['club/Žofie.v2.json'.normalize('NFD'), 'Žofie.v2'],
    ['C:\\plans\\ann', 'ann'],
    ['-', 'stdin'],
    [' .json', ' '],
  ])('takes the player of %s to be %s', (file, player) => {
    expect(checkPlan(bungalow(), { file }).player).toBe(player);
  });

  it('needs no entrance as a draft', () => {
    expect(planOf(withRoom('hall', { kind: 'corridor' }), { isDraft: true }).entrance).toBeNull();
  });

  it.each(AWKWARD_NAMES)('takes %j as a name like any other', (name) => {
    const items = Object.fromEntries([[name, 2]]);
    const plan = bungalow({
      player: name,
      family: familyWishing({ item: name, atLeast: 2 }),
      rooms: [room(name, 'hall', '1x1', 'A1', { items })],
      doors: [],
      entrance: name,
    });
    const { player, lines } = checkPlan(plan);
    expect([player, lines[0].points]).toEqual([name, 2]);
  });
});

describe('a warning', () => {
  const warningsOf = (json) =>
    unwrap(readPlanJson(json)).warnings.map(({ typed, meant, player }) => player ?? `${typed} ${meant}`);

  it.each([
    [wishing({ item: 'plants' }), ['plants plant']],
    [wishing({ room: 'any', with: 'dsek' }), ['dsek desk']],
    [wishing({ most: 'window' }), ['window windows']],
    [bungalow({ family: familyWishing({ most: 'windows' }, { item: 'TVs' }) }), ['tvs tv']],
    [withRoom('bath', { items: { plnat: 1 } }, wishing({ item: 'plant' })), ['plant plnat']],
    [ofSet({ family: familyWishing({ item: 'gongs' }) }), ['gongs gong']],
    [ofSet({ family: familyWishing({ item: 'gong' }) }), []],
    [withRoom('bath', { items: { plan: 1 } }, wishing({ item: 'plan' })), []],
    [wishing({ item: 'harpsichord' }), []],
    [wishing({ item: 'piano' }), []],
    [tableOf(bungalow({ player: 'Ann' }), bungalow({ player: 'ANN' })), ['ANN']],
  ])('is raised only for a near miss: case %#', (json, expected) => expect(warningsOf(json)).toEqual(expected));

  it('reaches the JSON with its place', () => {
    expect(checkPlan(wishing({ item: 'plants' })).warnings).toMatchObject([
      { code: 'item-near-miss', line: 11, column: 19 },
    ]);
  });
});

describe('what we write', () => {
  const rewritten = (json) => {
    const file = unwrap(readPlanJson(json));
    const plans = file.houses.map(({ plan }) => plan);
    const written = JSON.parse(jsonFileText(file.isTable ? tableJson(plans, file) : planJson(plans[0], file)));
    const again = unwrap(readPlanJson(written));
    expect([again.game, again.houses.map(({ plan }) => plan)]).toEqual([file.game, plans]);
    return written;
  };

  it('reads back as the same plan', () => holds(fc.property(anyPlan, (plan) => void rewritten(plan))));

  it('reads back as the same table', () => {
    const judged = { ...wishing({ text: 'Sun' }), judged: { 'client-1.wish-1': true } };
    expect(rewritten({ ...tableOf(judged, bungalow({ rooms: [], doors: [] })), game: 'May' }).houses).toHaveLength(2);
  });

  it('names by code whatever is in the set', () => {
    const unused = ['WC-1', { id: 'spare', tile: 'WC-1' }, { kind: 'wc', size: '1x1' }];
    expect(rewritten(ofSet({ unused }))).toMatchObject({
      set: SET,
      plot: 'P-1',
      family: ['MUM', 'father', 'son', 'son'],
      rooms: [{ tile: 'HAL-1', at: 'A1' }],
      unused,
    });
  });

  it('spells out a client or a plot that only carries a code', () => {
    const plan = ofSet({
      plot: { ...SET.plots[0], road: 'west' },
      family: [{ ...SET.clients[0], name: 'Iva' }, 'father', 'son', 'son'],
    });
    expect(rewritten(plan)).toMatchObject({ plot: plan.plot, family: plan.family });
  });

  it('names every cell so that it parses', () => {
    for (const x of range(60)) expect(parseCell(`${columnName(x)}7`).value).toEqual({ x, y: 6 });
  });
});

describe('no input makes the reader throw', () => {
  const isAnswered = (input) => {
    for (const judge of [checkPlan, scoreTable])
      expect(['legal', 'illegal', 'unreadable']).toContain(judge(input, { lang: 'cs' }).status);
  };

  it('any bytes or text', () =>
    holds(fc.property(fc.oneof(fc.uint8Array(), fc.string({ unit: 'binary' }), fc.json()), isAnswered)));

  it('a plan or a table with any value in any place', () => {
    const whole = fc.oneof(
      anyPlan,
      anyPlan.map((plan) => tableOf(plan, plan)),
      fc.constant(ofSet({ unused: ['WC-1'] })),
    );
    holds(fc.property(withOneValueReplaced(whole), isAnswered), 1000);
  });

  it('a plan with a stretch of its text replaced', () => {
    const text = JSON.stringify(wishing({ room: 'any', facing: 'east' }), null, 1);
    holds(
      fc.property(
        fc.nat(text.length),
        fc.nat(20),
        fc.string({ unit: fc.constantFrom(...'{}[]",:\\/*\n a1') }),
        (start, length, slip) => isAnswered(text.slice(0, start) + slip + text.slice(start + length)),
      ),
      1000,
    );
  });
});
