import { describe, expect, it, vi } from 'vitest';
import { labelIn } from '../../src/engine/language.js';
import { groupedBy, itemAt, range, sumOf } from '../../src/engine/lists.js';
import { memoize, memoizeByObject } from '../../src/engine/memoize.js';
import { fail, ok, okUnless, unwrap } from '../../src/engine/result.js';
import { placeAmong, totalOf } from '../../src/engine/scoring.js';
import { newSeed, rngFor, shuffled } from '../../src/engine/shuffle.js';
import { nameKey, nearest, tidyName, wordKey } from '../../src/engine/spelling.js';

describe('a score sheet', () => {
  it('adds the points, leaves pending lines out, then applies every factor', () => {
    expect(totalOf([{ points: 3 }, { points: null }, { points: 0, factor: 2 }, { points: -1, factor: -1 }])).toBe(-4);
  });

  it('has no negative zero', () => {
    expect(totalOf([{ points: 0, factor: -1 }])).toBe(0);
  });
});

it('shares places as in sport', () => {
  const totals = [9, 7, 5, 5, 1];
  expect(totals.map((total) => placeAmong(total, totals, (one, other) => other - one))).toEqual([1, 2, 3, 3, 5]);
});

describe('a shuffle', () => {
  const order = (seed, purpose = 'deck') => shuffled(range(10), rngFor(seed, purpose));

  it('is the same in every release', () => {
    expect(order('7')).toEqual([8, 2, 4, 9, 3, 1, 7, 0, 6, 5]);
  });

  it('from the secret seed of a game with phones is the same in every release too', () => {
    const seed = `secret-${'0123456789abcdef'.repeat(2)}`;
    expect(order(seed).join('')).toBe('9651487023');
    expect(order(seed.replace(/f$/, 'e'))).not.toEqual(order(seed));
  });

  it('differs by purpose, and not by how accents are composed', () => {
    expect(order('7', 'plots')).not.toEqual(order('7'));
    expect(order('Žofie'.normalize('NFD'))).toEqual(order('Žofie'));
  });

  it('gives neighbouring seeds every order about as often', () => {
    const counts = new Map();
    for (const seed of range(6000)) {
      const key = shuffled(['a', 'b', 'c'], rngFor(String(seed), 'deck')).join('');
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });
});

describe('spelling', () => {
  it("keeps a name's case and accents when it tidies it", () => {
    expect(tidyName('  Z\u030cofie \t Nová ')).toBe('Žofie Nová');
    expect(['wc-1', ' Ann', 'Ann ', 'Ann  Lee', 'Ann \t', '\t'].map(tidyName)).toEqual([
      'wc-1',
      'Ann',
      'Ann',
      'Ann Lee',
      'Ann',
      '',
    ]);
  });

  it('tells names apart by accents but not by case', () => {
    expect(['ŽOFIE', 'žofie'].map(nameKey)).toEqual(['žofie', 'žofie']);
    expect(nameKey('Žofie')).not.toBe(nameKey('zofie'));
  });

  it('reads our own words however they are typed', () => {
    expect([' Twin room', 'TWIN_ROOM', 'twin–room'].map(wordKey)).toEqual(Array(3).fill('twinroom'));
    expect(wordKey('GARÁŽ')).toBe('garaz');
  });

  it.each([
    ['widnows', 'windows'],
    ['dors', 'doors'],
    ['odors', 'doors'],
    ['furnature', 'furniture'],
    ['kitchen', undefined],
    ['dxxrs', undefined],
    ['srood', undefined],
    ['wxndxws', 'windows'],
    ['wxndxwx', undefined],
    ['hlal', 'hall'],
    ['b', undefined],
  ])('suggests for %s: %s', (typed, meant) => {
    expect(nearest(typed, ['a', 'hall', 'doors', 'windows', 'furniture'])).toBe(meant);
  });
});

it('memoizes short texts, and empties its cache when it is full', () => {
  const worked = [];
  const upper = memoize((text) => {
    worked.push(text);
    return text.toUpperCase();
  });
  const long = 'a'.repeat(100);
  expect(['a', 'a', long, long, 'b', 'a'].map(upper)[1]).toBe('A');
  expect(worked).toEqual(['a', long, long, 'b']);
  for (const text of [...range(2000).map(String), 'a']) upper(text);
  expect(worked.at(-1)).toBe('a');
});

it('memoizes by the object itself, not by what it holds', () => {
  const copyOf = memoizeByObject((key) => ({ ...key }));
  const key = { size: 1 };
  const copy = copyOf(key);
  expect(copyOf(key)).toBe(copy);
  expect(copyOf({ size: 1 })).not.toBe(copy);
});

it('makes up seeds of six digits', () => {
  const random = vi.spyOn(Math, 'random').mockReturnValueOnce(0).mockReturnValueOnce(0.9999999);
  const seeds = [newSeed(), newSeed()];
  random.mockRestore();
  expect(seeds).toEqual(['100000', '999999']);
});

describe('small helpers', () => {
  it('group items in the order in which they come', () => {
    expect([...groupedBy([3, 2, 1], (number) => number % 2).values()]).toEqual([[3, 1], [2]]);
  });

  it('fail loudly on a bug of ours', () => {
    expect(() => itemAt([1], 1)).toThrow(RangeError);
    expect(() => unwrap(fail('why'))).toThrow('why');
  });

  it('give a value only when there is no problem', () => {
    expect(okUnless([], 1)).toEqual(ok(1));
    expect(okUnless(['why'], 1)).toEqual(fail('why'));
  });

  it('sum, and pick a language', () => {
    expect(sumOf(range(4), (number) => 2 * number)).toBe(12);
    expect([labelIn('Eva', 'cs'), labelIn({ en: 'gym', cs: 'posilovna' }, 'cs')]).toEqual(['Eva', 'posilovna']);
  });
});
