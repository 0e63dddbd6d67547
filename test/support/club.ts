import { homeStandings } from '../../src/index.js';
import { room } from './plans.js';

const ROOMS = [
  room('hall', 'hall', '2x2', 'A7'),
  room('living', 'kitchen-living', '2x2', 'C7'),
  room('bath', 'bathroom-wc', '2x2', 'A5'),
  room('sauna', 'special', '2x2', 'C5'),
];
export const FAMILY = ['mother', 'father', 'son', 'daughter'];

/** A legal house of 1 to 4 rooms. More rooms win. */
export const house = (player, rooms, more = {}) => ({
  player,
  plot: { size: '10x8', road: 'south' },
  rooms: ROOMS.slice(0, rooms),
  unused: 0,
  ...more,
});
export const plan = (player, rooms, more = {}) => ({ game: 'May', family: FAMILY, ...house(player, rooms, more) });
export const table = (houses, more = {}) => ({ family: FAMILY, houses, ...more });

/** Ria wins, and without her Tam would. */
export const evening = (folder = '', more = {}) => ({
  [`${folder}ria.json`]: plan('Ria', 4, more),
  [`${folder}tam.json`]: plan('Tam', 3, more),
  [`${folder}uma.json`]: plan('Uma', 1, more),
});

export const OVERLAPPING = { rooms: [ROOMS[0], { ...ROOMS[1], at: 'A7' }] };

export function digest({ standings, games, leftOut, warnings }) {
  return {
    games,
    wins: standings.flatMap(({ player, wins }) => Array(wins).fill(player)).join(),
    leftOut: leftOut.map(({ code }) => code).join(),
    warnings: warnings.map(({ code }) => code).join(),
  };
}

export const league = (files, options) => digest(homeStandings(files, options));

/** A finished game of los that the first player wins, and in which `points` tells the games apart. */
export const record = ([winner, loser], more = {}, points = 3) => ({
  players: [winner, loser],
  narrator: false,
  turns: 1,
  rounds: ['MOOSE:+1 RABBIT:+1 BU/_:+3', `ST/_:+${points}`].map((cards, round) => ({
    cards,
    poses: { [winner]: round ? 'ST/ST' : 'BU/BU', [loser]: 'bush' },
  })),
  ...more,
});
