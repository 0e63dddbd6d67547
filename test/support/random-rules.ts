import fc from 'fast-check';
import {
  changedRules,
  LITERAL,
  MAX_POINTS,
  POINTS_IDS,
  RULING_KEYS,
  RULINGS,
} from '../../src/home/rules/house-rules.js';

const upTo = (min) => fc.integer({ min, max: MAX_POINTS });

function anyPoints(id) {
  if (id === 'perimeter') return fc.array(upTo(1), { minLength: 1, maxLength: 6 }).map((list) => list.sort().reverse());
  return upTo(0).map((size) => (LITERAL.points[id] < 0 ? 0 - size : size));
}

export const anyRules = fc
  .record({
    ...Object.fromEntries(RULING_KEYS.map((key) => [key, fc.constantFrom(...RULINGS[key])])),
    points: fc.record(Object.fromEntries(POINTS_IDS.map((id) => [id, anyPoints(id)])), { requiredKeys: [] }),
  })
  .map((changes) => changedRules(changes));
