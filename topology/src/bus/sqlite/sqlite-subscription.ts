import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { bufferOf, type Database } from '../../sqlite/database';
import type { Subscription, SubscriptionOptions } from '../bus';
import { BYTES_IN_HAND, deliver } from '../deliver';
import { acknowledge, claim, releaseClaims, type Claim } from './claims';
import type { Envelope } from './message-log';

export interface SubscriptionEvents {
  failed(error: unknown): void;
  stopped(): void;
}

/** One member of a group. It claims as much as it has room for whenever it is woken. */
export class SqliteSubscription implements Subscription {
  readonly owner = randomUUID();
  private readonly stopping = new AbortController();
  private readonly inHand = new Map<Claim, Promise<void>>();
  private bytesInHand = 0;
  /** Handled, and recorded as such with the next claim. */
  private finished: Claim[] = [];
  private turn: Promise<void> | undefined;
  private stopped: Promise<void> | undefined;

  constructor(
    private readonly database: Database,
    readonly options: SubscriptionOptions,
    private readonly events: SubscriptionEvents,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  /** Joins the end of the next transaction, so a message is claimed in the very commit that publishes it. */
  wake(): void {
    if (this.turn || (!this.finished.length && !this.hasRoom())) return;
    this.turn = this.database
      .writeLast(() => this.exchange())
      .then(
        ({ acknowledged, claims, more }) => {
          this.turn = undefined;
          this.finished.splice(0, acknowledged);
          for (const taken of claims) this.start(taken);
          if (more || this.finished.length) this.wake();
        },
        (error) => {
          this.turn = undefined;
          this.events.failed(error);
        },
      );
  }

  stop(): Promise<void> {
    return (this.stopped ??= this.drain());
  }

  private hasRoom(): boolean {
    const { aborted } = this.stopping.signal;
    return !aborted && this.inHand.size < this.options.concurrency && this.bytesInHand < BYTES_IN_HAND;
  }

  private exchange(): { acknowledged: number; claims: Claim[]; more: boolean } {
    for (const done of this.finished) acknowledge(this.database, this.options.group, done);
    const messages = this.hasRoom() ? this.options.concurrency - this.inHand.size : 0;
    const room = { messages, bytes: BYTES_IN_HAND - this.bytesInHand };
    return { acknowledged: this.finished.length, ...claim(this.database, this.options, this.owner, room) };
  }

  private start(taken: Claim): void {
    this.bytesInHand += taken.bytes;
    const handled = this.handle(taken).catch(this.events.failed);
    this.inHand.set(
      taken,
      handled.then(() => {
        this.inHand.delete(taken);
        this.bytesInHand -= taken.bytes;
        this.wake();
      }),
    );
  }

  private async handle(taken: Claim): Promise<void> {
    const sql = 'SELECT topic, envelope, value FROM messages WHERE id = ?';
    const [topic, envelope, value] = this.database.row<[string, string, Uint8Array]>(sql, taken.id)!;
    const [key, headers]: Envelope = JSON.parse(envelope);
    const message = { topic, key, headers, value: bufferOf(value), position: String(taken.id) };
    if (await deliver(this.options, message, this.stopping.signal)) this.finished.push(taken);
  }

  private async drain(): Promise<void> {
    this.stopping.abort();
    while (this.turn || this.inHand.size) await Promise.all([this.turn, ...this.inHand.values()]);
    // Where even this fails, the lease runs out and the messages are delivered again.
    await this.database.write(() => releaseClaims(this.database, this.owner)).catch(this.events.failed);
    this.events.stopped();
  }
}
