import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { defineCollection, type Store } from '../store/store';
import { update } from '../store/update';
import { systemClock } from './clock';
import type { Platform } from './platform';

const LEASES = defineCollection<{ holder: string; expiresAt: number }>('leases');

const LEASE_MS = 6_000;
const RENEWAL_MS = 1_500;
const STANDBY_POLL_MS = 250;

/** Takes or extends the lease, unless someone else holds it. */
async function hold(store: Store, name: string, holder: string): Promise<boolean> {
  const lease = await update(store, LEASES, name, (current) =>
    !current || current.holder === holder || current.expiresAt <= Date.now()
      ? { holder, expiresAt: Date.now() + LEASE_MS }
      : undefined,
  );
  return lease?.holder === holder;
}

/** Resolves when the signal aborts or the lease can no longer be counted on. */
async function keep(store: Store, name: string, holder: string, signal: AbortSignal): Promise<void> {
  for (;;) {
    await systemClock.sleep(RENEWAL_MS, signal);
    if (signal.aborted) return;
    const answered = new AbortController();
    const tooLate = systemClock.sleep(LEASE_MS - 2 * RENEWAL_MS, answered.signal).then(() => false);
    const held = await Promise.race([hold(store, name, holder).catch(() => false), tooLate]);
    answered.abort();
    if (!held) return;
  }
}

/**
 * Runs the work in one process at a time, while the others stand by. Where the lease is lost, the work's signal aborts
 * and this process stands by again. A process that stalls learns of the loss late, so the work must still guard its
 * writes by compare-and-set. Resolves once the work ends by itself or the signal aborts.
 */
export async function withLease(
  { store, log }: Platform,
  name: string,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const holder = randomUUID();
  while (!signal.aborted) {
    if (!(await hold(store, name, holder))) {
      await systemClock.sleep(STANDBY_POLL_MS, signal);
      continue;
    }
    const [working, finished] = [new AbortController(), new AbortController()];
    setMaxListeners(0, working.signal);
    const interrupt = (): void => working.abort();
    signal.addEventListener('abort', interrupt);
    const keeping = keep(store, name, holder, finished.signal).then(interrupt);
    try {
      if (!signal.aborted) await work(working.signal);
      if (!working.signal.aborted) return;
    } finally {
      signal.removeEventListener('abort', interrupt);
      finished.abort();
      await keeping;
      await update(store, LEASES, name, (current) =>
        current?.holder === holder ? { holder, expiresAt: 0 } : undefined,
      ).catch((error) => log.warn({ err: error, lease: name }, 'Cannot release a lease, which will run out instead'));
    }
  }
}
