import type { Consumer } from 'kafkajs';
import type { Logger } from 'pino';
import { PartitionProgress } from './partition-progress';

/** At most this much finished work is done again after a crash. */
const COMMIT_DELAY_MS = 250;

/** The progress of one member on each of its partitions, committed a moment after it moves. */
export class Offsets {
  private readonly partitions = new Map<string, { topic: string; partition: number; progress: PartitionProgress }>();
  private timer: NodeJS.Timeout | undefined;
  private committing = Promise.resolve();

  constructor(
    private readonly consumer: Consumer,
    private readonly log: Logger,
  ) {}

  progressOf(topic: string, partition: number): PartitionProgress {
    const key = `${topic}/${partition}`;
    if (!this.partitions.has(key)) this.partitions.set(key, { topic, partition, progress: new PartitionProgress() });
    return this.partitions.get(key)!.progress;
  }

  revoke(lost: (topic: string, partition: number) => boolean): void {
    for (const [key, { topic, partition, progress }] of this.partitions) {
      if (!lost(topic, partition)) continue;
      progress.revoked = true;
      this.partitions.delete(key);
    }
  }

  commitSoon(): void {
    this.timer ??= setTimeout(() => void this.commit(), COMMIT_DELAY_MS).unref();
  }

  commit(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.committing = this.committing.then(() => this.send()));
  }

  private async send(): Promise<void> {
    const moved = [...this.partitions.values()]
      .map((each) => ({ ...each, offset: each.progress.resumeAt }))
      .filter(({ progress, offset }) => offset > progress.committed);
    if (!moved.length) return;
    try {
      await this.consumer.commitOffsets(
        moved.map(({ topic, partition, offset }) => ({ topic, partition, offset: String(offset) })),
      );
      for (const { progress, offset } of moved) progress.committed = offset;
    } catch (error) {
      this.log.debug({ err: error }, 'Cannot commit offsets yet');
      this.commitSoon();
    }
  }
}
