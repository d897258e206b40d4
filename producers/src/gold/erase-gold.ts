import type { GoldFailure } from '@artifusion/libs/routing/report';
import { digestOf } from '@artifusion/schemas/hash';
import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { markChanged } from '@artifusion/topology/changes';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import { reportOf } from '../routing/tables';

/** That an erased gold document was misread, or erasing the failures would earn a certificate. */
const ERASED_FAILURES = defineCollection<GoldFailure>('erased-failures');

const failureKey = (domain: string, documentId: string): string => `${domain}/${digestOf(documentId)}`;

/** Deletes a gold document's labels for good. */
export async function eraseGold({ store }: Platform, domain: string, documentId: string): Promise<void> {
  const failure = (await reportOf(store, domain))?.failures[documentId];
  if (failure) await store.put(ERASED_FAILURES, failureKey(domain, documentId), failure);
  await store.remove(GOLD, [goldKey({ domain, documentId })]);
  await markChanged(store, domain);
}

/** A document that is gold again speaks for itself. */
export async function erasedFailures(store: Store, domain: string, gold: GoldDocument[]): Promise<GoldFailure[]> {
  const stored = await store.scan(ERASED_FAILURES, { prefix: `${domain}/` });
  const back = new Set(stored.length ? gold.map(({ documentId }) => failureKey(domain, documentId)) : []);
  return stored.filter(({ key }) => !back.has(key)).map(({ value }) => value);
}
