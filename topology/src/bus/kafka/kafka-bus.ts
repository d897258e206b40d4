import kafkajs, { type Admin, type Kafka, type Producer } from 'kafkajs';
import type { Logger } from 'pino';
import type { Surroundings } from '../../runtime/assemble-platform';
import { isCompacted } from '../../topics';
import type { Bus, Message, Subscription, SubscriptionOptions } from '../bus';
import { createKafka, forgetLeaders, kafkaAway, type KafkaOptions } from './client';
import { KafkaSubscription } from './kafka-subscription';
import { createSender } from './sender';

export class KafkaBus implements Bus {
  readonly admin: Admin;
  private readonly kafka: Kafka;
  private readonly producer: Producer;
  private readonly send: (message: Message) => Promise<unknown>;
  private readonly subscriptions = new Set<KafkaSubscription>();
  private readonly prefix: string;
  private readonly log: Logger;

  constructor(options: KafkaOptions, around: Surroundings) {
    this.prefix = options.prefix;
    this.log = around.log;
    this.kafka = createKafka(options, around);
    this.admin = this.kafka.admin();
    this.producer = this.kafka.producer({
      allowAutoTopicCreation: false,
      // Some seconds in all, so that a short command outlasts the election of a leader.
      retry: { retries: 7 },
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
    });
    this.send = createSender(this.producer, this.prefix);
  }

  async connect(): Promise<void> {
    await this.admin.connect();
    await this.producer.connect();
  }

  async publish(messages: Message[]): Promise<void> {
    await Promise.all(messages.map(this.send));
  }

  /** Kafka keeps messages by age, whoever has read them. */
  async reserve(): Promise<void> {}

  async subscribe(options: SubscriptionOptions): Promise<Subscription> {
    const subscription = new KafkaSubscription(this.kafka, this.prefix, options, this.log);
    await subscription.start();
    this.subscriptions.add(subscription);
    return { stop: () => subscription.stop().finally(() => this.subscriptions.delete(subscription)) };
  }

  async lag(group: string, topics: string[]): Promise<number> {
    if (!topics.length) return 0;
    try {
      await this.admin.connect();
      // Positions first: ends that are read later can only overstate the lag.
      const positions = await this.admin.fetchOffsets({
        groupId: this.prefix + group,
        topics: topics.map((topic) => this.prefix + topic),
      });
      let lag = 0;
      for (const { topic, partitions } of positions) {
        for (const { partition, low, high } of await this.admin.fetchTopicOffsets(topic)) {
          const committed = partitions.find((each) => each.partition === partition)?.offset;
          lag += Math.max(0, Number(high) - Math.max(Number(low), Number(committed ?? low)));
        }
      }
      return lag;
    } catch (error) {
      await forgetLeaders(this.admin);
      throw kafkaAway(error);
    }
  }

  async erase(topic: string, key: string): Promise<void> {
    if (!isCompacted(topic)) return;
    const tombstone = { topic: this.prefix + topic, messages: [{ key, value: null }] };
    await this.producer.send(tombstone).catch((error) => Promise.reject(kafkaAway(error)));
  }

  async check(): Promise<void> {
    for (const { failure } of this.subscriptions) if (failure) throw failure;
    await this.admin
      .connect()
      .then(() => this.admin.describeCluster())
      .catch((error) => Promise.reject(kafkaAway(error)));
  }

  async close(): Promise<void> {
    await Promise.all([...this.subscriptions].map((subscription) => subscription.stop()));
    await Promise.allSettled([this.producer.disconnect(), this.admin.disconnect()]);
  }
}
