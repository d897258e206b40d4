import { randomUUID } from 'node:crypto';
import { defineCollection, type Store } from './store/store';

/** A mark that differs after every change to a domain's gold or certificate. Looking at it is cheaper than at those. */
export const CHANGES = defineCollection<string>('changes');

/** The key for changes that concern every domain. */
export const ALL_DOMAINS = '*';

export const markChanged = (store: Store, domain: string): Promise<void> => store.put(CHANGES, domain, randomUUID());
