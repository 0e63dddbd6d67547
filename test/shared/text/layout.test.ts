import { Chalk } from 'chalk';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { cs, en, printable } from '../../../src/shared/text/grammar.js';
import { clipped, flowed, table, widthOf, withoutColour, wrapped } from '../../../src/shared/text/layout.js';
import { escapedMarkup } from '../../../src/shared/text/markup.js';
import { Canvas } from '../../../src/shared/text/render.js';
import { holds } from '../../support/properties.js';

const { red } = new Chalk({ level: 1 });
const anyName = fc.string({
  unit: fc.constantFrom('a', ' ', 'ž', 'z\u030c', '日', '🦌', '👩‍👩‍👧', '🇨🇿', '❤️', '━', '✓'),
});

describe('width', () => {
  it('agrees with string-width', () => holds(fc.property(anyName, (text) => widthOf(red(text)) === stringWidth(text))));

  it('is kept by clipping, which also closes the colour', () => {
    holds(
      fc.property(
        anyName,
        fc.integer({ min: 1, max: 12 }),
        (text, width) => stringWidth(clipped(red(text), width)) <= width,
      ),
    );
    expect(clipped(red('abcdef'), 4)).toBe(red('abc…'));
  });

  it('lines up the columns of a table', () => {
    expect(
      table(
        [
          ['🦌', '1'],
          [red('Žofie'), '-10'],
        ],
        ['left', 'right'],
      ).map(withoutColour),
    ).toEqual(['🦌       1', 'Žofie  -10']);
  });
});

it('cuts a name in a browser that has no segmenter', () => {
  vi.stubGlobal('Intl', {});
  onTestFinished(() => vi.unstubAllGlobals());
  expect(clipped('Олександра', 4)).toBe('Оле…');
});

it('wraps at spaces and keeps line breaks', () => {
  expect(wrapped('one two three\nunbreakable', 7)).toEqual(['one two', 'three', 'unbreakable']);
});

it('flows blocks into rows', () => expect(flowed([['aa', 'a'], ['b'], ['ccc']], 5)).toEqual(['aa  b', 'a', '', 'ccc']));

it('never leaves half of a wide character on a canvas', () => {
  const canvas = new Canvas(5, 1);
  canvas.put(0, 0, '日本語');
  canvas.put(1, 0, 'x');
  expect(canvas.lines()).toEqual([' x本']);
});

describe("a user's text", () => {
  it('carries no control character to a terminal', () => {
    holds(
      fc.property(
        fc.string({ unit: 'binary' }),
        (text) => !/[\p{Cc}\u202a-\u202e]/u.test(printable(`${text}\u001b\u009b\u202e`)),
      ),
    );
  });

  it('stays text in markup', () =>
    expect(escapedMarkup('<a b="c">&\ud800\uffff🦌')).toBe('&lt;a b=&quot;c&quot;&gt;&amp;\ufffd\ufffd🦌'));
});

it('counts in both languages', () => {
  expect([0, 1, -1, 2, 4, 5, 22].map((count) => cs.count(count, 'bod', 'body', 'bodů'))).toEqual([
    '0 bodů',
    '1 bod',
    '-1 bod',
    '2 body',
    '4 body',
    '5 bodů',
    '22 bodů',
  ]);
  expect([0, 1, 2].map((count) => en.count(count, 'point'))).toEqual(['0 points', '1 point', '2 points']);
});
