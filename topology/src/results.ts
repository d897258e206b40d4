import type { Result, Status, Submission } from '@artifusion/schemas/types.generated';
import type { Outgoing, Platform } from './runtime/platform';
import { defineCollection } from './store/store';

export interface ResultRecord {
  result: Result;
  /** False until the bus has acknowledged this revision. */
  published: boolean;
  /** A reviewer has had it on screen, so no machine decides it again. */
  opened: boolean;
}

/** The current revision of each document's result, by `resultKey`. */
export const RESULTS = defineCollection<ResultRecord, 'status' | 'unpublished' | 'audit'>('results', {
  status: ({ result }) => `${result.domain}/${result.status}/${result.decidedAt}/${result.documentId}`,
  audit: ({ result }) => (result.audit && result.status === 'approved' ? `${result.domain}/${result.decidedAt}` : null),
  unpublished: ({ result, published }) => (published ? null : result.decidedAt),
});

export const resultKey = (domain: string, documentId: string): string => `${domain}/${documentId}`;

const STATUS_TOPICS = {
  approved: 'results.approved',
  reviewed: 'results.reviewed',
  rejected: 'results.rejected',
  review: 'review.requested',
} as const satisfies Record<Status, string>;

export const RESULT_TOPICS = [...Object.values(STATUS_TOPICS), 'results.latest' as const];

/** The events that announce a result. As the answer to a submission, it takes that one's file name and correlation id. */
export function resultEvents(result: Result, submission?: Submission): Outgoing[] {
  const event = submission ? { ...result, file: submission.file, correlationId: submission.correlationId } : result;
  const key = result.documentId;
  const events: Outgoing[] = [
    { topic: STATUS_TOPICS[result.status], key, event },
    { topic: 'results.latest', key: resultKey(result.domain, key), event },
  ];
  if (result.audit && result.status === 'approved') events.push({ topic: 'review.requested', key, event });
  return events;
}

/**
 * Allocates the next revision by compare-and-set, publishes it and returns it. Where `decide` returns undefined, the
 * current result stands and is returned. Either way, each of the submissions gets the standing result as its answer.
 */
export async function reviseResult(
  platform: Platform,
  key: string,
  decide: (current: ResultRecord | undefined) => Omit<Result, 'revision'> | undefined,
  submissions: Submission[] = [],
): Promise<Result | undefined> {
  const { store } = platform;
  for (;;) {
    const stored = await store.get(RESULTS, key);
    const decided = decide(stored?.value);
    const record = decided
      ? {
          result: { ...decided, revision: (stored?.value.result.revision ?? 0) + 1 },
          published: false,
          opened: stored?.value.opened ?? false,
        }
      : stored?.value;
    if (!record) return undefined;
    let version = stored?.version ?? 0;
    if (decided && !(await store.compareAndSet(RESULTS, key, version++, record))) continue;

    if (submissions.length) await platform.publish(submissions.flatMap((each) => resultEvents(record.result, each)));
    else if (!record.published) await platform.publish(resultEvents(record.result));
    if (record.published || (await store.compareAndSet(RESULTS, key, version, { ...record, published: true }))) {
      return record.result;
    }
    // A newer revision may have been published before ours, and the compacted topic must end with the newest.
    const newest = (await store.get(RESULTS, key))?.value.result;
    if (newest && newest.revision > record.result.revision) await platform.publish(resultEvents(newest));
    return record.result;
  }
}

/** A publisher that is alive has finished long before this. */
const UNPUBLISHED_MILLISECONDS = 30_000;

/** Publishes the revisions whose process died after storing them. */
export async function publishLeftOver(platform: Platform): Promise<void> {
  const before = new Date(platform.clock.now() - UNPUBLISHED_MILLISECONDS).toISOString();
  for (const { key } of await platform.store.scan(RESULTS, { index: 'unpublished', before })) {
    await reviseResult(platform, key, () => undefined);
  }
}
