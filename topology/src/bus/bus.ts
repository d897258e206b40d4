export type Headers = Record<string, string>;

/** Topics are named without the deployment's prefix everywhere above an adapter. */
export interface Message {
  topic: string;
  key: string | null;
  value: Buffer;
  headers: Headers;
}

export interface ReceivedMessage extends Message {
  /** The same on every delivery of this message, and unique in the deployment. */
  position: string;
}

export interface SubscriptionOptions {
  /** Each message goes to one member of a group. A new group starts at the earliest message. */
  group: string;
  topics: string[];
  /**
   * How many messages may be in hand at once. Those of one topic and key come in order, one at a time, though a
   * member that loses its share of the work may still be finishing what the next one starts again.
   */
  concurrency: number;
  /** Messages that this refuses are passed over cheaply. All members of a group must answer alike. */
  wants?(headers: Headers): boolean;
  /** A message counts as consumed once this resolves. Otherwise it is delivered again. */
  handle(message: ReceivedMessage): Promise<void>;
}

export interface Subscription {
  /** Takes no more messages, and waits for those in hand. */
  stop(): Promise<void>;
}

/** Keyed topics with at-least-once delivery and no order across topics or keys. */
export interface Bus {
  /** Resolves once the messages are durable. */
  publish(messages: Message[]): Promise<void>;
  /** Keeps messages for a group that has yet to subscribe, however soon the other groups consume them. */
  reserve(group: string, topics: string[]): Promise<void>;
  subscribe(options: SubscriptionOptions): Promise<Subscription>;
  /** Messages on these topics that the group has not consumed yet. */
  lag(group: string, topics: string[]): Promise<number>;
  /** Removes a key's messages as far as the bus can. Kafka removes them only from a compacted topic, and in its own time. */
  erase(topic: string, key: string): Promise<void>;
  /** Throws `unavailable` while the bus cannot be reached or a subscription is cut off from it. */
  check?(): Promise<void>;
  close(): Promise<void>;
}
