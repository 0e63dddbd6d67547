import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { seated } from '../support/client.js';
import { playUntil } from '../support/home-phones.js';
import { folderWith } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const PHONES = ['--phones', '--host', '127.0.0.1', '--port', '0'];
const FIRST = ['--variant', 'first', '--level', 'easy'];

const addressOn = async (terminal) => `http://${/127\.0\.0\.1:\d+\/\w{6}/.exec(await terminal.waitFor('For a TV'))}`;

function placeToSave() {
  const folder = folderWith();
  const path = join(folder, 'game.json');
  return { path, env: { REFEREE_HOME: folder }, moves: () => JSON.parse(readFileSync(path, 'utf8')).play.moves };
}

describe.skipIf(LACKS_TERMINAL)('the terminal as the table', () => {
  it('shows only what is public, undoes, pauses, gives a dropped seat to a bot, and deals a rematch', async () => {
    const terminal = inTerminal('home', ['play', ...FIRST, ...PHONES]);
    const address = await addressOn(terminal);
    const phones = [await seated(address, 'Ann'), await seated(address, 'Bob')];
    const [ann, bob] = phones;
    await terminal.waitFor(/Bob +on a phone/);
    terminal.press('Enter');

    await playUntil(phones, ({ turns }) => turns.length === 4);
    const shown = await terminal.waitFor(/Ann +2 tiles.*Bob +2 tiles/s);
    for (const { tile } of phones.flatMap(({ view }) => view.own.house.unused)) expect(shown).not.toContain(tile.code);
    terminal.press('C-z');
    await terminal.waitFor('has already seen the tile');
    terminal.press('Enter');
    await Promise.all(phones.map((phone) => phone.until(({ view }) => view.turns.length === 3)));

    await playUntil(phones, 'building');
    bob.close();
    await terminal.waitFor(/Bob .*! cut off/);
    terminal.press('C-p');
    await ann.until(({ state }) => state.game.isPaused);
    expect(await ann.play({ move: 'begin' })).toEqual(['paused']);
    terminal.press('C-t', 'b', 'Enter');
    await ann.until(({ view }) => view.seats[1].bot === 'easy');
    expect(ann.state.game.isPaused).toBe(true);
    terminal.press('Enter');
    await terminal.waitFor('Only Ann is still building');
    terminal.press('h');
    await ann.until(({ view }) => view.hourglass !== null);

    await playUntil([ann], 'over');
    const { seed } = ann.view.result;
    expect(await ann.ask({ type: 'rematch' })).toEqual([]);
    await ann.until(({ view }) => view.phase === 'family');
    expect([ann.state.seat, ann.view.seats.map(({ bot }) => bot)]).toEqual([0, [null, 'easy']]);
    await terminal.waitFor('Waiting for Ann');
    terminal.press('C-c');
    expect(await terminal.exitCode()).toBe(130);
    expect(terminal.scrollback()).toContain(seed);
  });

  it('seats a player at the laptop, takes over the phones’ seats, and resumes with no phones', async () => {
    const { path, env, moves } = placeToSave();
    const terminal = inTerminal('home', ['play', 'Ann', ...FIRST, ...PHONES, '--save', path], { env });
    const ann = await seated(await addressOn(terminal), 'Ann');
    terminal.press('n', 'Bob', 'Enter', 'Enter');
    // The seed is random, and decides who comes first.
    await terminal.waitFor(/Waiting for (Ann and Bob|Bob and Ann)/);
    terminal.press('Enter');
    await playUntil([ann], ({ phase, seats }) => phase === 'first-wave' && seats[1].status === 'called');
    await terminal.waitFor('Pass the laptop to Bob');
    terminal.press('Space', 'Enter');
    await terminal.waitFor('You drew');
    terminal.press('Enter');
    await terminal.waitFor('Ann is choosing');
    expect(moves().at(-1)).toMatchObject({ by: 1, move: 'take' });

    terminal.press('C-t', 'a', 'Enter');
    await terminal.waitFor('Pass the laptop to Ann');
    await ann.until(({ view }) => view === undefined);
    terminal.press('C-c');
    await terminal.exitCode();
    await inTerminal('home', ['play', '--resume', path], { env }).waitFor('Pass the laptop to Ann');
  });

  it('brings phones into a game that began on the laptop', async () => {
    const { path, env } = placeToSave();
    const laptop = inTerminal('home', ['play', 'Ann', 'Bob', ...FIRST, '--save', path], { env });
    await laptop.waitFor('the family');
    laptop.press('Enter');
    await laptop.waitFor('Pass the laptop');
    laptop.press('C-c');
    await laptop.exitCode();

    const terminal = inTerminal('home', ['play', '--resume', path, ...PHONES], { env });
    const address = await addressOn(terminal);
    const [ann] = [await seated(address, 'Ann'), await seated(address, 'Bob')];
    await ann.until(({ state }) => !state.game.isPaused);
    terminal.press('Enter');
    await terminal.waitFor('is choosing');
  });
});
