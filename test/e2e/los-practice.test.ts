import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const PRACTICE = ['practice', '--seed', '7', '--pace', '0'];

async function bestPoseIn(REFEREE_HOME) {
  const [{ cards }] = run('los', ['deal', '--json', '--seed', '7']).json;
  const [{ poses }] = run('los', ['best', '--json', '--cards', cards.join(' ')]).json;
  const terminal = inTerminal('los', PRACTICE, { env: { REFEREE_HOME } });
  await terminal.waitFor('your best: 0');
  terminal.press('Enter');
  await terminal.waitFor('Your pose');
  terminal.press(poses[0].pose, 'Enter');
  await terminal.waitFor('new personal best');
  return terminal;
}

describe.skipIf(LACKS_TERMINAL)('los practice', () => {
  test('keeps a personal best as soon as it is made', async () => {
    const REFEREE_HOME = folderWith();
    (await bestPoseIn(REFEREE_HOME)).kill();
    await inTerminal('los', PRACTICE, { env: { REFEREE_HOME } }).waitFor('your best: 1');
  });

  test('plays on with a damaged file, and leaves it alone', async () => {
    const folder = folderWith({ 'los-practice.json': '{"bests": [' });
    const terminal = await bestPoseIn(folder);
    terminal.press('Escape');
    expect(await terminal.waitFor('could not be kept')).toContain('A best pose in 1 of 1 deal.');
    expect([await terminal.exitCode(), readFileSync(join(folder, 'los-practice.json'), 'utf8')]).toEqual([
      0,
      '{"bests": [',
    ]);
  });
});

test('los practice needs a terminal', () => {
  expect(run('los', ['practice'])).toMatchObject({ status: 2, stderr: expect.stringContaining('needs a terminal') });
});
