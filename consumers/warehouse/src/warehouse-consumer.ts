import { resultKey } from '@artifusion/topology/results';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { update } from '@artifusion/topology/store/update';
import { firstEntry, withRevision } from './entry';
import { WAREHOUSE } from './warehouse';

/** Keeps the highest revision of each document's result. */
export function warehouseConsumer({ store }: Platform): Consumer {
  return {
    name: 'warehouse',
    publishes: [],
    concurrency: 32,
    on: {
      'results.latest': async (result) => {
        const key = resultKey(result.domain, result.documentId);
        // Most results are a document's first, which needs no read.
        if (result.revision === 1 && (await store.compareAndSet(WAREHOUSE, key, 0, firstEntry(result)))) return;
        await update(store, WAREHOUSE, key, (entry) => withRevision(entry, result));
      },
    },
  };
}
