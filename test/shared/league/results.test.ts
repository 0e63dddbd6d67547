import { describe, expect, it } from 'vitest';
import { losStandings } from '../../../src/index.js';
import { encodeJson } from '../../../src/platform/files/encode.js';
import { MAX_ROWS_IN_GAME } from '../../../src/shared/league/results.js';
import { digest, record } from '../../support/club.js';

const HEADER = 'date,game,player,points,place\n';
const standings = (text, more = {}) => losStandings({ 'r.csv': text, ...more });
const league = (text, more) => digest(standings(text, more));
const TWO_GAMES = ['2026-03-04,,Věra,21,', '2026-03-04,,Kuba,17,', '2026-03-14,,Věra,9,', '2026-03-14,,Kuba,12,'];

describe('results from a spreadsheet', () => {
  const clean = standings(HEADER + TWO_GAMES.join('\n'));

  it('are games like any other', () => {
    expect(clean.standings).toEqual([
      { player: 'Věra', games: 2, wins: 1, meanPlace: 1.5, points: 30, place: 1 },
      { player: 'Kuba', games: 2, wins: 1, meanPlace: 1.5, points: 29, place: 2 },
    ]);
  });

  const czech =
    'Datum;Hráč;Body\r\n04.03.2026;Věra;21\r\n04.03.2026;Kuba;17,0\r\n14.03.2026;Věra;9\r\n14.03.2026;Kuba;12\r\n';
  it.each([
    ['Czech Excel', encodeJson(czech, { charset: 'windows-1250', hasBom: false })],
    ['Excel, as Unicode text', encodeJson(czech.replaceAll(';', '\t'), { charset: 'utf-16le', hasBom: true })],
    ['American Sheets', 'Player,Date,Points\nVěra,3/4/2026,21\nKuba,3/4/2026,17\nVěra,3/14/2026,9\nKuba,3/14/2026,12'],
    ['British Excel', 'date,player,points\n04/03/26,Věra,21\n14/03/26,Věra,9\n04/03/26,Kuba,17\n14/03/26,Kuba,12'],
    ['a person', `sep=;\nLiga, jaro;;\n;;\n${czech.replace('\n14', '\n;;\nDatum;Hráč;Body\n14')};Celkem;59`],
  ])('are read as %s saves them', (_, file) => {
    expect(losStandings({ 'r.csv': file }, { from: '2026-03-04', to: '2026-03-14' })).toEqual(clean);
  });

  it('are decided by their places, where they have any', () => {
    const rows = ['A,1,1.', 'B,,1.–2.', 'C,30,2nd'].map((row) => `2026-03-04,,${row}\n`);
    expect(standings(HEADER + rows.join('')).standings).toMatchObject([
      { player: 'A', wins: 1, points: 1 },
      { player: 'B', wins: 1, points: 0 },
      { player: 'C', meanPlace: 3, points: 30 },
    ]);
  });

  it('are several games on one day by their "game", even with the same points', () => {
    const rows = ['1,A,5', '2,A,5', '1,B,3', '2,B,3', ',A,5', ',B,3'].map((row) => `2026-03-04,${row}\n`);
    expect(league(HEADER + rows.join(''))).toEqual({ games: 3, wins: 'A,A,A', leftOut: '', warnings: '' });
  });

  it.each([
    ['results-bad-number', '2026-03-04,,Tam,3O,'],
    ['results-bad-number', '2026-03-04,,Tam,"1,000",'],
    ['results-empty-cell', '2026-03-04,,Tam,,'],
    ['results-empty-cell', '2026-03-04,,,30,'],
    ['results-empty-cell', ',,Tam,30,'],
    ['results-extra-cells', '2026-03-04,,Novák, Jan,30,1'],
    ['results-player-twice', '2026-03-04,,věra,30,'],
    ['results-lone-row', '2025-03-04,,Tam,30,'],
    ['bad-date', '2026-33-04,,Tam,30,'],
    ['bad-date', '03/04/2026,,Tam,30,'],
  ])('name %s with its line, and lose only that game: %s', (code, row) => {
    const result = standings(HEADER + TWO_GAMES.toSpliced(1, 0, row).join('\n'));
    expect(digest(result)).toMatchObject({ games: 1, wins: 'Kuba', leftOut: code });
    expect(result.leftOut[0].message).toContain('r.csv:3:');
  });

  it.each(['2026-33-14,', '2025-03-14,', '2026-03-14,2'])('lose the likelier game to a row %s between two', (start) => {
    expect(league(HEADER + TWO_GAMES.toSpliced(2, 0, `${start},Tam,30,`).join('\n')).wins).toBe('Věra');
  });

  it('lose only the games whose every date is unreadable, even side by side', () => {
    const undated = ['May,,A,1,', 'May,,B,2,', 'June,,C,1,', 'June,,D,2,'];
    const result = standings(HEADER + TWO_GAMES.toSpliced(2, 0, ...undated).join('\n'));
    expect(digest(result)).toMatchObject({ games: 2, leftOut: 'bad-date,bad-date' });
  });

  it('lose a game of more rows than any table has', () => {
    const rows = Array.from({ length: MAX_ROWS_IN_GAME + 1 }, (_, seat) => `2026-03-05,,P${seat},${seat},`);
    expect(league(HEADER + [...TWO_GAMES, ...rows].join('\n'))).toMatchObject({
      games: 2,
      leftOut: 'results-too-many-rows',
    });
  });

  it('take "místo" as the venue where another column gives the places', () => {
    const text = 'datum;místo;hráč;pořadí\n4.3.2026;1;Věra;2\n4.3.2026;2;Kuba;1';
    expect(league(text)).toMatchObject({ games: 1, wins: 'Kuba' });
  });

  it('lose a game whose winner has no row', () => {
    expect(league(`${HEADER}2026-03-04,,A,,2\n2026-03-04,,B,,3`).leftOut).toBe('results-place-skipped');
  });

  it.each([
    ['empty-file', ''],
    ['results-header', 'date,name,points\n2026-03-04,A,1'],
    ['results-column-twice', 'date,player,points,body'],
    ['results-open-quote', `${HEADER}2026-03-04,,"A,1,\n`],
  ])('are refused whole as %s', (code, text) =>
    expect(standings(text).unreadable).toMatchObject([{ errors: [{ code }] }]),
  );

  it('count once beside the record of the same game, or a copy of themselves', () => {
    const game = { 'game.json': record(['Ria', 'Tam'], { date: '2026-03-04' }) };
    const sheet = (ria, tam) => `${HEADER}2026-03-04,,ria,${ria}\n2026-03-04,,Tam,${tam}`;
    expect(league(sheet(8, 5), game)).toMatchObject({ games: 1, leftOut: 'copied-game' });
    expect(league(sheet(9, 5), game)).toMatchObject({ games: 2, leftOut: '' });
    expect(league(sheet(',1', ',2'), game)).toMatchObject({ games: 2, warnings: 'similar-games' });
    expect(league(sheet(8, 5), { 'r (1).csv': sheet(8, 6) })).toMatchObject({ games: 1, leftOut: 'copied-game' });
    expect(league(sheet(8, 5), { 'r (1).csv': sheet(8, 9) }).games).toBe(0);
  });
});
