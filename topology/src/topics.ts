import type { RecordName } from '@artifusion/schemas/avro';
import type { AvroRecords } from '@artifusion/schemas/types.generated';

export interface TopicDefinition {
  /** The Avro record on it. Null for plain bytes. */
  record: RecordName | null;
  /** `work` is internal and short-lived, `outside` waits for other systems, `latest` is compacted. */
  retention: 'work' | 'outside' | 'latest';
  keyedBy: string;
}

export const TOPICS = {
  'documents.ingest': { record: null, retention: 'outside', keyedBy: 'anything' },
  'documents.received': { record: 'DocumentReceived', retention: 'work', keyedBy: 'document' },
  'artifacts.requested': { record: 'ArtifactsRequested', retention: 'work', keyedBy: 'document' },
  'artifacts.PdfDocument': { record: 'ArtifactsProduced', retention: 'work', keyedBy: 'document' },
  'artifacts.ImgDocument': { record: 'ArtifactsProduced', retention: 'work', keyedBy: 'document' },
  'artifacts.TextDocument': { record: 'ArtifactsProduced', retention: 'work', keyedBy: 'document' },
  'artifacts.Paragraph': { record: 'ArtifactsProduced', retention: 'work', keyedBy: 'document' },
  'artifacts.Table': { record: 'ArtifactsProduced', retention: 'work', keyedBy: 'document' },
  'artifacts.Feature': { record: 'ChainsAnswered', retention: 'work', keyedBy: 'document' },
  'artifacts.Information': { record: 'ChainsAnswered', retention: 'work', keyedBy: 'document' },
  'components.registrations': { record: 'ComponentRegistration', retention: 'outside', keyedBy: 'component' },
  'domains.updates': { record: 'DomainUpdated', retention: 'work', keyedBy: 'domain' },
  'gold.updates': { record: 'GoldDocument', retention: 'outside', keyedBy: 'document' },
  'routing.tables': { record: 'RoutingTablePublished', retention: 'latest', keyedBy: 'domain' },
  'certificates.revoked': { record: 'CertificateRevoked', retention: 'outside', keyedBy: 'domain' },
  'results.approved': { record: 'Result', retention: 'outside', keyedBy: 'document' },
  'results.reviewed': { record: 'Result', retention: 'outside', keyedBy: 'document' },
  'results.rejected': { record: 'Result', retention: 'outside', keyedBy: 'document' },
  'results.latest': { record: 'Result', retention: 'latest', keyedBy: 'domain/document' },
  'review.requested': { record: 'Result', retention: 'outside', keyedBy: 'document' },
  'review.decisions': { record: 'ReviewDecision', retention: 'outside', keyedBy: 'document' },
  'dead-letters': { record: 'DeadLetter', retention: 'outside', keyedBy: 'dead letter' },
} as const satisfies Record<string, TopicDefinition>;

export type Topic = keyof typeof TOPICS;

export type EventOn<T extends Topic> = (typeof TOPICS)[T]['record'] extends RecordName
  ? AvroRecords[(typeof TOPICS)[T]['record']]
  : Buffer;

export const definitionOf = (topic: string): TopicDefinition | undefined =>
  Object.hasOwn(TOPICS, topic) ? TOPICS[topic as Topic] : undefined;

export const isCompacted = (topic: string): boolean => definitionOf(topic)?.retention === 'latest';

const DAY_MS = 24 * 3_600_000;

/** Long enough for an outage over a long weekend, and for another system's holidays. */
export const RETENTION_MS = { work: 4 * DAY_MS, outside: 14 * DAY_MS } as const;
