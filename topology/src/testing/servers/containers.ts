import { KafkaContainer } from '@testcontainers/kafka';
import { GenericContainer, Wait, type StartedTestContainer } from 'testcontainers';
import type { Servers } from './servers';

const KAFKA_PORT = 9093;
const REGISTRY_PORT = 8080;
const MONGO_PORT = 27017;
const REGISTRY_API = '/apis/ccompat/v7';

/** The same three servers in Docker. Testcontainers removes them when this process ends, however it ends. */
export async function startContainers(): Promise<Servers> {
  const containers = await Promise.all([
    new KafkaContainer('confluentinc/cp-kafka:8.1.0')
      .withEnvironment({ KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: '1' })
      .start(),
    new GenericContainer('apicurio/apicurio-registry:3.3.3')
      .withExposedPorts(REGISTRY_PORT)
      .withWaitStrategy(Wait.forHttp(`${REGISTRY_API}/subjects`, REGISTRY_PORT))
      .withStartupTimeout(180_000)
      .start(),
    new GenericContainer('mongo:8.0')
      .withExposedPorts(MONGO_PORT)
      .withWaitStrategy(Wait.forLogMessage('Waiting for connections'))
      .start(),
  ]);
  const [kafka, registry, mongodb] = containers;
  const addressOf = (container: StartedTestContainer, port: number): string =>
    `${container.getHost()}:${container.getMappedPort(port)}`;
  return {
    addresses: {
      brokers: addressOf(kafka, KAFKA_PORT),
      registryUrl: `http://${addressOf(registry, REGISTRY_PORT)}${REGISTRY_API}`,
      mongodbUrl: `mongodb://${addressOf(mongodb, MONGO_PORT)}`,
    },
    stop: async () => void (await Promise.all(containers.map((container) => container.stop()))),
  };
}
