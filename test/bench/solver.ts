import { spawnSync } from 'node:child_process';
import { sumOf } from '../../src/engine/lists.js';
import { diceFor } from '../../src/engine/shuffle.js';
import { STANDARD } from '../../src/home/content/sets.js';
import { planJson } from '../../src/home/formats/write-plan.js';
import { randomHouse } from '../../src/home/solver/random.js';
import { solve } from '../../src/home/solver/solve.js';
import { readHands } from './hands/read.js';

const SHORT_MS = 1000;
const LONG_MS = 2000;
const TARGETS = { roomy: '99%, 0.03', tight: '90%, 0.2' };
const LARGE_HAND = { tiles: 30, seconds: 2, plots: [12, 26] };
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

const mean = (items, amount) => sumOf(items, amount) / items.length;

/** What the solver has at both limits. It is stopped at the proof, since tidying changes neither total nor bound. */
function timedRun({ plan, bestKnown }) {
  const start = performance.now();
  const run = { bestKnown, steps: 0 };
  for (const progress of solve(plan)) {
    run.ms = performance.now() - start;
    run.steps++;
    if (run.ms > LONG_MS) break;
    if (run.ms <= SHORT_MS) run.short = progress;
    run.long = progress;
    if (progress.proven) break;
  }
  if (run.long.bound < bestKnown) throw new Error(`A bound of ${run.long.bound} for a hand that reaches ${bestKnown}`);
  return run;
}

/** The totals of as many random houses as can be built in the time. */
function randomTotals(plan, index) {
  const dice = diceFor(`${index}`, 'random building');
  const totals = [];
  for (const end = performance.now() + LONG_MS; performance.now() < end; ) {
    const built = randomHouse(plan, dice);
    if (built) totals.push(built.total);
  }
  return totals;
}

function rowOf(name) {
  const hands = readHands(name);
  const runs = hands.map(timedRun);
  const random = hands.map(({ plan }, index) => randomTotals(plan, index));
  const within = (limit) => {
    const proven = runs.filter((run) => run[limit].proven).length;
    const gap = mean(runs, (run) => run[limit].bound - run[limit].best.total);
    return `${Math.floor((100 * proven) / runs.length)}%, ${gap.toFixed(2)}`;
  };
  const times = runs.map((run) => run.ms).sort((one, other) => one - other);
  const cells = [
    `${hands.length} ${name}`,
    `**${within('long')}**`,
    TARGETS[name],
    within('short'),
    `${Math.round(times[times.length >> 1])} / ${Math.round(times.at(-1))}`,
    mean(runs, (run) => run.long.best.total).toFixed(2),
    mean(random, (totals) => Math.max(...totals)).toFixed(2),
    mean(random, (totals) => mean(totals, (total) => total)).toFixed(2),
  ];
  return `| ${cells.join(' | ')} |`;
}

function largeHandLine(side) {
  const hands = readHands('roomy');
  const pieces = hands.flatMap(({ plan }) => plan.unused).slice(0, LARGE_HAND.tiles);
  const [{ plan }] = hands;
  const unused = pieces.map(({ tile }, index) => ({ id: `tile-${index}`, tile }));
  const large = { ...plan, unused, plot: { ...plan.plot, width: side, depth: side } };
  const input = JSON.stringify(planJson(large, { game: null, set: STANDARD }));
  const args = ['--import', REPORT_MEMORY, 'bin/home.js', 'solve', '--json', '--time', `${LARGE_HAND.seconds}`, '-'];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
  const seconds = ((performance.now() - start) / 1000).toFixed(2);
  const { total, bound } = JSON.parse(stdout);
  const megabytes = Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
  return `- ${LARGE_HAND.tiles} tiles on ${side}x${side}, \`--time ${LARGE_HAND.seconds}\`, whole process: ${seconds} s, ${megabytes} MB (target 500), total ${total}, bound ${bound}.`;
}

export default async function solver() {
  return [
    '| Hands | Proven, mean gap in 2 s | Target | In 1 s | Median / longest ms | Mean total | Best random in 2 s | One random house |',
    '|---|---|---|---|---|---|---|---|',
    ...Object.keys(TARGETS).map(rowOf),
    '',
    'One process, wall clock, one run a hand, stopped at the proof. The gap is bound minus total. Random building lays the',
    'tiles in random order at random legal places with any legal doors, again and again for 2 s a hand.',
    '',
    ...LARGE_HAND.plots.map(largeHandLine),
  ].join('\n');
}
