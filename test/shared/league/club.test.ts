import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { homeStandings, losStandings } from '../../../src/index.js';
import { SCHEMAS } from '../../../src/schemas.js';
import { digest, house, plan, table } from '../../support/club.js';
import { ROOT } from '../../support/run.js';

/** A game is its players from first to last; those joined by + share a place. */
function sheet(...games) {
  const rows = games.flatMap((game, day) =>
    game.split(' ').flatMap((level, place) => level.split('+').map((name) => `2026-03-1${day},${name},${place + 1}`)),
  );
  return { 'r.csv': ['date,player,place', ...rows].join('\n') };
}
const ranked = (files, ranking, lang) =>
  losStandings(files, { club: { ranking }, lang })
    .standings.map(({ place, player, placePoints = '' }) => `${place} ${player} ${placePoints}`.trim())
    .join(', ');

describe("a club's ranking", () => {
  const files = sheet('A B C', 'A B', 'C B A', 'C B A', 'D B');

  it.each([
    [{}, '1 C, 2 A, 3 D, 4 B'],
    [{ by: 'mean-place' }, '1 D, 2 C, 3 A, 4 B'],
    [{ by: 'mean-place', minGames: 4 }, '1 A, 2 B, null D, null C'],
    [{ by: 'place-points', placePoints: [4, 2] }, '1 B 10, 2 C 8, 3 A 8, 4 D 4'],
    [{ by: 'place-points', placePoints: [4, 2], best: 3 }, '1 C 8, 2 A 8, 3 B 6, 4 D 4'],
    [{ by: 'place-points' }, '1 B 10, 2 A 8, 3 C 7, 4 D 3'],
  ])('%j', (ranking, rows) => expect(ranked(files, ranking)).toBe(rows));

  it('shares out the points of shared places', () => {
    expect(ranked(sheet('A+B+C D+E'), { placePoints: [4, 2, 1, 1] })).toBe(
      '1 A 2.33, 1 B 2.33, 1 C 2.33, 4 D 0.5, 4 E 0.5',
    );
  });

  it('lists level players by the alphabet of the language', () => {
    const level = sheet('Chval+Hana+Čáp+Cyril');
    expect([ranked(level, {}, 'cs'), ranked(level, {}, 'en')]).toEqual([
      '1 Cyril, 1 Čáp, 1 Hana, 1 Chval',
      '1 Čáp, 1 Chval, 1 Cyril, 1 Hana',
    ]);
  });
});

describe('a club file', () => {
  const folder = join(ROOT, 'fixtures/examples/club');
  const example = Object.fromEntries(
    readdirSync(folder).map((name) => [`club/${name}`, readFileSync(join(folder, name))]),
  );

  it('is found among the files, and gives each game its own results', () => {
    expect(digest(homeStandings(example))).toMatchObject({ games: 4, leftOut: '', warnings: '' });
    expect(digest(losStandings(example))).toEqual({ games: 3, wins: 'Žofie,Kuba,Tam', leftOut: '', warnings: '' });
  });

  it('has a JSON Schema, which accepts the example and catches a slip', () => {
    const isValid = new Ajv({ strictTypes: false }).compile(SCHEMAS['club.schema.json']);
    const clubs = [JSON.parse(example['club/club.json']), { ranking: { by: 'win' } }, { los: { rules: [] } }];
    expect(clubs.map((club) => isValid(club))).toEqual([true, false, false]);
  });

  it('gives way to an option', () => {
    expect(losStandings(example, { from: '2026-10' }).games).toBe(2);
    expect(losStandings(example, { roster: 'Tam' }).standings).toHaveLength(5);
  });

  it.each([
    ['unknown-word', { format: 'club/2' }],
    ['unknown-key', { rankin: {} }],
    ['bad-date', { from: 'autumn' }],
    ['awards-rise', { home: { rules: [{ rules: { points: { perimeter: [1, 2] } } }] } }],
    ['file-not-found', { roster: 'gone.txt' }],
    ['bad-json', '{'],
  ])('is refused for %s', (code, club) => expect(homeStandings({}, { club }).errors).toMatchObject([{ code }]));

  it('judges a dated game with no rules of its own by the rules of its day', () => {
    const hall = (points) => ({ points: { hall: points } });
    const club = {
      home: {
        rules: [
          { from: '2026-12', rules: hall(9) },
          { from: '2026-11', rules: hall(8) },
        ],
      },
    };
    const pointsOn = (more, options) => {
      const files = { a: plan('Ria', 4, more), b: plan('Tam', 1, { ...more, date: undefined }) };
      return homeStandings(files, { club, ...options }).standings[0].points;
    };
    const without = pointsOn({ rules: hall(0) });
    const usual = pointsOn({}) - without;
    const gains = [
      pointsOn({ date: '2026-10-31' }),
      pointsOn({ date: '2026-11-01' }),
      pointsOn({ date: '2027-01-01' }),
      pointsOn({ date: '2027-01-01', rules: 'literal' }),
      pointsOn({ date: '2027-01-01' }, { rules: 'points.hall=7' }),
    ].map((points) => points - without);
    expect(gains).toEqual([usual, 8, 9, usual, 7]);
  });

  it('ranks people among themselves, where bots otherwise have marked rows', () => {
    const play = { seats: [{ bot: 'easy' }, {}, {}] };
    const houses = [house('Bot', 4), house('Ria', 3), house('Tam', 1)];
    const files = { a: table(houses, { play }), b: table(houses.slice(0, 2), { play, date: '2026-01-01', id: 'b' }) };
    files.a.id = 'a';
    expect(homeStandings(files).standings.map(({ bot }) => bot)).toEqual([true, undefined, undefined]);
    expect(digest(homeStandings(files, { club: {} }))).toMatchObject({ wins: 'Ria', leftOut: 'too-few-people' });
  });
});
