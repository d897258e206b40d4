import { awaitsReview } from '@artifusion/schemas/status';
import type { Result } from '@artifusion/schemas/types.generated';
import { resultKey } from '@artifusion/topology/results';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import { update } from '@artifusion/topology/store/update';

export interface Lease {
  id: string;
  reviewer: string;
  expiresAt: string;
}

export interface QueueEntry {
  domain: string;
  documentId: string;
  /** The highest revision seen. An entry outlives its wait, so that a late event cannot queue the document again. */
  revision: number;
  waiting: boolean;
  audit: boolean;
  queuedAt: string;
  lease: Lease | null;
}

const queuePrefix = (domain: string, audit: boolean): string => `${domain}/${audit ? 'audit' : 'review'}/`;

export const queuePosition = ({ domain, audit, queuedAt, documentId }: QueueEntry): string =>
  `${queuePrefix(domain, audit)}${queuedAt}/${documentId}`;

/** By `resultKey`. The index holds the waiting documents: audits first, then the oldest. */
export const QUEUE = defineCollection<QueueEntry, 'waiting'>('review-queue', {
  waiting: (entry) => (entry.waiting ? queuePosition(entry) : null),
});

/** Queues or releases a document as this revision says, unless a later one is known. */
export async function followResult(store: Store, result: Result): Promise<void> {
  const { domain, documentId, revision, audit, decidedAt } = result;
  const waiting = awaitsReview(result);
  if (!waiting && revision === 1) return;
  await update(store, QUEUE, resultKey(domain, documentId), (entry) => {
    if (entry && entry.revision >= revision) return undefined;
    const place = waiting && entry?.waiting ? entry : { queuedAt: decidedAt, lease: null };
    return { domain, documentId, revision, waiting, audit, queuedAt: place.queuedAt, lease: place.lease };
  });
}

export interface Backlog {
  waiting: number;
  /** The audits among them. */
  audits: number;
}

export async function backlogOf(store: Store, domain: string): Promise<Backlog> {
  const count = (audit: boolean): Promise<number> =>
    store.count(QUEUE, { index: 'waiting', prefix: queuePrefix(domain, audit) });
  const [audits, others] = await Promise.all([count(true), count(false)]);
  return { waiting: audits + others, audits };
}

export const eraseFromQueue = (store: Store, domain: string, documentId: string): Promise<void> =>
  store.remove(QUEUE, [resultKey(domain, documentId)]);
