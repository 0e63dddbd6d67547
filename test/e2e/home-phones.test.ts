import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { saveJson } from '../../src/home/play/rulebook/save.js';
import { LIMITS } from '../../src/shared/lobby/protocol.js';
import { newLog, saveOf, until } from '../home/play/games.js';
import { connect, randomId, seated } from '../support/client.js';
import { playUntil, taking } from '../support/home-phones.js';
import { startHost } from '../support/host.js';
import { folderWith, ROOT, run } from '../support/run.js';

async function tableOf(names, flags) {
  const host = await startHost('home', [...names, ...flags]);
  const phones = await Promise.all(names.map((name) => seated(host.joinUrl, name)));
  await Promise.all(phones.map((phone) => phone.until(({ view }) => view)));
  return { host, phones };
}

/** After `kill -9` and `--resume` the pages are given nothing new: the same address, and their own tokens. */
async function afterCrash(host, pages, edit = (save) => save) {
  const { joinUrl, tableUrl } = host;
  await host.kill();
  writeFileSync(host.savePath, JSON.stringify(edit(host.saved())));
  await host.resume();
  return Promise.all(pages.map(({ token }) => connect(token ? joinUrl : tableUrl, { token })));
}

/** The phone whose pick it is, and then the other. */
async function inDraft(phones) {
  await playUntil(phones, 'first-wave');
  return phones[0].view.seats[0].status === 'idle' ? phones.toReversed() : phones;
}

describe('home play --phones, with no terminal', () => {
  it('prints the two addresses, starts when the named seats are taken, and ends with the result', async () => {
    const { host, phones } = await tableOf(
      ['Ann', 'Bob'],
      ['--variant', 'first', '--bots', '1', '--level', 'easy', '--seed', '1'],
    );
    expect(host.joinUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[A-Z\d]{6}$/);
    expect(host.tableUrl).toBe(`${host.joinUrl}/tv`);
    expect(phones[0].state.lobby.notes.en.join(' ')).toMatch(/sensible rules/i);
    await playUntil(phones, 'over');
    const { status, stdout } = await host.exited;
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Bot 1 wins/)]);
    await phones[0].closed();
    expect(phones[0].state.game.extras.reviews[0].best.total).toBeGreaterThan(0);
    expect(phones[0].view.result.seed).toBe(host.saved().play.seed);
    expect(run('home', ['score', host.savePath]).stdout).toMatch(/Bot 1 wins/);
    expect(readdirSync(join(host.dataFolder, 'phones'))).toEqual([]);
  });

  it('lets anyone join when no names are given, and starts from the table’s page', async () => {
    const host = await startHost('home', ['--box', '--variant', 'first', '--rules', 'liveable']);
    const table = await connect(host.tableUrl);
    expect(table.state.lobby.notes.cs.join(' ')).toMatch(/pohodlná pravidla/i);
    const phones = [await seated(host.joinUrl, '<b>Ann</b>'), await seated(host.joinUrl, 'Žofie')];
    expect(await table.ask({ type: 'add-bot' })).toEqual(['not-allowed']);
    expect(await table.ask({ type: 'start' })).toEqual([]);
    await playUntil(phones, 'paper');
    expect(Object.values(host.output).join()).not.toContain('secret-');
    await table.play({ move: 'go-on' });
    await playUntil(phones, 'over');
    const { stdout, stderr } = await host.exited;
    expect(stdout).toMatch(/<b>Ann<\/b> +Žofie/);
    expect(stderr).toContain(host.saved().play.seed);
  });

  it('keeps the seats through kill -9, does a repeated move once, and leaves the tokens out of the save', async () => {
    const { host, phones } = await tableOf(['Ann', 'Bob'], ['--variant', 'first']);
    const [mover, other] = await inDraft(phones);
    const request = { type: 'play', moves: [{ by: mover.state.seat, ...taking(mover.view) }] };
    const envelope = { id: randomId(), version: mover.state.game.version };
    expect([await mover.ask(request, envelope), await mover.ask(request, envelope)]).toEqual([[], []]);
    await other.until(({ view }) => view.turns.length === 1);
    await other.play(taking(other.view));
    await mover.until(({ view }) => view.turns.length === 2);

    const back = await afterCrash(host, [mover, other]);
    expect(back.map(({ view }) => view)).toEqual([mover.view, other.view]);
    expect(await back[0].ask(request, envelope)).toEqual(['stale']);
    expect(back[0].view.own.house.unused).toHaveLength(1);

    const [name] = readdirSync(join(host.dataFolder, 'phones'));
    const kept = join(host.dataFolder, 'phones', name);
    expect(statSync(kept).mode & 0o777).toBe(0o600);
    for (const secret of [mover.token, other.token, host.joinUrl.slice(-6)]) {
      expect(readFileSync(kept, 'utf8')).toContain(secret);
      expect(readFileSync(host.savePath, 'utf8')).not.toContain(secret);
    }
    const { status, stderr } = await host.kill('SIGINT');
    expect([status, stderr]).toEqual([130, expect.stringMatching(/--resume .* --phones/)]);
  });

  it('frees the seats when it resumes at another address, and stands still until they are taken', async () => {
    const { host, phones } = await tableOf(['Ann', 'Bob'], ['--variant', 'first']);
    await playUntil(phones, ({ turns }) => turns.length >= 4);
    await host.kill();
    const port = Number(new URL(host.joinUrl).port);
    const squatter = createServer();
    onTestFinished(() => void squatter.close());
    await once(squatter.listen(port, '127.0.0.1'), 'listening');
    await host.resume();

    const ann = await seated(host.joinUrl, 'Ann');
    expect([ann.state.game.isPaused, ann.view.own.house.unused.length]).toEqual([true, 2]);
    await seated(host.joinUrl, 'Bob');
    await ann.until(({ state }) => !state.game.isPaused);
    expect((await host.kill()).stderr).toContain('scan the new code');
  });

  it('is changed by no message that is malformed, oversized, out of turn or for another seat', async () => {
    const { host, phones } = await tableOf(['Ann', 'Bob'], ['--variant', 'first']);
    const [mover, waiter] = await inDraft(phones);
    const [table, stranger] = [await connect(host.tableUrl), await connect(host.joinUrl)];
    const [save, state] = [readFileSync(host.savePath, 'utf8'), mover.state];
    const [by, take] = [mover.state.seat, taking(mover.view)];
    const play = (...moves) => ({ type: 'play', moves });
    const refusals = [
      [waiter, play({ ...take, by: 1 - by }), 'out-of-turn'],
      [mover, play({ by, move: 'pass' }), 'out-of-turn'],
      [mover, play({ ...take, by }, { ...take, by }), 'out-of-turn'],
      [table, play({ ...take, by: 'table' }), 'out-of-turn'],
      [mover, play({ by, move: 'take', back: 'grey', size: '9x9' }), 'no-such-tile'],
      ...[waiter, table, stranger].map((page) => [page, play({ ...take, by }), 'not-allowed']),
      ...[waiter, table, stranger].map((page) => [page, { type: 'undo', by: 'table' }, 'not-allowed']),
      [waiter, { type: 'undo', by }, 'not-allowed'],
      [waiter, { type: 'rematch' }, 'not-allowed'],
      [waiter, { type: 'cue', step: 1, isRunning: true }, 'not-allowed'],
      [waiter, { type: 'cue', step: -1, isRunning: true }, 'malformed'],
      [stranger, { type: 'pause', isPaused: true }, 'not-allowed'],
      [stranger, { type: 'sit', name: 'Ann' }, 'name-taken'],
      [table, { type: 'remove', name: 'Ann' }, 'begun'],
      [table, play({ by: 'table', move: 'hand-over', seat: by, bot: 'easy' }), 'malformed'],
      [waiter, play({ ...take, by: 1 - by }, { ...take, by }), 'malformed'],
      [mover, play(...Array(LIMITS.movesPerMessage + 1).fill({ ...take, by })), 'malformed'],
      ...[null, [], play(), play(null), play({ by, move: 'take' }), { type: 'win' }].map((bad) => [
        mover,
        bad,
        'malformed',
      ]),
      [mover, play({ ...take, by }), 'stale', { version: 7 }],
      [mover, play({ ...take, by }), 'stale', { game: randomId() }],
    ];
    for (const [page, request, code, envelope] of refusals)
      expect([request, await page.ask(request, envelope)]).toEqual([request, [code]]);
    const secondTab = await connect(host.joinUrl, { token: mover.token });
    await expect(secondTab.play({ ...take, note: ' '.repeat(LIMITS.messageBytes) })).rejects.toThrow('1009');

    expect([readFileSync(host.savePath, 'utf8'), mover.state, stranger.view]).toEqual([save, state, undefined]);
    expect(await mover.play(take)).toEqual([]);
  });

  it('sends a phone, the table’s page and a stranger no secret in a whole full game', async () => {
    // A drawn family could have the card that names tiles by their codes.
    const flags = ['--variant', 'full', '--family', 'MOT-1,FAT-1,SON-1,DAU-1'];
    const { host, phones } = await tableOf(['Ann', 'Bob', 'Cyril'], flags);
    const before = [...phones, await connect(host.tableUrl), await connect(host.joinUrl)];
    await playUntil(phones, 'family');
    const sandOut = (save) => ({ ...save, play: { ...save.play, time: phones[0].view.hourglass } });
    const after = await afterCrash(host, before, sandOut);
    const players = after.slice(0, 3);
    const served = await Promise.all(
      [host.joinUrl, '/page.js', '/page.css'].map(async (path) => {
        const response = await fetch(new URL(path, host.joinUrl));
        return [await response.text(), JSON.stringify([...response.headers])];
      }),
    );
    await playUntil(players, 'discards');
    // Bob changes his mind, so the tile that he first laid aside stays his secret.
    await players[1].play({ move: 'discard', tiles: [players[1].view.own.house.unused[1].tile.code] });
    expect(await players[1].ask({ type: 'undo', by: 1 })).toEqual([]);
    await playUntil(players, 'second-wave');
    const { discarded } = players[0].view;
    await playUntil(players, 'building');
    const hand = players[0].view.own.house.unused.map(({ tile }) => tile);
    // The stranger asks for Ann's seat while she is cut off: in vain, then refused, and then she is back first.
    const [table, stranger] = after.slice(3);
    const claimAnn = () => stranger.ask({ type: 'claim', name: 'Ann' });
    const answer = (page, claim, isLetIn) => page.ask({ type: 'answer-claim', name: 'Ann', claim, isLetIn });
    expect(await claimAnn()).toEqual(['passed']);
    players[0].close();
    await stranger.until(({ state }) => state.lobby.seats[0].isCutOff);
    expect([await claimAnn(), await answer(stranger, 1, true)]).toEqual([[], ['not-allowed']]);
    expect([await answer(table, 1, false), await claimAnn()]).toEqual([[], []]);
    players[0] = await connect(host.joinUrl, { token: phones[0].token });
    expect(await answer(table, 2, true)).toEqual(['passed']);
    await playUntil(players, 'over');
    after[0].received.push(...players[0].received);

    const { seed } = host.saved().play;
    const { tiles, clients } = JSON.parse(readFileSync(join(ROOT, 'src/home/content/standard-1.json'), 'utf8'));
    const codesIn = (text, entries) => entries.flatMap(({ code }) => (text.includes(`"${code}"`) ? code : []));
    const codesOf = (entries) => entries.map(({ code }) => code).sort();
    const heard = (page, ...phases) =>
      [...before[page].received, ...after[page].received]
        .filter((message) => !phases.some((phase) => message.includes(`"phase":"${phase}"`)))
        .join('\n');
    const [ANN, TABLE, STRANGER] = [0, 3, 4];

    expect(seed).toMatch(/^secret-[\da-f]{32}$/);
    expect(served[1][0]).toBe(readFileSync(join(ROOT, 'dist/pages/home/page.js'), 'utf8'));
    for (const page of [ANN, TABLE, STRANGER]) {
      for (const { token } of [...phones, stranger]) expect(heard(page) + served).not.toContain(token);
      expect(heard(page, 'over') + served).not.toContain(seed.slice(-32));
      expect(codesIn(heard(page, 'family', 'judging', 'over'), clients)).toEqual([]);
      expect(heard(page, 'family', 'judging', 'over')).not.toMatch(/"wishes":\[[^\]]/);
    }
    expect(codesIn(heard(ANN, 'judging', 'over'), tiles).sort()).toEqual(codesOf([...hand, ...discarded]));
    expect(codesIn(heard(TABLE, 'judging', 'over'), tiles).sort()).toEqual(codesOf(discarded));
    expect(heard(STRANGER)).not.toContain('"view"');
    // What was secret is there once it is public, so the search would have found it.
    expect(heard(ANN)).toContain(seed);
    expect(codesIn(heard(ANN, 'judging', 'over'), clients)).not.toEqual([]);
  });
});

describe('without --phones', () => {
  it('--host and --port are refused', () => {
    const { status, stderr } = run('home', ['play', '--bots', '2', '--port', '0']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('only with --phones')]);
  });

  it.each(['home', 'los'])('%s play loads nothing of the host', (game) => {
    const report = "process.on('exit', () => console.error(process.moduleLoadList.join(), Object.keys(require.cache)))";
    const env = {
      NODE_OPTIONS: `--require ${JSON.stringify(join(folderWith({ 'report.cjs': report }), 'report.cjs'))}`,
    };
    const { status, stderr } = run(game, ['play', '--help'], { env });
    expect([status, stderr]).toEqual([0, expect.stringMatching(/NativeModule fs.*report\.cjs/s)]);
    expect(stderr).not.toMatch(/NativeModule http|dist.host/);
  });
});

it('two who turn the hourglass of a game on paper at once make one step', async () => {
  const path = join(folderWith(), 'paper.json');
  writeFileSync(path, JSON.stringify(saveJson(saveOf(until('paper', newLog({ isBox: true }))))));
  const host = await startHost('home', ['--resume', path]);
  const phones = [await seated(host.joinUrl, 'Ann'), await seated(host.joinUrl, 'Bob')];
  for (const phone of phones) await phone.until(({ state }) => state.game?.isPaused === false);
  const answers = await Promise.all(phones.map((phone) => phone.play({ move: 'go-on' })));
  expect(answers.flat()).toEqual(['passed']);
  expect(host.saved().play.moves.filter(({ by, move }) => by !== 'table' && move === 'go-on')).toHaveLength(1);
});
