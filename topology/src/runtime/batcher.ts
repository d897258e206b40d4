import { setImmediate as nextTurn } from 'node:timers/promises';
import { Pace } from './pace';

/** One for all batchers, since it is the whole process that is busy. */
const pace = new Pace(6);

export interface Batching<Item, Result> {
  /** Answers for each item, in order. An Error as an answer fails that item alone. */
  send(items: Item[]): Promise<(Result | Error)[]>;
  /** A batch ends before it outweighs the limit. A heavier item travels alone. */
  weightOf(item: Item): number;
  limit: number;
}

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns single requests into batches, one batch at a time and in order. An idle server is asked at once, and what
 * arrives while it answers goes together, so batches grow with the load.
 */
export function batcher<Item, Result>({
  send,
  weightOf,
  limit,
}: Batching<Item, Result>): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let sending = false;

  function nextBatch(): Waiting<Item, Result>[] {
    let weight = 0;
    const end = queue.findIndex(({ item }) => (weight += weightOf(item)) > limit);
    return queue.splice(0, end < 0 ? queue.length : Math.max(end, 1));
  }

  async function sendAll(): Promise<void> {
    sending = true;
    for (await nextTurn(); queue.length; await nextTurn()) {
      await pace.pause();
      const batch = nextBatch();
      try {
        const results = await send(batch.map(({ item }) => item));
        results.forEach((result, i) =>
          result instanceof Error ? batch[i]!.reject(result) : batch[i]!.resolve(result),
        );
      } catch (error) {
        // The server is away, and each further batch would wait just as long to find that out.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    sending = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      pace.note();
      if (!sending) void sendAll();
    });
}
