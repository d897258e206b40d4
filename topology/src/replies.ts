import { setTimeout as sleep } from 'node:timers/promises';
import { timestampOf, type Platform } from './runtime/platform';
import { defineCollection, type Store } from './store/store';

/** Tells a waiting process that its request is done, by request id. `value` says where to look. */
export const REPLIES = defineCollection<{ value: string; at: string }, 'at'>('replies', { at: ({ at }) => at });

const POLL_MILLISECONDS = 8;

export const sendReply = (platform: Platform, requestId: string, value: string): Promise<void> =>
  platform.store.put(REPLIES, requestId, { value, at: timestampOf(platform.clock) });

type Waiters = Map<string, { resolve(value: string): void; reject(error: unknown): void }>;
const waitersByStore = new WeakMap<Store, Waiters>();

/** One query serves all who wait in this process. */
async function deliver(store: Store, waiters: Waiters): Promise<void> {
  while (waiters.size) {
    await sleep(POLL_MILLISECONDS);
    try {
      const replies = await store.getMany(REPLIES, [...waiters.keys()]);
      for (const { key, value } of replies) waiters.get(key)?.resolve(value.value);
      if (replies.length)
        await store.remove(
          REPLIES,
          replies.map(({ key }) => key),
        );
    } catch (error) {
      if ((error as { code?: string }).code === 'unavailable') continue;
      for (const waiter of waiters.values()) waiter.reject(error);
    }
  }
  waitersByStore.delete(store);
}

export async function awaitReply(store: Store, requestId: string, signal?: AbortSignal): Promise<string> {
  signal?.throwIfAborted();
  const running = waitersByStore.get(store);
  const waiters: Waiters = running ?? new Map();
  const reply = new Promise<string>((resolve, reject) => waiters.set(requestId, { resolve, reject }));
  const abort = (): void => waiters.get(requestId)?.reject(signal!.reason);
  signal?.addEventListener('abort', abort);
  if (!running) {
    waitersByStore.set(store, waiters);
    void deliver(store, waiters);
  }
  try {
    return await reply;
  } finally {
    waiters.delete(requestId);
    signal?.removeEventListener('abort', abort);
  }
}
