import { describe, expect, it } from 'vitest';
import { tableWith } from './tables.js';

const [ANN, BOB, STRANGER] = ['a', 'b', 'c'].map((digit) => ({ token: digit.repeat(32) }));
const seatsOf = (hosted) => hosted.lobby().seats.map(({ name, holder }) => `${name}: ${holder}`);
const sit = (hosted, name, asker) => hosted.arrange({ type: 'sit', name }, asker)?.code;

describe('the lobby', () => {
  it('gives a phone the seat kept under its name, however that is spelled, and newcomers one before the bots', () => {
    const hosted = tableWith(['Žofie']);
    hosted.arrange({ type: 'add-bot' }, 'terminal');
    sit(hosted, ' žofie ', ANN);
    sit(hosted, 'Bob', BOB);
    sit(hosted, 'Babička', 'terminal');
    expect(seatsOf(hosted)).toEqual(['Žofie: phone', 'Bob: phone', 'Babička: terminal', 'Bot 1: bot']);
    expect(sit(hosted, 'Cyril', STRANGER)).toBe('table-full');
  });

  it('gives a phone one seat and a seat one phone', () => {
    const hosted = tableWith();
    sit(hosted, 'Ann', ANN);
    sit(hosted, 'Ann again', ANN);
    expect(sit(hosted, 'ANN', BOB)).toBe('name-taken');
    expect(sit(hosted, 'Tom', 'table-page')).toBe('not-allowed');
    expect(seatsOf(hosted)).toEqual(['Ann: phone']);
  });

  it.each(['', ' ', '\u200b', '\u3164', '\u2800', '...', 'a\u001b[2J', 'a'.repeat(21)])(
    'refuses the name %j',
    (name) => {
      expect(sit(tableWith(), name, ANN)).toBe('bad-name');
    },
  );

  it('lets a phone leave its own seat and arrange nothing else', () => {
    const hosted = tableWith(['Ann']);
    sit(hosted, 'Ann', ANN);
    sit(hosted, 'Bob', BOB);
    for (const type of ['remove', 'raise']) expect(hosted.arrange({ type, name: 'Bob' }, ANN).code).toBe('not-allowed');
    for (const type of ['add-bot', 'start']) expect(hosted.arrange({ type }, ANN).code).toBe('not-allowed');
    hosted.arrange({ type: 'remove', name: 'Ann' }, ANN);
    hosted.arrange({ type: 'remove', name: 'Bob' }, BOB);
    expect(seatsOf(hosted)).toEqual(['Ann: open']);
  });

  it('starts only with enough seats, all taken, and stays open if the game cannot be dealt', () => {
    const hosted = tableWith(['Ann']);
    const start = () => hosted.arrange({ type: 'start' }, 'table-page')?.code;
    expect(start()).toBe('too-few');
    sit(hosted, 'Bob', BOB);
    expect(start()).toBe('seats-open');
    sit(hosted, 'Ann', ANN);
    hosted.onStart = () => 'Too few tiles.';
    expect([start(), hosted.lobby().hasBegun]).toEqual(['cannot-deal', false]);
    hosted.onStart = () => undefined;
    expect([start(), start()]).toEqual([undefined, 'begun']);
  });

  it('lets another phone into a game unasked only by a seat that the terminal has freed', () => {
    const hosted = tableWith();
    sit(hosted, 'Ann', ANN);
    sit(hosted, 'Bob', BOB);
    hosted.arrange({ type: 'start' }, 'terminal');
    expect([sit(hosted, 'Cyril', STRANGER), sit(hosted, 'Ann', STRANGER)]).toEqual(['begun', 'name-taken']);
    hosted.handOver(0, 'open');
    sit(hosted, 'Ann', STRANGER);
    expect([ANN, BOB, STRANGER].map((phone) => hosted.seatOf(phone))).toEqual([undefined, 1, 0]);
  });

  it('shows a seat as cut off while none of its pages is open', () => {
    const hosted = tableWith();
    const tabs = [{ ...ANN }, { ...ANN }];
    for (const tab of tabs) hosted.enter(tab);
    sit(hosted, 'Ann', ANN);
    const afterLeaving = tabs.map((tab) => {
      hosted.leave(tab);
      return hosted.lobby().seats[0].isCutOff;
    });
    expect(afterLeaving).toEqual([false, true]);
  });

  it('lets any phone list the players where phones are shared', () => {
    const hosted = tableWith([], { seating: 'shared', takesBots: false });
    for (const name of ['Ann', 'Bob']) sit(hosted, name, ANN);
    hosted.arrange({ type: 'raise', name: 'Bob' }, BOB);
    expect(hosted.arrange({ type: 'add-bot' }, BOB).code).toBe('not-allowed');
    expect(seatsOf(hosted)).toEqual(['Bob: terminal', 'Ann: terminal']);
    expect(hosted.arrange({ type: 'start' }, BOB)).toBeUndefined();
  });
});
