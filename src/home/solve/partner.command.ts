import type { JobPort } from '../../platform/cli/jobs.js';
import { tuneV8 } from '../../platform/cli/v8-flags.js';
import { type RunningJob, startJob } from '../../platform/cli/workers.js';
import type { House } from '../rules/house.js';
import type { Plan } from '../rules/plan.js';
import { finish } from '../solver/search.js';
import type { Finding } from '../solver/searches.js';
import { assist, type Partner } from '../solver/solve.js';

// The solver's second thread, from both ends. Its first message is the seat, and all others are findings.

interface Seat {
  readonly plan: Plan;
  readonly rivals: readonly House[];
}

export async function job(port: JobPort<Seat | Finding, Finding>): Promise<void> {
  tuneV8();
  const { plan, rivals } = (await port.next()) as Seat;
  finish(assist(plan, rivals, { send: port.send, poll: () => port.poll() as Finding | undefined }));
}

/** Most hands are proven before a thread could start, so findings wait here until it is asked for. */
export class PartnerThread implements Partner {
  private readonly unsent: (Seat | Finding)[];
  private readonly received: Finding[] = [];
  private running: RunningJob<Seat | Finding> | undefined;

  constructor(plan: Plan, rivals: readonly House[]) {
    this.unsent = [{ plan, rivals }];
  }

  readonly send = (finding: Finding): void => {
    if (this.running) this.running.send(finding);
    else this.unsent.push(finding);
  };

  readonly poll = (): Finding | undefined => this.received.shift();

  /** Starts the thread, or ends it for good. */
  runIf(isNeeded: boolean): void {
    if (!isNeeded) this.running?.stop();
    else if (this.running === undefined) {
      this.running = startJob('solve', (finding: Finding) => this.received.push(finding));
      for (const message of this.unsent) this.running.send(message);
    }
  }
}
