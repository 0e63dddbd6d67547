import { stateOf } from '../../src/engine/log.js';
import { BOTS, randomDrafter, strongDrafter } from '../../src/home/bots/bots.js';
import { afterNextTurn } from '../../src/home/bots/driver.js';
import { judgeTable } from '../../src/home/solver/verdict.js';
import { housesOf, newLog } from '../home/play/games.js';

const SEEDS = 100;
const BUILDER_STEPS = 2_000;
const STRONG = { draft: strongDrafter, steps: BUILDER_STEPS };
const RANDOM = { draft: randomDrafter, steps: BUILDER_STEPS };

function duel(variant, hero, rival) {
  const result = { games: 0, wins: 0, draws: 0, own: 0, other: 0, slowestPick: 0, slowestHouse: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    for (const seat of [0, 1]) {
      let log = newLog({ variant, seed: String(seed), bots: 2, people: 0 });
      for (let game = stateOf(log); game.phase !== 'over'; game = stateOf(log)) {
        const before = process.cpuUsage();
        log = afterNextTurn(log, (at) => (at === seat ? hero : rival));
        const { user, system } = process.cpuUsage(before);
        const turn = game.phase === 'building' ? 'slowestHouse' : 'slowestPick';
        result[turn] = Math.max(result[turn], (user + system) / 1000);
      }
      const totals = judgeTable(housesOf(log)).map(({ sheet }) => sheet.total);
      const [own, other] = [totals[seat], totals[1 - seat]];
      result.games++;
      result.wins += Number(own > other);
      result.draws += Number(own === other);
      result.own += own;
      result.other += other;
    }
  }
  return result;
}

function row(title, variant, hero, rival) {
  const { games, wins, draws, own, other, slowestPick, slowestHouse } = duel(variant, hero, rival);
  const cells = [
    title,
    `\`${variant}\``,
    `${((100 * wins) / games).toFixed(1)}%`,
    draws,
    `${(own / games).toFixed(1)} : ${(other / games).toFixed(1)}`,
    `${Math.round(slowestPick)} ms`,
    `${Math.round(slowestHouse)} ms`,
  ];
  return `| ${cells.join(' | ')} |`;
}

export default async () =>
  [
    '| Duel | Variant | Wins | Draws | Mean points | Slowest pick | Slowest house |',
    '|---|---|--:|--:|--:|--:|--:|',
    row('strong drafter, random drafter', 'full', STRONG, RANDOM),
    row('strong drafter, random drafter', 'first', STRONG, RANDOM),
    row('strong bot, easy bot', 'full', BOTS.strong, BOTS.easy),
    '',
    `Each row is ${2 * SEEDS} two-player games: the seeds 1 to ${SEEDS}, each from both seats. A draw is no win. The two drafters`,
    `share one builder, the solver with ${BUILDER_STEPS.toLocaleString('en')} steps. The random one takes any tile with the same chance, discards each`,
    'with one chance in four and passes with one in two. Times are processor time.',
  ].join('\n');
