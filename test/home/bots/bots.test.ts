import { describe, expect, it } from 'vitest';
import { LiveGame } from '../../../src/engine/live-game.js';
import { stateOf } from '../../../src/engine/log.js';
import { unwrap } from '../../../src/engine/result.js';
import { BOTS, randomDrafter, strongDrafter } from '../../../src/home/bots/bots.js';
import { afterNextTurn, playedOut, runBots } from '../../../src/home/bots/driver.js';
import { HOME_RULES } from '../../../src/home/play/rulebook/rulebook.js';
import { saveJson } from '../../../src/home/play/rulebook/save.js';
import { piecesOf } from '../../../src/home/rules/plan.js';
import { judgeTable } from '../../../src/home/solver/verdict.js';
import { fakeTimer } from '../../support/timer.js';
import { afterMoves, housesOf, newLog, reread, saveOf, until } from '../play/games.js';

describe('a game of bots', () => {
  const games = ['full', 'first'].flatMap((variant) => [2, 3, 4, 5, 6].map((bots) => [variant, bots]));

  it.each(games)('(%s, %i seats) ends with legal houses and every tile accounted for', (variant, bots) => {
    for (const seed of ['1', '2']) {
      const log = playedOut(newLog({ variant, seed, people: 0, bots }));
      const [{ phase, faceDown, discarded }, houses] = [stateOf(log), housesOf(log)];
      const codes = [...houses.flatMap(piecesOf).map(({ tile }) => tile), ...faceDown, ...discarded].map(
        ({ code }) => code,
      );
      const all = variant === 'full' ? 80 : 52;
      expect([phase, codes.length, new Set(codes).size]).toEqual(['over', all, all]);
      expect(judgeTable(houses).map(({ status }) => status)).toEqual(Array(bots).fill('legal'));
    }
  });

  it('is the same every time', () => {
    const movesOf = (seed) => playedOut(newLog({ seed, people: 0, bots: 2 })).moves;
    expect(movesOf('5')).toEqual(movesOf('5'));
    expect(movesOf('5')).not.toEqual(movesOf('6'));
  });

  it('is mostly won by the strong drafter against a random one', () => {
    let wins = 0;
    for (let round = 0; round < 20; round++) {
      const seat = round % 2;
      const botAt = (at) => ({ ...BOTS.easy, draft: at === seat ? strongDrafter : randomDrafter });
      const log = playedOut(newLog({ seed: String(round >> 1), people: 0, bots: 2 }), botAt);
      const places = judgeTable(housesOf(log)).map(({ place }) => place);
      wins += Number(places[1 - seat] === 2);
    }
    expect(wins).toBeGreaterThanOrEqual(15);
  });
});

function running(log, timer = fakeTimer()) {
  const game = new LiveGame(HOME_RULES, { log, time: 0 }, timer);
  return { game, timer, stop: runBots(game, log.setup.seed, timer) };
}

const scoresOf = (houses) => judgeTable(houses).map(({ sheet }) => sheet.lines.map(({ points }) => points));

describe('bots in a live game', () => {
  it('remember the wishes after a resume, and play as if there had been none', () => {
    const stopped = until('first-wave', newLog({ people: 0, bots: 2 }));
    const { game, timer } = running(unwrap(reread(JSON.parse(JSON.stringify(saveJson(saveOf(stopped)))))).log);
    timer.advance(0);
    const scores = scoresOf(game.viewFor('table').result.houses);
    expect(scores).toEqual(scoresOf(housesOf(playedOut(stopped))));
    const forgetful = playedOut({ ...stopped, moves: [], states: [stateOf(stopped)] });
    expect(scoresOf(housesOf(forgetful))).not.toEqual(scores);
  });

  it('think in short spells, between which people move', () => {
    const log = until('building', newLog({ people: 1, bots: 1 }));
    const due = [];
    let now = 0;
    const at = (_, callback) => {
      due.push(callback);
      return () => due.pop();
    };
    const { game } = running(log, { now: () => now++, at });
    for (let spell = 0; spell < 5; spell++) due.pop()();
    expect(game.play([{ by: 0, move: 'keep', id: housesOf(log)[0].unused[0].id }]).ok).toBe(true);
    expect(game.actors()).toEqual([0, 1, 'table']);
    while (due.length > 0) due.pop()();
    expect(game.actors()).toEqual([0, 'table']);
  });

  it('wait in a pause, and do nothing once stopped', () => {
    const { game, timer, stop } = running(until('building', newLog({ people: 0, bots: 2 })));
    game.pause();
    timer.advance(1000);
    game.pause(false);
    stop();
    timer.advance(1000);
    expect(game.viewFor('table').seats.map(({ status }) => status)).toEqual(['called', 'called']);
  });

  it('take over a seat, and mend its house within the rooms that it had', () => {
    let log = until('building', newLog({ people: 1, bots: 1, seconds: 60 }));
    const heap = housesOf(log)[0]
      .unused.slice(0, 3)
      .map(({ id }) => ({ move: 'place', id, at: { x: 0, y: 0 }, turn: 0 }));
    const moves = [{ move: 'begin' }, ...heap, { move: 'done', doors: null, entrance: null }];
    log = afterNextTurn(afterMoves(log, ...moves.map((move) => ({ ...move, by: 0 }))));
    const { game, timer } = running(log);
    expect(game.viewFor(0)).toMatchObject({ phase: 'mending', own: { roomLimit: 3 } });
    game.play([{ by: 'table', move: 'hand-over', seat: 0, bot: 'easy' }]);
    timer.advance(0);
    const [mended] = judgeTable(game.viewFor('table').result.houses);
    expect(mended.status).toBe('legal');
    expect(mended.plan.rooms.length).toBeLessThanOrEqual(3);
  });
});
