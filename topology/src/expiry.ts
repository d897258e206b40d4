import { defineCollection, type Store } from './store/store';

export interface Expiry {
  /** Derived data of a document, or a blob that the current tables no longer need. */
  kind: 'artifacts' | 'blob';
  at: string;
}

/** What may be dropped when, by document id or blob key. */
export const EXPIRIES = defineCollection<Expiry, 'at'>('expiries', { at: ({ at }) => at });

/** Long enough for a repeated submission, a review and a weekend's outage. */
export const KEEP_MILLISECONDS = 7 * 24 * 3_600_000;

export function expireLater(store: Store, key: string, kind: Expiry['kind'], now: number): Promise<void> {
  return store.put(EXPIRIES, key, { kind, at: new Date(now + KEEP_MILLISECONDS).toISOString() });
}
