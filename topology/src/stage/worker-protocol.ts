import { parentPort, workerData } from 'node:worker_threads';
import { failureOf } from '@artifusion/schemas/errors';
import { failedWith, type Job, type JobHost, type TaskResult } from '@artifusion/schemas/jobs';

export type ToWorker = { job: Job } | { blob: string; content: Uint8Array | undefined };
export type FromWorker = { results: TaskResult[] } | { blob: string };

/** Cells of the memory that a worker shares with its host, which can read them while the worker hangs. */
export const PULSE = { beats: 0, task: 1, length: 2 } as const;

/** The worker's side: runs the host's jobs one after another. */
export function serveJobs(runnerFor: (host: JobHost) => { run(job: Job): Promise<TaskResult[]> }): void {
  const port = parentPort!;
  const pulse = workerData as Int32Array;
  const awaitedBlobs = new Map<string, ((content: Uint8Array | undefined) => void)[]>();
  const send = (message: FromWorker): void => port.postMessage(message);
  const runner = runnerFor({
    beat(task) {
      Atomics.store(pulse, PULSE.task, task);
      Atomics.add(pulse, PULSE.beats, 1);
    },
    blob: (key) =>
      new Promise((resolve) => {
        awaitedBlobs.getOrInsert(key, []).push(resolve);
        send({ blob: key });
      }),
  });

  let done = Promise.resolve();
  port.on('message', (message: ToWorker) => {
    if ('blob' in message) {
      for (const resolve of awaitedBlobs.get(message.blob) ?? []) resolve(message.content);
      awaitedBlobs.delete(message.blob);
      return;
    }
    done = done.then(async () => {
      const { job } = message;
      const failAll = (error: unknown): TaskResult[] => job.tasks.map(() => failedWith(failureOf(error)));
      send({ results: await (async () => runner.run(job))().catch(failAll) });
    });
  });
}
