import { expect, it } from 'vitest';
import { discardsModel, pickModel, recentTurns, supplyModel } from '../../../src/home/draft/model.js';
import { afterMoves, newLog, refusalOf, seatOf, until, viewOf } from '../play/games.js';

const ownView = (log, seat = seatOf(log)) => [viewOf(log, seat), viewOf(log, seat).own];

it('offers only moves that the rules accept', () => {
  const discarding = until('discards', newLog());
  const discardOne = (log) => {
    const [view, own] = ownView(log);
    return afterMoves(log, discardsModel(view, own, [own.house.unused[0].id], 'en').confirm.action);
  };
  const log = discardOne(discardOne(discarding));
  const { groups, discards } = supplyModel(viewOf(log), 'en');
  const offers = [...groups.flatMap(({ piles }) => piles), ...discards, pickModel(...ownView(log), 'en').pass];
  expect(offers).toHaveLength(viewOf(log).piles.length + 3);
  expect(offers.map(({ action }) => refusalOf(log, action)).filter(Boolean)).toEqual([]);
});

it('offers no pass in the first wave', () => {
  expect(pickModel(...ownView(until('first-wave', newLog())), 'en')).toMatchObject({ isTurn: true, pass: undefined });
});

it('tells the table of the last round, and a player of the turns since their own', () => {
  let log = until('first-wave', newLog({ people: 3 }));
  const first = seatOf(log);
  for (let turn = 0; turn < 5; turn++) log = afterMoves(log, supplyModel(viewOf(log), 'en').groups[0].piles[0].action);
  expect(['table', first, seatOf(log)].map((viewer) => recentTurns(viewOf(log, viewer), 'en').length)).toEqual([
    3, 1, 2,
  ]);
});
