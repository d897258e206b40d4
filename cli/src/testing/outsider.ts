import type { Result } from '@artifusion/schemas/types.generated';
import { RESULT_TOPICS } from '@artifusion/topology/results';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { retry } from '@artifusion/topology/runtime/retry';
import { runConsumers, untilDrained } from '@artifusion/topology/runtime/run-consumers';

export interface SentFile {
  name: string;
  bytes: Uint8Array;
}

export interface SeenResult {
  topic: string;
  result: Result;
}

/** Drops files on the ingest topic as an upstream system would, with their names as correlation ids. */
export async function ingest({ bus, clock }: Platform, files: SentFile[]): Promise<void> {
  const retrying = { clock, signal: new AbortController().signal, beforeRetry() {} };
  const send = ({ name, bytes }: SentFile) =>
    bus.publish([
      {
        topic: 'documents.ingest',
        key: null,
        value: Buffer.from(bytes),
        headers: { filename: name, 'correlation-id': name },
      },
    ]);
  await Promise.all(files.map((file) => retry(() => send(file), retrying)));
}

/** Reads the result topics as a downstream system would. `answered` tells when each correlation id first came back. */
export async function watchResults(platform: Platform) {
  const seen: SeenResult[] = [];
  const answered = new Map<string | null, number>();
  const note = async (result: Result, { topic }: { topic: string }) => {
    seen.push({ topic, result: JSON.parse(JSON.stringify(result)) });
    if (!answered.has(result.correlationId)) answered.set(result.correlationId, performance.now());
  };
  const watcher = {
    name: 'outsider',
    publishes: [],
    on: Object.fromEntries(RESULT_TOPICS.map((topic) => [topic, note])),
  };
  const { stop } = await runConsumers(platform, [watcher]);
  return { seen, answered, stop, caughtUp: () => untilDrained(platform, [watcher]) };
}

/** What must be equal wherever and whenever a document is decided. Tables are numbered by each deployment. */
export const verdictOf = ({ decidedAt: _at, routingTable: _table, ...verdict }: Result) => verdict;
