import type { Timer } from '../../engine/game-clock.js';
import { range } from '../../engine/lists.js';
import type { Plan } from '../rules/plan.js';
import { inBackground } from '../solver/background.js';
import type { HomeGame } from './play/rulebook.js';
import { type Review, reviewing } from './review.js';

/** Reviews every house in the background whenever a game has ended, the people's first, and then those not yet proven again. */
export class Reviews {
  private houses: readonly Plan[] = [];
  private found: readonly (Review | null | undefined)[] = [];
  private cancel: (() => void) | undefined;
  private readonly listeners = new Set<() => void>();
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

  /** The listener is called whenever a review is ready. Returns the function that ends this. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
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
      for (const listener of [...this.listeners]) listener();
    });
  }
}
