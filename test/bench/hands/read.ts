import { readFileSync } from 'node:fs';
import { planOf } from '../../support/plans.js';

/** The benchmark's hands, `roomy` or `tight`. `bestKnown` is a total that has been built, for checking only. */
export function readHands(name) {
  const lines = readFileSync(`test/bench/hands/${name}.jsonl`, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line)).map((json) => ({ plan: planOf(json), bestKnown: json.meta.bestKnown }));
}
