import { groupedBy, itemAt, range, sumOf } from '../../engine/lists.js';
import { memoizeByObject } from '../../engine/memoize.js';
import {
  type Estimate,
  estimateChange,
  estimateMean,
  estimateRate,
  type Sample,
  sampleOf,
} from '../../shared/statistics.js';
import { type FigureStyle, RATE } from '../../shared/text/figures.js';
import { type GameSet, kindSuits, type Plot, plotSuits } from '../rules/plan.js';
import type { Tile } from '../rules/tile.js';
import type { WishLine } from '../rules/wishes.js';
import { type GameRecord, keyOf, lineKeyOf, measurableLines, type SeatRecord, type Terms } from './games.js';

// What is measured of each plot, seat, wish and tile. A game is one trial, since its houses share a family and a draft.

/** A row of the report. */
export type Subject = { readonly key: string } & (
  | { readonly part: 'houses' }
  | { readonly part: 'plots'; readonly plot: Plot }
  | { readonly part: 'seats'; readonly seat: number }
  | { readonly part: 'wishes' | 'dislikes'; readonly line: WishLine }
  | { readonly part: 'tiles'; readonly tile: Tile }
);

export type Part = Subject['part'];

export function subjectsOf({ tiles, clients, plots }: GameSet, terms: Terms): Subject[] {
  const { variant, bots } = terms;
  return [
    { part: 'houses', key: '' },
    ...plots.flatMap((plot) => (plotSuits(variant, plot) ? ({ part: 'plots', key: keyOf(plot), plot } as const) : [])),
    ...range(bots).map((seat): Subject => ({ part: 'seats', key: String(seat), seat })),
    ...measurableLines(clients, terms).map(
      (line): Subject => ({ part: line.isDislike ? 'dislikes' : 'wishes', key: lineKeyOf(line), line }),
    ),
    ...tiles.flatMap((tile) =>
      kindSuits(variant, tile.kind) ? ({ part: 'tiles', key: keyOf(tile), tile } as const) : [],
    ),
  ];
}

/** The seats of a game that have the subject, or whose family has it. */
function holdersOf(subject: Subject, { seats, family }: GameRecord): readonly SeatRecord[] {
  if (subject.part === 'seats') return [itemAt(seats, subject.seat)];
  if (subject.part === 'plots') return seats.filter(({ plot }) => plot === subject.key);
  if (subject.part === 'tiles') return seats.filter(({ hand }) => hand.includes(subject.key));
  return subject.part === 'houses' || family.includes(keyOf(subject.line.client)) ? seats : [];
}

interface Table {
  readonly key: string;
  readonly holders: readonly SeatRecord[];
  readonly others: readonly SeatRecord[];
}

interface Measure extends FigureStyle {
  readonly observe: (table: Table) => readonly (number | boolean)[];
}

const meanTotal = (seats: readonly SeatRecord[]): number => sumOf(seats, ({ total }) => total) / seats.length;

/** Points ahead of the others at the same table, so that an easy or a hard family cancels out. */
const LEAD: Measure = {
  isRate: false,
  isSigned: true,
  observe: ({ holders, others }) => (others.length > 0 ? holders.map(({ total }) => total - meanTotal(others)) : []),
};

const ON_PURPOSE: Measure = { ...RATE, observe: ({ key, holders }) => holders.map(({ pleases }) => pleases.has(key)) };

function sharesOfWin({ holders, others }: Table): number[] {
  const totals = [...holders, ...others].map(({ total }) => total);
  const best = totals.filter((total) => total === Math.max(...totals));
  return holders.map(({ total }) => Number(total === best[0]) / best.length);
}

export const MEASURES = {
  total: { isRate: false, observe: ({ holders }) => holders.map(({ total }) => total) },
  hand: { isRate: false, observe: ({ holders }) => holders.map(({ hand }) => hand.length) },
  lead: LEAD,
  wins: { ...RATE, observe: sharesOfWin },
  met: ON_PURPOSE,
  avoided: ON_PURPOSE,
  byAccident: { ...RATE, observe: ({ key, others }) => others.map(({ pleases }) => pleases.has(key)) },
  /** In no table. A client is seldom dealt, so this shows much sooner that a wish is never met. */
  metAtAll: {
    ...RATE,
    observe: ({ key, holders, others }) => [...holders, ...others].map(({ pleases }) => pleases.has(key)),
  },
  worth: LEAD,
  drafted: { ...RATE, observe: ({ holders }) => [holders.length > 0] },
  built: { ...RATE, observe: ({ key, holders }) => holders.map(({ built }) => built.includes(key)) },
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

/** In the order of the report. A part's rows are ranked by its first measure. */
export const MEASURES_OF: Readonly<Record<Part, readonly MeasureName[]>> = {
  houses: ['total', 'hand'],
  plots: ['lead', 'wins'],
  seats: ['lead', 'wins'],
  wishes: ['met', 'byAccident'],
  dislikes: ['avoided', 'byAccident'],
  tiles: ['worth', 'drafted', 'built'],
};

export const PARTS = Object.keys(MEASURES_OF) as readonly Part[];

/** By how much one game usually differs from another. */
const USUAL_SPREAD = { rate: 1, points: 3 };

const usualSpreadOf = (measure: MeasureName): number => USUAL_SPREAD[MEASURES[measure].isRate ? 'rate' : 'points'];

/** With totals counted from their plots' means, so that a tile is not credited with the plots that it happened to go to. */
const onEvenPlots = memoizeByObject((games: readonly GameRecord[]): readonly GameRecord[] => {
  const byPlot = groupedBy(
    games.flatMap(({ seats }) => seats),
    ({ plot }) => plot,
  );
  const means = new Map([...byPlot].map(([plot, seats]) => [plot, meanTotal(seats)]));
  const evened = (seat: SeatRecord): SeatRecord => ({ ...seat, total: seat.total - (means.get(seat.plot) as number) });
  return games.map((game) => ({ ...game, seats: game.seats.map(evened) }));
});

function samplesOf(subject: Subject, measure: MeasureName, games: readonly GameRecord[]): Sample[] {
  return (measure === 'worth' ? onEvenPlots(games) : games).map((game) => {
    const holders = holdersOf(subject, game);
    const others = game.seats.filter((seat) => !holders.includes(seat));
    return sampleOf(MEASURES[measure].observe({ key: subject.key, holders, others }));
  });
}

/** Null when too few of the games had the subject. */
export function estimateOf(
  subject: Subject,
  measure: MeasureName,
  games: readonly GameRecord[],
  risk?: number,
): Estimate | null {
  const samples = samplesOf(subject, measure, games);
  return MEASURES[measure].isRate ? estimateRate(samples, risk) : estimateMean(samples, usualSpreadOf(measure), risk);
}

/** `before` and `after` were played on the same seeds. */
export function changeOf(
  subject: Subject,
  measure: MeasureName,
  [before, after]: readonly [readonly GameRecord[], readonly GameRecord[]],
  risk?: number,
): Estimate | null {
  const [old, now] = [samplesOf(subject, measure, before), samplesOf(subject, measure, after)];
  const change = estimateChange(old, now, usualSpreadOf(measure), risk);
  const most = MEASURES[measure].isRate ? 1 : Infinity;
  return change && { ...change, low: Math.max(-most, change.low), high: Math.min(most, change.high) };
}
