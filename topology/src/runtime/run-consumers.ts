import { setMaxListeners } from 'node:events';
import { failureOf } from '@artifusion/schemas/errors';
import type { Failure } from '@artifusion/schemas/types.generated';
import type { Subscription } from '../bus/bus';
import { systemClock } from './clock';
import { topicsOf, type Consumer } from './consumer';
import { REPLAY_HEADER } from './dead-letters';
import { handleMessage, type Handling } from './handle-message';
import { announceConsumers } from './heartbeat';
import type { Platform } from './platform';
import { backoffOf, isOutage } from './retry';

export { liveConsumers } from './heartbeat';
export { withLease } from './lease';

const DEFAULT_CONCURRENCY = 32;
/** Paused work retries more often than this, so an outage that no one has met for so long is over. */
const OUTAGE_MEMORY_MS = 10_000;
const LONGEST_DRAIN_POLL_MS = 100;

export interface RunningConsumers {
  /** Why work is paused, while it is. */
  outage(): Failure | undefined;
  /** Takes no more messages, finishes those in hand and ends the background work. */
  stop(): Promise<void>;
}

export interface RunOptions {
  /** Called whenever work has to wait for a server or for disk space. A command may give up here. */
  onOutage?(error: unknown): void;
}

export async function runConsumers(
  platform: Platform,
  consumers: Consumer[],
  options: RunOptions = {},
): Promise<RunningConsumers> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  let latest: { failure: Failure; at: number } | undefined;
  let loggedAt = 0;
  const onOutage = (error: unknown): void => {
    latest = { failure: failureOf(error), at: Date.now() };
    options.onOutage?.(error);
    if (latest.at - loggedAt < OUTAGE_MEMORY_MS) return;
    loggedAt = latest.at;
    platform.log.warn({ code: latest.failure.code }, `Work is paused: ${latest.failure.message}`);
  };
  const handlings = consumers.map((consumer) => ({ platform, consumer, stopping: stopping.signal, onOutage }));

  const [withdraw, attempts] = await Promise.all([
    announceConsumers(platform, consumers),
    Promise.allSettled(handlings.filter(({ consumer }) => topicsOf(consumer).length).map(subscribe)),
  ]);
  const subscriptions = attempts.flatMap((attempt) => (attempt.status === 'fulfilled' ? [attempt.value] : []));
  const refused = attempts.find((attempt) => attempt.status === 'rejected');
  const background = refused ? [] : handlings.map(keepRunning);
  const stop = async (): Promise<void> => {
    stopping.abort();
    await Promise.all([...subscriptions.map((subscription) => subscription.stop()), ...background, withdraw()]);
  };
  if (refused) {
    await stop();
    throw refused.reason;
  }
  return { stop, outage: () => (latest && Date.now() - latest.at < OUTAGE_MEMORY_MS ? latest.failure : undefined) };
}

function subscribe(handling: Handling): Promise<Subscription> {
  const { platform, consumer } = handling;
  return platform.bus.subscribe({
    group: consumer.name,
    topics: topicsOf(consumer),
    concurrency: consumer.concurrency ?? DEFAULT_CONCURRENCY,
    wants: (headers) =>
      (headers[REPLAY_HEADER] ?? consumer.name) === consumer.name && (consumer.wants?.(headers) ?? true),
    handle: (message) => handleMessage(handling, message),
  });
}

async function keepRunning({ platform, consumer, stopping, onOutage }: Handling): Promise<void> {
  for (let failures = 1; !stopping.aborted; failures++) {
    try {
      return await consumer.background?.(stopping);
    } catch (error) {
      if (stopping.aborted) return;
      if (isOutage(error)) onOutage(error);
      else platform.log.error({ consumer: consumer.name, err: error }, 'Background work failed and starts again');
      await platform.clock.sleep(backoffOf(failures), stopping);
    }
  }
}

/** Resolves once these consumers, wherever they run, have no message left. It does not wait for background work. */
export async function untilDrained({ bus }: Platform, consumers: Consumer[]): Promise<void> {
  // Lags are not read at one instant, and a message may pass from a group read later to one read earlier.
  for (let quiet = 0, wait = 1; ; wait = Math.min(wait * 1.3, LONGEST_DRAIN_POLL_MS)) {
    const lags = await Promise.all(consumers.map((consumer) => bus.lag(consumer.name, topicsOf(consumer))));
    quiet = lags.some((lag) => lag > 0) ? 0 : quiet + 1;
    if (quiet === 2) return;
    await systemClock.sleep(quiet ? 1 : wait);
  }
}
