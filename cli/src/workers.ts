import type { Stage } from '@artifusion/topology/stage/audience';
import { WorkerPool } from '@artifusion/topology/stage/worker-pool';
import type { Settings } from './settings';
import { DIST } from './shipped';

/** Steps that take a millisecond are lined up, so that a thread does not wait for each next one. */
const QUICK_DEPTH = 3;
/** Calls to services mostly wait. */
const SERVICE_CALLS = 4;

/** A process's threads: for quick steps, for slow ones and for calls to services, so that no kind holds up another. */
export class Workers {
  readonly quick: WorkerPool;
  readonly #slow: WorkerPool;
  readonly #services: WorkerPool;
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.quick = this.openPool(settings.workers, QUICK_DEPTH);
    this.#slow = this.openPool(settings.workers);
    this.#services = this.openPool(SERVICE_CALLS);
  }

  openPool(threads: number, depth = 1): WorkerPool {
    const { stepTimeoutSeconds: silenceSeconds, documentDeadlineSeconds } = this.#settings;
    const totalSeconds = Math.max(silenceSeconds, documentDeadlineSeconds);
    return new WorkerPool({ entry: new URL('worker.js', DIST), threads, depth, silenceSeconds, totalSeconds });
  }

  poolOf(stage: Stage): WorkerPool {
    return stage === 'ocr' ? this.#slow : stage === 'bridges' ? this.#services : this.quick;
  }

  async close(): Promise<void> {
    await Promise.all([this.quick, this.#slow, this.#services].map((pool) => pool.close()));
  }
}
