import type { Domain } from '@artifusion/schemas/domain/domain';
import { servesDomain } from '@artifusion/libs/component/declaration';
import type { GoldFailure } from '@artifusion/libs/routing/report';
import { digestOf } from '@artifusion/schemas/hash';
import type { ComponentDeclaration, GoldDocument } from '@artifusion/schemas/types.generated';
import { activeComponents } from '@artifusion/topology/components';
import { knownDomain } from '@artifusion/topology/domains';
import { goldOf } from '@artifusion/topology/gold';
import type { Store } from '@artifusion/topology/store/store';
import { revokedAt } from '../audits/holds';
import { erasedFailures } from '../gold/erase-gold';

export interface Setup {
  domain: Domain;
  components: ComponentDeclaration[];
  setup: string;
}

/** All that a routing table is computed from. */
export interface Inputs extends Setup {
  gold: GoldDocument[];
  revokedAt: string | null;
  erased: GoldFailure[];
  inputs: string;
}

export async function setupOf(store: Store, name: string): Promise<Setup> {
  const domain = await knownDomain(store, name);
  const components = (await activeComponents(store)).filter((component) => servesDomain(component, domain));
  return { domain, components, setup: digestOf([domain.version, components]) };
}

export async function inputsOf(store: Store, name: string): Promise<Inputs> {
  const [setup, gold, revoked] = await Promise.all([setupOf(store, name), goldOf(store, name), revokedAt(store, name)]);
  const goldVersions = gold.map(({ documentId, updatedAt, state }) => documentId + updatedAt + state);
  const erased = await erasedFailures(store, name, gold);
  return { ...setup, gold, erased, revokedAt: revoked, inputs: digestOf([setup.setup, goldVersions, revoked]) };
}
