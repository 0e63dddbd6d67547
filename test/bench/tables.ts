import { range } from '../../src/engine/lists.js';
import { BOTS, buildingHouse } from '../../src/home/bots/bots.js';
import { playedOut } from '../../src/home/bots/driver.js';
import { PRESETS } from '../../src/home/rules/house-rules.js';
import { scoreHouse } from '../../src/home/rules/scoring.js';
import { graveFlawsOf } from '../../src/home/solver/flaws.js';
import { finish } from '../../src/home/solver/search.js';
import { judgeTable } from '../../src/home/solver/verdict.js';
import { housesOf, newLog } from '../home/play/games.js';
import { inHand } from '../home/solver/samples.js';
import { readFirstReleaseTables } from './hands/read.js';
import { mean, medianAndLongest, processorTime } from './timed-search.js';

const TASTE_GAMES = 15;

function botGame(preset, bots, seed) {
  return housesOf(playedOut(newLog({ rules: PRESETS[preset], seed: `${seed}`, people: 0, bots, level: 'strong' })));
}

function seatsOf(tables) {
  return tables.flatMap((plans) => {
    const houses = judgeTable(plans).map(({ house }) => house);
    return houses.map((house) => ({ house, rivals: houses.filter((other) => other !== house) }));
  });
}

/** Each hand of the first release's bots is built again, blind, and scored against the same rivals. */
export function strengthLine() {
  const seats = seatsOf(readFirstReleaseTables());
  const runs = seats.map(({ house, rivals }) => {
    const start = processorTime();
    const plots = rivals.map(({ plan }) => plan.plot);
    const built = finish(buildingHouse(inHand(house.plan), plots, BOTS.strong.steps));
    return {
      ms: processorTime() - start,
      gain: scoreHouse(built.house, rivals).total - scoreHouse(house, rivals).total,
    };
  });
  const gain = mean(runs, (run) => run.gain).toFixed(2);
  return `- From the same ${runs.length} hands a strong bot scores **${gain}** more than that of the first release (target 1). A house takes ${medianAndLongest(runs)} ms, median / longest (target 1000).`;
}

export function tasteLine() {
  const seats = seatsOf(range(TASTE_GAMES).map((seed) => botGame('sensible', 3, seed + 1)));
  const isOdd = ({ code }) => code === 'hall-bypassed' || code === 'day-room-hidden';
  const odd = seats.filter(({ house }) => graveFlawsOf(house).some(isOdd)).length;
  return `- Of ${seats.length} houses of strong bots under \`sensible\`, ${odd} bypass their hall or hide a kitchen or living room behind a bedroom: **${Math.round((100 * odd) / seats.length)}%** (target 15%).`;
}

export default async () => [strengthLine(), tasteLine()].join('\n');
