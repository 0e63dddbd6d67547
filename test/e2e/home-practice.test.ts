import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { button, inDialog, lay } from '../home/play/phone-player.js';
import { LACKS_BROWSER, openBrowser, smallTargets, tap } from '../support/browser.js';
import { spawnHost } from '../support/host-process.js';
import { binOf, cleanEnv, folderWith, ROOT, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const saveNamed = (name) => join(ROOT, 'fixtures/saves/home', name);

describe.skipIf(LACKS_TERMINAL)('home practice in a terminal', () => {
  it('gives a player of a saved game the score that home solve finds, and saves nothing', async () => {
    const save = readFileSync(saveNamed('first-finished.json'), 'utf8');
    const [cwd, data] = [folderWith({ 'game.json': save }), folderWith()];
    const args = ['game.json', '--player', JSON.parse(save).houses[0].player];
    const [{ total, builtTotal }] = run('home', ['solve', ...args, '--time', '60', '--json'], { cwd }).json;
    const terminal = inTerminal('home', ['practice', ...args], { cwd, env: { REFEREE_HOME: data }, height: 50 });
    await terminal.waitFor(`that scores ${total} points`);
    terminal.press('Enter');
    await terminal.waitFor(`as built before: ${builtTotal}`);
    terminal.press('Escape');
    await terminal.waitFor('Give up, and see');
    terminal.press('Enter');
    expect(await terminal.exitCode()).toBe(0);
    expect(terminal.scrollback()).toContain(`The best house: ${total} points`);
    expect([readdirSync(cwd), readdirSync(data)]).toEqual([['game.json'], []]);
    expect(readFileSync(join(cwd, 'game.json'), 'utf8')).toBe(save);
  });
});

describe.skipIf(LACKS_BROWSER)('home practice on a phone', () => {
  it('gives a hint, and ends when the best score is reached', async () => {
    const host = await spawnHost(
      binOf('home'),
      ['--level', 'easy', '--seed', '1', '--port', '0'],
      { env: cleanEnv() },
      'practice',
    );
    onTestFinished(() => host.kill());
    const page = await (await openBrowser()).open(host.joinUrl);
    let view;
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => (view = JSON.parse(payload).state?.game?.view ?? view)),
    );
    await page.reload();
    await tap(button(page, 'Hint'));
    await page.getByText(/Lay HAL-\d at/).waitFor();
    await tap(inDialog(page, 'Close'));
    expect(await smallTargets(page)).toEqual([]);
    const { plan, total } = view.best;
    for (const room of plan.rooms) await lay({ page, view: { own: { house: plan } } }, room);
    await page.getByText(`✓ ${total} of ${total}`).waitFor();
    await tap(button(page, 'Done'));
    await page.getByText(`Your house: ${total} points`).waitFor();
    expect(await host.exited).toMatchObject({ status: 0, stdout: expect.stringContaining('Well done') });
  });
});

const PHONES = ['--phones', '--host', '127.0.0.1'];

it.each([
  [[], 'needs a terminal, or --phones'],
  [['--port', '0'], '--phones'],
  [['--player', 'Ann', ...PHONES], 'Name a saved game'],
  [[saveNamed('full-finished.json'), '--seed', '1', ...PHONES], '--seed can only deal a hand'],
  [[saveNamed('full-finished.json'), ...PHONES], '--player'],
  [[saveNamed('full-building.json'), '--player', 'Ann', ...PHONES], 'would give its wishes away'],
])('home practice %j is refused', (args, words) => {
  const { status, stderr } = run('home', ['practice', ...args]);
  expect([status, stderr.replace(/\s+/g, ' ')]).toEqual([2, expect.stringContaining(words)]);
});
