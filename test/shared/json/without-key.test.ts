import { expect, it } from 'vitest';
import { withoutKey } from '../../../src/shared/json/write.js';

it.each([
  ['{ "a": 1, "doors": [], "b": 2 }', '{ "a": 1, "b": 2 }'],
  ['{ "a": 1, "Doors": [] }', '{ "a": 1 }'],
  ['{ "doors": [] }', '{ }'],
  ['{ "a": "//, ", "doors": [], }', '{ "a": "//, ", }'],
  ['{\r\n  "a": 1, // one, two\r\n  "doors": [\r\n  ]\r\n}', '{\r\n  "a": 1 // one, two\r\n}'],
  ['{ "doors": [] /* , */, "a": 1 }', '{ /* , */ "a": 1 }'],
  ['{ "a": 1 }', '{ "a": 1 }'],
])('removes a key from %j and nothing else', (before, after) => {
  expect(withoutKey(before, ['doors'])).toBe(after);
});
