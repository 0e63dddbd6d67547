// How often `home solve` proves the best house at a table, run as users run it: a cold process for each seat.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { range } from '../../src/engine/lists.js';
import { firstRelease } from './first-release.js';
import { mean, tableRow } from './timed-search.js';

/** Seeds from 1001 are only ever reported. Tune on those from 1, with REFEREE_BENCH_SEED=1. */
const FIRST_SEED = Number(process.env.REFEREE_BENCH_SEED ?? 1001);
const FOLDER = resolve('node_modules/.cache/referee/tables');

const TWO_TO_SIX = range(25).map((game) => 2 + (game % 5));
const KINDS = [
  { title: 'strong bots, 2 to 6', level: 'strong', games: TWO_TO_SIX, target: '95%' },
  { title: 'easy bots, 2 to 6', level: 'easy', games: TWO_TO_SIX, target: '95%' },
  { title: "the first release's bots, 3", level: 'strong', games: range(34).fill(3), target: '85%, 0.35', isOld: true },
];

function home(root, ...args) {
  const options = {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, REFEREE_HOME: FOLDER },
  };
  return execFileSync(process.execPath, [join(root, 'bin/home.js'), ...args, '--lang', 'en', '--json'], options);
}

/** The games are kept, since playing them takes minutes. Delete the folder after changing the bots. */
function seatsOf({ level, games, isOld }) {
  mkdirSync(FOLDER, { recursive: true });
  return games.flatMap((bots, index) => {
    const seed = `${FIRST_SEED + index}`;
    const file = join(FOLDER, `${isOld ? 'old' : level}-${seed}.json`);
    if (!existsSync(file))
      home(isOld ? firstRelease() : '.', 'play', '--bots', `${bots}`, '--level', level, '--seed', seed, '--save', file);
    return range(bots).map((seat) => [file, '--player', `Bot ${seat + 1}`]);
  });
}

/** The limit only cuts a search short, so what is proven in one second is not run again. */
function runsOf(seat) {
  const within = (seconds) => JSON.parse(home('.', 'solve', ...seat, '--time', seconds));
  const short = within('1');
  return { short, long: short.proven ? short : within('2') };
}

function row(title, runs, target) {
  const figures = (limit) => {
    const proven = runs.filter((run) => run[limit].proven).length;
    const gap = mean(runs, (run) => run[limit].bound - run[limit].total).toFixed(2);
    return `${proven} (${Math.floor((100 * proven) / runs.length)}%), ${gap}`;
  };
  return tableRow([title, runs.length, `**${figures('long')}**`, target, figures('short')]);
}

export default function proofs() {
  const runs = KINDS.map((kind) => seatsOf(kind).map(runsOf));
  return [
    '| Houses built by | Seats | Proven, mean gap in 2 s | Target | In 1 s |',
    '|---|---|---|---|---|',
    ...KINDS.map(({ title, target }, kind) => row(title, runs[kind], target)),
    row('all', runs.flat(), ''),
  ].join('\n');
}
