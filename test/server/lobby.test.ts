import { describe, expect, it } from 'vitest';
import { roomWith } from './rooms.js';

const [ANN, BOB, STRANGER] = ['a', 'b', 'c'].map((digit) => ({ token: digit.repeat(32) }));
const seatsOf = (room) => room.lobby().seats.map(({ name, holder }) => `${name}: ${holder}`);
const sit = (room, name, asker) => room.arrange({ type: 'sit', name }, asker)?.code;

describe('the lobby', () => {
  it('gives a phone the seat kept under its name, however that is spelled, and newcomers one before the bots', () => {
    const room = roomWith(['Žofie']);
    room.arrange({ type: 'add-bot' }, 'terminal');
    sit(room, ' žofie ', ANN);
    sit(room, 'Bob', BOB);
    sit(room, 'Babička', 'terminal');
    expect(seatsOf(room)).toEqual(['Žofie: phone', 'Bob: phone', 'Babička: terminal', 'Bot 1: bot']);
    expect(sit(room, 'Cyril', STRANGER)).toBe('table-full');
  });

  it('gives a phone one seat and a seat one phone', () => {
    const room = roomWith();
    sit(room, 'Ann', ANN);
    sit(room, 'Ann again', ANN);
    expect(sit(room, 'ANN', BOB)).toBe('name-taken');
    expect(sit(room, 'Tom', 'table-page')).toBe('not-allowed');
    expect(seatsOf(room)).toEqual(['Ann: phone']);
  });

  it.each(['', ' ', '\u200b', '...', 'a\u001b[2J', 'a'.repeat(21)])('refuses the name %j', (name) => {
    expect(sit(roomWith(), name, ANN)).toBe('bad-name');
  });

  it('lets a phone leave its own seat and arrange nothing else', () => {
    const room = roomWith(['Ann']);
    sit(room, 'Ann', ANN);
    sit(room, 'Bob', BOB);
    for (const type of ['remove', 'raise']) expect(room.arrange({ type, name: 'Bob' }, ANN).code).toBe('not-allowed');
    for (const type of ['add-bot', 'start']) expect(room.arrange({ type }, ANN).code).toBe('not-allowed');
    room.arrange({ type: 'remove', name: 'Ann' }, ANN);
    room.arrange({ type: 'remove', name: 'Bob' }, BOB);
    expect(seatsOf(room)).toEqual(['Ann: open']);
  });

  it('starts only with enough seats, all taken, and stays open if the game cannot be dealt', () => {
    const room = roomWith(['Ann']);
    const start = () => room.arrange({ type: 'start' }, 'table-page')?.code;
    expect(start()).toBe('too-few');
    sit(room, 'Bob', BOB);
    expect(start()).toBe('seats-open');
    sit(room, 'Ann', ANN);
    room.onStart = () => 'Too few tiles.';
    expect([start(), room.lobby().hasBegun]).toEqual(['cannot-deal', false]);
    room.onStart = () => undefined;
    expect([start(), start()]).toEqual([undefined, 'begun']);
  });

  it('lets another phone into a game only by a seat that the terminal has freed', () => {
    const room = roomWith();
    sit(room, 'Ann', ANN);
    sit(room, 'Bob', BOB);
    room.arrange({ type: 'start' }, 'terminal');
    expect([sit(room, 'Cyril', STRANGER), sit(room, 'Ann', STRANGER)]).toEqual(['begun', 'name-taken']);
    room.handOver(0, 'open');
    sit(room, 'Ann', STRANGER);
    expect([ANN, BOB, STRANGER].map((phone) => room.seatOf(phone))).toEqual([undefined, 1, 0]);
  });

  it('shows a seat as cut off while none of its pages is open', () => {
    const room = roomWith();
    const tabs = [{ ...ANN }, { ...ANN }];
    for (const tab of tabs) room.enter(tab);
    sit(room, 'Ann', ANN);
    const afterLeaving = tabs.map((tab) => {
      room.leave(tab);
      return room.lobby().seats[0].isCutOff;
    });
    expect(afterLeaving).toEqual([false, true]);
  });

  it('lets any phone list the players where phones are shared', () => {
    const room = roomWith([], { seating: 'shared', takesBots: false });
    for (const name of ['Ann', 'Bob']) sit(room, name, ANN);
    room.arrange({ type: 'raise', name: 'Bob' }, BOB);
    expect(room.arrange({ type: 'add-bot' }, BOB).code).toBe('not-allowed');
    expect(seatsOf(room)).toEqual(['Bob: terminal', 'Ann: terminal']);
    expect(room.arrange({ type: 'start' }, BOB)).toBeUndefined();
  });
});
