import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sumOf } from '../../src/engine/lists.js';
import { cellName } from '../../src/home/formats/notation.js';
import { builtRooms } from '../../src/home/rules/plan.js';
import { solveWithin } from '../../src/home/solver/solve.js';
import { launchChromium } from '../support/chromium.js';
import { connect, seated } from '../support/client.js';
import { percentile } from '../support/figures.js';
import { playUntil } from '../support/home-phones.js';
import { spawnHost } from '../support/host-process.js';
import { pathOf } from '../support/programs.js';
import { openRelay } from '../support/relay.js';

const NAMES = ['Ann', 'Bob', 'Cyril', 'Dana', 'Eva', 'Filip'];
const MOVES = 300;
const DESIGN_STEPS = 1500;
const OUTAGES_MS = [0, 700, 3000, 12_000, 60_000];
const LONGEST_PAUSE_MS = 30;

/** The least that any host has to do: put a save on the disk, and send every phone a view. */
const BARE_HOST = `const [, path, saveBytes, viewBytes] = process.argv;
  const server = new (require('ws').WebSocketServer)({ host: '127.0.0.1', port: 0 }, () => console.log(server.address().port));
  let moves = 0;
  server.on('connection', (socket) => socket.on('message', (data) => {
    const { type, id } = JSON.parse(data);
    if (type === 'heartbeat') return;
    if (id) require('fs').writeFileSync(path, ' '.repeat(saveBytes), { flush: true });
    const state = { moves: ++moves, view: ' '.repeat(viewBytes) };
    for (const client of server.clients) client.send(JSON.stringify({ state, answer: id && { id, problems: [] } }));
  }));`;

const envFor = (scratch) => ({ ...process.env, REFEREE_HOME: scratch });

async function hosting(game, args, scratch, use) {
  const host = await spawnHost(`bin/${game}.js`, [...args, '--port', '0'], { env: envFor(scratch) });
  try {
    return await use(host);
  } finally {
    await host.kill();
  }
}

async function gzippedBytes({ joinUrl }) {
  const fetched = [joinUrl, '/page.js', '/page.css'].map(async (path) => {
    const [response] = await once(get(new URL(path, joinUrl), { headers: { 'accept-encoding': 'gzip' } }), 'response');
    return buffer(response);
  });
  return sumOf(await Promise.all(fetched), ({ length }) => length);
}

/** From sending until the last page shows it. The pause lets it fall anywhere in a bot's thinking. */
async function timed(send, pages, signOf) {
  await sleep(Math.random() * LONGEST_PAUSE_MS);
  const before = signOf(pages[0]);
  const start = performance.now();
  const problems = await send();
  if (problems.length > 0) throw new Error(`A move was refused: ${problems}`);
  await Promise.all(pages.map((page) => page.until(() => signOf(page) !== before)));
  return performance.now() - start;
}

/** Each phone's steps, without end: a whole house, and then its last room off and on again. */
function* stepsFor({ house }) {
  const rooms = builtRooms(solveWithin(house, DESIGN_STEPS).best.house.plan);
  const laying = (room) => ({ move: 'place', id: room.id, at: cellName(room), turn: room.turn });
  yield;
  yield* rooms.map(laying);
  for (;;) yield* [{ move: 'keep', id: rooms.at(-1).id }, laying(rooms.at(-1))];
}

/** The phones move in turn, for as long as any bot at the table is still building. */
async function building({ joinUrl, tableUrl }, names, count) {
  const phones = await Promise.all(names.map((name) => seated(joinUrl, name)));
  const pages = [...phones, await connect(tableUrl)];
  await playUntil(phones, 'building');
  const steps = phones.map(({ view }) => stepsFor(view.own));
  // The bots must not get ahead while the houses are designed.
  for (const design of steps) {
    await phones[0].ask({ type: 'pause', isPaused: true });
    design.next();
  }
  await phones[0].ask({ type: 'pause', isPaused: false });
  const bots = () => phones[0].view.seats.filter(({ bot }) => bot);
  const times = [];
  while (times.length < count && (bots().length === 0 || bots().some(({ status }) => status !== 'idle'))) {
    const seat = times.length % phones.length;
    const action = steps[seat].next().value;
    const signOf = ({ view }) => view.seats[seat].roomsBuilt;
    times.push(await timed(() => phones[seat].play(action), pages, signOf));
  }
  return { times, viewBytes: phones[0].received.at(-1).length };
}

async function withBots(bots, scratch) {
  const names = NAMES.slice(bots);
  const times = [];
  for (let game = 0; ; game++) {
    const save = join(scratch, `${bots}-${game}.json`);
    const args = [...names, '--bots', String(bots), '--variant', 'first', '--seed', `bench-${game}`, '--save', save];
    const built = await hosting('home', args, scratch, (host) => building(host, names, MOVES - times.length));
    times.push(...built.times);
    if (times.length === MOVES) return { times, sizes: [statSync(save).size, built.viewBytes] };
  }
}

async function bareTimes(sizes, scratch) {
  const child = spawn(process.execPath, ['-e', BARE_HOST, join(scratch, 'bare'), ...sizes.map(String)]);
  try {
    const address = `http://127.0.0.1:${Number(await once(child.stdout, 'data'))}/`;
    const pages = await Promise.all(range(NAMES.length + 1).map(() => connect(address)));
    const times = [];
    const signOf = ({ state }) => state.moves;
    for (const move of range(MOVES)) times.push(await timed(() => pages[move % pages.length].ask({}), pages, signOf));
    return times;
  } finally {
    child.kill();
  }
}

/** The slowest of a phone's returns to its seat: from when the Wi-Fi is back, and from when `--resume` is typed. */
async function returnTimes(scratch) {
  const save = join(scratch, 'outages.json');
  const start = (args) => spawnHost('bin/home.js', [...args, '--port', '0'], { env: envFor(scratch) });
  const browser = await launchChromium();
  let host = await start(['Ann', '--bots', '1', '--save', save]);
  const relay = await openRelay(Number(new URL(host.joinUrl).port));
  try {
    const phone = await browser.newPage({ proxy: relay.proxy });
    await phone.goto(host.joinUrl);
    const name = phone.getByRole('button', { name: 'Ann' });
    await name.waitFor();
    // A button that has only just appeared takes no click.
    await sleep(600);
    await name.click();
    await phone.getByRole('button', { name: 'I am ready' }).waitFor();
    const slowest = async (breakOff, mend) => {
      const times = [];
      for (const outage of OUTAGES_MS) {
        await breakOff();
        await phone.waitForFunction(() => document.querySelector('.cut-off'));
        await sleep(outage);
        const mended = performance.now();
        await mend();
        await phone.waitForFunction(() => !document.querySelector('.cut-off'));
        times.push(performance.now() - mended);
      }
      return (Math.max(...times) / 1000).toFixed(1);
    };
    const afterLink = await slowest(relay.cut, relay.mend);
    const afterKill = await slowest(
      () => host.kill(),
      async () => (host = await start(['--resume', save])),
    );
    return `Back in the seat, the slowest of ${OUTAGES_MS.length} outages of up to a minute in Chromium: **${afterLink} s** after a silently dead link, **${afterKill} s** after \`kill -9\` and \`--resume\` (target 5).`;
  } finally {
    await Promise.all([host.kill(), browser.close(), relay.close()]);
  }
}

async function measureIn(scratch) {
  const sizes = [];
  for (const game of ['home', 'los']) {
    const bytes = await hosting(game, [], scratch, gzippedBytes);
    sizes.push(`\`${game}\` **${Math.round(bytes / 1000)} kB**`);
  }
  const [people, mixed] = [await withBots(0, scratch), await withBots(3, scratch)];
  const bare = await bareTimes(people.sizes, scratch);
  const row = (what, times) => {
    const [median, slow] = [percentile(times, 0.5), percentile(times, 0.95)];
    return `| ${what} | ${median.toFixed(1)} ms | **${slow.toFixed(1)} ms** | ${(slow / percentile(bare, 0.95)).toFixed(1)}× |`;
  };
  return [
    `All that a page fetches, gzipped: ${sizes.join(', ')} (target 150).`,
    '',
    '| A move reaches every page | Median | 95th percentile (target 50) | Against a bare host |',
    '|---|---|---|---|',
    row('six phones', people.times),
    row('three phones, while three strong bots build', mixed.times),
    row('a bare host: one write to disk, one broadcast', bare),
    '',
    `${MOVES} moves each, on loopback, with the table's page open; from sending until the last page has the new view.`,
    pathOf('chromium')
      ? await returnTimes(scratch)
      : 'The return to a seat is not measured: there is no chromium on the PATH.',
  ].join('\n');
}

export default async function phones() {
  const scratch = mkdtempSync(join(tmpdir(), 'referee-bench-'));
  try {
    return await measureIn(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
