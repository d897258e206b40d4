import { setImmediate as nextTurn } from 'node:timers/promises';
import { sleepUntil } from '../runtime/clock';
import type { Clock } from '../runtime/platform';

/** A clock that moves only when a test advances it. */
export class ManualClock implements Clock {
  private readonly sleepers = new Set<{ until: number; wake(): void }>();

  constructor(private time = Date.parse('2025-01-01T00:00:00Z')) {}

  now(): number {
    return this.time;
  }

  get sleeping(): number {
    return this.sleepers.size;
  }

  sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
    if (milliseconds <= 0) return nextTurn();
    return sleepUntil((wake) => {
      const sleeper = { until: this.time + milliseconds, wake };
      this.sleepers.add(sleeper);
      return () => this.sleepers.delete(sleeper);
    }, signal);
  }

  /** Jumps ahead and wakes the sleepers whose time has come. */
  async advance(milliseconds: number): Promise<void> {
    this.time += milliseconds;
    for (const { until, wake } of [...this.sleepers].sort((a, b) => a.until - b.until)) if (until <= this.time) wake();
    await nextTurn();
  }
}
