import { messageOf } from '@artifusion/schemas/errors';
import { kafkaAway, type KafkaOptions } from '../bus/kafka/client';
import { KafkaBus } from '../bus/kafka/kafka-bus';
import { ensureTopics, topicShortfalls } from '../bus/kafka/provision';
import type { TopicSettings } from '../bus/kafka/topic-plan';
import { openMongoStore } from '../store/mongo/open-mongo-store';
import { TOPICS, type Topic } from '../topics';
import { confluentSchemas, type RegistryOptions } from '../wire/confluent-schemas';
import { assemblePlatform, surroundingsOf, type Surroundings } from './assemble-platform';
import type { Platform } from './platform';

export interface Deployment {
  kafka: KafkaOptions & TopicSettings & { createTopics: boolean };
  registry: RegistryOptions;
  mongodbUrl: string;
}

async function connectBus({ kafka }: Deployment, around: Surroundings): Promise<{ bus: KafkaBus; created: string[] }> {
  const bus = new KafkaBus(kafka, around);
  try {
    await bus.connect();
    return { bus, created: await ensureTopics(bus.admin, kafka, kafka.createTopics) };
  } catch (error) {
    await bus.close();
    throw kafkaAway(error);
  }
}

/** Kafka, a schema registry and MongoDB. Schemas are registered when they are first used. */
export async function openDistributedPlatform(
  deployment: Deployment,
  options: Partial<Surroundings> = {},
): Promise<Platform> {
  const around = surroundingsOf(options);
  const registry = confluentSchemas(deployment.registry, deployment.kafka.prefix);
  const store = await openMongoStore(deployment.mongodbUrl);
  try {
    return assemblePlatform((await connectBus(deployment, around)).bus, store, registry, around);
  } catch (error) {
    await store.close();
    throw error;
  }
}

export interface Provisioned {
  created: string[];
  schemas: number;
  warnings: string[];
}

/** Creates the missing topics and registers every schema, so that other systems can write before Artifusion has. */
export async function provision(deployment: Deployment, options: Partial<Surroundings> = {}): Promise<Provisioned> {
  const { bus, created } = await connectBus(deployment, surroundingsOf(options));
  const warnings = await topicShortfalls(bus.admin, deployment.kafka)
    .catch((error) => [`The topics' settings cannot be read: ${messageOf(error)}`])
    .finally(() => bus.close());
  const registry = confluentSchemas(deployment.registry, deployment.kafka.prefix);
  let schemas = 0;
  for (const [topic, { record }] of Object.entries(TOPICS)) {
    if (!record) continue;
    await registry.idOf(topic as Topic, record);
    schemas++;
  }
  return { created, schemas, warnings };
}
