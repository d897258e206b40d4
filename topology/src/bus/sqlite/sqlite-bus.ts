import { open } from 'node:fs/promises';
import type { Logger } from 'pino';
import type { Clock } from '../../runtime/platform';
import type { Database } from '../../sqlite/database';
import { TOPICS } from '../../topics';
import type { Bus, Message, Subscription, SubscriptionOptions } from '../bus';
import { releaseClaims, renewLease } from './claims';
import { append, enrol, eraseKey, sweep, unconsumed } from './message-log';
import { SqliteSubscription } from './sqlite-subscription';

/** How soon the messages of another process are noticed. Those of this process need no polling. */
const POLL_MS = 20;
const UPKEEP_MS = 1_000;

/** A durable log for the processes of one machine. */
export class SqliteBus implements Bus {
  private readonly subscriptions = new Set<SqliteSubscription>();
  private timers: NodeJS.Timeout[] = [];
  private dataVersion = 0;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  async publish(messages: Message[]): Promise<void> {
    if (!messages.length) return;
    const written = this.database.write(() => {
      for (const message of messages) append(this.database, message, this.clock.now());
    });
    for (const subscription of this.subscriptions) {
      if (messages.some(({ topic }) => subscription.options.topics.includes(topic))) subscription.wake();
    }
    await written;
  }

  async reserve(group: string, topics: string[]): Promise<void> {
    await this.database.write(() => enrol(this.database, group, topics, this.clock.now()));
  }

  async subscribe(options: SubscriptionOptions): Promise<Subscription> {
    const subscription = new SqliteSubscription(this.database, options, {
      failed: (error) => this.log.warn({ err: error, consumer: options.group }, 'Cannot claim or release messages'),
      stopped: () => this.forget(subscription),
    });
    await this.database.write(() => this.keepAlive(subscription));
    if (!this.subscriptions.size) {
      this.timers = [setInterval(() => this.poll(), POLL_MS), setInterval(() => void this.upkeep(), UPKEEP_MS)];
    }
    this.subscriptions.add(subscription);
    subscription.wake();
    return subscription;
  }

  async lag(group: string, topics: string[]): Promise<number> {
    return topics.reduce((sum, topic) => sum + unconsumed(this.database, group, topic), 0);
  }

  async erase(topic: string, key: string): Promise<void> {
    await this.database.write(() => eraseKey(this.database, topic, key));
  }

  async close(): Promise<void> {
    const hasConsumed = this.timers.length > 0;
    await Promise.all([...this.subscriptions].map((subscription) => subscription.stop()));
    if (hasConsumed) await this.upkeep();
  }

  private keepAlive({ owner, options }: SqliteSubscription): void {
    renewLease(this.database, owner);
    enrol(this.database, options.group, options.topics, this.clock.now());
  }

  private forget(subscription: SqliteSubscription): void {
    this.subscriptions.delete(subscription);
    if (!this.subscriptions.size) this.timers.forEach(clearInterval);
    this.wakeAll();
  }

  private wakeAll(): void {
    for (const subscription of this.subscriptions) subscription.wake();
  }

  private poll(): void {
    try {
      const [version] = this.database.row<[number]>('PRAGMA data_version')!;
      if (version !== this.dataVersion) this.wakeAll();
      this.dataVersion = version;
    } catch (error) {
      this.log.debug({ err: error }, 'Cannot look for messages of other processes');
    }
  }

  private async upkeep(): Promise<void> {
    try {
      const written = this.database.write(() => {
        for (const subscription of this.subscriptions) this.keepAlive(subscription);
        releaseClaims(this.database, null);
        for (const topic of Object.keys(TOPICS)) sweep(this.database, topic, this.clock.now());
      });
      this.wakeAll();
      await written;
      if (this.subscriptions.size) await this.flushToDisk();
    } catch (error) {
      this.log.warn({ err: error }, 'Cannot renew leases');
    }
  }

  /** Bounds what a power cut can undo to about a second, and no commit waits for the disk. */
  private async flushToDisk(): Promise<void> {
    const journal = await open(`${this.database.file}-wal`, 'r+');
    await journal.datasync().finally(() => journal.close());
  }
}
