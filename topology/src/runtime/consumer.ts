import type { Headers, ReceivedMessage } from '../bus/bus';
import type { EventOn, Topic } from '../topics';

export type Handlers = { [T in Topic]?: (event: EventOn<T>, message: ReceivedMessage) => Promise<void> };

/** What a consumer is wired to, as data, and its handlers. Handlers must be idempotent. */
export interface Consumer {
  /** Also its consumer group. */
  name: string;
  on: Handlers;
  publishes: Topic[];
  /** Messages in hand at once. */
  concurrency?: number;
  wants?(headers: Headers): boolean;
  /** Work that no message starts, such as deadlines. It runs until the signal aborts, and anew after an error. */
  background?(signal: AbortSignal): Promise<void>;
}

export const topicsOf = ({ on }: Consumer): Topic[] => Object.keys(on) as Topic[];
