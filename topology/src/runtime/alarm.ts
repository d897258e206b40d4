import type { Clock } from './platform';

/** Lets a handler wake a background loop early. A ring while the loop is at work cuts its next sleep short. */
export class Alarm {
  readonly #clock: Clock;
  #ringing = new AbortController();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  ring(): void {
    this.#ringing.abort();
  }

  async sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
    const ring = (): void => this.ring();
    signal.addEventListener('abort', ring);
    if (!signal.aborted) await this.#clock.sleep(milliseconds, this.#ringing.signal);
    signal.removeEventListener('abort', ring);
    this.#ringing = new AbortController();
  }
}
