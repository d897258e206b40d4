import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it no longer throws. The limit only turns a hang into a failure. */
export async function eventually<Result>(check: () => Result | Promise<Result>, limitMs = 60_000): Promise<Result> {
  const deadline = Date.now() + limitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(10);
    }
  }
}
