import { setTimeout as sleep } from 'node:timers/promises';

const FIRST_PAUSE_MILLISECONDS = 2;
const LONGEST_PAUSE_MILLISECONDS = 200;
/** A pause is this share of the wait so far: short waits end promptly and long ones cost little. */
const PAUSE_SHARE = 0.05;

/** Asks until there is an answer. Another process may be the one that brings it about. */
export async function poll<Value>(ask: () => Promise<Value | undefined | false>, signal?: AbortSignal): Promise<Value> {
  const started = performance.now();
  for (;;) {
    const value = await ask();
    if (value !== undefined && value !== false) return value;
    const pause = FIRST_PAUSE_MILLISECONDS + (performance.now() - started) * PAUSE_SHARE;
    await sleep(Math.min(pause, LONGEST_PAUSE_MILLISECONDS), undefined, { signal });
  }
}
