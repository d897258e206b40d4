/** Items in progress at once: enough to keep the workers busy and the bus's batches full. */
const IN_PROGRESS = 96;
/** Finished items that may wait behind a slow one, such as a scan, before no more are started. */
const WAITING = 2_000;

/** Works on many items at once and gives the outcomes in the items' order. */
export async function* inOrder<Item, Outcome>(
  items: Item[],
  work: (item: Item) => Promise<Outcome>,
): AsyncGenerator<Outcome> {
  const started = new Map<number, Promise<Outcome>>();
  let next = 0;
  let running = 0;
  let stopped = false;
  const fill = (): void => {
    while (!stopped && next < items.length && running < IN_PROGRESS && started.size < WAITING) {
      running++;
      const outcome = work(items[next]!);
      started.set(next++, outcome);
      outcome.then(
        () => (running--, fill()),
        () => (stopped = true),
      );
    }
  };
  try {
    for (let at = 0; at < items.length; at++) {
      fill();
      yield await started.get(at)!;
      started.delete(at);
    }
  } finally {
    stopped = true;
  }
}
