import { LRUCache } from 'lru-cache';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type { Store } from './store';

/** A few versions of each domain's definition, table and report. */
const PARSED_BLOBS = 32;

// Keys of JSON blobs contain a digest of their content, so one cache can serve every store.
const parsed = new LRUCache<string, object>({ max: PARSED_BLOBS });

export const saveJsonBlob = (store: Store, key: string, value: object): Promise<void> =>
  store.blobs.put(key, Buffer.from(JSON.stringify(value)));

/** JSON that may outgrow a record. Callers share the parsed value and must not change it. */
export async function jsonBlob<Value extends object>(store: Store, key: string): Promise<Value> {
  if (!parsed.has(key)) {
    const content = await store.blobs.get(key);
    if (!content) throw new ArtifusionError('not-found', `the store no longer holds ${key}`);
    if (!parsed.has(key)) parsed.set(key, JSON.parse(content.toString()) as object);
  }
  return parsed.get(key) as Value;
}
