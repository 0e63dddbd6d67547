import { expect, it } from 'vitest';
import { unwrap } from '../../../src/engine/result.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { readSet } from '../../../src/home/formats/set.js';
import { printedSet } from '../../../src/home/print/document.js';
import { layOut, onBackOfSheet, PAGE, PRINTABLE } from '../../../src/home/print/paper.js';
import { LITERAL } from '../../../src/home/rules/house-rules.js';

const set = standardSet();

it.each(['en', 'cs'])('prints every piece once and uncut, in a file that needs no other (%s)', (lang) => {
  const { html, pages } = printedSet(set, 'standard-1', LITERAL, lang);
  const count = (text) => html.split(text).length - 1;
  for (const { code } of set.tiles) expect(count(`>▲\u00a0${code}<`), code).toBe(1);
  for (const { code } of set.clients) expect(count(`>${code}<`), code).toBe(1);
  for (const { code } of set.plots) expect(count(`(${code})`), code).toBe(2);
  expect(count('>A1<')).toBe(12);
  expect(count('class="page')).toBe(pages);
  expect(html).toContain('18 mm');
  expect(html).not.toMatch(/…|NaN|undefined|src=|href=|url\(|<script/);
});

it('lays pieces within the page and apart, with each back behind its front', () => {
  const pages = layOut(set.tiles, ({ width, depth }) => [18 * width, 18 * depth]);
  expect(pages.flat()).toHaveLength(80);
  for (const page of pages) {
    for (const laid of page) {
      const { x, y, width, height } = laid;
      expect(x + width).toBeLessThanOrEqual(PRINTABLE.x + PRINTABLE.width);
      expect(y + height).toBeLessThanOrEqual(PRINTABLE.y + PRINTABLE.height);
      const isNear = (other) =>
        other.x < x + width + 4 &&
        x < other.x + other.width + 4 &&
        other.y < y + height + 4 &&
        y < other.y + other.height + 4;
      expect(page.filter(isNear)).toEqual([laid]);
      expect(PAGE.width - onBackOfSheet(laid).x).toBe(x + width);
    }
  }
});

it("shrinks the grid for a set with a huge plot, and keeps the set's text as text", () => {
  const own = readSet({
    tiles: [{ code: '<i>', kind: 'wc', size: '2x2' }],
    clients: [{ code: 'M', role: 'mother', name: '<i>', about: '<i> '.repeat(20).trim() }],
    plots: [{ code: '<i>', size: '26x26', road: 'west' }],
  });
  const { html } = printedSet(unwrap(own), '<i>', LITERAL, 'en');
  expect(html).toContain('measures 6 mm');
  expect(html).not.toContain('<i>');
});
