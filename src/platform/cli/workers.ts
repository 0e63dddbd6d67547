import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type MessagePort, parentPort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { JOB_FLAG, type JobPort, type Jobs } from './jobs.js';

// A worker is the command started once more, so it has the same bundle and the same bytecode. Messages are plain data.

export interface RunningJob<In> {
  readonly send: (message: In) => void;
  /** Ends the job wherever it is. Nothing more is heard of it. */
  readonly stop: () => void;
}

export function coreCount(): number {
  return availableParallelism();
}

/** Starts one of the game's `jobs` on a thread of its own. An error there ends the command as a bug. */
export function startJob<In, Out>(name: string, onMessage: (message: Out) => void): RunningJob<In> {
  const worker = new Worker(realpathSync(process.argv[1] as string), { argv: [JOB_FLAG, name] });
  worker.on('message', onMessage);
  return {
    send: (message) => worker.postMessage(message),
    stop: () => void worker.off('message', onMessage).terminate(),
  };
}

function portOf(parent: MessagePort): JobPort<never, unknown> {
  return {
    send: (message) => parent.postMessage(message),
    next: () => new Promise((resolve) => parent.once('message', resolve as (message: unknown) => void)),
    poll: () => receiveMessageOnPort(parent)?.message as undefined,
  };
}

/** In a worker, runs the job that it was started for. Anywhere else it returns false. */
export async function runJob(jobs: Jobs | undefined, name = ''): Promise<boolean> {
  const load = jobs?.[name];
  if (parentPort === null || load === undefined) return false;
  await (await load()).job(portOf(parentPort));
  return true;
}
