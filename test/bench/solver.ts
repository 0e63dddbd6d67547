import { spawnSync } from 'node:child_process';
import { rngFor } from '../../src/engine/shuffle.js';
import { STANDARD } from '../../src/home/content/sets.js';
import { planJson } from '../../src/home/formats/write-plan.js';
import { PRESET_NAMES, PRESETS } from '../../src/home/rules/house-rules.js';
import { randomHouse } from '../../src/home/solver/random.js';
import { readHands } from './hands/read.js';
import { LONG_MS, mean, medianAndLongest, provenWithin, tableRow, timedSearch } from './timed-search.js';

const HANDS = ['roomy', 'tight'];
const TARGETS = { literal: '100% in 1 s', sensible: '95% in 2 s', liveable: '95% in 2 s' };
const LARGE_HAND = { tiles: 30, seconds: 2, plots: [12, 26] };
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** The totals of as many random houses as can be built in the time. */
function randomTotals(plan, index) {
  const dice = rngFor(`${index}`, 'random building');
  const totals = [];
  for (const end = performance.now() + LONG_MS; performance.now() < end; ) {
    const built = randomHouse(plan, dice);
    if (built) totals.push(built.total);
  }
  return totals;
}

function runsOf(hands, preset) {
  return hands.map(({ plan, bestKnown }) => {
    const run = timedSearch({ ...plan, rules: PRESETS[preset] });
    if (preset === 'literal' && run.long.bound < bestKnown) {
      throw new Error(`A bound of ${run.long.bound} for a hand that reaches ${bestKnown}`);
    }
    return run;
  });
}

export function proofRow(name, preset) {
  const runs = runsOf(readHands(name), preset);
  const proven = [`**${provenWithin(runs, 'long')}**`, provenWithin(runs, 'short'), TARGETS[preset]];
  const total = mean(runs, (run) => run.long.best.total).toFixed(2);
  return tableRow([`${runs.length} ${name}`, `\`${preset}\``, ...proven, medianAndLongest(runs), total]);
}

function randomLine(name) {
  const random = readHands(name).map(({ plan }, index) => randomTotals(plan, index));
  const best = mean(random, (totals) => Math.max(...totals)).toFixed(2);
  const one = mean(random, (totals) => mean(totals, (total) => total)).toFixed(2);
  return `- Random building, ${name} hands, \`literal\`: ${one} for one house, ${best} for the best in 2 s.`;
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
    '| Hands | Rules | Proven, mean gap in 2 s | In 1 s | Target | Median / longest ms | Mean total |',
    '|---|---|---|---|---|---|---|',
    ...PRESET_NAMES.flatMap((preset) => HANDS.map((name) => proofRow(name, preset))),
    '',
    'One process, processor time, one run a hand, stopped at the proof. The gap is bound minus total. Random building lays',
    'the tiles in random order at random legal places with any legal doors.',
    '',
    ...HANDS.map(randomLine),
    ...LARGE_HAND.plots.map(largeHandLine),
  ].join('\n');
}
