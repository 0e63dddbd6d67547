import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { losStandings } from '../../../src/index.js';
import { encodeJson } from '../../../src/platform/files/encode.js';
import { similarNames } from '../../../src/shared/league/season.js';
import { digest, record } from '../../support/club.js';

const league = (files, options) => digest(losStandings(files, options));
const games = (...winners) =>
  Object.fromEntries(winners.map((name, day) => [day, record([name, 'Tam'], { date: `2026-0${day + 1}-15` })]));

describe('the standings of los', () => {
  it('give a player the space of the rear figure as points', () => {
    expect(losStandings(games('Ria')).standings).toEqual([
      { player: 'Ria', games: 1, wins: 1, meanPlace: 1, points: 8, place: 1 },
      { player: 'Tam', games: 1, wins: 0, meanPlace: 2, points: 5, place: 2 },
    ]);
  });

  it('count a game that was played out or ended by the table, once', () => {
    const whole = record(['Ria', 'Tam']);
    const files = {
      whole,
      copy: `// again\n${JSON.stringify(whole)}`,
      ended: record(['Uma', 'Tam'], { turns: 2, ended: true }, 2),
      abandoned: record(['Tam', 'Ria'], { turns: 2 }),
      empty: record(['Tam', 'Ria'], { rounds: [], ended: true }),
      broken: '{ "players": [',
      stray: { rooms: [] },
    };
    expect(league(files)).toEqual({
      games: 2,
      wins: 'Ria,Uma',
      leftOut: 'unfinished,unfinished,unreadable,copied-game',
      warnings: '',
    });
  });
});

describe('a period', () => {
  const files = { ...games('Ann', 'Bob', 'Cyd'), undated: record(['Zoe', 'Tam']) };

  it.each([
    [{ from: '2026-02' }, 'Bob,Cyd'],
    [{ to: '2026-02' }, 'Ann,Bob'],
    [{ from: '15. 2. 2026', to: '2026-02-15' }, 'Bob'],
    [{ to: '2025' }, ''],
  ])('%j holds its ends, and no game without a date', (period, wins) => {
    expect(league(files, period)).toMatchObject({ wins, leftOut: 'undated' });
  });

  it.each([{ from: '01/02/2026' }, { from: '2027', to: '2026' }])('is refused as %j', (period) => {
    expect(losStandings(files, period)).toMatchObject({ status: 'unreadable', errors: [{ code: 'bad-date' }] });
  });
});

describe('a roster', () => {
  const files = games('Zofie', 'ŽOFKA', 'Žofie');

  it.each([
    'Žofie = Zofie, Žofka\nTam',
    '# our club\r\n\r\n"Žofie=Zofie,Žofka";;\r\nTam;; # new',
    'Žofie;Zofie;Žofka\r\nTam;;\r\n',
    'Žofie\tZofie\tŽofka\nTam\t\t',
    '"Žofie";"Zofie";"Žofka"\r\n"Tam";"";""\r\n"";"";""',
    '"Žofie"\t"Zofie"\t\t"Žofka"\n"Tam"',
    '"# our club, 2026"\n"Žofie","Zofie","Žofka"\n"Tam"',
    '"Žofie" = "Zofie" , "Žofka" # and "Žofi"\nTam',
    'Žofie,Zofie,Žofka\nTam,,',
    'Žofie, Zofie, Žofka\nTam',
    'Žofie = Zofie\rŽofie = Žofka;\rTam =',
    encodeJson('Žofie = Zofie; Žofka\nTam', { charset: 'utf-16le', hasBom: true }),
  ])('joins spellings: case %#', (roster) => {
    expect(league(files, { roster })).toEqual({ games: 3, wins: 'Žofie,Žofie,Žofie', leftOut: '', warnings: '' });
  });

  it.each([
    ['"Novák, Jan";Zofie', 'Novák, Jan'],
    ['Novák, Jan = Zofie', 'Novák, Jan'],
    ['"Novák, Jan = Zofie"', 'Novák, Jan'],
    ['"Jan ""Honza"" Novák";Zofie', 'Jan "Honza" Novák'],
    ['Jan "Honza" Novák = Zofie', 'Jan "Honza" Novák'],
    ['"Honza" Novák = Zofie', '"Honza" Novák'],
    ['"Bot #1";Zofie', 'Bot #1'],
    ['Eva #1 = Zofie # the first', 'Eva #1'],
    ['"Jan = Zofie', '"Jan'],
  ])('reads the quotes in %s', (roster, name) => expect(league(games('Zofie'), { roster }).wins).toBe(name));

  it('takes a spelling in quotes whole', () => {
    expect(league(games('Novák, Jan'), { roster: 'Jan = Honza, "Novák, Jan"' }).wins).toBe('Jan');
  });

  it('is suggested, and names who is not on it', () => {
    expect(league(files).warnings).toBe('near-names');
    expect(losStandings(files, { roster: 'Žofie = Žofka\nTam' }).warnings).toMatchObject([
      { code: 'not-on-roster', message: expect.stringContaining('Did you mean "Žofie"?') },
    ]);
  });

  it('leaves out a game in which two spellings of one player meet', () => {
    expect(league(games('Ria'), { roster: 'Ria = Tam' })).toMatchObject({ games: 0, leftOut: 'seated-twice' });
  });

  it.each([
    ['roster-empty', '# nobody', null],
    ['roster-no-name', 'Ann\n= Bob', 2],
    ['roster-shared-name', 'Ann = A\nBob\nAlf = a', 3],
    ['roster-too-long', 'Ann\n'.repeat(5001), null],
  ])('is refused as %s', (code, roster, line) => {
    expect(losStandings(files, { roster })).toMatchObject({ file: 'roster', errors: [{ code, line }] });
  });
});

describe('names', () => {
  it.each([
    ['Jan', 'Jan Novák', true],
    ['Novák Jan', 'Jan Novák', true],
    ['Katka', 'Katak', true],
    ['Tam', 'Tom', false],
    ['Bot 1', 'Bot 2', false],
    ['Jan Novák', 'Jan Dvořák', false],
  ])('%s and %s may be one player: %s', (one, other, isNear) => {
    expect(similarNames([one, other], () => false)).toHaveLength(Number(isNear));
  });

  it('of two who met are two players', () => expect(league({ a: record(['Jana', 'Jan']) }).warnings).toBe(''));

  it('are compared by their letters alone when there are very many', () => {
    expect(similarNames(['Žofie', 'Zofie', ...range(600).map((n) => `P${n}`)], () => false)).toEqual([
      ['Žofie', 'Zofie'],
    ]);
  });

  it('that depend on a guessed encoding get a warning', () => {
    const inLatin1 = (name) => ({ a: Buffer.from(JSON.stringify(record([name, 'Tam'])), 'latin1') });
    expect(losStandings(inLatin1('Søren')).warnings).toMatchObject([
      { code: 'guessed-encoding', message: expect.stringContaining('Sřren') },
    ]);
    expect(league(inLatin1('Zoë')).warnings).toBe('');
  });
});
