import { range } from '../../engine/lists.js';
import type { JobPort } from '../../platform/cli/jobs.js';
import { coreCount, type RunningJob, startJob } from '../../platform/cli/workers.js';
import { onInterrupt } from '../../platform/tty/signals.js';
import type { GameSet } from '../rules/plan.js';
import { type GameRecord, playGame, type Terms } from './games.js';

// Both ends of playing the games on all cores.

interface Order {
  readonly sets: readonly GameSet[];
  readonly terms: Terms;
}

interface Played {
  readonly game: number;
  /** One for each set. */
  readonly records: readonly GameRecord[];
}

/** Takes the order, and then the number of one game after another. */
export async function job(port: JobPort<Order | number, Played>): Promise<void> {
  const { sets, terms } = (await port.next()) as Order;
  for (;;) {
    const game = (await port.next()) as number;
    port.send({ game, records: sets.map((set) => playGame(set, terms, game)) });
  }
}

/** The records by game and then by set. Ctrl-C leaves just those that a shorter run would have given. */
export function playGames(
  order: Order,
  count: number,
  onProgress: (done: number) => void,
): Promise<Played['records'][]> {
  return new Promise((resolve) => {
    const played: Played['records'][] = [];
    let [begun, done] = [0, 0];
    const stop = (): void => {
      stopListening();
      for (const worker of workers) worker.stop();
      resolve(played.slice(0, done));
    };
    const stopListening = onInterrupt(stop);
    const workers = range(Math.min(coreCount(), count)).map(() => {
      const worker: RunningJob<Order | number> = startJob('balance', ({ game, records }: Played) => {
        played[game] = records;
        while (played[done]) done++;
        onProgress(done);
        if (done === count) stop();
        else if (begun < count) worker.send(begun++);
      });
      worker.send(order);
      worker.send(begun++);
      return worker;
    });
    onProgress(0);
  });
}
