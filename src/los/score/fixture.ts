import * as z from 'zod';
import type { Language } from '../../engine/language.js';
import { okUnless, type Result } from '../../engine/result.js';
import { EXPECT, type Expectation, type FixtureRun, unreadableOutcome } from '../../shared/fixtures/model.js';
import { type JsonFile, partialJson } from '../../shared/json/file.js';
import { fieldOf } from '../../shared/json/parse.js';
import { readWith } from '../../shared/json/read.js';
import { dictionary, fields, list, name, wholeNumber, word } from '../../shared/json/schema.js';
import { vocabulary } from '../../shared/json/vocabulary.js';
import type { LosProblem } from '../formats/problems.js';
import { byPlayer } from '../formats/record.js';
import { type RoundFile, readRoundFile } from '../formats/round-file.js';
import { withMessages } from '../replay/model.js';
import { ANIMALS, type Pose, poseAt } from '../rules/pose.js';
import { scorePose } from '../rules/scoring.js';

// A round file as a fixture. Its `expect` has plain values for a `pose`, and values by name for `poses`.

const STATUS_KEYS = {
  status: word(vocabulary(['scored', 'unreadable'])).optional(),
  errors: list(name).optional().describe('The codes of all errors of an unreadable file.'),
};
const points = wholeNumber();
const animal = word(
  vocabulary([...ANIMALS, 'bush'], { moose: ['los'], rabbit: ['zajíc', 'zajíček'], bush: ['křoví'] }),
);

const ONE_POSE = fields({ ...STATUS_KEYS, points: points.optional(), animal: animal.optional() });
const BY_NAME = fields({
  ...STATUS_KEYS,
  points: dictionary(points).optional(),
  animal: dictionary(animal).optional(),
});

export const ROUND_EXPECT_SCHEMA = z.union([ONE_POSE, BY_NAME]);

const readOnePose = readWith<z.output<typeof ONE_POSE>>(ONE_POSE);
const readByName = readWith<z.output<typeof BY_NAME>>(BY_NAME);

function readExpect(json: unknown, hasNames: boolean, posed?: RoundFile['posed']): Result<Expectation, LosProblem> {
  if (!hasNames) return readOnePose(json, EXPECT);
  const read = readByName(json, EXPECT);
  if (!read.ok || !(posed instanceof Map)) return read;
  const problems: LosProblem[] = [];
  for (const key of ['points', 'animal'] as const)
    byPlayer<unknown>([...posed.keys()], read.value[key] ?? new Map(), [...EXPECT, key], problems);
  return okUnless(problems, read.value);
}

function outcomeOf({ cards, level, posed }: RoundFile): Expectation {
  const resultsFor = (key: 'points' | 'animal'): unknown => {
    const resultOf = (pose: Pose): unknown => scorePose(poseAt(level, pose), cards)[key];
    return posed instanceof Map
      ? new Map([...posed].map(([player, pose]) => [player, resultOf(pose)]))
      : resultOf(posed);
  };
  return { status: 'scored', points: resultsFor('points'), animal: resultsFor('animal') };
}

export function runRoundFixture(file: JsonFile, lang: Language): FixtureRun {
  const round = withMessages(file.json.ok ? readRoundFile(file.json.value) : file.json, file, lang);
  const hasNames = fieldOf(partialJson(file), 'poses') !== undefined;
  return {
    outcome: round.ok ? outcomeOf(round.value) : unreadableOutcome(round.problems),
    errors: round.ok ? [] : round.problems,
    readExpect: (json) => {
      const expected = withMessages(readExpect(json, hasNames, round.ok ? round.value.posed : undefined), file, lang);
      // A slip in `poses` makes a good `expect` look wrong, so the slip is reported first.
      return expected.ok || round.ok ? expected : { ok: false, problems: [...round.problems, ...expected.problems] };
    },
  };
}
