import { describe, expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { LiveGame } from '../../../src/engine/live-game.js';
import { begin } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { DoorSearch } from '../../../src/home/build/doors.js';
import { legalHouses } from '../../../src/home/build/model.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { cellName } from '../../../src/home/formats/notation.js';
import { actionOf } from '../../../src/home/play/rulebook/rulebook.js';
import { dealtHand, LEVELS } from '../../../src/home/practice/hand.js';
import { endingModel, hintModel } from '../../../src/home/practice/model.js';
import { PRACTICE_RULES } from '../../../src/home/practice/rulebook.js';
import { endingLines, initialPractice, practiceScreen } from '../../../src/home/practice/terminal.js';
import { placeEdit } from '../../../src/home/rules/edits.js';
import { PRESETS } from '../../../src/home/rules/house-rules.js';
import { findImprovements } from '../../../src/home/solver/improvements.js';
import { finish } from '../../../src/home/solver/search.js';
import { solveWithin } from '../../../src/home/solver/solve.js';
import { houseStatus, judgeTable } from '../../../src/home/solver/verdict.js';
import { widthOf } from '../../../src/shared/text/layout.js';
import { renderContextWith } from '../../support/look.js';
import { driven } from '../../support/screen.js';
import { IS_THOROUGH } from '../../support/thorough.js';
import { fakeTimer } from '../../support/timer.js';
import { housesOf, newLog, until } from '../play/games.js';

const handOf = (level, seed) => dealtHand(standardSet(), level, seed, PRESETS.sensible, 'Ann');

function exerciseOf(hand, rivals = []) {
  const { best, proven } = solveWithin(hand, 1e7, { rivals: legalHouses(rivals) });
  return {
    hand,
    rivals,
    best: { plan: best.house.plan, total: best.total, isProven: proven },
    origin: { level: 'easy', seed: '1' },
  };
}

function practising(exercise, lang = 'en') {
  const timer = fakeTimer();
  const game = new LiveGame(PRACTICE_RULES, { log: begin(PRACTICE_RULES, exercise), time: 0 }, timer);
  const view = () => game.viewFor('table');
  const play = (move) => unwrap(game.play([{ ...move, by: 'table' }]));
  const screen = driven(
    practiceScreen(game, new DoorSearch(timer), lang),
    initialPractice(view()),
    renderContextWith({ lang }),
  );
  return Object.assign(screen, { view, play, edit: (edit) => play(actionOf(edit, view().plan)) });
}

/** Does as the hints say until they have nothing more to say. Gives the hints. */
function followHints(practice) {
  const hints = [];
  while (hints.length < 150) {
    practice.play({ move: 'hint' });
    const { hint, plan } = practice.view();
    hints.push({ ...hint, total: houseStatus(plan, false, []).sheet?.total });
    if (hint.change === undefined) break;
    const { code, piece } = hint.change;
    if (code === 'remove' || code === 'replace') practice.play({ move: 'keep', id: piece.id });
    for (const room of hint.rooms) practice.edit(placeEdit(room));
    practice.play({ move: 'automatic-doors' });
  }
  return hints;
}

const keysFor = ({ rooms }) =>
  rooms.map((room) => `${room.id}<enter>${cellName(room)}${' '.repeat(room.turn / 90)}<enter>`).join('');

const EASY = exerciseOf(handOf('easy', '1'));

describe('a dealt hand', () => {
  it('is the same in every release, since a club may have set it', () => {
    const codesOf = ({ plot, family, unused }) =>
      [plot, ...family, ...unused.map(({ tile }) => tile)].map(({ code }) => code).join(' ');
    expect(LEVELS.map((level) => codesOf(handOf(level, '1')))).toMatchInlineSnapshot(`
      [
        "PLOT-3 MOT-3 FAT-5 SON-1 AUN-2 HAL-2 KLV-4 BWC-5 MAS-7 TWN-7",
        "PLOT-2 MOT-4 FAT-3 GMA-3 SON-3 HAL-6 COR-4 KIT-2 BWC-4 MAS-7 SGL-6",
        "PLOT-6 MOT-2 FAT-3 GMA-3 SON-1 HAL-6 COR-3 KLV-4 BWC-1 TOI-5 MAS-3 TWN-4 GAR-2",
      ]
    `);
  });

  it('has a proven best, and no wish that needs rivals', () => {
    expect(EASY.best.isProven).toBe(true);
    for (const seed of range(50)) expect(JSON.stringify(handOf('hard', String(seed)).family)).not.toContain('"most"');
  });
});

describe('hints', () => {
  const hands = IS_THOROUGH ? LEVELS.flatMap((level) => range(10).map((seed) => [level, seed])) : [['easy', 2]];

  it.each(hands)('lead from an empty plot to the best score (%s, seed %i)', (level, seed) => {
    const exercise = exerciseOf(handOf(level, String(seed)));
    expect(followHints(practising(exercise)).at(-1)).toEqual({ kind: 'reached', total: exercise.best.total });
  });

  it('give the smallest gain, where a review gives the greatest', () => {
    const practice = practising(EASY);
    const hall = EASY.hand.unused[0];
    practice.edit({ move: 'place', piece: hall, at: { x: 4, y: 3 }, turn: 0 });
    practice.play({ move: 'hint' });
    const [house] = legalHouses([houseStatus(practice.view().plan, false, []).plan]);
    const { kind, gain } = practice.view().hint;
    expect([kind, gain > 0]).toEqual(['gain', true]);
    expect(gain).toBeLessThan(finish(findImprovements(house, []))[0].gain);
  });

  it('first ask for a legal house', () => {
    const practice = practising(EASY);
    for (const piece of EASY.hand.unused) practice.edit({ move: 'place', piece, at: { x: 0, y: 0 }, turn: 0 });
    practice.play({ move: 'hint' });
    expect(hintModel(practice.view(), 'en').sentences).toEqual(['Make the house legal first.']);
  });
});

describe('in the terminal', () => {
  it('shows the family, then the score beside the one to reach, and ends when that is reached', () => {
    const { total, plan } = EASY.best;
    const practice = practising(EASY);
    expect(practice.text()).toContain(`scores ${total} points`);
    expect(practice.type('<enter>').text()).toContain(`– of ${total}`);
    expect(practice.type(keysFor(plan)).text()).toMatch(new RegExp(`✓ ${total} of ${total}.*✓ \\+\\d.*Well done`, 's'));
    expect(endingModel(practice.type('<escape>').view(), 'en')).toMatchObject({
      title: `Your house: ${total} points`,
      changes: [],
    });
  });

  it('shows the best house only after giving up has been confirmed, with what it does better', () => {
    const { plan, total } = EASY.best;
    const practice = practising(EASY).type(`<enter>${keysFor({ rooms: [plan.rooms[plan.entrance]] })}<escape>`);
    expect(practice.text()).toContain('Give up, and see the best house?');
    expect(practice.type('<escape>').view().final).toBeUndefined();
    const ending = endingModel(practice.type('<escape><enter>').view(), 'en');
    const built = Number(/You built (-?\d+)/.exec(ending.headline)[1]);
    expect(ending.changes.reduce((sum, { gain }) => sum + gain, built)).toBe(total);
    for (const { id } of plan.rooms)
      expect(endingLines(ending, renderContextWith()).join('\n')).toContain(id.slice(0, 3));
  });

  it('keeps a hint until it is carried out, and undoes edits but no hints', () => {
    const practice = practising(EASY).type('<enter>!');
    expect(practice.type('<ctrl-z>').text()).toMatch(/towards the best.*nothing to undo/s);
    expect(practice.type(keysFor(practice.view().hint)).view().hint).toBeUndefined();
    expect(practice.type('!!<ctrl-z>').view().plan.rooms).toEqual([]);
  });

  it.each(['en', 'cs'])('fits the window (%s)', (lang) => {
    const practice = practising(EASY, lang);
    for (const keys of ['', '<enter>', '!', '<tab><enter>', '<enter>!', '/', '<escape>=', '<enter><escape>']) {
      const lines = practice.type(keys).lines();
      expect([lines.length, Math.max(...lines.map(widthOf)) <= 80]).toEqual([24, true]);
    }
  });
});

it('gives back the tiles of a game, and scores them against the other houses as the table did', () => {
  const verdicts = judgeTable(housesOf(until('over', newLog({ variant: 'first' }))));
  const [{ plan, sheet }, { plan: rival }] = verdicts;
  const practice = practising({
    ...EASY,
    hand: plan,
    rivals: [rival],
    best: { plan, total: sheet.total, isProven: false },
  });
  expect(practice.view().plan).toMatchObject({ rooms: [{ id: 'hall' }], unused: { length: 9 } });
  expect(practice.type(`<enter>${keysFor({ rooms: plan.rooms.slice(1) })}`).text()).toContain(
    `✓ ${sheet.total} of ${sheet.total}`,
  );
});

it('counts the perimeter award of a full game', () => {
  const [{ plan, sheet }, { plan: rival }] = judgeTable(housesOf(until('over', newLog())));
  const practice = practising({ ...EASY, hand: plan, rivals: [rival], best: { plan, total: 99, isProven: false } });
  for (const room of plan.rooms) practice.edit(placeEdit(room));
  practice.play({ move: 'doors', doors: plan.doors.map((door) => door.map((end) => plan.rooms[end].id)) });
  practice.play({ move: 'entrance', id: plan.rooms[plan.entrance].id });
  expect(sheet.lines.find(({ id }) => id === 'perimeter').points).toBeGreaterThan(0);
  expect(practice.type('<enter>').text()).toContain(`${sheet.total} of 99`);
});
