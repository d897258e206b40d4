import type { Domain } from '@artifusion/schemas/domain/domain';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { domainKey } from '@artifusion/schemas/jobs';
import { jsonBlob, saveJsonBlob } from './store/json-blobs';
import { defineCollection, type Store } from './store/store';

export interface DomainRecord {
  version: string;
  /** It came with the package, and so is replaced by the next release's. */
  shipped: boolean;
}

/** The current definition of each domain, by name. */
export const DOMAINS = defineCollection<DomainRecord>('domains');

/** Returns whether that changed anything. */
export async function saveDomain(store: Store, domain: Domain, shipped = false): Promise<boolean> {
  const current = (await store.get(DOMAINS, domain.name))?.value;
  if (current?.version === domain.version) return false;
  await saveJsonBlob(store, domainKey(domain.version), domain);
  await store.put(DOMAINS, domain.name, { version: domain.version, shipped });
  return true;
}

export async function domainOf(store: Store, name: string): Promise<Domain | undefined> {
  const record = await store.get(DOMAINS, name);
  return record && jsonBlob<Domain>(store, domainKey(record.value.version));
}

export async function knownDomain(store: Store, name: string): Promise<Domain> {
  const domain = await domainOf(store, name);
  if (!domain) throw new ArtifusionError('not-found', `there is no domain "${name}"`);
  return domain;
}

export async function allDomains(store: Store): Promise<Domain[]> {
  const records = await store.scan(DOMAINS);
  return Promise.all(records.map(({ value }) => jsonBlob<Domain>(store, domainKey(value.version))));
}
