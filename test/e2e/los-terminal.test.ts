import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { folderWith, run } from '../support/run.js';
import { inTerminal, LACKS_TERMINAL } from '../support/terminal.js';

const NEW_GAME = ['play', 'Ann', 'Bob', 'Cyd', '--turns', '1', '--pace', '0', '--seed', '7'];

/** What the screen must show, and then the keys to press. */
const STEPS = [
  ['Ann, who', '3', 'Enter'],
  ['Pose of Cyd', 'bucdt', 'Enter'],
  ['Pose of Bob', '3', 'Enter'],
  ['Ann bet on Cyd', 'Enter'],
  ['Bob, who', 'Enter'],
  ['Pose of Ann', 'x', 'Enter'],
  ['Pose of Cyd', 'ftfs', 'Enter'],
  ['Bob bet on Ann', 'Enter'],
  ['Cyd, who', 'Down', 'Enter'],
  ['Pose of Bob', 'cdcd', 'Enter'],
  ['Pose of Ann', 'ssstt', 'Enter'],
  ['Cyd bet on Bob', 'Enter'],
];

async function follow(terminal, steps) {
  for (const [shown, ...keys] of steps) {
    await terminal.waitFor(shown);
    terminal.press(...keys);
  }
}

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

async function wholeGame(more = []) {
  const file = join(folderWith(), 'game.json');
  const terminal = inTerminal('los', [...NEW_GAME, '--save', file]);
  await follow(terminal, [...STEPS, ...more, ['The end', 'Enter']]);
  expect(await terminal.exitCode()).toBe(0);
  return { file, screen: terminal.screen() };
}

describe.skipIf(LACKS_TERMINAL)('in a terminal', () => {
  test('a whole game ends with the ranking that its save replays to', async () => {
    const { file, screen } = await wholeGame();
    expect(readJson(file).rounds).toMatchObject([
      {
        bet: 'Cyd',
        cards: run('los', ['deal', '--json', '--seed', '7']).json[0].cards.join(' '),
        poses: { Cyd: 'BU/CD+T', Bob: 'BU/CD+T' },
      },
      { bet: 'Ann', poses: { Ann: 'bush', Cyd: 'FT/FS' } },
      { bet: 'Bob', poses: { Bob: 'CD/CD', Ann: 'SS/ST+T' } },
    ]);
    const [{ status, ranking }] = run('los', ['replay', '--json', file]).json;
    expect(status).toBe('finished');
    for (const { place, name, moose, rabbit } of ranking)
      expect(screen).toMatch(new RegExp(`${place}\\. +${name} +${moose} +${rabbit} `));
    expect(screen).toContain('Costliest round');
  });

  test('undo goes past the end, and an earlier pose is corrected', async () => {
    const { file } = await wholeGame([
      ['The end', 'Left', 'Left'],
      ['Pose of Ann', 'bubu', 'Enter'],
      ['Cyd bet on Bob', 'Tab', 'Left', 'Left'],
      ['New pose of Cyd', 'stst', 'Enter'],
      ['Corrected in round 1: Cyd BU/CD+T → ST/ST', 'Enter'],
    ]);
    const { rounds } = readJson(file);
    expect([rounds[0].poses, rounds[2].poses.Ann]).toEqual([{ Cyd: 'ST/ST', Bob: 'BU/CD+T' }, 'BU/BU']);
  });

  test('after kill -9, Ctrl-C or a closed terminal, --resume goes on as if nothing had happened', async () => {
    const env = { REFEREE_HOME: folderWith() };
    const saves = join(env.REFEREE_HOME, 'saves/los');
    const saved = () =>
      readJson(
        join(
          saves,
          readdirSync(saves).find((name) => name.endsWith('.json')),
        ),
      );
    const stops = [
      [0, 0, 'kill'],
      [1, 2, 'kill'],
      [2, 3, 'ctrl-c'],
      [3, 4, 'close'],
      [6, 8, 'kill'],
      [8, 10, 'ctrl-c'],
    ];
    let terminal = inTerminal('los', NEW_GAME, { env });
    let done = 0;
    for (const [step, moves, how] of stops) {
      await follow(terminal, STEPS.slice(done, step));
      await vi.waitFor(() => expect(saved().play.moves).toHaveLength(moves), { timeout: 45_000 });
      if (how === 'kill') terminal.kill();
      else if (how === 'close') terminal.close();
      else terminal.press('C-c');
      if (how !== 'close') expect(await terminal.exitCode()).toBe(how === 'kill' ? 137 : 130);
      [terminal, done] = [inTerminal('los', ['play', '--resume'], { env }), step];
    }
    await follow(terminal, [...STEPS.slice(done), ['The end', 'Enter']]);
    await terminal.exitCode();
    expect(saved()).toEqual(readJson((await wholeGame()).file));
  });

  test('a newcomer is asked what is missing, in Czech, and plays with a box through half-time', async () => {
    const terminal = inTerminal('los', ['play', '--lang', 'cs', '--box', '--pace', '0']);
    const round = (name) => [
      ['hromádky 1/4', 'bu/2 m1 h +-', 'Enter'],
      [`${name} – póza`, 'bucd', 'Enter'],
      ['los -3', 'Enter'],
    ];
    await follow(terminal, [
      ['1. jméno', 'Žofie', 'Enter'],
      ['2. jméno', 'Bob', 'Enter'],
      ['3. jméno', 'Enter'],
      ['Plnou', 'Down', 'Enter'],
      ['jako obvykle', 'Down', 'Enter'],
      ...round('Bob'),
      ...round('Žofie'),
      ['Zůstat u základní hry', 'Down', 'Enter'],
    ]);
    expect(await terminal.waitFor('Kolo 3/4')).toContain('vypráví Žofie');
  });

  test('when saving fails it says so and plays on', async () => {
    const terminal = inTerminal('los', [...NEW_GAME, '--save', 'file/game.json'], { cwd: folderWith({ file: '' }) });
    await terminal.waitFor('cannot be saved');
    await follow(terminal, STEPS.slice(0, 2));
    expect(await terminal.waitFor('Pose of Bob')).toContain('cannot be saved');
  });

  test.each([
    [80, 24],
    [160, 50],
  ])('deal leaves the cards and the bang in view at %i by %i', async (width, height) => {
    const terminal = inTerminal('los', ['deal', '--seed', '7', '--piles', '8', '--pace', '0.02'], { width, height });
    expect(await terminal.exitCode()).toBe(0);
    const screen = await terminal.waitFor('Bang!');
    for (const card of run('los', ['deal', '--json', '--seed', '7', '--piles', '8']).json[0].cards)
      expect(screen).toContain(card);
    expect(screen.match(/╔/g)).toHaveLength(8);
    expect(terminal.ask('window_bell_flag')).toBe('1');
  });

  test('deal pauses on Space, and Ctrl-C leaves the terminal as it was', async () => {
    const terminal = inTerminal('los', ['deal', '--pace', '60']);
    await follow(terminal, [
      ['Hunter, hunter', 'Space'],
      ['Paused', 'C-c'],
    ]);
    expect(await terminal.exitCode()).toBe(130);
    await vi.waitFor(() => expect([terminal.ask('alternate_on'), terminal.ask('cursor_flag')]).toEqual(['0', '1']), {
      timeout: 45_000,
    });
  });

  test('score asks for poses, and has a slip mended', async () => {
    const terminal = inTerminal('los', ['score', '--cards', 'm+2 h h h']);
    await follow(terminal, [
      ['Pose', 'Ann=buc', 'Enter'],
      ['a letter is missing', 'd', 'Enter'],
      ['Next pose', 'Enter'],
    ]);
    await terminal.waitFor('Ann: moose +2');
    expect(await terminal.exitCode()).toBe(0);
  });
});
