import { markChanged } from '@artifusion/topology/changes';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import type { Platform } from '@artifusion/topology/runtime/platform';

/** Deletes a gold document's labels for good. */
export async function eraseGold({ store }: Platform, domain: string, documentId: string): Promise<void> {
  await store.remove(GOLD, [goldKey({ domain, documentId })]);
  await markChanged(store, domain);
}
