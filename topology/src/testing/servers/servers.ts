import { randomBytes } from 'node:crypto';
import type { Deployment } from '../../runtime/distributed-platform';
import { missingTools, succeeds } from './installation';
import { startNativeServers } from './native';

export interface Addresses {
  brokers: string;
  registryUrl: string;
  mongodbUrl: string;
}

export interface Servers {
  addresses: Addresses;
  stop(): Promise<void>;
}

const dockerRuns = (): boolean => succeeds('docker', 'info');

export function whyNoServers(): string | undefined {
  const missing = dockerRuns() ? undefined : missingTools();
  return missing && `Kafka, the registry and MongoDB need Docker, or else ${missing}`;
}

/** In Docker where it runs, and otherwise natively. */
export async function startServers(): Promise<Servers> {
  const obstacle = whyNoServers();
  if (obstacle) throw new Error(`${obstacle}.`);
  return dockerRuns() ? (await import('./containers')).startContainers() : startNativeServers();
}

/** Topics, groups and a database of its own, on servers that others use too. */
export function freshDeployment({ brokers, registryUrl, mongodbUrl }: Addresses, partitions = 2): Deployment {
  const name = `t${randomBytes(4).toString('hex')}`;
  return {
    kafka: { brokers: [brokers], prefix: `${name}.`, partitions, createTopics: true },
    registry: { url: registryUrl },
    mongodbUrl: `${mongodbUrl}/${name}`,
  };
}

/** The variables that point the product at a deployment. */
export const environmentOf = ({ kafka, registry, mongodbUrl }: Deployment): Record<string, string> => ({
  ARTIFUSION_KAFKA_BROKERS: kafka.brokers.join(),
  ARTIFUSION_SCHEMA_REGISTRY_URL: registry.url,
  ARTIFUSION_MONGODB_URL: mongodbUrl,
  ARTIFUSION_TOPIC_PREFIX: kafka.prefix,
  ARTIFUSION_KAFKA_PARTITIONS: String(kafka.partitions),
});
