import { readFileSync } from 'node:fs';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import type { TopicSettings } from '@artifusion/topology/bus/kafka/topic-plan';
import type { Deployment } from '@artifusion/topology/runtime/distributed-platform';
import { variableOf, type Settings } from './settings';

/** Settings that make sense only together. False where none is set. */
function allSet(settings: Settings, keys: (keyof Settings)[]): boolean {
  const missing = keys.filter((key) => settings[key] === undefined);
  if (!missing.length || missing.length === keys.length) return !missing.length;
  const given = keys.find((key) => !missing.includes(key))!;
  throw new ArtifusionError('usage', `With ${variableOf(given)}, also set ${missing.map(variableOf).join(' and ')}.`);
}

function readPem(file: string | undefined): Buffer | undefined {
  try {
    return file === undefined ? undefined : readFileSync(file);
  } catch (error) {
    throw new ArtifusionError('usage', `Cannot read a TLS file: ${messageOf(error)}`);
  }
}

function tlsOf(settings: Settings): Deployment['kafka']['ssl'] {
  const { kafkaTls, kafkaTlsCaFile, kafkaTlsCertFile, kafkaTlsKeyFile } = settings;
  if (!allSet(settings, ['kafkaTlsCertFile', 'kafkaTlsKeyFile']) && !kafkaTlsCaFile) return kafkaTls;
  return { ca: readPem(kafkaTlsCaFile), cert: readPem(kafkaTlsCertFile), key: readPem(kafkaTlsKeyFile) };
}

function saslOf(settings: Settings): Deployment['kafka']['sasl'] {
  if (!allSet(settings, ['kafkaSaslMechanism', 'kafkaSaslUsername', 'kafkaSaslPassword'])) return undefined;
  const { kafkaSaslMechanism: mechanism, kafkaSaslUsername: username, kafkaSaslPassword: password } = settings;
  return { mechanism, username, password } as Deployment['kafka']['sasl'];
}

export const topicSettingsOf = (settings: Settings): TopicSettings => ({
  prefix: settings.topicPrefix,
  partitions: settings.kafkaPartitions,
  replicationFactor: settings.kafkaReplicationFactor,
});

/** The servers that the settings name. Undefined in embedded mode. */
export function deploymentOf(settings: Settings): Deployment | undefined {
  if (!allSet(settings, ['kafkaBrokers', 'schemaRegistryUrl', 'mongodbUrl'])) return undefined;
  return {
    kafka: {
      ...topicSettingsOf(settings),
      brokers: settings.kafkaBrokers!,
      createTopics: settings.kafkaCreateTopics,
      ssl: tlsOf(settings),
      sasl: saslOf(settings),
    },
    registry: {
      url: settings.schemaRegistryUrl!,
      username: settings.schemaRegistryUsername,
      password: settings.schemaRegistryPassword,
    },
    mongodbUrl: settings.mongodbUrl!,
  };
}
