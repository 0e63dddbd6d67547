import { describe, expect, test } from 'vitest';
import { poseCode } from '../../src/los/formats/codes.js';
import { LESSON_LENGTH } from '../../src/los/rules/narration.js';
import { poseOf } from '../los/samples.js';
import { LACKS_BROWSER, openBrowser, smallTargets, tap as tapControl } from '../support/browser.js';
import { connect } from '../support/client.js';
import { startHost } from '../support/host.js';
import { narratorAt } from '../support/los-remote.js';
import { folderWith, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';
import { IS_THOROUGH } from '../support/thorough.js';

const QUICK = ['--pace', '0', '--seed', '1'];

async function begun(args) {
  const host = await startHost('los', args);
  const table = await connect(host.tableUrl);
  await table.ask({ type: 'start' });
  return { host, table };
}

test('two people enter poses at once and lose nothing, while a stale step is refused', async () => {
  const { host, table } = await begun(['Ann', 'Bob', 'Cyd', ...QUICK]);
  const [first, second] = [await connect(host.joinUrl), await connect(host.joinUrl)];
  expect(await first.play({ move: 'bet', player: 99 })).toEqual(['not-posing']);
  await first.play({ move: 'bet', player: 1 }, { move: 'start' });
  await second.until(({ view }) => view.phase === 'pose');
  const { version } = second.state.game;
  const late = (action) => second.ask({ type: 'play', moves: [{ by: 'table', ...action }] }, { version });
  await first.play({ move: 'pose', round: 0, player: 1, pose: 'BU/CD' });
  expect(await late({ move: 'pose', round: 0, player: 2, pose: 'ST/FS' })).toEqual([]);
  expect(await late({ move: 'next' })).toEqual(['stale']);
  expect(host.saved().rounds[0].poses).toEqual({ Bob: 'BU/CD', Cyd: 'ST/FS' });
  expect([...table.received, ...first.received].join()).not.toMatch(/"(seed|drawn|deck|unseen)"/);
});

test.skipIf(LACKS_TERMINAL)(
  'a code at the terminal and a tap are the same move, and a phone asks for the rematch',
  async () => {
    const args = ['play', 'Ann', 'Bob', ...QUICK, '--turns', '1', '--phones', '--host', '127.0.0.1', '--port', '0'];
    const terminal = inTerminal('los', args, { width: 120, height: 40, env: { REFEREE_HOME: folderWith() } });
    const [address] = /127\.0\.0\.1:\d+\/\w+/.exec(await terminal.waitFor(/127\.0\.0\.1:\d+\/\w+/));
    const phone = await connect(`http://${address}`);
    await phone.ask({ type: 'start' });
    await phone.until(({ view }) => view);
    await phone.play({ move: 'start' });
    await terminal.waitFor('Pose of Bob');
    terminal.type('bu');
    await terminal.waitFor('Pose of Bob: bu');
    await phone.play({ move: 'pose', round: 0, player: 0, pose: 'bush' });
    terminal.press('cd', 'Enter');
    await phone.until(({ view }) => view.phase === 'scores');
    expect(phone.view.poses.map(poseCode)).toEqual(['BU/CD', 'bush']);
    await phone.play({ move: 'end' });
    expect(await phone.ask({ type: 'rematch' })).toEqual([]);
    await phone.until(({ view }) => view.phase === 'ready');
    await terminal.waitFor('Round 1 of 2');
  },
);

describe.skipIf(LACKS_BROWSER)('in Chromium', () => {
  test.runIf(IS_THOROUGH)(
    'a whole first game by taps, through a reload and a killed host, replays to the ranking that was shown',
    async () => {
      const host = await startHost('los', ['Ann', 'Bob', '--variant', 'first', ...QUICK]);
      const browser = await openBrowser();
      const [tv, page] = [
        await browser.open(host.tableUrl, { device: 'tv', reducedMotion: 'reduce' }),
        await browser.open(host.joinUrl),
      ];
      const { tap, pose, at } = narratorAt(page);
      const round = async (bet, ...poses) => {
        await tap(bet, 'Start the poem');
        for (const code of poses) await pose(poseOf(code));
        await at('scores');
      };

      await page.getByLabel('A player’s name').fill('Cyd');
      await tap(
        'Add',
        'Start the game',
        ...Array(LESSON_LENGTH - 1).fill('Next'),
        'Try a slow round',
        'Start the poem',
      );
      await pose(poseOf('bucd'));
      expect(await smallTargets(page)).toEqual([]);
      await tap('Same as Ann', 'Bush', 'Start the game');

      await round('Cyd', 'bucd', 'stfs');
      await tap('Next round', 'Ann', 'Start the poem', 'Cyd');
      await pose(poseOf('cdbd'));
      await page.reload();
      await pose(poseOf('ftft'));
      await tap('Undo');
      await pose(poseOf('ssft'));
      await tap('Next round');

      await host.kill();
      await page.getByText('Cut off').waitFor();
      await host.resume();
      await round('Bob', 'bush', 'cucu');
      await tap('Next round', 'Shuffle them in and play the full game');
      await round('Bob', 'bucdt', 'fsst');
      await tap('Menu', 'Correct any round', ...Array(3).fill('Earlier round'), 'Bob');
      await pose(poseOf('bdbd'));
      await tap('Done', 'Next round');
      await round('Cyd', 'ststt', 'bubu');
      await tap('Next round');
      await round('Ann', 'cdcd', 'ftss');
      await tap('Who has won?');

      expect((await host.exited).status).toBe(0);
      expect(host.saved().rounds.map(({ poses }) => poses)).toEqual([
        { Cyd: 'BU/CD', Bob: 'BD/BD' },
        { Ann: 'SS/FT', Cyd: 'CD/BD' },
        { Bob: 'bush', Ann: 'CU/CU' },
        { Cyd: 'BU/CD+T', Bob: 'FS/ST' },
        { Ann: 'ST/ST+T', Cyd: 'BU/BU' },
        { Bob: 'CD/CD', Ann: 'FT/SS' },
      ]);
      const [{ status, ranking }] = run('los', ['replay', '--json', host.savePath]).json;
      await at('over');
      const rows = await page.locator('.phone-ranking li > div').allInnerTexts();
      expect([status, ...rows.map((row) => row.split(/\s+/).slice(-3))]).toEqual([
        'finished',
        ...ranking.map(({ name, moose, rabbit }) => [name, String(moose), String(rabbit)]),
      ]);
      await tv.getByText('Bob wins!').waitFor();
      expect(ranking.map(({ name }) => name)).toEqual(['Bob', 'Cyd', 'Ann']);
    },
  );

  test('cards of a box are picked from pictures, and players come and go, in Czech', async () => {
    const { host } = await begun(['Ann', 'Bob', '--box', '--piles', '4']);
    const page = await (await openBrowser()).open(host.joinUrl, { locale: 'cs-CZ' });
    const { tap, at } = narratorAt(page, 'cs');
    await tap('Křoví', 'Křoví', 'parohy', 'rozvětvený nahoru', 'nic', '+2', 'ouška', 'nic', 'ohnuté ouško', '-7');
    await tap('zajíc', 'x2', 'lovec', 'Další kolo', 'Nabídka', 'Někdo se přidává nebo vrací');
    await page.getByLabel('Kdo se přidává?').fill('Žofie');
    await tap('Přidat', 'Nabídka', 'Někdo si dává pauzu nebo jde spát');
    await tapControl(page.getByRole('dialog').getByRole('button', { name: 'Ann' }));
    await at('pose');
    expect(host.saved()).toMatchObject({
      rounds: [{ cards: 'BU/_:+2 _/Fx:-7 RABBIT:x2 HUNTER' }],
      next: { join: ['Žofie'], leave: ['Ann'] },
    });
  });

  test('on its side a phone shows all of each question, and drops a half-done entry with its round', async () => {
    const { host, table } = await begun(['Ann', 'Bob', '--box', '--piles', '4']);
    const page = await (await openBrowser()).open(host.joinUrl, { device: 'sideways' });
    const { tap, button } = narratorAt(page);
    for (const label of ['Bush', 'Bush', 'antlers', 'branched up', 'nothing', '+2', 'moose']) {
      await tap(label);
      const hidden = await page.$eval('fieldset', (all) => all.scrollHeight - all.clientHeight);
      expect([label, hidden, await smallTargets(page)]).toEqual([label, 0, []]);
    }
    await table.until(({ view }) => view.cards[0]);
    await table.play(...[1, 2, 3].map((pile) => ({ move: 'card', round: 0, pile, card: 'HUNTER' })), { move: 'next' });
    await button('Bush').waitFor();
    expect(await page.locator('h1').innerText()).toBe('Round 2 of 4');
  });
});
