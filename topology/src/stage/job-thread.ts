import { Worker } from 'node:worker_threads';
import { messageOf } from '@artifusion/schemas/errors';
import type { Job, TaskResult } from '@artifusion/schemas/jobs';
import type { Failure } from '@artifusion/schemas/types.generated';
import { PULSE, type FromWorker, type ToWorker } from './worker-protocol';

export interface Ticket {
  job: Job;
  /** Jobs on one document prefer one thread, which has its artifacts decoded already. */
  affinity: string | undefined;
  urgent: boolean;
  blob(key: string): Promise<Uint8Array | undefined>;
  resolve(results: TaskResult[]): void;
  reject(error: unknown): void;
}

export interface ThreadOptions {
  entry: URL;
  /** How long a step may go without a sign of progress, and how long in all. */
  silenceSeconds: number;
  totalSeconds: number;
}

export interface ThreadEvents {
  onFinished(): void;
  /** The first of the tickets was running, and its task at this position is to blame. */
  onDied(tickets: Ticket[], task: number, failure: Failure): void;
}

/** Room for training on a thousand long documents. Past it the thread dies, not the process. */
const HEAP_MEGABYTES = 2048;
const CHECKS_PER_DEADLINE = 10;

/** One worker thread, killed when a step misses its deadline. */
export class JobThread {
  readonly tickets: Ticket[] = [];
  readonly #pulse = new Int32Array(new SharedArrayBuffer(PULSE.length * Int32Array.BYTES_PER_ELEMENT));
  readonly #worker: Worker;
  readonly #watchdog: NodeJS.Timeout;
  readonly #events: ThreadEvents;
  #startedAt = 0;
  #lastBeat = { beats: 0, at: 0 };
  #stopped = false;

  constructor(options: ThreadOptions, events: ThreadEvents) {
    this.#events = events;
    this.#worker = new Worker(options.entry, {
      workerData: this.#pulse,
      execArgv: [],
      // Standard output is for results, so whatever a component prints goes to standard error.
      stdout: true,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
    this.#worker.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
    this.#worker.on('message', (message: FromWorker) => this.#receive(message));
    this.#worker.on('error', (error) => this.#die('component-failed', `it crashed: ${messageOf(error)}`));
    this.#worker.on('exit', (code) => this.#die('component-failed', `it ended its thread with code ${code}`));
    this.#watchdog = setInterval(() => this.#check(options), (options.silenceSeconds * 1000) / CHECKS_PER_DEADLINE);
  }

  /** Milliseconds that the running job has taken so far. */
  get busyFor(): number {
    return this.tickets.length ? performance.now() - this.#startedAt : 0;
  }

  take(ticket: Ticket): void {
    if (this.tickets.push(ticket) === 1) this.#restartClock();
    this.#send({ job: ticket.job });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#watchdog);
    await this.#worker.terminate();
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #restartClock(): void {
    this.#startedAt = performance.now();
    this.#lastBeat = { beats: Atomics.load(this.#pulse, PULSE.beats), at: this.#startedAt };
  }

  #receive(message: FromWorker): void {
    if (this.#stopped) return;
    if ('results' in message) {
      this.tickets.shift()!.resolve(message.results);
      this.#restartClock();
      this.#events.onFinished();
      return;
    }
    const ticket = this.tickets[0]!;
    const answer = (content?: Uint8Array): void => this.#send({ blob: message.blob, content });
    ticket.blob(message.blob).then(answer, (error: unknown) => {
      // The store is to blame, not the component: the job's message is retried.
      ticket.reject(error);
      answer();
    });
  }

  #check({ silenceSeconds, totalSeconds }: ThreadOptions): void {
    if (!this.tickets.length) return;
    const beats = Atomics.load(this.#pulse, PULSE.beats);
    if (beats !== this.#lastBeat.beats) this.#lastBeat = { beats, at: performance.now() };
    if (performance.now() - this.#lastBeat.at > silenceSeconds * 1000) {
      this.#die('timeout', `it made no progress for ${silenceSeconds} s and was stopped`);
    } else if (this.busyFor > totalSeconds * 1000) {
      this.#die('timeout', `it took more than ${totalSeconds} s and was stopped`);
    }
  }

  #die(code: string, message: string): void {
    if (this.#stopped) return;
    void this.stop();
    this.#events.onDied(this.tickets, Atomics.load(this.#pulse, PULSE.task), { code, message });
  }
}
