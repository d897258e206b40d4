import type { Collection, Store } from './store';

/**
 * Reads, changes and writes a record until no one else came between, and returns what is stored then. `change` may
 * run several times; where it returns undefined, the record stays as it is.
 */
export async function update<Value, Index extends string>(
  store: Store,
  collection: Collection<Value, Index>,
  key: string,
  change: (current: Value | undefined) => Value | undefined,
): Promise<Value | undefined> {
  for (;;) {
    const current = await store.get(collection, key);
    const next = change(current?.value);
    if (next === undefined) return current?.value;
    if (await store.compareAndSet(collection, key, current?.version ?? 0, next)) return next;
  }
}
