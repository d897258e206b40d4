import type { Logger } from 'pino';
import type { Bus, Headers } from '../bus/bus';
import type { Store } from '../store/store';
import type { EventOn, Topic } from '../topics';

export type Outgoing = { [T in Topic]: { topic: T; key: string | null; event: EventOn<T>; headers?: Headers } }[Topic];

export interface Clock {
  now(): number;
  /** Resolves early, without an error, once the signal aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
}

/** Series are made on first use. Names follow Prometheus and get the prefix `artifusion_`. */
export interface Metrics {
  count(name: string, labels?: Record<string, string>): void;
  observe(name: string, seconds: number, labels?: Record<string, string>): void;
  set(name: string, value: number, labels?: Record<string, string>): void;
}

/** All that producers and consumers see of the world, the same in embedded and distributed mode. */
export interface Platform {
  bus: Bus;
  store: Store;
  /** Encodes the events and resolves once they are durable. */
  publish(events: Outgoing[]): Promise<void>;
  /** Throws `invalid-message` where the bytes are not what the topic carries. */
  decode<T extends Topic>(topic: T, value: Buffer): Promise<EventOn<T>>;
  clock: Clock;
  log: Logger;
  metrics: Metrics;
  close(): Promise<void>;
}

export const timestampOf = (clock: Clock): string => new Date(clock.now()).toISOString();
