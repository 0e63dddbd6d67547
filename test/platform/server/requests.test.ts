import { expect, it } from 'vitest';
import { LiveGame } from '../../../src/engine/live-game.js';
import { begin } from '../../../src/engine/log.js';
import { ok } from '../../../src/engine/result.js';
import { applyRequest } from '../../../src/platform/server/requests.js';
import { LIMITS } from '../../../src/shared/lobby/protocol.js';
import { fakeTimer } from '../../support/timer.js';

const ENDLESS = { start: () => 0, actors: () => [0, 1], apply: (count) => ok(count + 1), deadline: () => undefined };

it('refuses further moves of a seat that has made too many, and only of that seat', () => {
  const live = new LiveGame(ENDLESS, { log: begin(ENDLESS), time: 0 }, fakeTimer());
  live.play(Array(LIMITS.movesPerActor - 1).fill({ by: 0, move: 'count' }));
  const send = (by) => {
    const sender = { seating: 'own', actor: by, version: live.versionOf(by) };
    return applyRequest({ live }, { type: 'play', moves: [{ by, move: 'count' }] }, sender);
  };
  expect([send(0), send(0), send(1)]).toEqual([[], [{ code: 'not-allowed' }], []]);
});

it('refuses the move with which one seat’s moves would grow too large for a save', () => {
  const live = new LiveGame(ENDLESS, { log: begin(ENDLESS), time: 0 }, fakeTimer());
  const moves = [{ by: 0, move: 'ž'.repeat(LIMITS.moveBytesPerActor / 5) }];
  const send = () =>
    applyRequest({ live }, { type: 'play', moves }, { seating: 'own', actor: 0, version: live.versionOf(0) });
  expect([send(), send(), send()]).toEqual([[], [], [{ code: 'not-allowed' }]]);
});
