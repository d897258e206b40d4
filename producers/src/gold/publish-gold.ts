import { isDeepStrictEqual } from 'node:util';
import { GENERATOR_MARK } from '@artifusion/schemas/media-type';
import type { GoldDocument, GoldOrigin } from '@artifusion/schemas/types.generated';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { poll } from '@artifusion/topology/store/poll';
import type { Store } from '@artifusion/topology/store/store';

/** What is to change on a gold document. Labels that it does not mention stay. A new one needs `file` and `origin`. */
export type GoldChange = Pick<GoldDocument, 'domain' | 'documentId'> &
  Partial<Pick<GoldDocument, 'file' | 'origin' | 'state' | 'fields' | 'features'>>;

export const originOfImport = (content: Buffer): GoldOrigin =>
  content.includes(GENERATOR_MARK) ? 'generated' : 'import';

function changed(current: GoldDocument | undefined, change: GoldChange, now: number): GoldDocument | undefined {
  const at = new Date(Math.max(now, current ? Date.parse(current.updatedAt) + 1 : 0)).toISOString();
  const next: GoldDocument = {
    domain: change.domain,
    documentId: change.documentId,
    file: change.file ?? current!.file,
    origin: current?.origin === 'generated' ? 'generated' : (change.origin ?? current!.origin),
    state: change.state ?? 'active',
    fields: { ...current?.fields, ...change.fields },
    features: { ...current?.features, ...change.features },
    addedAt: current?.addedAt ?? at,
    updatedAt: current?.updatedAt ?? at,
  };
  return isDeepStrictEqual(JSON.parse(JSON.stringify(next)), current) ? undefined : { ...next, updatedAt: at };
}

/** Publishes the changes that change anything, as one burst, and returns the documents as they will be. */
export async function publishGold(platform: Platform, changes: GoldChange[]): Promise<GoldDocument[]> {
  const stored = new Map(
    (await platform.store.getMany(GOLD, changes.map(goldKey))).map(({ key, value }) => [key, value]),
  );
  const now = platform.clock.now();
  const updates = changes.flatMap((change) => changed(stored.get(goldKey(change)), change, now) ?? []);
  await platform.publish(updates.map((event) => ({ topic: 'gold.updates', key: event.documentId, event })));
  return updates;
}

/** Resolves once the coordinator has taken these updates in. */
export async function awaitGold(store: Store, updates: GoldDocument[], signal?: AbortSignal): Promise<void> {
  const open = new Map(updates.map((update) => [goldKey(update), update.updatedAt]));
  await poll(async () => {
    for (const { key, value } of await store.getMany(GOLD, [...open.keys()])) {
      if (value.updatedAt >= open.get(key)!) open.delete(key);
    }
    return open.size === 0;
  }, signal);
}
