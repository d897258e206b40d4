import { followResult } from '@artifusion/review/queue';
import { sha256 } from '@artifusion/schemas/hash';
import type { Result } from '@artifusion/schemas/types.generated';
import { resultKey, RESULTS } from '@artifusion/topology/results';
import type { Store } from '@artifusion/topology/store/store';
import { firstEntry } from '@artifusion/warehouse/entry';
import { WAREHOUSE } from '@artifusion/warehouse/warehouse';
import pLimit from 'p-limit';

const MONTH_MS = 30 * 86_400_000;
const TEMPLATES = 1_000;

/** Stores copies of real results: finished ones over the last month, and waiting ones behind the real queue. They have no originals. */
export async function addCopies(
  store: Store,
  { finished, waiting }: { finished: number; waiting: number },
): Promise<void> {
  const templates = (await store.scan(RESULTS, { limit: TEMPLATES })).map(({ value }) => value.result);
  const now = Date.now();
  await pLimit(500).map(Array(finished + waiting).keys(), async (index) => {
    const file = `copy-${index}.pdf`;
    const result: Result = {
      ...templates[index % templates.length]!,
      file,
      documentId: sha256(file),
      status: index >= finished ? 'review' : index % 5 ? 'approved' : 'reviewed',
      audit: false,
      decidedAt: new Date(now - MONTH_MS * Math.max(0, 1 - index / finished)).toISOString(),
    };
    const key = resultKey(result.domain, result.documentId);
    await Promise.all([
      store.put(RESULTS, key, { result, published: true, opened: false }),
      store.put(WAREHOUSE, key, firstEntry(result)),
      followResult(store, result),
    ]);
  });
}
