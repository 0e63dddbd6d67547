import type { Timer } from '../../engine/game-clock.js';
import { Listeners } from '../../engine/listeners.js';
import { itemAt, range } from '../../engine/lists.js';
import type { HomeGame } from '../play/rulebook/rulebook.js';
import type { House } from '../rules/house.js';
import type { Plan, PlanWithDoors } from '../rules/plan.js';
import { findImprovements, type Improvement } from '../solver/improvements.js';
import type { SolverProgress } from '../solver/incumbent.js';
import { inBackground, type Work } from '../solver/search.js';
import { solve } from '../solver/solve.js';
import { isLegal, judgeTable } from '../solver/verdict.js';

/** The first search is short, so that nobody waits for the proof of another's house. */
const STEPS = { first: 8_000, second: 100_000 };

/** What a player can learn from their house after a game. Plain JSON. */
export interface Review {
  /** Of the house as built. */
  readonly total: number;
  /** The best house from the same tiles against the same rivals. No house scores more than `bound`. */
  readonly best: {
    readonly plan: PlanWithDoors;
    readonly total: number;
    readonly bound: number;
    readonly isProven: boolean;
  };
  /** Up to two, each a single change to the house as built. */
  readonly improvements: readonly Improvement[];
}

function* withBest(review: Review, rivals: readonly House[], budget: number): Work<Review> {
  let latest: SolverProgress | undefined;
  for (latest of solve(review.best.plan, { rivals, budget })) yield;
  const { best, bound, proven } = latest as SolverProgress;
  const found = best ? { plan: best.house.plan, total: best.total } : review.best;
  return { ...review, best: { ...found, bound, isProven: proven } };
}

/** Null while any house at the table is illegal. Given an `earlier` review, it looks longer for the best house. */
export function* reviewing(houses: readonly Plan[], seat: number, earlier?: Review): Work<Review | null> {
  const verdicts = judgeTable(houses);
  if (!verdicts.every(isLegal)) return null;
  const { house, plan, sheet } = itemAt(verdicts, seat);
  const rivals = verdicts.flatMap((verdict) => (verdict.house === house ? [] : verdict.house));
  if (earlier) return yield* withBest(earlier, rivals, STEPS.second);
  const improvements = yield* findImprovements(house, rivals);
  // The search starts from the improved house, so that its best is never the worse of the two.
  const total = sheet.total + (improvements[0]?.gain ?? 0);
  const best = { plan: improvements[0]?.plan ?? plan, total, bound: total, isProven: false };
  return yield* withBest({ total: sheet.total, best, improvements }, rivals, STEPS.first);
}

/** Reviews every house in the background whenever a game has ended, the people's first, and then those not yet proven again. */
export class Reviews {
  private houses: readonly Plan[] = [];
  private found: readonly (Review | null | undefined)[] = [];
  private cancel: (() => void) | undefined;
  private readonly listeners = new Listeners();
  /** The listener is called whenever a review is ready. */
  readonly subscribe = this.listeners.subscribe;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly game: HomeGame,
    private readonly timer: Timer,
  ) {
    this.unsubscribe = game.subscribe(() => this.follow());
    this.follow();
  }

  get isBusy(): boolean {
    return this.cancel !== undefined;
  }

  /** By seat: undefined while it is worked out, null at a table that cannot be scored. Empty before the end. */
  all(): readonly (Review | null | undefined)[] {
    return this.found;
  }

  stop(): void {
    this.unsubscribe();
    this.cancel?.();
  }

  private follow(): void {
    const { result, seats } = this.game.viewFor('table');
    const houses = result?.houses ?? [];
    if (houses.length === this.houses.length && houses.every((house, seat) => house === this.houses[seat])) return;
    this.cancel?.();
    this.houses = houses;
    this.found = houses.map(() => undefined);
    const rank = (seat: number): number => Number(seats[seat]?.bot !== null);
    const order = range(houses.length).sort((one, other) => rank(one) - rank(other));
    this.review([...order, ...order]);
  }

  private review(queue: readonly number[]): void {
    const [seat, ...later] = queue.filter((next) => this.found[next] !== null && !this.found[next]?.best.isProven);
    this.cancel = undefined;
    if (seat === undefined) return;
    this.cancel = inBackground(reviewing(this.houses, seat, this.found[seat] ?? undefined), this.timer, (review) => {
      this.found = this.found.with(seat, review);
      this.review(later);
      this.listeners.notify();
    });
  }
}
