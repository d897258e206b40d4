import { randomUUID } from 'node:crypto';
import { defineCollection, type Store } from '../store/store';
import { systemClock } from './clock';
import type { Consumer } from './consumer';
import type { Platform } from './platform';

const HEARTBEATS = defineCollection<{ consumers: string[]; expiresAt: number }>('heartbeats');

const BEAT_MS = 2_000;
const LIFETIME_MS = 6_000;

/** Tells other processes that these consumers run here, until the returned function is called. */
export async function announceConsumers({ store, log }: Platform, consumers: Consumer[]): Promise<() => Promise<void>> {
  const id = randomUUID();
  const stopping = new AbortController();
  const missed = (error: unknown): void => log.debug({ err: error }, 'Missed a heartbeat');
  const names = consumers.map(({ name }) => name);
  const beat = (): Promise<void> =>
    store.put(HEARTBEATS, id, { consumers: names, expiresAt: Date.now() + LIFETIME_MS }).catch(missed);

  await beat();
  const beating = (async () => {
    for (;;) {
      await systemClock.sleep(BEAT_MS, stopping.signal);
      if (stopping.signal.aborted) break;
      await beat();
    }
    // Killed processes leave their records behind.
    const expired = (await store.scan(HEARTBEATS)).filter(({ value }) => value.expiresAt < Date.now());
    await store.remove(HEARTBEATS, [id, ...expired.map(({ key }) => key)]);
  })().catch(missed);
  return () => {
    stopping.abort();
    return beating;
  };
}

/** The consumers that some live process runs. A killed process counts for a few seconds more. */
export async function liveConsumers(store: Store): Promise<string[]> {
  const live = (await store.scan(HEARTBEATS)).filter(({ value }) => value.expiresAt > Date.now());
  return [...new Set(live.flatMap(({ value }) => value.consumers))].sort();
}
