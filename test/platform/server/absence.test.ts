import { get } from 'node:http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LiveGame } from '../../../src/engine/live-game.js';
import { begin } from '../../../src/engine/log.js';
import { hostControlsOf } from '../../../src/platform/server/host.js';
import { FIRST_LINK_MS } from '../../../src/shared/lobby/protocol.js';
import { fakeTimer } from '../../support/timer.js';
import { onLoopback, tableWith } from './tables.js';

const [ANN, BOB, NEW, STRANGER] = ['a', 'b', 'c', 'd'].map((digit) => ({ token: digit.repeat(32) }));

/** Ann and Bob have begun, and Ann's phone has died. */
function withoutAnn(rules = {}) {
  const hosted = tableWith([], rules);
  const ask = (requester, type, name, more) => hosted.arrange({ type, name, ...more }, requester)?.code;
  for (const client of [{ token: undefined }, BOB, NEW, STRANGER]) hosted.enter(client);
  ask(ANN, 'sit', 'Ann');
  ask(BOB, 'sit', 'Bob');
  hosted.arrange({ type: 'start' }, 'table-page');
  const answer = (requester, claim, isLetIn = true, name = 'Ann') =>
    ask(requester, 'answer-claim', name, { claim, isLetIn });
  const seats = () => [ANN, BOB, NEW, STRANGER].map((phone) => hosted.seatOf(phone));
  return { hosted, ask, answer, seats };
}

describe('a seat that is cut off', () => {
  it.each([['table-page'], [BOB]])('goes to the phone that asks once %j lets it in', (requester) => {
    const { hosted, ask, answer, seats } = withoutAnn();
    expect([ask(NEW, 'claim', 'Ann'), seats()]).toEqual([undefined, [0, 1, undefined, undefined]]);
    expect([answer(requester, 1), answer(requester, 1)]).toEqual([undefined, 'passed']);
    expect([seats(), hosted.stateFor(ANN).lostSeat]).toEqual([[undefined, 1, 0, undefined], 0]);
  });

  it('is not given out by a phone without a seat, nor to one that has one, and a seat in use cannot be asked for', () => {
    const { ask, answer } = withoutAnn();
    ask(NEW, 'claim', 'Ann');
    const refusals = [answer(NEW, 1), answer(STRANGER, 1), ask(STRANGER, 'to-bot', 'Ann'), ask(BOB, 'claim', 'Ann')];
    expect(refusals).toEqual(Array(4).fill('not-allowed'));
    expect([ask(NEW, 'claim', 'Bob'), ask('table-page', 'to-bot', 'Bob'), ask(NEW, 'claim', 'Eve')]).toEqual(
      Array(3).fill('passed'),
    );
  });

  it('does not go to a second phone by the answer to the first', () => {
    const { hosted, ask, answer, seats } = withoutAnn();
    ask(NEW, 'claim', 'Ann');
    ask(STRANGER, 'claim', 'Ann');
    expect([answer(BOB, 1), answer(BOB, 2, false), answer(BOB, 2)]).toEqual(['passed', undefined, 'passed']);
    expect([seats(), hosted.stateFor(STRANGER).claimedSeat]).toEqual([[0, 1, undefined, undefined], 0]);
  });

  it('stays with its own phone if that comes back first', () => {
    const { hosted, ask, answer } = withoutAnn();
    ask(NEW, 'claim', 'Ann');
    hosted.enter(ANN);
    hosted.leave(ANN);
    expect(answer(BOB, 1)).toBe('passed');
  });

  it('can be handed to a bot, where there are bots, and asked back', () => {
    expect(withoutAnn({ takesBots: false }).ask(BOB, 'to-bot', 'Ann')).toBe('not-allowed');
    const { hosted, ask, answer } = withoutAnn();
    ask(BOB, 'to-bot', 'Ann');
    expect([hosted.seats[0].holder, hosted.stateFor(ANN).lostSeat]).toEqual(['bot', 0]);
    ask(ANN, 'claim', 'Ann');
    answer(BOB, 1);
    expect(hosted.seatOf(ANN)).toBe(0);
  });
});

it('a name that was given back during the game is taken only with leave', () => {
  const { hosted, ask, answer } = withoutAnn();
  expect([ask(BOB, 'remove', 'Bob'), ask(NEW, 'sit', 'Bob')]).toEqual([undefined, 'name-taken']);
  ask(NEW, 'claim', 'Bob');
  answer('table-page', 1, true, 'Bob');
  expect([hosted.seatOf(NEW), hosted.stateFor(BOB).lostSeat]).toEqual([1, undefined]);
});

it('two people who tap one button of the lobby make one step', () => {
  const hosted = tableWith(['Ann']);
  const tapped = (id) => hosted.answer({}, { id, request: { type: 'add-bot' }, step: 'Ann' }).problems;
  expect([tapped('1'), tapped('2'), hosted.seats.length]).toEqual([[], [{ code: 'passed' }], 2]);
});

it('two people who cue from the same step make one', () => {
  const [hosted, cue] = [tableWith(), vi.fn(() => true)];
  const rules = { start: () => 0, deadline: () => undefined, viewFor: () => 0 };
  hosted.host({
    id: 'game',
    live: new LiveGame(rules, { log: begin(rules), time: 0 }, fakeTimer()),
    isOver: () => true,
    cue,
  });
  const request = { type: 'cue', step: 1, isRunning: false };
  const tapped = (id) => hosted.answer({}, { id, request, game: 'game', step: '0' }).problems;
  expect([tapped('1'), tapped('2'), cue.mock.calls]).toEqual([[], [{ code: 'passed' }], [[1, false]]]);
});

it('the terminal does not blame the firewall for a page that loads and never connects', async () => {
  const hosted = tableWith();
  const host = await onLoopback(hosted);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await new Promise((resolve) => get(host.joinUrl, (response) => resolve(response.resume())));
  vi.advanceTimersByTime(FIRST_LINK_MS);
  const elsewhere = { ...host, endpoint: () => ({ ...host.endpoint(), address: '192.168.1.2' }) };
  expect(hostControlsOf(hosted, elsewhere, 'en').advice()).toMatch(/another browser.*\.local:\d+\/\w{6}$/);
});
