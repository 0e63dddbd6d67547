import { expect, it } from 'vitest';
import { range } from '../../../src/engine/lists.js';
import { rngFor, shuffled } from '../../../src/engine/shuffle.js';
import { keyOf, lineKeyOf, measurableLines } from '../../../src/home/balance/games.js';
import { pieceOf, reportOf } from '../../../src/home/balance/report.js';
import { standardSet } from '../../../src/home/content/sets.js';
import { drawFamily } from '../../../src/home/rules/dealing.js';
import { LITERAL } from '../../../src/home/rules/house-rules.js';

const set = standardSet();
const TERMS = { variant: 'full', rules: LITERAL, bots: 3, seed: '1' };
const LINES = measurableLines(set.clients, TERMS).map(lineKeyOf);

/** Games of pure luck, but for what `bonusOf` adds to a seat. */
function madeUp(count, seed, bonusOf = () => 0) {
  const games = range(count).map((game) => {
    const rng = rngFor(seed, String(game));
    const [plots, tiles] = [set.plots, set.tiles].map((pieces) => shuffled(pieces.map(keyOf), rng));
    const seats = range(3).map((seat) => {
      const hand = tiles.slice(8 * seat, 8 * seat + 8);
      const own = { plot: plots[seat], hand, built: hand, pleases: new Set(LINES.filter(() => rng(2))) };
      return { ...own, total: 15 + rng(9) + bonusOf(own, seat) };
    });
    return { family: drawFamily(set, `${seed}-${game}`).value.map(keyOf), seats };
  });
  return { set, games };
}

const named = ({ findings }) => findings.map(({ code, subject }) => [code, pieceOf(subject)?.code ?? subject.seat]);

it.each([1, 2, 5, 20, 100])('takes no luck for a finding or a change in %i games', (count) => {
  const { findings, comparison } = reportOf(madeUp(count, 'a'), madeUp(count, 'b'), TERMS, []);
  expect([findings, comparison.changes]).toEqual([[], []]);
});

it('finds the seat and the tile that bring points', () => {
  const tile = keyOf({ code: 'KIT-2' });
  const [bySeat, byTile] = [(_, seat) => (seat === 0 ? 4 : 0), ({ hand }) => (hand.includes(tile) ? 8 : 0)];
  expect(named(reportOf(madeUp(80, 'a', bySeat), undefined, TERMS, []))[0]).toEqual(['strong-seat', 0]);
  expect(named(reportOf(madeUp(80, 'a', byTile), undefined, TERMS, []))).toEqual([['strong-tile', 'KIT-2']]);
});

it('sees one point more on a plot against the same games without it', () => {
  const bonusOf = ({ plot }) => Number(plot === keyOf({ code: 'PLOT-2' }));
  const { changes } = reportOf(madeUp(60, 'a', bonusOf), madeUp(60, 'a'), TERMS, []).comparison;
  const change = changes.find(({ subject }) => subject.plot?.code === 'PLOT-2');
  expect(change).toMatchObject({ measure: 'lead', isClear: true, difference: { value: expect.closeTo(1) } });
});

it('finds a wish that no house meets', () => {
  const played = madeUp(150, 'a');
  for (const { pleases } of played.games.flatMap(({ seats }) => seats)) pleases.delete(LINES[0]);
  expect(named(reportOf(played, undefined, TERMS, []))).toEqual([['unmet-wish', 'MOT-1']]);
});

it('does not blame the other plots for one that is weak', () => {
  const played = madeUp(60, 'a', ({ plot }) => (plot === keyOf({ code: 'PLOT-2' }) ? -40 : 0));
  expect(named(reportOf(played, undefined, TERMS, []))).toEqual([['weak-plot', 'PLOT-2']]);
});
