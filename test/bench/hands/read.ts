import { readFileSync } from 'node:fs';
import { unwrap } from '../../../src/engine/result.js';
import { planOf, readPlanJson } from '../../support/plans.js';

function linesOf(name) {
  const lines = readFileSync(`test/bench/hands/${name}.jsonl`, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** The benchmark's hands, `roomy` or `tight`. `bestKnown` is a total that has been built, for checking only. */
export function readHands(name) {
  return linesOf(name).map((json) => ({ plan: planOf(json), bestKnown: json.meta.bestKnown }));
}

/** The houses of `home play --bots N --seed S` in release 1.0.0, for 2 to 6 bots and the seeds 1 to 3. */
export function readFirstReleaseTables() {
  return linesOf('first-release-tables').map((json) => unwrap(readPlanJson(json)).houses.map(({ plan }) => plan));
}
