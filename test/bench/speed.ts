import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../../src/engine/lists.js';
import { rngFor } from '../../src/engine/shuffle.js';
import { jsonFileText } from '../../src/shared/json/write.js';
import { FIRST_RELEASE, firstRelease } from './first-release.js';
import { variedPlan } from './varied-plans.js';

const START_UP_RUNS = 41;
const BATCH_RUNS = 7;
const LARGE_BATCH_RUNS = 3;
const PLANS = 10_000;
const ONE_ILLEGAL_IN = 10;
const SEATS = 4;
const MEMBERS = 200;

const READ_AND_PARSE = `const fs = require('fs'), folder = process.argv[1];
  for (const name of fs.readdirSync(folder).sort()) JSON.parse(fs.readFileSync(folder + '/' + name, 'utf8'));`;
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

function writePlans(folder, count, samples) {
  mkdirSync(folder);
  const dice = rngFor('bench', 'plans');
  for (let index = 0; index < count; index++) {
    const plan = { ...samples[index % samples.length], player: `Player ${index}` };
    if (dice(ONE_ILLEGAL_IN) === 0) plan.doors = plan.doors.slice(1);
    writeFileSync(join(folder, `plan-${index}.json`), jsonFileText(plan));
  }
}

/** Games of separate plans, each with a family of its own, among the members of one large club. */
function writeGames(folder, count, samples) {
  mkdirSync(folder);
  const dice = rngFor('bench', 'games');
  // Two houses of the set's tiles might both have the same tile, so a game has at most one.
  const spelledOut = samples.filter(({ plot }) => plot.size);
  for (let game = 0; game < count / SEATS; game++) {
    const [{ family }, first] = [samples[dice(samples.length)], dice(MEMBERS)];
    for (let seat = 0; seat < SEATS; seat++) {
      const player = `Player ${(first + seat) % MEMBERS}`;
      const houses = seat === 0 ? samples : spelledOut;
      const plan = { ...houses[dice(houses.length)], game: `table ${game}`, player, family };
      writeFileSync(join(folder, `plan-${game}-${seat}.json`), jsonFileText(plan));
    }
  }
}

/** Runs Node with its output in a file, and gives the milliseconds. */
function timeOf(args, scratch) {
  const output = openSync(join(scratch, 'output'), 'w');
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    env,
    stdio: ['ignore', output, 'pipe'],
    maxBuffer: 1 << 28,
  });
  const time = performance.now() - start;
  closeSync(output);
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return time;
}

/** The median milliseconds of each command, whole process, run in turns so that they meet the same noise. */
export function timeInTurns(commands, runs, scratch) {
  const times = commands.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, args] of commands.entries()) times[index].push(timeOf(args, scratch));
  }
  return times.map(median);
}

export function peakMegabytes(args) {
  const { stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 1 << 28,
  });
  return Math.round(Number(String(stderr).trim().split('\n').at(-1)) / 1024);
}

/** The times of a command over 10,000 and 100,000 files, and its memory over the latter. */
function scaling(write, argsFor, samples, scratch) {
  const folders = [10_000, 100_000].map((count) => {
    const folder = join(scratch, String(count));
    write(folder, count, samples);
    return folder;
  });
  const [tenth, whole] = timeInTurns(folders.map(argsFor), LARGE_BATCH_RUNS, scratch);
  const megabytes = peakMegabytes(argsFor(folders[1]));
  for (const folder of folders) rmSync(folder, { recursive: true });
  return { tenth, whole, megabytes };
}

function measureIn(scratch) {
  const samples = range(PLANS).map((index) => variedPlan(`bench ${index}`));
  const small = join(scratch, 'small');
  writePlans(small, PLANS, samples);
  const check = (path) => ['bin/home.js', 'check', '--json', path];
  const cards = 'RABBIT:x2 MOOSE:-2 BU/_:+3 _/xD:+2 ST/_:+1 HUNTER';
  const [bare, pose, plan, setPlan] = timeInTurns(
    [
      ['-e', '0'],
      ['bin/los.js', 'score', '--cards', cards, 'Ann=BU/CD+T', 'Bob=ST/FS'],
      ['bin/home.js', 'check', join(small, `plan-${samples.findIndex(({ plot }) => plot.size)}.json`)],
      ['bin/home.js', 'check', 'fixtures/examples/ann.json'],
    ],
    START_UP_RUNS,
    scratch,
  );
  const sideBySide = (flag) => ['.', firstRelease()].map((root) => [join(root, 'bin/home.js'), 'check', flag, small]);
  const [parsing, batch, firstBatch, csv, firstCsv] = timeInTurns(
    [['-e', READ_AND_PARSE, small], ...sideBySide('--json'), ...sideBySide('--csv')],
    BATCH_RUNS,
    scratch,
  );
  timeOf(check(small), scratch);
  const results = readFileSync(join(scratch, 'output'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const share = (count) => `${Math.round((100 * count) / PLANS)}%`;
  const fromSet = share(samples.filter(({ plot }) => !plot.size).length);
  const illegal = share(results.filter(({ status }) => status === 'illegal').length);
  const warned = share(results.filter(({ warnings }) => warnings.length > 0).length);
  const checks = scaling(writePlans, check, samples, scratch);
  const league = scaling(writeGames, (path) => ['bin/home.js', 'score', '--standings', path], samples, scratch);

  const row = (what, against, time, baseline, target) =>
    `| ${what} | ${against} | **${(time / baseline).toFixed(2)}×** | ${target}× | ${Math.round(time)} / ${Math.round(baseline)} |`;
  return [
    '| Command | Against | Ratio | Target | Milliseconds |',
    '|---|---|---|---|---|',
    row('`los score`, two poses', '`node -e 0`', pose, bare, 1.6),
    row('`home check`, a spelled-out plan', '`node -e 0`', plan, bare, 2.8),
    row('`home check`, set tiles, doors placed', '`node -e 0`', setPlan, bare, 3),
    row('`home check --json`, 10,000 plans', `the release ${FIRST_RELEASE}`, batch, firstBatch, 0.9),
    row('the same', 'reading and `JSON.parse`', batch, parsing, 4),
    row('the same, 100,000 plans', '10,000 plans', checks.whole, checks.tenth, 11),
    row('`home check --csv`, 10,000 plans', `the release ${FIRST_RELEASE}`, csv, firstCsv, 0.6),
    row('the same', 'reading and `JSON.parse`', csv, parsing, 3.5),
    row('`home score --standings`, 100,000 plans', '10,000 plans', league.whole, league.tenth, 11),
    '',
    `Peak memory for 100,000 plans: ${checks.megabytes} MB to check them (target 250), ${league.megabytes} MB for their standings (target 300).`,
    `Whole processes in turns, output to a file; medians of ${START_UP_RUNS}, ${BATCH_RUNS} and ${LARGE_BATCH_RUNS} runs.`,
    `The 10,000 plans all differ, and list their doors: ${fromSet} are of set tiles, ${warned} get a warning and ${illegal} are illegal.`,
    `Larger batches repeat them. For the standings they are all legal, and sit in games of ${SEATS} among ${MEMBERS} players.`,
  ].join('\n');
}

export default async function speed() {
  const scratch = mkdtempSync(join(tmpdir(), 'referee-bench-'));
  try {
    return measureIn(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
