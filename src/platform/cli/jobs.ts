// What a command knows of other threads before it loads `workers.ts`.

/** The argument with which a worker is started, before the name of its job. */
export const JOB_FLAG = '--job';

/** A job's end of the link to the command that started it. */
export interface JobPort<In, Out> {
  readonly send: (message: Out) => void;
  readonly next: () => Promise<In>;
  /** A message that has come already, for work that never waits. */
  readonly poll: () => In | undefined;
}

interface JobModule {
  readonly job: (port: JobPort<never, unknown>) => Promise<void>;
}

export type Jobs = Readonly<Record<string, () => Promise<JobModule>>>;
