import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { defineCollection, type Store } from './store/store';

/** By `${domain}/${documentId}`. Only the coordinator writes here; everyone else publishes on `gold.updates`. */
export const GOLD = defineCollection<GoldDocument>('gold');

export const goldKey = ({ domain, documentId }: Pick<GoldDocument, 'domain' | 'documentId'>): string =>
  `${domain}/${documentId}`;

/** A domain's gold documents in every state, oldest first. */
export async function goldOf(store: Store, domain: string): Promise<GoldDocument[]> {
  const stored = await store.scan(GOLD, { prefix: `${domain}/` });
  return stored.map(({ value }) => value).sort((a, b) => Date.parse(a.addedAt) - Date.parse(b.addedAt));
}
