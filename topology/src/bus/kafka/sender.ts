import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import kafkajs, { type Producer, type TopicMessages } from 'kafkajs';
import { batcher } from '../../runtime/batcher';
import type { Message } from '../bus';
import { errorTypeOf, kafkaAway } from './client';

/** kafkajs never splits a batch, and a broker takes 1 MB by default. */
const REQUEST_BYTES = 900_000;
const RECORD_OVERHEAD_BYTES = 100;
/** Errors that are one message's own, so sending it again cannot help. */
const REFUSALS = ['MESSAGE_TOO_LARGE', 'RECORD_LIST_TOO_LARGE', 'CORRUPT_MESSAGE', 'INVALID_RECORD'];

const bytesOf = ({ key, value, headers }: Message): number =>
  value.length + Buffer.byteLength(JSON.stringify([key, headers])) + RECORD_OVERHEAD_BYTES;

/** Resolves once all in-sync replicas have the message. */
export function createSender(producer: Producer, prefix: string): (message: Message) => Promise<unknown> {
  async function send(messages: Message[]): Promise<(Error | undefined)[]> {
    const byTopic = new Map<string, TopicMessages>();
    for (const { topic, key, value, headers } of messages) {
      byTopic.getOrInsert(topic, { topic: prefix + topic, messages: [] }).messages.push({ key, value, headers });
    }
    const first = messages[0]!;
    // The limit counts compressed bytes, so a result with thousands of rows still fits.
    const compression = bytesOf(first) > REQUEST_BYTES ? kafkajs.CompressionTypes.GZIP : undefined;
    try {
      await producer.sendBatch({ topicMessages: [...byTopic.values()], acks: -1, compression });
      return messages.map(() => undefined);
    } catch (error) {
      if (!REFUSALS.includes(errorTypeOf(error) ?? '')) throw kafkaAway(error);
      if (messages.length === 1) {
        const refused = `Kafka refused a message of ${first.value.length} bytes on ${prefix}${first.topic}`;
        return [new ArtifusionError('limit-exceeded', `${refused}: ${messageOf(error)}`)];
      }
      const results = [];
      for (const message of messages) results.push(...(await send([message])));
      return results;
    }
  }
  return batcher({ send, weightOf: bytesOf, limit: REQUEST_BYTES });
}
