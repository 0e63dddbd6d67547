import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { range, sumOf } from '../../src/engine/lists.js';
import { connect, seated } from '../support/client.js';
import { playUntil } from '../support/home-phones.js';
import { spawnHost } from '../support/host-process.js';

const NAMES = ['Ann', 'Bob', 'Cyril', 'Dana', 'Eva', 'Filip'];
const MOVES = 300;
const LONGEST_PAUSE_MS = 30;

/** The least that any host has to do: put a save on the disk, and send every phone a view. */
const BARE_HOST = `const [, path, saveBytes, viewBytes] = process.argv;
  const server = new (require('ws').WebSocketServer)({ host: '127.0.0.1', port: 0 }, () => console.log(server.address().port));
  let moves = 0;
  server.on('connection', (socket) => socket.on('message', (data) => {
    const { type, id } = JSON.parse(data);
    if (type === 'beat') return;
    if (id) require('fs').writeFileSync(path, ' '.repeat(saveBytes), { flush: true });
    const state = { moves: ++moves, view: ' '.repeat(viewBytes) };
    for (const client of server.clients) client.send(JSON.stringify({ state, answer: id && { id, problems: [] } }));
  }));`;

const percentile = (values, share) => values.toSorted((one, other) => one - other)[Math.floor(values.length * share)];

async function hosting(game, args, scratch, use) {
  const env = { ...process.env, REFEREE_HOME: scratch };
  const host = await spawnHost(`bin/${game}.js`, [...args, '--port', '0'], { env });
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
  const [problems] = await Promise.all([send(), ...pages.map((page) => page.until(() => signOf(page) !== before))]);
  if (problems.length > 0) throw new Error(`A move was refused: ${problems}`);
  return performance.now() - start;
}

/** The phones lay a tile and take it back in turn, for as long as any bot at the table is still building. */
async function building({ joinUrl, tableUrl }, names, count) {
  const phones = await Promise.all(names.map((name) => seated(joinUrl, name)));
  const pages = [...phones, await connect(tableUrl)];
  await playUntil(phones, 'building');
  const bots = () => phones[0].view.seats.filter(({ bot }) => bot);
  const times = [];
  while (times.length < count && (bots().length === 0 || bots().some(({ status }) => status !== 'idle'))) {
    const phone = phones[times.length % phones.length];
    const { seat, house } = phone.view.own;
    const [laid, next] = [house.rooms[1], house.unused[0]];
    const action = laid ? { move: 'keep', id: laid.id } : { move: 'place', id: next.id, at: { x: 0, y: 0 }, turn: 0 };
    const signOf = ({ view }) => view.seats[seat].roomsBuilt;
    times.push(await timed(() => phone.play(action), pages, signOf));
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
