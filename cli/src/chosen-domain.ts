import type { Domain } from '@artifusion/schemas/domain/domain';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { DOMAINS, domainOf } from '@artifusion/topology/domains';
import type { Store } from '@artifusion/topology/store/store';
import { shipped } from './shipped';

export interface ChosenDomain {
  domain: Domain;
  isShipped: boolean;
}

/** `--domain` is a file, the name of a domain that was used before, or the name of one that ships with the package. */
export async function chosenDomain(store: Store, nameOrFile: string): Promise<ChosenDomain> {
  if (/[./\\]/.test(nameOrFile)) {
    const { loadDomain } = await import('@artifusion/schemas/domain/load-domain');
    return { domain: loadDomain(nameOrFile), isShipped: false };
  }
  const records = await store.scan(DOMAINS);
  const stored = records.find(({ key }) => key === nameOrFile)?.value;
  const { domains } = shipped();
  // The user's own version of a shipped domain stays in force.
  if (Object.hasOwn(domains, nameOrFile) && (stored?.shipped ?? true))
    return { domain: domains[nameOrFile]!.domain, isShipped: true };
  if (stored) return { domain: (await domainOf(store, nameOrFile))!, isShipped: false };
  const known = [...new Set([...Object.keys(domains), ...records.map(({ key }) => key)])].join(', ');
  throw new ArtifusionError('usage', `There is no domain "${nameOrFile}". Name one of ${known}, or a YAML file.`);
}
