import { setTimeout as sleep } from 'node:timers/promises';

const MEMORY_MS = 1_000;
/** Events a second at which the pause is longest. One document alone causes some dozens. */
const BUSY_RATE = 400;

/**
 * A request to a server costs far more CPU than one more item in it. So the busier a process is, the longer it waits
 * for items to gather, and a quiet one does not wait at all.
 */
export class Pace {
  private rate = 0;
  private notedAt = 0;

  constructor(private readonly longestPauseMs: number) {}

  note(events = 1): void {
    const now = performance.now();
    this.rate = this.rate * Math.exp((this.notedAt - now) / MEMORY_MS) + events;
    this.notedAt = now;
  }

  async pause(): Promise<void> {
    this.note(0);
    const milliseconds = this.longestPauseMs * Math.min(1, this.rate / BUSY_RATE) ** 2;
    if (milliseconds >= 1) await sleep(milliseconds);
  }
}
