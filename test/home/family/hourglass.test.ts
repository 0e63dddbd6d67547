import { expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { unwrap } from '../../../src/engine/result.js';
import { standardSet } from '../../../src/home/content/sets.js';
import {
  hourglassArt,
  hourglassAt,
  nextTickAt,
  runHourglass,
  wishesScreen,
} from '../../../src/home/family/hourglass.terminal.js';
import { drawFamily } from '../../../src/home/rules/dealing.js';
import { PRESETS } from '../../../src/home/rules/house-rules.js';
import { widestOf } from '../../../src/shared/text/layout.js';
import { renderContextWith } from '../../support/look.js';

it('counts down second by second from its start, and then stops asking for ticks', () => {
  let { state } = runHourglass(hourglassAt(0), { type: 'start', now: 500.7 });
  const seen = [];
  for (let now = nextTickAt(state); now !== undefined; now = nextTickAt(state)) {
    ({ state } = runHourglass(state, { type: 'tick', now }));
    seen.push([now, state.secondsLeft]);
  }
  expect(seen).toEqual(range(30).map((second) => [1500 + 1000 * second, 29 - second]));
});

it('ends only at a key, and only after 30 seconds', () => {
  const isDone = (event) => runHourglass(hourglassAt(0), event).isDone;
  expect(isDone({ type: 'key', key: 'enter', now: 29_999 })).toBe(false);
  expect(isDone({ type: 'resize', now: 31_000 })).toBe(false);
  expect(isDone({ type: 'key', key: 'escape', now: 30_000 })).toBe(true);
  expect(isDone({ type: 'text', text: 'x', now: 30_000 })).toBe(true);
});

it('loses no sand on the way down', () => {
  const grainsIn = (lines) => lines.join('').split('▒').length - 1;
  const above = range(31).map((seconds) => {
    const art = hourglassArt(seconds, renderContextWith());
    expect(grainsIn(art)).toBe(23);
    return grainsIn(art.slice(0, 6));
  });
  expect([above[0], above[1], above[30]]).toEqual([0, 1, 23]);
});

it.each([
  ['en', 80, 24],
  ['cs', 80, 24],
  ['cs', 60, 24],
  ['en', 200, 50],
])('shows all twelve lines of any family in %s at %i by %i', (lang, width, height) => {
  for (const seed of range(100)) {
    const family = unwrap(drawFamily(standardSet(), String(seed)));
    const lines = wishesScreen(family, PRESETS.literal).view(
      hourglassAt(0),
      renderContextWith({ lang, width, height }),
    );
    expect(lines.length).toBeLessThanOrEqual(height);
    expect(widestOf(lines)).toBeLessThanOrEqual(width);
    expect(lines.join('\n').match(/(\+[12]|(?<!\w)-2) /g)).toHaveLength(12);
    expect(lines.join('\n')).not.toContain('…');
  }
});
