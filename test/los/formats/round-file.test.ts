import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { homeStandings, losStandings, replayGame } from '../../../src/index.js';
import { LOS_FILES } from '../../../src/los/formats/file-kinds.js';
import { runLosFixture } from '../../../src/los/replay/verify.command.js';
import { SCHEMAS } from '../../../src/schemas.js';
import { runFixture } from '../../../src/shared/fixtures/model.js';
import { inputFile } from '../../../src/shared/library.js';

const cards = 'RABBIT:x2 MOOSE:-2 BU/_:+3 _/xD:+2';
const ONE = { format: 'los-round/1', cards, pose: 'BU/CD+T' };
const SEVERAL = { cards, variant: 'basic', poses: { Ann: 'BU/CD+T', Bob: 'bush' } };

const verify = (json, isUpdating = false) =>
  runFixture(inputFile(json), { files: LOS_FILES, run: runLosFixture }, isUpdating, 'en');
const updatedExpect = (json) => JSON.parse(verify(json, true).text).expect;

test.each([
  ['passed', { ...ONE, expect: { points: 10, animal: 'rabbit' } }],
  ['passed', { Cards: cards.split(' '), Pose: 'rnkdj', Expect: { Points: '10', animal: 'Zajíc' } }],
  ['passed', { ...SEVERAL, expect: { points: { ann: 3 }, animal: { Bob: 'bush' } } }],
  ['passed', { ...ONE, pose: 'BU/CX', expect: { status: 'unreadable', errors: ['bad-pose'] } }],
  ['failed', { ...ONE, expect: { points: 9 } }],
  ['failed', { ...ONE, variant: 'basic', expect: { animal: 'rabbit' } }],
  ['failed', { ...SEVERAL, expect: { animal: { Ann: 'rabbit' } } }],
  ['skipped', ONE],
])('a round is %s: %j', (status, json) => expect(verify(json).status).toBe(status));

test.each([
  ['unknown-player', { ...SEVERAL, expect: { points: { Anne: 3 } } }],
  ['wrong-type', { ...SEVERAL, expect: { points: 3 } }],
  ['wrong-type', { ...ONE, expect: { points: { Ann: 3 } } }],
  ['unknown-key', { ...ONE, expect: { total: 10 } }],
  ['empty-expect', { ...ONE, expect: {} }],
  ['unknown-key', { cards, psoes: SEVERAL.poses, expect: { points: { Ann: 3 } } }],
  ['pose-or-poses', { cards, expect: { points: 3 } }],
  ['pose-or-poses', { ...SEVERAL, pose: 'bush', expect: { points: { Ann: 3 } } }],
  ['pose-or-poses', { cards, poses: {}, expect: { points: { Ann: 3 } } }],
  ['unknown-word', { ...ONE, format: 'los-round/2', expect: { points: 10 } }],
])('a slip is reported as %s, and never updated away: %j', (code, json) => {
  const { status, errors } = verify(json, true);
  expect([status, errors[0].code]).toEqual(['unreadable', code]);
});

test('updating mends what differs, and gives a full expect to a round with none', () => {
  expect(updatedExpect({ ...ONE, expect: { points: 9 } })).toEqual({ points: 10 });
  expect(updatedExpect(ONE)).toEqual({ status: 'scored', points: 10, animal: 'rabbit' });
  expect(updatedExpect(SEVERAL)).toEqual({
    status: 'scored',
    points: { Ann: 3, Bob: -1 },
    animal: { Ann: 'moose', Bob: 'bush' },
  });
});

test('a saved deal is no round', () => {
  expect(verify({ seed: '7', drawn: ['HUNTER'], cards: ['HUNTER'] }, true).status).toBe('skipped');
});

test('a round is no game', () => {
  for (const standings of [losStandings, homeStandings])
    expect(standings({ 'a.json': ONE, 'b.json': SEVERAL })).toMatchObject({ games: 0, leftOut: [], unreadable: [] });
  expect(replayGame(SEVERAL).errors).toMatchObject([{ code: 'not-a-game' }]);
});

test('the JSON Schema takes both forms, and catches slips', () => {
  const isValid = new Ajv({ strictTypes: false }).compile(SCHEMAS['los-round.schema.json']);
  const good = [ONE, SEVERAL].map((json) => ({ ...json, expect: updatedExpect(json) }));
  const bad = [{ cards }, { pose: 'bush' }, { ...ONE, ...SEVERAL }, { ...ONE, expect: { animal: 'elk' } }];
  expect([...good, ...bad].map((json) => isValid(json))).toEqual([true, true, false, false, false, false]);
});
