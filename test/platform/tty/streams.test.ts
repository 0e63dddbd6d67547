import { expect, it } from 'vitest';
import { colourLevel } from '../../../src/platform/tty/streams.js';

it.each([
  ["Windows' console, which sets no TERM", {}, 24, 3],
  ['an older one', {}, 8, 2],
  ['a terminal whose name Node does not know', { TERM: 'screen-256color' }, 4, 2],
  ['a plain terminal', { TERM: 'xterm' }, 4, 1],
  ['a terminal with NO_COLOR', { NO_COLOR: '1' }, 24, 0],
  ['a pipe', { TERM: 'xterm-256color' }, undefined, 0],
  ['a pipe with FORCE_COLOR', { FORCE_COLOR: '2' }, undefined, 2],
])('the colours of %s', (_, env, bits, level) => {
  expect(colourLevel(env, bits && (() => bits))).toBe(level);
});
