import { type JsonFile, jsonFileOf } from '../../shared/json/file.js';
import { isRegularFile, readTextFile } from '../files/read.js';
import { yieldToEvents } from './clock.js';
import type { JobPort } from './jobs.js';
import { coreCount, type RunningJob, startJob } from './workers.js';

// A long batch on two threads. Each takes the next block of files when it is free, and the first puts their outcomes
// back in order.

const FILES_IN_BLOCK = 40;
/** Enough to keep the second thread busy while the first works on a block of its own. */
const BLOCKS_SENT_AHEAD = 3;
/** A slow reader of the output must not make it pile up in memory. */
const MOST_BLOCKS_HELD = 40;

/** The part of a batch that needs nothing but the file. Its setup and outcomes are plain data. */
export interface SharedWork<Setup, Outcome> {
  /** One of the game's `jobs`, which gives the same `outcomeOf` to `workOnBlocks`. */
  readonly job: string;
  readonly setup: Setup;
  /** Undefined for a file that must be visited in the usual way. */
  readonly outcomeOf: (file: JsonFile, setup: Setup) => Outcome | undefined;
  readonly use: (outcome: Outcome, name: string) => void;
}

/** What the command line names may be a pipe, which can be read only once. */
type Block = readonly { readonly name: string; readonly isNamed: boolean }[];

function outcomesOf<Outcome>(block: Block, outcomeOf: (file: JsonFile) => Outcome): (Outcome | undefined)[] {
  return block.map(({ name, isNamed }) =>
    isNamed && !isRegularFile(name) ? undefined : outcomeOf(jsonFileOf(name, readTextFile(name))),
  );
}

export async function workOnBlocks<Setup>(
  port: JobPort<Setup | Block, unknown>,
  outcomeOf: SharedWork<Setup, unknown>['outcomeOf'],
): Promise<void> {
  const setup = (await port.next()) as Setup;
  for (;;) {
    const block = (port.poll() ?? (await port.next())) as Block;
    port.send(outcomesOf(block, (file) => outcomeOf(file, setup)));
  }
}

class SharedBatch<Setup, Outcome> {
  private readonly second: RunningJob<Setup | Block>;
  /** By the index of a block's first file. */
  private readonly finished = new Map<number, (Outcome | undefined)[]>();
  private readonly sent: number[] = [];
  private taken = 0;
  private current: (Outcome | undefined)[] = [];
  private onFinished: (() => void) | undefined;

  constructor(
    private readonly names: readonly string[],
    private readonly named: ReadonlySet<string>,
    private readonly work: SharedWork<Setup, Outcome>,
  ) {
    this.second = startJob(work.job, (outcomes: (Outcome | undefined)[]) => {
      this.finished.set(this.sent.shift() as number, outcomes);
      this.onFinished?.();
    });
    this.second.send(work.setup);
  }

  private get hasBlockToTake(): boolean {
    return this.taken < this.names.length && this.finished.size < MOST_BLOCKS_HELD;
  }

  private takeBlock(): Block {
    const names = this.names.slice(this.taken, this.taken + FILES_IN_BLOCK);
    this.taken += FILES_IN_BLOCK;
    return names.map((name) => ({ name, isNamed: this.named.has(name) }));
  }

  private async blockAt(start: number): Promise<(Outcome | undefined)[]> {
    const { finished, sent, work } = this;
    for (;;) {
      while (sent.length < BLOCKS_SENT_AHEAD && this.hasBlockToTake) {
        sent.push(this.taken);
        this.second.send(this.takeBlock());
      }
      const outcomes = finished.get(start);
      if (outcomes && finished.delete(start)) return outcomes;
      if (this.hasBlockToTake) {
        const ownStart = this.taken;
        const own = outcomesOf(this.takeBlock(), (file) => work.outcomeOf(file, work.setup));
        finished.set(ownStart, own);
        await yieldToEvents();
      } else await new Promise<void>((resolve) => (this.onFinished = resolve));
    }
  }

  /** Uses a file's outcome, or else calls `visit`. Call it for each file in turn. */
  finish(name: string, index: number, visit: (name: string) => void | Promise<void>): void | Promise<void> {
    const finishWith = (block: (Outcome | undefined)[]): void | Promise<void> => {
      this.current = block;
      const outcome = block[index % FILES_IN_BLOCK];
      return outcome === undefined ? visit(name) : this.work.use(outcome, name);
    };
    return index % FILES_IN_BLOCK === 0 ? this.blockAt(index).then(finishWith) : finishWith(this.current);
  }

  stop(): void {
    this.second.stop();
  }
}

/** Undefined on a machine with one core. */
export function shareBatch<Setup, Outcome>(
  names: readonly string[],
  named: ReadonlySet<string>,
  work: SharedWork<Setup, Outcome>,
): SharedBatch<Setup, Outcome> | undefined {
  return coreCount() > 1 ? new SharedBatch(names, named, work) : undefined;
}
