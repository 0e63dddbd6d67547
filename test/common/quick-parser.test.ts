import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { quickParser, REFUSED } from '../../src/common/formats/quick-parser.js';
import { dictionary, list, name } from '../../src/common/formats/schema.js';
import { planFile } from '../../src/home/formats/plan-schema.js';
import { RECORD_SCHEMA } from '../../src/los/formats/record-schema.js';
import { holds, withOneValueReplaced } from '../support/properties.js';
import { anyPlan } from '../support/random-plans.js';

function expectAgreement(schema, json) {
  const { success, data } = schema.safeParse(json);
  expect(quickParser(schema)(json)).toEqual(success ? data : REFUSED);
}

it.each([
  ['plans', planFile, anyPlan],
  ['game records', RECORD_SCHEMA, fc.constant(JSON.parse(readFileSync('fixtures/los/game-1.json', 'utf8')))],
])('agrees with zod on %s, sound or not', (_, schema, files) => {
  holds(
    fc.property(fc.oneof(files, withOneValueReplaced(files)), (json) => expectAgreement(schema, json)),
    600,
  );
});

it('leaves to zod what it does not know', () => {
  const schema = z.strictObject({
    a: z.string().default('x'),
    b: z.object({}).optional(),
    c: z.string().min(2).optional(),
  });
  for (const json of [{}, { a: 'y', b: { extra: 1 } }, { a: 'y', c: 'z' }]) expectAgreement(schema, json);
});

it('keeps to the limits of lists and finds keys repeated in another spelling', () => {
  for (const json of [[], ['a'], ['a', 'b', 'c'], 'a']) expectAgreement(list(name, 1, 2), json);
  for (const json of [{ a: 'x' }, { a: 'x', A: 'y' }, { a: [] }, []]) expectAgreement(dictionary(name), json);
});
