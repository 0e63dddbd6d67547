import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

describe('a bare --resume, with a damaged save', () => {
  function homeWithDamagedSave() {
    const env = { REFEREE_HOME: folderWith({ 'saves/home/cut.json': '{"format": "ho' }) };
    return { env, damaged: join(env.REFEREE_HOME, 'saves/home/cut.json') };
  }

  function withOlderGame() {
    const { env, damaged } = homeWithDamagedSave();
    const older = join(env.REFEREE_HOME, 'saves/home/older.json');
    expect(run('home', ['play', '--bots', '2', '--level', 'easy', '--save', older], { env }).status).toBe(0);
    utimesSync(older, 2000, 2000);
    return { env, damaged };
  }

  it('says what is wrong with it, if there is no other', () => {
    const { status, stderr } = run('home', ['play', '--resume'], homeWithDamagedSave());
    expect([status, stderr]).toEqual([2, expect.stringContaining('cut.json:1:')]);
  });

  it('names it if it is newer than the game that opens', () => {
    const { env, damaged } = withOlderGame();
    expect(run('home', ['play', '--resume'], { env }).stderr).toMatch(/A newer save.*--resume \S*cut\.json/s);
    utimesSync(damaged, 1000, 1000);
    expect(run('home', ['play', '--resume'], { env }).stderr).not.toContain('cut.json');
  });

  it.skipIf(LACKS_TERMINAL)('waits in a terminal until the warning has been read', async () => {
    const terminal = inTerminal('home', ['play', '--resume'], withOlderGame());
    expect(await terminal.waitFor('Which game?')).toContain('A newer save');
  });
});
