import { RETENTION_MS, TOPICS, type TopicDefinition } from '../../topics';

export interface TopicSettings {
  prefix: string;
  partitions: number;
  /** The cluster's default where it is undefined. */
  replicationFactor?: number;
}

export interface PlannedTopic extends TopicDefinition {
  name: string;
  partitions: number;
  config: Record<string, string>;
}

/** Under a broker's default limit on a request, 100 MiB. Larger files go by the `path` header. */
const INGEST_MESSAGE_BYTES = 64 * 1024 * 1024;

/** Confluent's default naming, which other clients expect. */
export const subjectOf = (prefixedTopic: string): string => `${prefixedTopic}-value`;

function configOf({ record, retention }: TopicDefinition): Record<string, string> {
  if (retention === 'latest') return { 'cleanup.policy': 'compact' };
  const config = { 'cleanup.policy': 'delete', 'retention.ms': String(RETENTION_MS[retention]) };
  return record ? config : { ...config, 'max.message.bytes': String(INGEST_MESSAGE_BYTES) };
}

/** The topics as they should stand on Kafka. Only those that carry documents need more than one partition. */
export function planTopics({ prefix, partitions }: TopicSettings): PlannedTopic[] {
  return Object.entries(TOPICS).map(([topic, definition]) => ({
    ...definition,
    name: prefix + topic,
    partitions: !definition.record || definition.keyedBy.endsWith('document') ? partitions : 1,
    config: configOf(definition),
  }));
}
