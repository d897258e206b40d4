import type { Status } from '@artifusion/schemas/types.generated';
import type { Store } from '@artifusion/topology/store/store';
import { listPrefix, WAREHOUSE } from './warehouse';

/** What happened on one day, in UTC. */
export interface Day {
  date: string;
  /** Documents by their first decision. */
  approved: number;
  toReview: number;
  /** Audits that were finished. */
  auditsConfirmed: number;
  auditsCorrected: number;
  /** Documents with the status `review` at its end. */
  backlog: number;
}

export interface Trend {
  totals: Record<Status, number>;
  days: Day[];
}

const DAY_MILLISECONDS = 86_400_000;

/** The documents by status, and the last days up to today, oldest first. It only counts in indexes. */
export async function trendOf(store: Store, domain: string, now: number, dayCount: number): Promise<Trend> {
  const total = (status: Status): Promise<number> =>
    store.count(WAREHOUSE, { index: 'status', prefix: listPrefix(domain, status) });
  const approvedAudits = await store.count(WAREHOUSE, { index: 'approvedAudits', prefix: `${domain}/` });
  const totals = {
    approved: (await total('approved')) + approvedAudits,
    review: (await total('review')) - approvedAudits,
    reviewed: await total('reviewed'),
    rejected: await total('rejected'),
  };

  const days: Day[] = [];
  let backlog = totals.review;
  for (let age = 0; age < dayCount; age++) {
    const date = new Date(now - age * DAY_MILLISECONDS).toISOString().slice(0, 10);
    const count = (index: keyof typeof WAREHOUSE.indexes, contains?: string): Promise<number> =>
      store.count(WAREHOUSE, { index, prefix: `${domain}/${date}`, contains });
    const [approved, toReview, settled, auditsConfirmed, auditsCorrected] = await Promise.all([
      count('arrived', '/approved'),
      count('arrived', '/review'),
      count('settled'),
      count('audited', '/confirmed'),
      count('audited', '/corrected'),
    ]);
    days.unshift({ date, approved, toReview, auditsConfirmed, auditsCorrected, backlog });
    backlog += settled - toReview;
  }
  return { totals, days };
}
