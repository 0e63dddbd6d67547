import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { homeStandings, losStandings } from '../../../src/index.js';
import { digest, evening, house, league, plan, table } from '../../support/club.js';
import { holds } from '../../support/properties.js';
import { ROOT } from '../../support/run.js';

const fixture = (name) => JSON.parse(readFileSync(join(ROOT, 'fixtures/league', name), 'utf8'));
const TABLE = fixture('home-name-fixed/game.json');
const RECORD = fixture('los-card-fixed/game.json');
const pick = (items, choice) => items[choice % items.length];

const renamed = (game, choice) =>
  JSON.parse(JSON.stringify(game).replaceAll(`"${pick(['Ann', 'Bob', 'Cyd'], choice)}"`, '"Zoe"'));
const changing = (change) => (game, choice) => {
  const copy = structuredClone(game);
  change(copy, choice >> 4, choice);
  return copy;
};
const ofAnyGame = [renamed, (game) => ({ ...game, date: undefined }), (game) => ({ ...game, id: undefined })];

const HOME_CORRECTIONS = [
  ...ofAnyGame,
  changing((game, seat) => game.houses.splice(seat % 3, 1)),
  changing((game, seat) => pick(game.houses, seat).rooms.reverse()),
  changing((game, seat) => pick(game.houses, seat).rooms.pop()),
  changing((game, seat, choice) => (pick(game.houses, seat).unused = choice % 16)),
  changing((game, seat, choice) => (pick(game.houses, seat).adjust = [{ points: choice % 16, why: 'agreed' }])),
  changing((game, seat) => (pick(game.houses, seat).forfeited = true)),
  changing((game, _, choice) => (game.family[0] = `MOT-${2 + (choice % 2)}`)),
  (game) => ({ ...game, rules: 'sensible' }),
  (game) => ({ ...game, game: undefined }),
];

const LOS_CORRECTIONS = [
  ...ofAnyGame,
  changing((game, round) => Object.assign(game, { rounds: game.rounds.slice(0, 1 + (round % 2)), ended: true })),
  changing((game, round, choice) => {
    const own = pick(game.rounds, round);
    own.cards = own.cards
      .split(' ')
      .with(choice % 6, 'ST/_:-3')
      .join(' ');
  }),
  changing((game, round, choice) => {
    const { poses } = pick(game.rounds, round);
    poses[pick(Object.keys(poses), choice)] = pick(['bush', 'BU/BU', 'ST/ST'], choice);
  }),
  changing((game) => (game.rounds[0].bet = 'Cyd')),
];

describe.each([
  ['home', homeStandings, TABLE, HOME_CORRECTIONS],
  ['los', losStandings, RECORD, LOS_CORRECTIONS],
])('a game of %s', (_, standingsOf, game, corrections) => {
  it('gives nobody a win or a game more for a copy with any one correction', () => {
    const property = fc.property(
      fc.constantFrom(...corrections),
      fc.nat(),
      fc.constantFrom(undefined, 'x7'),
      fc.constantFrom('a.json', 'game (1).json', 'z/game.json'),
      (corrected, choice, id, name) => {
        const others = { 'other.json': { ...game, date: '2026-04-01' } };
        const [original, copy] = [{ 'game.json': { ...game, id } }, { [name]: corrected({ ...game, id }, choice) }];
        const [both, ...alternatives] = [{ ...original, ...copy }, original, copy].map((files) =>
          standingsOf({ ...others, ...files }),
        );
        // Where the original is a part of the copy, or the other way round, the fuller one stands.
        const isNoWorse = (alternative) =>
          both.games <= alternative.games &&
          both.standings.every(({ player, wins, games }) =>
            alternative.standings.some((row) => row.player === player && wins <= row.wins && games <= row.games),
          );
        expect(alternatives.some(isNoWorse)).toBe(true);
        expect(both.leftOut).not.toEqual([]);
      },
    );
    holds(property, 50);
  });

  it('is one game by its id, however much its files differ, and two games by two ids', () => {
    const again = renamed({ ...game, date: '2027-01-01' }, 0);
    expect(digest(standingsOf({ a: { ...game, id: 'x' }, b: { ...again, id: 'X' } }))).toMatchObject({
      games: 0,
      leftOut: 'conflicting-copies,conflicting-copies',
    });
    expect(digest(standingsOf({ a: { ...game, id: 'x' }, b: { ...game, id: 'y' } }))).toMatchObject({
      games: 2,
      warnings: '',
    });
  });

  it('is not the game of another table that played the same seed, however alike', () => {
    const other = JSON.parse(JSON.stringify(game).replace(/"(Ann|Bob|Cyd)"/g, '"$1a"'));
    expect(standingsOf({ a: game, b: other }).games).toBe(2);
  });
});

it('two games of los on one evening both count, and a round that was put in later makes no third', () => {
  const round = (cards, Ann) => ({ cards, poses: { Ann, Bob: 'bush' } });
  const game = (...rounds) => ({ players: ['Ann', 'Bob'], narrator: false, date: '2026-03-14', ended: true, rounds });
  const [one, two, three] = [round('BU/_:+3', 'BU/BU'), round('ST/_:+1', 'ST/ST'), round('CD/_:+2', 'CD/CD')];
  const files = {
    a: game(one, three),
    b: game(one, two, three),
    c: game(round('FT/_:+1', 'BU/BU'), round('FLIP', 'bush')),
  };
  expect(losStandings(files)).toMatchObject({ games: 2, leftOut: [{ code: 'copied-game', files: ['a'] }] });
});

it('two tables that play one seed against the same bots both count', () => {
  const bots = [house('Bot 1', 4), house('Bot 2', 3)];
  const game = (person, seats) => table([...bots, person], { date: '2026-03-14', play: { seats } });
  const gamesWith = (seats) => league({ a: game(house('Ria', 2), seats), b: game(house('Tam', 1), seats) }).games;
  expect(gamesWith([{ bot: 'easy' }, { bot: 'easy' }, {}])).toBe(2);
  expect(gamesWith([{}, {}, {}])).toBeLessThan(2);
});

describe('separate plans', () => {
  const { houses, ...heading } = { ...TABLE, format: undefined };
  const plans = Object.fromEntries(houses.map((own) => [`${own.player}.json`, { ...heading, ...own }]));

  it('count once beside their table, even one alone, and beside a plan with its rooms in another order', () => {
    expect(league({ t: TABLE, a: plans['Ann.json'] })).toMatchObject({ games: 1, leftOut: 'copied-game' });
    const reordered = { ...plans['Ann.json'], rooms: houses[0].rooms.toReversed() };
    expect(league({ ...plans, reordered })).toMatchObject({ games: 1, warnings: 'copied-plan' });
  });

  it.each([
    ['x.json', 'Tom'],
    ['tam (1).json', 'Zoe'],
  ])('do not count with a copy %s whose player is %s', (name, player) => {
    expect(league({ ...evening(), [name]: plan(player, 3) })).toMatchObject({
      games: 0,
      leftOut: 'conflicting-copies',
    });
  });

  it('sit together by their id, whatever their name and folder', () => {
    const dealt = (player, rooms, id, game = 'deal-7') => plan(player, rooms, { id, game, date: '2026-03-14' });
    const files = {
      a: dealt('Ann', 4, 'x'),
      b: dealt('Bob', 1, 'x'),
      'late/c': dealt('Cyd', 2, 'x', 'dael-7'),
      d: dealt('Dan', 3, 'y'),
      e: dealt('Eva', 1, 'y'),
    };
    expect(league(files)).toEqual({ games: 2, wins: 'Ann,Dan', leftOut: '', warnings: 'game-spellings' });
  });

  it('of one id sit together with no name too, but not with those that were copied to begin another game', () => {
    const nameless = evening('', { id: 'x', game: undefined });
    expect(league({ ...nameless, z: plan('Zoe', 1, { id: 'z' }) })).toMatchObject({
      wins: 'Ria',
      leftOut: 'table-size',
    });
    const june = { a: plan('Ria', 1, { id: 'x', game: 'June' }), b: plan('Tam', 4, { id: 'x', game: 'June' }) };
    expect(league({ ...evening('', { id: 'x' }), ...june }).leftOut).toBe('conflicting-copies,conflicting-copies');
  });

  it('are no part of a table that is unreadable, or of another day', () => {
    const files = { broken: { ...TABLE, variant: 'x' }, t: { ...TABLE, date: '2025-01-01' }, a: plans['Ann.json'] };
    expect(league(files)).toMatchObject({ games: 1, leftOut: 'unreadable,table-size' });
  });

  it('are not held up by a lone plan of another id', () => {
    const files = { ...evening('', { id: 'x' }), lone: plan('Zoe', 4, { id: 'y' }) };
    expect(league(files)).toMatchObject({ wins: 'Ria', leftOut: 'table-size' });
  });
});
