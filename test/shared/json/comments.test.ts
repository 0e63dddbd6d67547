import { expect, it } from 'vitest';
import { withItems } from '../../../src/shared/json/write.js';

const listOf = (...items) => items.map(([value, was]) => ({ value, was }));
const TEXT =
  '{\n  "a": [\n    // over one\n    1, // one\n    { /* in two */ "n": 2 } /* two */,\n    // the end\n  ]\n}';

it('keeps each comment with its item when the list is reordered and grows', () => {
  expect(withItems(TEXT, ['a'], listOf([20, 1], [3, -1], [10, 0]))).toBe(
    '{\n  "a": [\n    /* in two */\n    20, /* two */\n    3,\n    // over one\n    10 // one\n    // the end\n  ]\n}',
  );
});

it('keeps the comments of items that are gone, and the line ends of the file', () => {
  expect(withItems('{ "a": [1, // one\r\n2] }', ['a'], listOf([2, 1]))).toBe('{ "a": [\r\n  2\r\n  // one\r\n] }');
});

it('takes no string for a comment, and adds a list that is missing', () => {
  expect(withItems('{ "a": ["// x"] }', ['a'], listOf([1, -1]))).toBe('{ "a": [1] }');
  expect(withItems('{ /* x */ "a": 1 }', ['b'], listOf([1, -1]))).toBe('{ /* x */ "a": 1, "b": [1] }');
});
