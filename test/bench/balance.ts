import { range, sumOf } from '../../src/engine/lists.js';
import { rngFor } from '../../src/engine/shuffle.js';
import { BOTS } from '../../src/home/bots/bots.js';
import { standardSet } from '../../src/home/content/sets.js';
import { piecesOf } from '../../src/home/rules/plan.js';
import { areaOf } from '../../src/home/rules/tile.js';
import { judgeWish, wishLinesOf } from '../../src/home/rules/wishes.js';
import { randomHouse } from '../../src/home/solver/random.js';
import { solveWithin } from '../../src/home/solver/solve.js';
import { housesOf, newLog, until } from '../home/play/games.js';

const GAMES = 80;
const PLAYERS = 3;
const STEPS = 10_000;
const RANDOM_HOUSES = 20;
/** Of this many games the first player's hand is built on every plot. */
const GAMES_ON_EVERY_PLOT = 30;

const mean = (values) => sumOf(values, (value) => value) / values.length;
const percent = (share) => `${Math.round(100 * share)}%`;

/** Every player's plan with the hand that a strong bot drafts. */
function draftedHands(variant, seed) {
  return housesOf(until('building', newLog({ variant, seed, people: 0, bots: PLAYERS }), BOTS.strong));
}

/** Notes for every card whether each line went the builder's way: on purpose if its client was dealt, else by chance. */
function tally(outcomes, houses) {
  for (const house of houses) {
    const { family, variant, rules } = house.plan;
    const rivals = houses.filter((other) => other !== house);
    for (const line of standardSet().clients.flatMap((client) => wishLinesOf([client], variant, rules))) {
      const [name, isDislike] = [`${line.client.code} ${line.id.split('.')[1]}`, line.points < 0];
      if (!outcomes.has(name)) outcomes.set(name, { name, isDislike, onPurpose: [], byChance: [] });
      const wentWell = judgeWish(line, house, rivals).holds !== isDislike;
      outcomes.get(name)[family.includes(line.client) ? 'onPurpose' : 'byChance'].push(Number(wentWell));
    }
  }
}

function measure(variant) {
  const outcomes = new Map();
  const hands = [];
  const byPlot = new Map(standardSet().plots.map((plot) => [plot, []]));
  for (const game of range(GAMES)) {
    const seed = `balance-${game}`;
    const table = draftedHands(variant, seed).map((hand) => ({
      hand,
      best: solveWithin(hand, STEPS).best,
      random: range(RANDOM_HOUSES).map((attempt) => randomHouse(hand, rngFor(seed, `${hand.player}-${attempt}`)).total),
    }));
    hands.push(...table);
    tally(
      outcomes,
      table.map(({ best }) => best.house),
    );
    if (game >= GAMES_ON_EVERY_PLOT) continue;
    for (const [plot, totals] of byPlot) {
      const rooms = variant === 'first' ? [plot.hall] : [];
      totals.push(solveWithin({ ...table[0].hand, plot, rooms }, STEPS).best.total);
    }
  }
  return {
    best: mean(hands.map(({ best }) => best.total)),
    random: mean(hands.flatMap(({ random }) => random)),
    luckiest: mean(hands.map(({ random }) => Math.max(...random))),
    tiles: mean(hands.map(({ hand }) => piecesOf(hand).length)),
    cover: mean(
      hands.map(({ hand }) => sumOf([...hand.rooms, ...hand.unused], ({ tile }) => areaOf(tile)) / areaOf(hand.plot)),
    ),
    plots: [...byPlot.values()].map(mean),
    lines: [...outcomes.values()].map((line) => ({
      ...line,
      onPurpose: mean(line.onPurpose),
      byChance: mean(line.byChance),
    })),
  };
}

function extreme(isDislike, share, sign) {
  return ({ lines }) => {
    const [line] = lines
      .filter((candidate) => candidate.isDislike === isDislike)
      .sort((one, other) => sign * (one[share] - other[share]));
    return line ? `${percent(line[share])} (${line.name})` : '';
  };
}

const ROWS = {
  'Tiles in a hand': ({ tiles }) => tiles.toFixed(1),
  'Share of the plot that a hand covers': ({ cover }) => percent(cover),
  "Mean total of the solver's house": ({ best }) => best.toFixed(2),
  'Mean total of a random legal house': ({ random }) => random.toFixed(2),
  [`Mean total of the best of ${RANDOM_HOUSES} random houses`]: ({ luckiest }) => luckiest.toFixed(2),
  'Mean total on the worst and the best plot': ({ plots }) =>
    `${Math.min(...plots).toFixed(2)} to ${Math.max(...plots).toFixed(2)}`,
  'Hardest wish: met when asked for': extreme(false, 'onPurpose', 1),
  'Easiest wish: met when not asked for': extreme(false, 'byChance', -1),
  'Hardest dislike: avoided when asked': extreme(true, 'onPurpose', 1),
  'Easiest dislike: avoided when not asked': extreme(true, 'byChance', -1),
};

export default async function balance() {
  const variants = [measure('full'), measure('first')];
  return [
    '| | full | first |',
    '|---|---|---|',
    ...Object.entries(ROWS).map(([title, cell]) => `| ${title} | ${variants.map(cell).join(' | ')} |`),
    '',
    `${GAMES} seeded games of each variant, drafted by ${PLAYERS} strong bots. Each hand is built by the solver in at most`,
    `${STEPS} steps, and ${RANDOM_HOUSES} times at random. Totals leave out the perimeter and "most" wishes; each card is judged at every table,`,
    `dealt or not, on the solver's houses. Plots are compared on ${GAMES_ON_EVERY_PLOT} of the hands, each built on all six. Every figure repeats exactly.`,
  ].join('\n');
}
