import { setMaxListeners } from 'node:events';
import type { Consumer, EachBatchPayload, IHeaders, Kafka } from 'kafkajs';
import type { Logger } from 'pino';
import { systemClock } from '../../runtime/clock';
import { Pace } from '../../runtime/pace';
import { isCompacted } from '../../topics';
import type { Headers, Subscription, SubscriptionOptions } from '../bus';
import { BYTES_IN_HAND, deliver, laneOf } from '../deliver';
import { kafkaAway } from './client';
import { Lanes } from './lanes';
import { Offsets } from './offsets';

/** A killed member's partitions move after this long. Brokers allow no less than 6 s by default. */
const SESSION_MS = 10_000;
const HEARTBEAT_MS = 1_000;
/** A fetch returns as soon as there is a message, so this sets only the idle load and how long a stop takes. */
const FETCH_WAIT_MS = 1_000;
/** Fetching pauses while so many messages wait, which is room enough to get past a slow key. */
const BACKLOG = 1_000;
const RESTART_MS = 1_000;
const FIRST_JOIN_ATTEMPTS = 10;

/** All groups of this process fetch less often while it is busy. */
const pace = new Pace(60);
/** So that the partitions of one fetch sit out the pause together. */
const PARTITIONS_AT_ONCE = 32;

const textsOf = (headers: IHeaders = {}): Headers =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, [value].flat().at(-1)?.toString() ?? '']));

/**
 * One member of a group. Handlers run beside kafkajs's fetch loop and not inside it, so however long one takes, the
 * loop sends its heartbeats and brings other messages.
 */
export class KafkaSubscription implements Subscription {
  private readonly stopping = new AbortController();
  private readonly lanes: Lanes;
  private member: { consumer: Consumer; offsets: Offsets } | undefined;
  private joining: Promise<void> = Promise.resolve();
  private roomMade = new AbortController();
  private stopped: Promise<void> | undefined;
  /** Why it is not in its group, while it is not. */
  failure: Error | undefined;

  constructor(
    private readonly kafka: Kafka,
    private readonly prefix: string,
    private readonly options: SubscriptionOptions,
    private readonly log: Logger,
  ) {
    setMaxListeners(0, this.stopping.signal);
    this.lanes = new Lanes(options.concurrency, () => {
      if (this.isFull() || this.roomMade.signal.aborted) return;
      this.roomMade.abort();
    });
  }

  /** A new cluster sets up its group coordinators when the first group joins, which takes some seconds. */
  async start(): Promise<void> {
    for (let attempt = 1; attempt < FIRST_JOIN_ATTEMPTS; attempt++) {
      if (
        await this.join().then(
          () => true,
          () => false,
        )
      )
        return;
      await systemClock.sleep(RESTART_MS);
    }
    await this.join();
  }

  stop(): Promise<void> {
    return (this.stopped ??= this.drain());
  }

  private async join(): Promise<void> {
    const consumer = this.kafka.consumer({
      groupId: this.prefix + this.options.group,
      sessionTimeout: SESSION_MS,
      rebalanceTimeout: 3 * SESSION_MS,
      heartbeatInterval: HEARTBEAT_MS,
      maxWaitTimeInMs: FETCH_WAIT_MS,
      maxBytesPerPartition: 2 * 1024 * 1024,
      allowAutoTopicCreation: false,
      // kafkajs restarts after some errors only, and its restart can outlive a stop.
      retry: { retries: 5, restartOnFailure: async () => false },
    });
    const offsets = new Offsets(consumer, this.log);
    let [joined, crash]: [boolean, Error?] = [false];
    consumer.on(consumer.events.GROUP_JOIN, ({ payload: { memberAssignment } }) =>
      offsets.revoke((topic, partition) => !memberAssignment[topic]?.includes(partition)),
    );
    consumer.on(consumer.events.END_BATCH_PROCESS, ({ payload: { topic, partition, lastOffset } }) => {
      if (this.stopping.signal.aborted) return;
      offsets.progressOf(topic, partition).skipThrough(Number(lastOffset));
      offsets.commitSoon();
    });
    consumer.on(consumer.events.CRASH, ({ payload: { error } }) => {
      offsets.revoke(() => true);
      if (joined && !crash) this.joining = this.rejoin(error);
      crash = error;
    });
    try {
      await consumer.connect();
      await consumer.subscribe({
        topics: this.options.topics.map((topic) => this.prefix + topic),
        fromBeginning: true,
      });
      await consumer.run({
        autoCommit: false,
        partitionsConsumedConcurrently: PARTITIONS_AT_ONCE,
        eachBatch: (payload) => this.receive(payload, offsets),
      });
      if (crash) throw crash;
    } catch (error) {
      await consumer.disconnect().catch(() => {});
      throw kafkaAway(error);
    }
    [joined, this.member, this.failure] = [true, { consumer, offsets }, undefined];
  }

  private async rejoin(cause: Error): Promise<void> {
    [this.member, this.failure] = [undefined, kafkaAway(cause)];
    this.log.warn({ consumer: this.options.group }, `Left its group and will join again. ${this.failure.message}`);
    while (!this.member) {
      await systemClock.sleep(RESTART_MS, this.stopping.signal);
      if (this.stopping.signal.aborted) return;
      await this.join().catch((error) => (this.failure = error));
    }
  }

  private isFull(): boolean {
    return this.lanes.jobs >= BACKLOG + this.options.concurrency || this.lanes.bytes >= BYTES_IN_HAND;
  }

  private async receive({ batch, heartbeat, isRunning }: EachBatchPayload, offsets: Offsets): Promise<void> {
    const { signal } = this.stopping;
    while ((signal.aborted || this.isFull()) && isRunning()) {
      if (this.roomMade.signal.aborted) this.roomMade = new AbortController();
      await systemClock.sleep(signal.aborted ? HEARTBEAT_MS / 10 : HEARTBEAT_MS, this.roomMade.signal);
      await heartbeat();
    }
    if (signal.aborted) return;

    // A log that ends before what was seen of it has been cut or made anew, and its offsets name other messages.
    if (Number(batch.highWatermark) < offsets.progressOf(batch.topic, batch.partition).next) {
      offsets.revoke((topic, partition) => topic === batch.topic && partition === batch.partition);
    }
    const progress = offsets.progressOf(batch.topic, batch.partition);
    const topic = batch.topic.slice(this.prefix.length);
    for (const record of batch.messages) {
      const offset = Number(record.offset);
      const headers = textsOf(record.headers);
      const isTombstone = record.value === null && isCompacted(topic);
      if (isTombstone || this.options.wants?.(headers) === false || !progress.start(offset)) continue;
      const position = `${topic}/${batch.partition}/${offset}/${record.timestamp}`;
      const message = {
        topic,
        key: record.key?.toString() ?? null,
        value: record.value ?? Buffer.alloc(0),
        headers,
        position,
      };
      const run = async (): Promise<void> => {
        if (progress.revoked || !(await deliver(this.options, message, signal))) return;
        progress.finish(offset);
        offsets.commitSoon();
      };
      this.lanes.add({ lane: laneOf(message, position), bytes: message.value.length, run });
      pace.note();
    }
    await pace.pause();
  }

  private async drain(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.lanes.stop(), this.joining]);
    const { consumer, offsets } = this.member ?? {};
    await offsets?.commit();
    offsets?.revoke(() => true);
    await consumer?.disconnect().catch((error) => this.log.debug({ err: error }, 'Cannot leave the group'));
  }
}
