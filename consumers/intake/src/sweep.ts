import { DOMAINS } from '@artifusion/topology/domains';
import { EXPIRIES, KEEP_MILLISECONDS } from '@artifusion/topology/expiry';
import { GATHERINGS } from '@artifusion/topology/gatherings';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import { REPLIES } from '@artifusion/topology/replies';
import { forgetArtifacts } from '@artifusion/topology/stage/artifact-cache';
import type { Collection, Store } from '@artifusion/topology/store/store';

const PAGE = 200;

async function isGold(store: Store, documentId: string): Promise<boolean> {
  const keys = (await store.scan(DOMAINS)).map(({ key }) => goldKey({ domain: key, documentId }));
  return (await store.getMany(GOLD, keys)).some(({ value }) => value.state === 'active');
}

async function removeBefore<Value>(
  store: Store,
  collection: Collection<Value, 'at'>,
  time: number,
  signal: AbortSignal,
  first?: (key: string, value: Value) => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    const due = await store.scan(collection, { index: 'at', before: new Date(time).toISOString(), limit: PAGE });
    if (!due.length) return;
    for (const { key, value } of due) await first?.(key, value);
    await store.remove(
      collection,
      due.map(({ key }) => key),
    );
  }
}

/** Drops what has expired. Originals, results, reviews and gold never do, nor what was derived from gold. */
export async function sweep(store: Store, now: number, signal: AbortSignal): Promise<void> {
  await removeBefore(store, EXPIRIES, now, signal, async (key, { kind }) => {
    if (kind === 'blob') await store.blobs.removeByPrefix(key);
    else if (!(await isGold(store, key))) await forgetArtifacts(store, key);
  });
  // Left by processes that stopped waiting.
  await removeBefore(store, REPLIES, now - KEEP_MILLISECONDS, signal);
  await removeBefore(store, GATHERINGS, now - KEEP_MILLISECONDS, signal);
}
