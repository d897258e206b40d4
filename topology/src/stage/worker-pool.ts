import { LRUCache } from 'lru-cache';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { failedWith, type Job, type TaskResult } from '@artifusion/schemas/jobs';
import type { Failure } from '@artifusion/schemas/types.generated';
import { JobThread, type ThreadOptions, type Ticket } from './job-thread';

export interface Executor {
  /** Gives a result for each task. A step that throws, hangs or crashes is a failed result, not an error. */
  run(job: Job, options: Pick<Ticket, 'urgent' | 'blob'>): Promise<TaskResult[]>;
  close(): Promise<void>;
}

export interface PoolOptions extends ThreadOptions {
  threads: number;
  /** Jobs handed to a thread at once. With more than one it never waits for the host, which suits quick steps. */
  depth: number;
}

const REMEMBERED_DOCUMENTS = 2_000;
/** Nothing is lined up behind a job that has run this long, since it may hang. */
const LONG_JOB_MILLISECONDS = 500;

/** Worker threads that start when there is work for them. Live documents go before evaluation. */
export class WorkerPool implements Executor {
  readonly #options: PoolOptions;
  readonly #threads = new Set<JobThread>();
  readonly #homes = new LRUCache<string, JobThread>({ max: REMEMBERED_DOCUMENTS });
  #waiting: Ticket[] = [];
  #closed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  /** Starts threads ahead of their first job, so that they load while the host does. */
  warmUp(threads: number): void {
    while (this.#threads.size < Math.min(threads, this.#options.threads)) this.#start();
  }

  run(job: Job, options: Pick<Ticket, 'urgent' | 'blob'>): Promise<TaskResult[]> {
    if (this.#closed) return Promise.reject(stopped());
    return new Promise((resolve, reject) => {
      const affinity = job.kind === 'steps' ? job.input.documentId : undefined;
      this.#waiting.push({ ...options, job, affinity, resolve, reject });
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    const threads = [...this.#threads];
    this.#threads.clear();
    for (const ticket of [...this.#waiting.splice(0), ...threads.flatMap(({ tickets }) => tickets)])
      ticket.reject(stopped());
    await Promise.all(threads.map((thread) => thread.stop()));
  }

  #homeOf({ affinity }: Ticket): JobThread | undefined {
    const home = affinity === undefined ? undefined : this.#homes.get(affinity);
    return home && this.#threads.has(home) ? home : undefined;
  }

  #dispatch(): void {
    for (let load = 0; load < this.#options.depth && this.#waiting.length; load++) {
      for (const thread of this.#threads) if (thread.tickets.length === load) this.#feed(thread);
      while (this.#threads.size < this.#options.threads && this.#waiting.some((ticket) => !this.#homeOf(ticket))) {
        this.#feed(this.#start());
      }
    }
  }

  /** A thread takes its own documents' jobs first, then new documents, and another thread's only when idle. */
  #feed(thread: JobThread): void {
    if (thread.busyFor > LONG_JOB_MILLISECONDS) return;
    const urgent = this.#waiting.filter((ticket) => ticket.urgent);
    const candidates = urgent.length ? urgent : this.#waiting;
    const ticket =
      candidates.find((each) => this.#homeOf(each) === thread) ??
      candidates.find((each) => !this.#homeOf(each)) ??
      (thread.tickets.length ? undefined : candidates[0]);
    if (!ticket) return;
    this.#waiting.splice(this.#waiting.indexOf(ticket), 1);
    if (ticket.affinity) this.#homes.set(ticket.affinity, thread);
    thread.take(ticket);
  }

  #start(): JobThread {
    const thread: JobThread = new JobThread(this.#options, {
      onFinished: () => this.#dispatch(),
      onDied: ([running, ...behind], task, failure) => {
        this.#threads.delete(thread);
        this.#waiting = [...behind, ...this.#waiting];
        if (running) this.#goOnWithout(running, Math.min(task, running.job.tasks.length - 1), failure);
        this.#dispatch();
      },
    });
    this.#threads.add(thread);
    return thread;
  }

  /** One task killed its thread. It fails, and the job's other tasks run again. */
  #goOnWithout(ticket: Ticket, task: number, failure: Failure): void {
    const resolve = (others: TaskResult[]): void => ticket.resolve(others.toSpliced(task, 0, failedWith(failure)));
    const job = { ...ticket.job, tasks: ticket.job.tasks.toSpliced(task, 1) } as Job;
    if (job.tasks.length) this.#waiting.unshift({ ...ticket, job, resolve });
    else resolve([]);
  }
}

const stopped = (): ArtifusionError => new ArtifusionError('unavailable', 'the workers were stopped');
