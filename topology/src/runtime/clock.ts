import type { Clock } from './platform';

/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Sleeps until `schedule` calls back or the signal aborts. `schedule` returns how to cancel it. */
export function sleepUntil(schedule: (wake: () => void) => () => void, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const cancel = schedule(wake);
    signal?.addEventListener('abort', wake);
    function wake(): void {
      cancel();
      signal?.removeEventListener('abort', wake);
      resolve();
    }
  });
}

/** Leases and heartbeats always use this clock, because they tell whether a real process is alive. */
export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds, signal) =>
    sleepUntil((wake) => {
      const timer = setTimeout(wake, Math.min(milliseconds, LONGEST_TIMER_MS));
      return () => clearTimeout(timer);
    }, signal),
};
