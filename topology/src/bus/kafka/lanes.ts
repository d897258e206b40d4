export interface Job {
  lane: string;
  bytes: number;
  /** Never rejects. */
  run(): Promise<void>;
}

/** Runs jobs side by side up to a limit, but those of one lane in order. */
export class Lanes {
  /** For each lane with a job that is ready or running, the jobs behind it. */
  private readonly behind = new Map<string, Job[]>();
  private readonly ready: Job[] = [];
  private readonly running = new Set<Promise<void>>();
  /** Of the jobs that wait or run. */
  jobs = 0;
  bytes = 0;

  constructor(
    private concurrency: number,
    private readonly afterJob: () => void,
  ) {}

  add(job: Job): void {
    this.jobs++;
    this.bytes += job.bytes;
    const queue = this.behind.get(job.lane);
    if (queue) return void queue.push(job);
    this.behind.set(job.lane, []);
    this.ready.push(job);
    this.startReady();
  }

  /** Starts no more jobs, and waits for those that run. */
  async stop(): Promise<void> {
    this.concurrency = 0;
    await Promise.all(this.running);
  }

  private startReady(): void {
    while (this.running.size < this.concurrency && this.ready.length) {
      const job = this.ready.shift()!;
      const run: Promise<void> = job.run().then(() => {
        this.running.delete(run);
        this.jobs--;
        this.bytes -= job.bytes;
        const next = this.behind.get(job.lane)!.shift();
        if (next) this.ready.push(next);
        else this.behind.delete(job.lane);
        this.startReady();
        this.afterJob();
      });
      this.running.add(run);
    }
  }
}
