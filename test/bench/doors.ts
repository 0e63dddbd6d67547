import { range } from '../../src/engine/lists.js';
import { rngFor } from '../../src/engine/shuffle.js';
import { bestDoors } from '../../src/home/solver/doors.js';
import { brickHouse, denseHouse, doorWish } from '../home/solver/samples.js';

const HOUSES = 300;
const TARGET_MS = { 12: 100, 16: 2000 };

const LAYOUTS = {
  'A plot cut up, wishes of every form': (dice, rooms) => denseHouse(dice, rooms),
  'A plot cut up, twelve wishes that count doors': (dice, rooms) => denseHouse(dice, rooms, { wish: doorWish }),
  'Bare rooms laid like bricks, the same wishes': brickHouse,
};

function rowOf(name, rooms) {
  const times = range(HOUSES).map((seed) => {
    const plan = LAYOUTS[name](rngFor(`${seed}`, 'doors'), rooms);
    const start = performance.now();
    bestDoors(plan);
    return performance.now() - start;
  });
  times.sort((one, other) => one - other);
  return `| ${name} | ${rooms} | ${times[HOUSES >> 1].toFixed(1)} | **${Math.round(times.at(-1))}** | ${TARGET_MS[rooms]} |`;
}

export default async function doors() {
  return [
    '| Houses | Rooms | Median ms | Longest ms | Target |',
    '|---|---|---|---|---|',
    ...Object.keys(TARGET_MS).flatMap((rooms) => Object.keys(LAYOUTS).map((name) => rowOf(name, Number(rooms)))),
    '',
    `${HOUSES} seeded houses a row, in one process, wall clock. No wall has furniture, so every shared wall can take a door.`,
  ].join('\n');
}
