import { describe, expect, it } from 'vitest';
import { sourceWith } from '../../src/home/library.js';
import { nameOf, summarizeFile } from '../../src/home/tables/files.js';
import { groupIntoTables } from '../../src/home/tables/grouping.js';
import { drawPlan, homeStandings, scoreTable } from '../../src/index.js';
import { inputFiles } from '../../src/shared/library.js';
import { evening, house, league, OVERLAPPING, plan, table } from '../support/club.js';
import { familyWishing } from '../support/plans.js';

const counts = (wins, warnings = '') => ({ games: wins.split(',').length, wins, leftOut: '', warnings });
const leftOut = (codes) => ({ games: 0, wins: '', leftOut: codes, warnings: '' });
const text = (json) => JSON.stringify(json, null, 1);
const nameless = (rooms, more) => plan(undefined, rooms, more);
const OTHER_FAMILY = { family: ['mother', 'father', 'son', 'aunt'] };
const JUNE = { 'ann.json': plan('Ann', 4, { game: 'June' }), 'bob.json': plan('Bob', 1, { game: 'June' }) };
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [folder + name, file]));

describe('a table that may have lost its winner is not scored', () => {
  const ria = plan('Ria', 4);
  it.each([
    ['a quote is missing', text(ria).replace('"game', 'game')],
    ['the file is empty', ''],
    ['the file is not text', new Uint8Array([0, 0, 0, 0xd8, 0])],
    ['the file is cut short', text(ria).slice(0, -9)],
    ['"game" is given twice', text(ria).replace('{', '{ "game": "June",\n')],
    ['"game" is misspelt', { ...ria, game: undefined, gmae: 'May' }],
    ['a room is misspelt', text(ria).replace('special', 'specal')],
    ['its game is misspelt', { ...ria, game: 'Mya' }],
    ['it is unreadable, and its game has an accent', { ...ria, game: 'Máy', rooms: 0 }],
    ['its game is blank', { ...ria, game: ' ' }],
    ['its game is left out', { ...ria, game: undefined }],
    ['the solver has written over it', { ...ria, mightHaveBeen: true }],
  ])('when %s', (_, file) => expect(league({ ...evening(), 'ria.json': file })).toEqual(leftOut('table-incomplete')));

  it('when its date is mistyped', () => {
    const files = { ...evening('', { date: '2026-05-01' }), 'ria.json': { ...ria, date: '2025-05-01' } };
    expect(league(files)).toEqual(leftOut('table-incomplete'));
  });

  it('when it lies elsewhere with another family', () => {
    const { 'ria.json': _, ...rest } = evening();
    expect(league({ ...rest, 'late/ria.json': { ...ria, ...OTHER_FAMILY } })).toEqual(leftOut('table-incomplete'));
  });

  it.each(['{', { ...ria, game: 'Mya' }])('when each player has a folder: case %#', (file) => {
    const files = { 'ria/1.json': file, 'tam/1.json': plan('Tam', 3), 'uma/1.json': plan('Uma', 1) };
    expect(league(files)).toEqual(leftOut('table-incomplete'));
  });

  it("when a game's name is cut to another's", () => {
    const files = {
      ...evening('', { game: 'May 10' }),
      'ria.json': '{\n"game": "May 1',
      ...inFolder('x', evening('', { game: 'May 1' })),
    };
    expect(league(files).games).toBe(0);
  });

  it('but the other games in its folder are scored', () => {
    const sure = { ...evening(), 'ria.json': text(ria).slice(0, -9), ...JUNE };
    const elsewhere = {
      ...evening(),
      'ria.json': '',
      ...inFolder('june/', JUNE),
      't.json': table([house('Cyd', 4), house('Ann', 1)]),
    };
    expect(league(sure)).toMatchObject({ wins: 'Ann', leftOut: 'table-incomplete' });
    expect(league(elsewhere)).toMatchObject({ wins: 'Cyd,Ann', leftOut: 'table-incomplete' });
    expect(homeStandings(elsewhere).unreadable).toMatchObject([{ file: 'ria.json', errors: [{ code: 'empty-file' }] }]);
  });

  it('and so is a table that no ungrouped plan would fit', () => {
    const full = Object.fromEntries([...'ABCDEF'].map((name) => [name, plan(name, name === 'A' ? 4 : 1)]));
    expect(league({ ...full, 'x.json': '' })).toMatchObject({ wins: 'A', leftOut: 'unreadable' });
    expect(league({ ...evening(), 'x.json': '{ "houses": [' })).toMatchObject({ wins: 'Ria', leftOut: 'unreadable' });
    for (const lone of [plan('Zoe', 4, { game: 'Solo', ...OTHER_FAMILY }), plan('Tam', 4, { game: 'Solo' })]) {
      expect(league({ ...evening(), 'x.json': lone })).toMatchObject({ wins: 'Ria', leftOut: 'table-size' });
    }
  });
});

describe('plans are grouped', () => {
  it.each([
    ['in folders', { ...evening('1/'), ...inFolder('2/', { a: plan('Ria', 1), b: plan('Tam', 4) }) }],
    [
      'by date',
      {
        ...evening('', { date: '2026-05-01' }),
        a: plan('Ria', 1, { date: '8. 5. 2026' }),
        b: plan('Tam', 4, { date: '2026-05-08' }),
      },
    ],
    [
      "by their folder's date",
      {
        ...evening('1/', { date: '2026-05-01' }),
        '2/a': plan('Ria', 1),
        '2/b': plan('Tam', 4, { date: '2026-05-08' }),
      },
    ],
    [
      'with and without a date',
      {
        ...evening('', { date: '2026-05-01' }),
        a: plan('Ria', 1),
        b: plan('Tam', 4),
        c: plan('Cyd', 1, { date: '2026-05-08' }),
        d: plan('Zoe', 1, { date: '2026-05-08', forfeited: true }),
      },
      'Cyd',
    ],
    ['by accents', { ...evening(), a: plan('Ria', 1, { game: 'Máy' }), b: plan('Tam', 4, { game: 'Máy' }) }],
    [
      'though Uma built the same house twice',
      { ...evening('1/'), '2/uma.json': plan('Uma', 1), '2/tam.json': plan('Tam', 4) },
    ],
  ])('as two games of one name %s', (_, files, more) => {
    const { wins, leftOut } = league(files);
    expect([wins.split(',').sort(), leftOut]).toEqual([[more, 'Ria', 'Tam'].filter(Boolean), '']);
  });

  it('whatever the case, accents and spacing of their game, with a warning', () => {
    expect(league({ ...evening(), 'ria.json': plan('Ria', 4, { game: 'M áy' }) })).toEqual(
      counts('Ria', 'game-spellings'),
    );
  });

  it("without the solver's house where its player has a real one", () => {
    const seated = (files) => {
      const [shelf, read] = [sourceWith(), inputFiles(files)];
      const byName = { ...shelf, fetch: (name) => read.find((file) => file.name === name) };
      const { tables } = groupIntoTables(
        read.map((file) => summarizeFile(file, file.name, byName)),
        byName,
        'beside-real',
      );
      return tables.map((own) => own.files.map(nameOf).join());
    };
    const solved = (player) => plan(player, 4, { mightHaveBeen: true });
    expect(seated({ a: plan('Ann', 1), b: solved('Ann'), c: solved('Bob') })).toEqual(['a,c']);
  });

  it('but "1-12" is not "11-2"', () => {
    expect(league({ ...evening('a', { game: '1-12' }), ...evening('b', { game: '11-2' }) })).toEqual(counts('Ria,Ria'));
  });

  it('with a warning where two tables may be one, or one two', () => {
    const june = (game, folder = '') => inFolder(folder, { a: plan('Ann', 4, { game }), b: plan('Bob', 1, { game }) });
    expect(league({ ...evening(), ...june('Mya') }).warnings).toBe('near-games,near-games');
    expect(league({ ...evening(), ...june(undefined) }).warnings).toBe('near-games,near-games');
    expect(league({ ...evening(), ...june('May', '2/') }).warnings).toBe('several-folders');
    expect(league({ ...evening('', { game: 'Table A' }), ...june('Table B') }).warnings).toBe('');
  });

  it('with a warning where plans have lost the date that separates two games of one name', () => {
    const weeks = { ...evening('1', { date: '2026-05-01' }), ...evening('2', { date: '2026-05-08' }) };
    expect(league(weeks).warnings).toBe('');
    expect(league({ ...weeks, a: plan('Ann', 4), b: plan('Bob', 1) }).warnings).toContain('near-games');
  });

  it('unless they disagree, or are too many', () => {
    expect(league({ ...evening(), 'ria.json': plan('Ria', 4, { rules: 'sensible' }) })).toEqual(
      leftOut('table-disagrees'),
    );
    expect(league(Object.fromEntries([...'ABCDEFG'].map((name) => [name, plan(name, 1)])))).toEqual(
      leftOut('table-size'),
    );
    expect(league({ ...evening(), 'x.json': plan('ria', 2) })).toEqual(leftOut('seated-twice'));
  });

  it.each([
    [{}, { family: ['daughter', 'son', 'father', { role: 'mother', name: 'Eva' }] }, ''],
    [{ family: familyWishing({ item: 'tv' }) }, { family: familyWishing({ item: 'TV', text: 'Telly!' }) }, ''],
    [{ set: { tiles: [] } }, { set: {} }, ''],
    [{ family: familyWishing({ text: 'Sun' }) }, { family: familyWishing({ text: 'Shade' }) }, 'table-disagrees'],
    [{}, { set: {} }, 'table-disagrees'],
    [{ game: 2014 }, { game: undefined, Game: ' 2014 ' }, ''],
  ])('if %j and %j are one game', (one, other, code) => {
    expect(league({ a: plan('Ann', 4, one), b: plan('Bob', 1, other) }).leftOut).toBe(code);
  });
});

describe('a broken plan in another folder', () => {
  const { 'ria.json': ria, ...others } = evening();
  it.each([
    ['"game"', 'game"'],
    ['"May"', 'May'],
    ['"May"', '„May“'],
    ['"game": "May"', "'game': 'may'"],
  ])('stops the table that it names, with %s as %s', (correct, typo) => {
    const files = { ...others, ...JUNE, 'late/ria.json': text(ria).replace(correct, typo) };
    expect(league(files)).toMatchObject({ wins: 'Ann', leftOut: 'table-incomplete' });
  });

  it('does not stop another table with the same name', () => {
    const second = { '2/a': plan('Ria', 1), '2/b': plan('Tam', 4), '2/c': text(plan('Uma', 2)).replace('"', '') };
    expect(league({ ...evening('1/'), ...second })).toMatchObject({ wins: 'Ria', leftOut: 'table-incomplete' });
  });
});

describe('a copy counts once', () => {
  it.each([
    ['of a plan', { 'x.json': plan('Tam', 3) }],
    [
      'of plans in two other folders',
      { 'a/1': plan('Tam', 3), 'a/2': plan('Uma', 1), 'b/1': plan('Tam', 3), 'b/2': plan('Ria', 4) },
    ],
    ['of a part of a folder', { 'old/tam.json': plan('Tam', 3), 'old/uma.json': plan('Uma', 1) }],
    ['with its keys in another order', { 'x.json': Object.fromEntries(Object.entries(plan('Tam', 3)).reverse()) }],
  ])('%s', (_, copies) => {
    expect(homeStandings({ ...copies, ...evening() }).standings).toEqual(homeStandings(evening()).standings);
    expect(league({ ...copies, ...evening() }).warnings).toContain('copied-plan');
  });

  it.each(['ria (1)', 'ria - Copy', 'ria – kopie (2)', 'ria copy 2', 'Copy of ria'])(
    'named %s, with no player',
    (name) => {
      const files = { 'ria.json': nameless(4), 'tam.json': nameless(1), [`${name}.json`]: nameless(4) };
      expect(league(files)).toEqual(counts('ria', 'copied-plan'));
    },
  );

  it('as a table file beside its plans', () => {
    const whole = table([house('Uma', 1), house('Ria', 4), house('Tam', 3)], { game: 'May' });
    expect(league({ ...evening(), 'may.json': whole })).toEqual({ ...counts('Ria'), leftOut: 'copied-game' });
  });

  it('as a table file beside some of its plans, unless they are of another day', () => {
    const whole = table([house('Uma', 1), house('Ria', 4), house('Tam', 3)], { game: 'May', date: '2026-05-01' });
    const part = (more) => ({ 'may.json': whole, t: plan('Tam', 3, more), u: plan('Uma', 1, more) });
    expect(league(part())).toEqual({ ...counts('Ria'), leftOut: 'copied-game' });
    expect(league(part({ date: '2026-05-08' }))).toEqual(counts('Ria,Tam'));
  });

  it.each([
    [{ game: 'May' }, 1],
    [{ date: '2026-05-01' }, 2],
  ])('if it was given %j', (more, rooms) => {
    const a = table([house('Ria', 4), house('Tam', 1)]);
    const b = table([house('Ria', 4), house('Tam', rooms)], more);
    expect(league({ a, b })).toEqual({ ...counts('Ria'), leftOut: 'copied-game' });
  });

  it('and what may be one is named', () => {
    expect(league({ 'ria.json': nameless(4), 'x.json': nameless(4) }).warnings).toBe('same-house');
    const [a, b] = [1, 2].map((rooms) => table([house('Ria', 4), house('Tam', rooms), house('Uma', rooms)]));
    expect(league({ a, b })).toEqual(counts('Ria,Ria', 'similar-games'));
  });

  it('in a folder beside two games of its name', () => {
    const files = {
      ...evening('1/'),
      '2/a': plan('Ria', 1),
      '2/b': plan('Tam', 4),
      'old/a': plan('Tam', 3),
      'old/b': plan('Uma', 1),
    };
    expect(league(files)).toMatchObject({ games: 2, warnings: 'copied-plan,copied-plan' });
  });

  it('but the same game on two dates is two', () => {
    const on = (date) => table([house('Ria', 4), house('Tam', 1)], { date });
    expect(league({ a: on('2026-05-01'), b: on('2026-05-08'), c: on(undefined) })).toEqual({
      ...counts('Ria,Ria'),
      leftOut: 'copied-game',
    });
  });
});

describe('a game counts only when it is over and legal', () => {
  const pair = (more, ria = {}, tam = {}) => ({ 'a.json': table([house('Ria', 4, ria), house('Tam', 3, tam)], more) });

  it.each([
    ['unfinished', pair({ play: { finished: false } })],
    ['illegal-house', pair({}, OVERLAPPING)],
    ['illegal-house', pair({}, { rooms: [] }, { rooms: [] })],
    ['all-forfeited', pair({}, { forfeited: true }, { forfeited: 'ano' })],
    ['unjudged-wishes', pair({ family: familyWishing({ text: 'Sun' }) })],
    ['unreadable', pair({ date: '31. 2. 2026' })],
  ])('and is else left out as %s: case %#', (code, files) => expect(league(files)).toEqual(leftOut(code)));

  it('with a warning for open wishes that cannot change a place, and for a house with no player', () => {
    const open = pair({ family: familyWishing({ text: 'Sun' }, { text: 'Noise' }) }, {}, house('Tam', 1));
    expect(league(open)).toEqual(counts('Ria', 'unjudged-wishes'));
    expect(league(pair({}, { player: undefined }))).toEqual(counts('1', 'no-player'));
  });

  it('whatever other files are in its folder', () => {
    const solved = {
      best: plan('Tam', 4, { mightHaveBeen: true, date: '2026-05-01' }),
      'x/best': plan('Tam', 4, { game: 'June', mightHaveBeen: 'yes' }),
    };
    const june = table([house('Ria', 4), house('Tam', 1)], { game: 'June', date: '2026-06-01' });
    const strays = {
      rules: { hall: 'entrance' },
      set: { extends: 'standard-1' },
      los: { rounds: [] },
      standings: '{"meanPlace":1}\n{"meanPlace":2}',
    };
    expect(league({ ...evening('', { date: '2026-05-01' }), june, ...solved, ...strays })).toEqual(counts('Ria,Ria'));
  });
});

describe('a forfeited house', () => {
  const others = [house('Tam', 3), house('Uma', 2)];

  it.each([OVERLAPPING, {}])('comes last, and the others score as without it: case %#', (more) => {
    const file = table([house('Ria', 1, { ...more, forfeited: true }), ...others]);
    const { status, houses } = scoreTable(file);
    const sheets = (some) => some.map(({ lines, place }) => [lines, place]);
    expect([status, houses[0].place, houses[0].forfeited]).toEqual(['legal', 3, true]);
    expect(sheets(houses.slice(1))).toEqual(sheets(scoreTable(table(others)).houses));
    expect(homeStandings({ file }).standings.at(-1)).toMatchObject({
      player: 'Ria',
      games: 1,
      meanPlace: 3,
      points: 0,
    });
    expect(drawPlan(file).svg).toContain('Tam, Uma and Ria');
  });

  it('leaves the win to the only other house', () => {
    expect(league({ a: plan('Ria', 4, { forfeited: true }), b: plan('Tam', 1) })).toEqual(counts('Tam'));
  });
});
