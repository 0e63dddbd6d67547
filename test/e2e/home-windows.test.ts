import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';
import { IS_THOROUGH } from '../support/thorough.js';

const savedGame = (name) => readFileSync(`fixtures/saves/home/${name}`, 'utf8');
const PLAN = { plot: 'PLOT-1', family: ['mother', 'father', 'son', 'aunt'], rooms: [] };
const KILLS = IS_THOROUGH ? 8 : 2;

/** Both programs that save, each with a way into its editor, where a step is a new count of unused tiles. */
const PROGRAMS = [
  {
    name: 'play',
    text: savedGame('box-entering.json'),
    async open(terminal) {
      await terminal.waitFor('it is your turn');
      terminal.type('\r');
    },
    args: ['play', '--resume', 'file.json'],
    unusedIn: (json) => json.houses[0].unused,
  },
  {
    name: 'build',
    text: JSON.stringify(PLAN),
    open: (terminal) => terminal.waitFor('Esc quit'),
    args: ['build', 'file.json'],
    unusedIn: (json) => json.unused,
  },
];

describe.skipIf(LACKS_TERMINAL).each(PROGRAMS)('home $name', ({ text, open, args, unusedIn }) => {
  const sitting = () => {
    const [cwd, env] = [folderWith({ 'file.json': text }), { REFEREE_HOME: folderWith() }];
    return {
      cwd,
      start: () => inTerminal('home', args, { cwd, env }),
      read: () => readFileSync(join(cwd, 'file.json'), 'utf8'),
    };
  };

  it('tells a second window at once that the file is open, and lets it in after the first', async () => {
    const { start, read } = sitting();
    const first = start();
    await open(first);
    const second = start();
    expect(await second.exitCode()).toBe(2);
    expect(second.screen()).toMatch(/another\s+window/);
    first.type('-7\r\u0003');
    await first.exitCode();
    expect(unusedIn(JSON.parse(read()))).toBe(7);
    await open(start());
  });

  it('has saved whatever it showed when it is killed, and leaves nothing behind for good', async () => {
    const { cwd, start, read } = sitting();
    for (let count = 1; count <= KILLS; count++) {
      const terminal = start();
      await open(terminal);
      // More steps follow, so that the kill comes in the middle of saving.
      terminal.type(Array.from({ length: 9 }, (_, step) => `-${10 * count + step}\r`).join(''));
      const [, shown] = /In hand: (\d+)/.exec(await terminal.waitFor(new RegExp(`In hand: ${count}\\d`)));
      terminal.kill();
      await terminal.exitCode();
      expect(unusedIn(JSON.parse(read()))).toBeGreaterThanOrEqual(Number(shown));
    }
    const last = start();
    await open(last);
    last.type('-1\r\u0003');
    await last.exitCode();
    expect(readdirSync(cwd)).toEqual(['file.json']);
  });

  it('never overwrites a change from outside', async () => {
    const { cwd, start, read } = sitting();
    const terminal = start();
    await open(terminal);
    writeFileSync(join(cwd, 'file.json'), 'theirs');
    terminal.type('-2\r');
    await terminal.waitFor('changed by another program');
    terminal.press('C-c');
    await terminal.exitCode();
    expect(read()).toBe('theirs');
  });
});

it.skipIf(LACKS_TERMINAL)('home play resumes in the language of the game, unless --lang is given', async () => {
  const cwd = folderWith({ 'g.json': savedGame('first-family.json') });
  const resumed = async (shown, ...more) => {
    const terminal = inTerminal('home', ['play', '--resume', 'g.json', ...more], { cwd });
    await terminal.waitFor(shown);
    terminal.type('\r\u0003');
    expect(await terminal.exitCode()).toBe(130);
  };
  await resumed('Všichni stavíte', '--lang', 'cs');
  await resumed('Předejte počítač');
  await resumed('Pass the laptop', '--lang', 'en');
});
