import { expect, it, vi } from 'vitest';
import { convertedOnce, jsonFileText } from '../../../src/shared/json/write.js';

it('writes a growing log as ever, and converts each entry once', () => {
  const plain = ({ length }) => ({ doors: Array(length).fill('door') });
  const toJson = vi.fn(plain);
  const once = convertedOnce(toJson);
  const log = Array.from({ length: 130 }, (_, length) => ({ length }));
  for (const wrap of [(moves) => ({ moves }), (moves) => ({ play: { moves } })]) {
    for (const moves of [log.slice(0, 20), log])
      expect(jsonFileText(wrap(moves.map(once)))).toBe(jsonFileText(wrap(moves.map(plain))));
  }
  expect(toJson).toHaveBeenCalledTimes(log.length);
});
