import { failureOf, isRetryable } from '@artifusion/schemas/errors';
import type { Clock } from './platform';

const ATTEMPTS = 5;
const FIRST_DELAY_MS = 100;
/** Work resumes at most this long after a server is back. */
const LONGEST_DELAY_MS = 3_000;

export const backoffOf = (failures: number): number => Math.min(FIRST_DELAY_MS * 3 ** (failures - 1), LONGEST_DELAY_MS);

/** Nothing is wrong with the work, and it will succeed once a server or some disk space is back. */
export const isOutage = (error: unknown): boolean => ['unavailable', 'storage-full'].includes(failureOf(error).code);

export interface Retrying {
  clock: Clock;
  signal: AbortSignal;
  beforeRetry(error: unknown): void;
}

/** Waits out outages for ever, and tries a few times after other errors that may pass. Throws the last error. */
export async function retry<Result>(
  work: () => Promise<Result>,
  { clock, signal, beforeRetry }: Retrying,
): Promise<Result> {
  for (let failures = 1, attempts = 0; ; failures++) {
    try {
      return await work();
    } catch (error) {
      if (signal.aborted || !isRetryable(failureOf(error))) throw error;
      if (!isOutage(error) && ++attempts === ATTEMPTS) throw error;
      beforeRetry(error);
      await clock.sleep(backoffOf(failures), signal);
      if (signal.aborted) throw error;
    }
  }
}
