import { expect, test } from 'vitest';
import { POEMS } from '../../../src/los/content/poems.js';
import { cuesBetween } from '../../../src/los/poem/model.js';
import { LESSON_LENGTH } from '../../../src/los/rules/narration.js';
import { DEALT, FIVE, played } from '../play/screen.js';

const ROUND = `${DEALT}bucd<enter>x<enter><wait><enter>`;

const laneOf = (name) => new RegExp(`^${name}( +[·MR]+){15}$`, 'm');

test('someone joins and someone leaves by the menu, and the numbers follow', () => {
  const table = played(`${ROUND}<escape><down><enter>Dan<enter>`);
  expect(table.shown()).toContain('Dan joins the game.');
  expect(table.press('<escape><down><down><enter>a<enter>').shown()).toContain('Ann sits out');
  expect(table.press('3<enter>').view).toMatchObject({ present: [1, 2, 3], narrator: 1, bet: 3 });
});

test('whoever is out comes back by an arrow, or by their name in any letter case', () => {
  const out = `${ROUND}<escape><down><down><enter>c<enter><escape><down><enter>`;
  for (const keys of ['<down>', '<up>', 'cYD']) {
    const table = played(`${out}${keys}<enter>`);
    expect(table.shown()).toContain('Cyd is back');
    expect(table.view.game).toMatchObject({ players: ['Ann', 'Bob', 'Cyd'], present: [0, 1, 2] });
  }
  expect(played('<escape><down><enter>Dan<down>').state.entry).toBe('Dan');
});

test('under the poem a long title loses whole parts, never half a word', () => {
  const footer = (table, lang) => table.lines({ lang }).at(-1).trim();
  const trial = played('<enter>'.repeat(LESSON_LENGTH + 1), { hasLesson: true });
  const long = played('<enter>', { players: ['Ann', 'Uncle Bartholomew', 'Cyd'] });
  expect(footer(long, 'en')).toMatch(/^Round 1 of 6 · Ann narrates · Space/);
  for (const lang of ['en', 'cs']) expect(footer(trial, lang)).not.toContain('…');
});

test('a name that is taken is refused, and stays to be corrected', () => {
  const table = played('<escape><down><enter>bob<enter>');
  expect(table.shown()).toContain('bob is playing already');
  expect(table.press('by<enter>').view.game.players).toContain('bobby');
});

test('the arrows change the pace during the poem and in the menu', () => {
  const table = played('<enter><down><down>');
  expect(table.shown()).toContain('Pace: 1.5 s a line');
  expect(table.press('<wait><escape><right>').view.pace).toBe(1250);
});

test('Escape stops the poem, and the round is dealt afresh', () => {
  const table = played('<enter><escape><wait>');
  expect(table.view.narration.isPaused).toBe(true);
  expect(table.press(`<down><enter>${DEALT}`).view.cards).not.toEqual(played(DEALT).view.cards);
});

test('the game ends early on request, and one key asks for a rematch', () => {
  const end = `${ROUND}<escape><up><enter>`;
  expect(played(end).view.phase).toBe('over');
  expect(
    ['r', 'O', '<enter>'].map((key) => played(end + key)).map(({ isDone, state }) => [isDone, state.wantsRematch]),
  ).toEqual([
    [true, true],
    [true, true],
    [true, false],
  ]);
});

test('a first game offers a lesson that ends in a trial round, or is skipped', () => {
  expect(played('', { hasLesson: true }).shown()).toContain('Esc skips the lesson');
  expect(played('<escape>', { hasLesson: true }).view.phase).toBe('bet');
  const table = played(`${'<enter>'.repeat(LESSON_LENGTH)}${DEALT}bucd<enter>1<enter>x<enter><wait>`, {
    hasLesson: true,
  });
  expect(table.shown()).toContain('does not count');
  expect(table.press('<enter>').view).toMatchObject({ phase: 'bet', round: 0, game: { rounds: [] } });
});

test('each line is spoken, then its last word, and the bang only once', () => {
  const table = played('<enter>');
  const cues = [];
  let before = table.view;
  table.live.subscribe(() => {
    cues.push(...cuesBetween(before, table.view, 'en'));
    before = table.view;
  });
  table.press('<wait><down>');
  expect(`${cues[0].text} ${cues[1].text}`).toBe(POEMS.en[0]);
  expect(cues.map(({ type }) => type)).toEqual([...Array(table.view.narration.beat).fill('say'), 'bang']);
});

test('the table of codes keeps every player who is there, and the notes, however many have come and gone', () => {
  const table = played('', FIVE);
  const play = () => {
    table.press(DEALT);
    for (const _ of table.view.order) table.press('bucd<enter>');
    return table.press('<wait>=').shown();
  };
  table.tap({ move: 'join', name: 'Fay' });
  for (const [player, name] of ['Gus', 'Hal', 'Ida', 'Jon', 'Kim', 'Lea'].entries()) {
    const shown = play();
    for (const present of table.view.present) expect(shown).toMatch(laneOf(table.view.game.players[present]));
    expect(shown).toContain('Catch-up');
    table.press('<enter><enter>').tap({ move: 'leave', player }).tap({ move: 'join', name });
  }
  const shown = play();
  expect(shown).toMatch(laneOf('Lea'));
  expect(shown).toContain('Catch-up');
  expect(table.shown({ height: 40 })).toMatch(laneOf('Ann'));
});

test('a letter left at the terminal hides neither the next round nor a poem that a phone starts', () => {
  const stray = played(`${DEALT}b`);
  for (const player of [1, 2]) stray.tap({ move: 'pose', round: 0, player, pose: 'bush' });
  expect(stray.shown()).toContain('New pose of Cyd: b');
  expect(stray.tap({ move: 'next' }).shown()).toContain('Bob, who will do best');

  for (const keys of ['<tab>b', '<escape><down><enter>D']) {
    const table = played(ROUND + keys).tap({ move: 'bet', player: 0 });
    expect(table.state.entry).toBe(keys.at(-1));
    expect(table.tap({ move: 'start' }).shown()).toContain('Space');
  }
});
