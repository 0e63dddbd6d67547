import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
    if (keys.length > 0) terminal.press(...keys);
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
      expect(screen).toMatch(new RegExp(`${place}\\. +${name} +${moose} +${rabbit}\\b`));
    expect(readJson(file).date).toMatch(/^\d{4}-\d\d-\d\d$/);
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
      [1, 3, 'kill'],
      [2, 4, 'ctrl-c'],
      [3, 5, 'close'],
      [6, 10, 'kill'],
      [8, 12, 'ctrl-c'],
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
    expect(saved().rounds).toEqual(readJson((await wholeGame()).file).rounds);
    expect(readdirSync(saves)).toHaveLength(1);
  });

  test('a move that was seen survives a kill, and the game resumes in its language', async () => {
    const file = join(folderWith(), 'game.json');
    const first = inTerminal('los', [...NEW_GAME, '--save', file, '--lang', 'cs']);
    await follow(first, [['Ann sází', 'Enter'], ['Cyd – póza', 'rnkdj', 'Enter'], ['Bob – póza']]);
    first.kill();
    await first.exitCode();
    expect(await inTerminal('los', ['play', '--resume', file]).waitFor('Bob – póza')).toContain('RN/KD+J');
  });

  test('a second window is told at once that the game is open, and a file changed from outside is left alone', async () => {
    const file = join(folderWith(), 'game.json');
    const first = inTerminal('los', [...NEW_GAME, '--save', file]);
    await first.waitFor('Ann, who');
    const second = inTerminal('los', ['play', '--resume', file], { width: 200 });
    await second.waitFor('open in another window');
    expect(await second.exitCode()).toBe(2);
    writeFileSync(file, 'mine');
    await follow(first, [['Ann, who', 'Enter'], ['changed by another program']]);
    expect(readFileSync(file, 'utf8')).toBe('mine');
  });

  test('a poem that was broken off waits for the players, at the pace of the flag', async () => {
    const file = join(folderWith(), 'game.json');
    const first = inTerminal('los', [...NEW_GAME, '--pace', '60', '--save', file]);
    await follow(first, [
      ['Ann, who', 'Enter'],
      ['Space pause', 'C-c'],
    ]);
    await first.exitCode();
    await follow(inTerminal('los', ['play', '--resume', file, '--pace', '0']), [['Paused', 'Space'], ['Pose of Cyd']]);
  });

  test('someone joins, someone goes to bed, the game ends early, and a rematch is one key', async () => {
    const file = join(folderWith(), 'game.json');
    const terminal = inTerminal('los', [...NEW_GAME, '--save', file]);
    await follow(terminal, [
      ...STEPS.slice(0, 4),
      ['Bob, who', 'Escape'],
      ['Someone joins', 'Down', 'Enter', 'Dan', 'Enter'],
      ['Dan joins', 'Escape'],
      ['Someone sits out', 'Down', 'Down', 'Enter', '1', 'Enter'],
      ['Ann sits out', 'Enter'],
      ['Pose of Dan', 'stst', 'Enter'],
      ['Pose of Cyd', 'x', 'Enter'],
      ['Bob bet on Cyd', 'Escape'],
      ['End the game now', 'Up', 'Enter'],
      ['rematch', 'r'],
    ]);
    expect(await terminal.waitFor('Bob, who')).toContain('Round 1 of 3');
    expect(readJson(file)).toMatchObject({ ended: true, rounds: [{}, { join: ['Dan'], leave: ['Ann'] }] });
    const [{ status, ranking }] = run('los', ['replay', '--json', file]).json;
    expect([status, ranking.length]).toEqual(['finished', 4]);
  });

  test('a newcomer is asked what is missing, in Czech, and plays with a box through half-time', async () => {
    const terminal = inTerminal('los', ['play', '--lang', 'cs']);
    const round = (...names) => [
      ...names.map((name) => [`${name} – póza`, 'rnkd', 'Enter']),
      ['hromádky 1/4', 'rn/2 l1 h +-', 'Enter'],
      ['los -3', 'Enter', 'Enter'],
    ];
    await follow(terminal, [
      ['1. jméno', 'Žofie', 'Enter'],
      ['2. jméno', 'Bob', 'Enter'],
      ['3. jméno', 'Enter'],
      ['Plnou', 'Down', 'Enter'],
      ['jako obvykle', 'Down', 'Enter'],
      ['Z naší krabice', 'Down', 'Enter'],
      ['Hrajete poprvé?', 'Escape'],
      ...round('Bob', 'Žofie'),
      ...round('Žofie', 'Bob'),
      ['Zůstat u základní hry', 'Down', 'Enter'],
    ]);
    expect(await terminal.waitFor('Kolo 3/4')).not.toContain('vypráví');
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
    const screen = await terminal.waitFor('BANG!');
    for (const card of run('los', ['deal', '--json', '--seed', '7', '--piles', '8']).json[0].cards)
      expect(screen).toContain(card);
    expect(screen).toContain('los score');
    expect(terminal.ask('window_bell_flag')).toBe('1');
  });

  test('deal pauses on Space, and Ctrl-C leaves the terminal as it was', async () => {
    const terminal = inTerminal('los', ['deal', '--pace', '60']);
    await follow(terminal, [
      ['Space pause', 'Space'],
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
