import { failureOf } from '@artifusion/schemas/errors';
import type { ReceivedMessage } from '../bus/bus';
import { TOPICS, type Topic } from '../topics';
import type { Consumer } from './consumer';
import { bury } from './dead-letters';
import type { Platform } from './platform';
import { isOutage, retry } from './retry';

export interface Handling {
  platform: Platform;
  consumer: Consumer;
  stopping: AbortSignal;
  onOutage(error: unknown): void;
}

type Handler = (event: unknown, message: ReceivedMessage) => Promise<void>;

function contextOf(consumer: Consumer, { topic, key, position, headers }: ReceivedMessage): object {
  const documentId = TOPICS[topic as Topic].keyedBy.endsWith('document') ? key?.split('/').at(-1) : undefined;
  return { consumer: consumer.name, topic, position, documentId, file: headers.filename };
}

/** Resolves once the message is handled or a dead letter. It rejects only on a stop, which leaves the message on the bus. */
export async function handleMessage(handling: Handling, message: ReceivedMessage): Promise<void> {
  const { platform, consumer, stopping } = handling;
  const { clock, log, metrics } = platform;
  const topic = message.topic as Topic;
  const labels = { consumer: consumer.name, topic };
  const retrying = {
    clock,
    signal: stopping,
    beforeRetry(error: unknown): void {
      metrics.count('retries_total', { consumer: consumer.name, code: failureOf(error).code });
      if (isOutage(error)) handling.onOutage(error);
      else log.warn({ ...contextOf(consumer, message), err: error }, 'Trying a message again');
    },
  };

  const started = performance.now();
  try {
    const handler = consumer.on[topic] as Handler;
    await retry(async () => handler(await platform.decode(topic, message.value), message), retrying);
  } catch (error) {
    if (stopping.aborted) throw error;
    log.error({ ...contextOf(consumer, message), err: error }, 'Moving a message to the dead letters');
    return retry(() => bury(platform, consumer.name, message, failureOf(error)), retrying);
  }
  metrics.observe('handler_seconds', (performance.now() - started) / 1000, labels);
  if (log.isLevelEnabled('debug')) log.debug(contextOf(consumer, message), 'Handled a message');
}
