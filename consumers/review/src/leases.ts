import { randomUUID } from 'node:crypto';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { awaitsReview } from '@artifusion/schemas/status';
import { resultKey, RESULTS } from '@artifusion/topology/results';
import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';
import { update } from '@artifusion/topology/store/update';
import { markOpened, noSuchResult } from './apply-decision';
import { eraseFromQueue, followResult, QUEUE, queuePosition, type Lease, type QueueEntry } from './queue';
import { taskOf, type ReviewTask } from './task';

/** Browsers run the timers of a background tab only once a minute, and a lease must outlast a missed renewal. */
export const LEASE_MILLISECONDS = 3 * 60_000;
const PAGE_SIZE = 50;

/** Who asks for which document. The lease tells two browsers apart, also where they share a token. */
export interface Claim {
  domain: string;
  documentId: string;
  reviewer: string;
  lease?: string;
}

function rivalOf({ lease }: QueueEntry, now: number, own?: string): Lease | undefined {
  return lease && lease.id !== own && Date.parse(lease.expiresAt) > now ? lease : undefined;
}

const heldBy = ({ reviewer }: Lease): ArtifusionError =>
  new ArtifusionError('conflict', `${reviewer} is reviewing this document`);

/** The task, the lease that stands in the way, or undefined where the document does not wait. */
async function tryLease({ store, clock }: Platform, claim: Claim): Promise<ReviewTask | Lease | undefined> {
  const { domain, documentId, reviewer, lease: id = randomUUID() } = claim;
  const lease = { id, reviewer, expiresAt: new Date(clock.now() + LEASE_MILLISECONDS).toISOString() };
  const entry = await update(store, QUEUE, resultKey(domain, documentId), (current) =>
    current?.waiting && !rivalOf(current, clock.now(), id) ? { ...current, lease } : undefined,
  );
  if (entry?.lease?.id !== id) return entry?.lease ?? undefined;

  const result = await markOpened(store, domain, documentId);
  if (result && awaitsReview(result)) return taskOf(result, lease);
  await (result ? followResult(store, result) : eraseFromQueue(store, domain, documentId));
  return undefined;
}

/** Leases the first document that no one holds, leaving out those in `except`. */
export async function leaseNext(
  platform: Platform,
  { domain, reviewer, except = [] }: { domain: string; reviewer: string; except?: string[] },
): Promise<ReviewTask | undefined> {
  const range = { index: 'waiting', prefix: `${domain}/`, limit: PAGE_SIZE } as const;
  for (let after: string | undefined; ;) {
    const page = await platform.store.scan(QUEUE, { ...range, after });
    for (const { value: entry } of page) {
      after = queuePosition(entry);
      if (except.includes(entry.documentId) || rivalOf(entry, platform.clock.now())) continue;
      const task = await tryLease(platform, { domain, documentId: entry.documentId, reviewer });
      if (task && 'fields' in task) return task;
    }
    if (page.length < PAGE_SIZE) return undefined;
  }
}

/** Leases one document, or renews the claim's lease on it. */
export async function leaseDocument(platform: Platform, claim: Claim): Promise<ReviewTask> {
  const stored = await platform.store.get(RESULTS, resultKey(claim.domain, claim.documentId));
  if (!stored) throw noSuchResult(claim.domain, claim.documentId);
  // A result can be seen before the consumer has queued it.
  await followResult(platform.store, stored.value.result);
  const task = await tryLease(platform, claim);
  if (!task) {
    const { status, review } = stored.value.result;
    throw new ArtifusionError('conflict', `The document is already ${status}${review ? ` by ${review.reviewer}` : ''}`);
  }
  if (!('fields' in task)) throw heldBy(task);
  return task;
}

/** Gives a document back. A skipped one goes to the end of the queue. */
export async function releaseLease({ store, clock }: Platform, claim: Claim, skipped: boolean): Promise<void> {
  await update(store, QUEUE, resultKey(claim.domain, claim.documentId), (entry) =>
    entry?.lease && entry.lease.id === claim.lease
      ? { ...entry, lease: null, queuedAt: skipped ? timestampOf(clock) : entry.queuedAt }
      : undefined,
  );
}

export async function refuseIfHeld({ store, clock }: Platform, claim: Claim): Promise<void> {
  const entry = await store.get(QUEUE, resultKey(claim.domain, claim.documentId));
  const rival = entry && rivalOf(entry.value, clock.now(), claim.lease);
  if (rival) throw heldBy(rival);
}
