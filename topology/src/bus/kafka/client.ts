import { promisify } from 'node:util';
import { zstdDecompress } from 'node:zlib';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import lz4 from '@2l/kafkajs-lz4';
import kafkajs, { type Admin, type Kafka, type KafkaConfig, type LogEntry } from 'kafkajs';
import snappy from 'kafkajs-snappy';
import RequestQueue from 'kafkajs/src/network/requestQueue/index.js';
import type { Surroundings } from '../../runtime/assemble-platform';

export interface KafkaOptions extends Pick<KafkaConfig, 'ssl' | 'sasl'> {
  brokers: string[];
  /** Of every topic and consumer group. */
  prefix: string;
}

const { CompressionCodecs, CompressionTypes } = kafkajs;

// Upstream systems choose their own compression, and kafkajs knows only gzip.
CompressionCodecs[CompressionTypes.Snappy] = snappy;
CompressionCodecs[CompressionTypes.LZ4] = new lz4().codec;
CompressionCodecs[CompressionTypes.ZSTD] = () => ({ decompress: promisify(zstdDecompress) });

// kafkajs 2.2.4 arms this timer anew every millisecond on each connection, even with nothing pending (its issue 1556).
const { scheduleCheckPendingRequests } = RequestQueue.prototype;
RequestQueue.prototype.scheduleCheckPendingRequests = function (): void {
  if (this.pending.length) scheduleCheckPendingRequests.call(this);
};

/** kafkajs tells of a gap only in its log, and then goes on from the earliest message that is left. */
const GAP_LOGGED = 'Offset out of range, resetting to default offset';

export function createKafka({ brokers, ssl, sasl, prefix }: KafkaOptions, { log, metrics }: Surroundings): Kafka {
  function report({ log: { message, groupId, topic, partition, error } }: LogEntry): void {
    // Whatever else matters reaches us as an error. Entries are never passed on whole, since some hold requests.
    if (message !== GAP_LOGGED) return log.debug({ group: groupId, topic, error }, `kafkajs: ${message}`);
    const labels = { consumer: groupId.slice(prefix.length), topic: topic.slice(prefix.length) };
    metrics.count('retention_gaps_total', labels);
    log.error(
      { ...labels, partition },
      'Kafka deleted messages before they were consumed. Submit those documents again',
    );
  }
  return new kafkajs.Kafka({
    clientId: 'artifusion',
    brokers,
    ssl,
    // kafkajs writes into this object.
    sasl: sasl && { ...sasl },
    connectionTimeout: 10_000,
    // The runtime retries without end, so the client gives up early and the outage shows.
    retry: { retries: 2, initialRetryTime: 100, maxRetryTime: 1_000 },
    logLevel: kafkajs.logLevel.WARN,
    logCreator: () => report,
  });
}

/** The broker's name for the error, from under the client's wrappers. */
export function errorTypeOf(error: unknown): string | undefined {
  const { type, cause, errors } = (error ?? {}) as { type?: string; cause?: unknown; errors?: unknown[] };
  return type ?? (cause || errors ? errorTypeOf(cause ?? errors?.[0]) : undefined);
}

export const kafkaAway = (error: unknown): ArtifusionError =>
  error instanceof ArtifusionError
    ? error
    : new ArtifusionError('unavailable', `Kafka is not available: ${messageOf(error)}`);

/** An admin client keeps asking a partition's former leader for minutes, unless it connects anew. */
export async function forgetLeaders(admin: Admin): Promise<void> {
  await admin
    .disconnect()
    .then(() => admin.connect())
    .catch(() => {});
}
