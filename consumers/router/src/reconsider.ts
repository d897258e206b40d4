import { TABLE_HEADS } from '@artifusion/producers/routing/tables';
import { RESULTS } from '@artifusion/topology/results';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { withLease } from '@artifusion/topology/runtime/run-consumers';
import { poll } from '@artifusion/topology/store/poll';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import { JOINS } from './joins';
import type { Router } from './router';

/** The last certificate under which a domain's waiting documents were all decided again. */
const RECONSIDERED = defineCollection<{ certificate: string }>('reconsidered');

/** Few at a time, so that new documents hardly notice. */
const PAGE = 24;

/** Whether no certificate is newer than the verdicts of the domain's waiting documents. */
export async function isReconsidered(store: Store, domain: string): Promise<boolean> {
  const certificate = (await store.get(TABLE_HEADS, domain))?.value.certificate;
  return !certificate || (await store.get(RECONSIDERED, domain))?.value.certificate === certificate;
}

async function decideAgain(store: Store, router: Router, domain: string, signal: AbortSignal): Promise<void> {
  const { certificate, version } = (await store.get(TABLE_HEADS, domain))!.value;
  let after: string | undefined;
  for (;;) {
    const page = await store.scan(RESULTS, { index: 'status', prefix: `${domain}/review/`, after, limit: PAGE });
    if (!page.length) break;
    const stale = page.filter(
      ({ value }) => !value.opened && !value.result.review && (value.result.routingTable ?? 0) < version,
    );
    await Promise.all(stale.map(({ value }) => router.open(domain, value.result.documentId, [])));
    const keys = stale.map(({ key }) => key);
    await poll(async () => (await store.getMany(JOINS, keys)).every(({ value }) => !value.open), signal);
    signal.throwIfAborted();
    after = RESULTS.indexes.status(page.at(-1)!.value)!;
  }
  if (certificate) await store.put(RECONSIDERED, domain, { certificate });
}

/** Under a new certificate, the waiting documents that no reviewer has opened get another chance of approval. */
export async function reconsider(
  platform: Platform,
  router: Router,
  domain: string,
  signal: AbortSignal,
): Promise<void> {
  const { store } = platform;
  if (await isReconsidered(store, domain)) return;
  await withLease(platform, `reconsider/${domain}`, signal, async (held) => {
    if (!(await isReconsidered(store, domain))) await decideAgain(store, router, domain, held);
  });
}
