import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { binOf, folderWith, run } from '../support/run.js';
import { LACKS_TERMINAL, openTerminal } from '../support/terminal.js';

const PLAN = readFileSync('fixtures/examples/ann.json', 'utf8');
const command = (game, args) => `'${process.execPath}' '${binOf(game)}' ${args}`;

function shellRunning(line) {
  const cwd = folderWith({ 'ann.json': PLAN });
  const terminal = openTerminal(['bash', '--norc'], { cwd, env: { HOME: cwd } });
  terminal.type(`${line}\n`);
  return { terminal, cwd };
}

describe.skipIf(LACKS_TERMINAL)('a terminal', () => {
  it('goes on with a prompt after Ctrl-Z and fg', async () => {
    const { terminal } = shellRunning(command('los', 'play'));
    await terminal.waitFor(/\? .*1/);
    terminal.press('C-z');
    await terminal.waitFor('Stopped');
    terminal.type('clear; fg\n');
    await terminal.waitFor(/^(?!.*Stopped).*\? .*1/s);
    terminal.type('Ann\r');
    expect(await terminal.waitFor(/\? .*2/)).toContain('Ann');
  });

  it.each(['SIGTSTP', 'SIGSTOP'])('draws a screen again and takes keys after %s and fg', async (signal) => {
    const { terminal, cwd } = shellRunning(`sh -c 'echo $$ > pid; exec "$@"' - ${command('home', 'build ann.json')}`);
    await terminal.waitFor('Esc quit');
    process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8')), signal);
    await terminal.waitFor('Stopped');
    if (signal === 'SIGTSTP') expect(terminal.ask('alternate_on')).toBe('0');
    terminal.type('clear; fg; echo ended $?\n');
    await terminal.waitFor(/^(?!.*Stopped).*Esc quit/s);
    terminal.press('Escape');
    await terminal.waitFor('ended 0');
  });

  it.each([
    ['home', 'build ann.json', 'Esc quit'],
    ['los', 'play', /\? .*1/],
  ])('that is closed ends %s %s with 130', async (game, args, shown) => {
    const cwd = folderWith({ 'ann.json': PLAN });
    const status = join(cwd, 'status');
    // The shell outlives the terminal to write the status, and passes the signal on as a login shell would.
    const script = `trap 'kill -HUP $!; wait $!; echo $? > status; exit' HUP; ${command(game, args)} <&3 & wait $!; echo $? > status`;
    const terminal = openTerminal(['sh', '-c', `exec 3<&0; ${script}`], { cwd });
    await terminal.waitFor(shown);
    terminal.close();
    await vi.waitFor(() => expect(existsSync(status) && readFileSync(status, 'utf8')).toBeTruthy(), 45_000);
    expect(readFileSync(status, 'utf8')).toBe('130\n');
  });

  it('still shows the message of a crash under a full screen', async () => {
    const cwd = folderWith({
      'ann.json': PLAN,
      'crash.cjs': "process.on('SIGUSR2', () => { throw new Error('out of the blue'); });",
    });
    const node = `exec '${process.execPath}' -r ./crash.cjs '${binOf('home')}' build ann.json`;
    const terminal = openTerminal(['sh', '-c', `echo $$ > pid; ${node}`], { cwd });
    await terminal.waitFor('Esc quit');
    process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8')), 'SIGUSR2');
    expect(await terminal.exitCode()).toBe(70);
    await terminal.waitFor('out of the blue');
    expect(terminal.ask('alternate_on')).toBe('0');
  });

  it('that is dumb gets plain lines and no full screen', async () => {
    const dumb = (...args) => openTerminal(['env', 'TERM=dumb', process.execPath, binOf('los'), ...args]);
    const args = ['deal', '--seed', '1', '--pace', '0'];
    const [deal, play] = [dumb(...args), dumb('play', 'Ann', 'Bob', 'Cyd')];
    expect([await deal.exitCode(), await play.exitCode()]).toEqual([0, 2]);
    const wordsOf = (text) => text.split(/\s+/).join('');
    expect(wordsOf(deal.scrollback())).toContain(wordsOf(run('los', args).stdout));
    expect(wordsOf(play.screen())).toContain('TERM=dumb');
  });
});
