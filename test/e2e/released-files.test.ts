import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../support/client.js';
import { spawnHost } from '../support/host-process.js';
import { releasedJson, releasedResults, releasedText } from '../support/released.js';
import { binOf, cleanEnv, folderWith, ROOT, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const FOLDER = join(ROOT, 'fixtures/saves/play-2');

const dataFolderWith = (name) => ({ REFEREE_HOME: folderWith({ [name]: releasedText(`play-2/data/${name}`) }) });

/** Sentences may be reworded. Every other value must stay. */
const withAnyWording = (json) =>
  JSON.parse(JSON.stringify(json), (key, value) => (key === 'why' || key === 'message' ? expect.any(String) : value));

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Hosts a released save again, with the file in which the release kept its phones. */
async function resumeWithPhones(game, file) {
  const text = releasedText(`play-2/${game}/${file}`);
  const cwd = folderWith({ [file]: text });
  // The port of that evening may be taken now.
  const phones = { ...releasedJson(`play-2/data/${game}-phones.json`), port: await freePort() };
  const key = `${realpathSync(join(cwd, file))}\n${JSON.parse(text).play.seed}`;
  const name = createHash('sha256').update(key).digest('hex').slice(0, 32);
  const env = cleanEnv({ REFEREE_HOME: folderWith({ [`phones/${name}.json`]: phones }) });
  const host = await spawnHost(binOf(game), ['--resume', file], { cwd, env });
  onTestFinished(() => host.kill());
  expect(host.joinUrl).toBe(`http://127.0.0.1:${phones.port}/${phones.code}`);
  return { joinUrl: host.joinUrl, phones };
}

describe('released saves of version 2', () => {
  test.each([
    ['home', 'score'],
    ['los', 'replay'],
  ])('give the same results in %s %s', (game, command) => {
    const results = releasedResults(`play-2/${game}`);
    for (const exit of new Set(results.map((result) => result.exit))) {
      const some = results.filter((result) => result.exit === exit);
      const files = some.map(({ file }) => file);
      const { status, json } = run(game, [command, '--json', ...files], { cwd: join(FOLDER, game) });
      expect(json).toMatchObject(some.map(({ printed }) => withAnyWording(printed)));
      expect(status).toBe(exit);
    }
  });

  test.each([
    ['home', 'phones-draft.json', 1],
    ['los', 'phones-amid-poses.json', undefined],
  ])('of %s let the same phones back in', async (game, file, seat) => {
    const { joinUrl, phones } = await resumeWithPhones(game, file);
    const phone = await connect(joinUrl, { token: phones.seats[1].token });
    onTestFinished(phone.close);
    const { id } = await phone.until(({ state }) => state.game);
    expect([id, phone.state.seat]).toEqual([phones.game, seat]);
  });
});

describe('a released', () => {
  test('my-box.json keeps every tile, client and plot', () => {
    const { json } = run('home', ['box', '--json'], { env: dataFolderWith('my-box.json') });
    expect(json).toEqual([releasedJson('play-2/data/my-box.json')]);
  });

  test.skipIf(LACKS_TERMINAL).each([
    ['--pace 0', 1],
    ['--pace 0.1 --variant basic --piles 4', 1],
    ['--pace 0.1', 0],
  ])('los-practice.json gives los practice %s a best of %i', async (flags, best) => {
    const terminal = inTerminal('los', ['practice', ...flags.split(' ')], { env: dataFolderWith('los-practice.json') });
    expect(await terminal.waitFor(/your best: \d/)).toContain(`your best: ${best}`);
  });

  test('rules file keeps every ruling and value', () => {
    const { json } = run('home', ['rules', '--json', '--rules', 'data/club-rules.json'], { cwd: FOLDER });
    expect(json).toMatchObject([releasedJson('play-2/data/club-rules.json')]);
  });

  test('roster joins the same spellings', () => {
    const args = ['--standings', '--json', '--roster', 'data/roster.txt'];
    const { json } = run('los', ['replay', ...args, 'los/full-finished.json', 'los/two-finished.json'], {
      cwd: FOLDER,
    });
    expect(json).toMatchObject([
      { player: 'Cyd', games: 1, wins: 1, points: 7 },
      { player: 'Robert', games: 2, wins: 1, points: 11 },
      { player: 'Anna', games: 2, wins: 1, points: 6 },
    ]);
  });
});
