import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Stepwise } from '@artifusion/libs/lists/stepwise';

const SLICE_MILLISECONDS = 10;

/** Work on much gold takes seconds. In one piece it would hold up requests, and let leases and Kafka sessions run out. */
export async function inSlices<Value>(work: Stepwise<Value>, signal: AbortSignal): Promise<Value> {
  for (;;) {
    signal.throwIfAborted();
    const end = performance.now() + SLICE_MILLISECONDS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
    await nextTurn();
  }
}
