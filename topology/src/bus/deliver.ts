import { systemClock } from '../runtime/clock';
import type { Message, ReceivedMessage, SubscriptionOptions } from './bus';

const REDELIVERY_MS = 200;

/** A subscription holds about this much at most, and always at least one message. */
export const BYTES_IN_HAND = 128 * 1024 * 1024;

/** Messages of one lane are handled in order. One without a key has a lane to itself. */
export const laneOf = ({ topic, key }: Pick<Message, 'topic' | 'key'>, position: string | number): string =>
  key === null ? String(position) : JSON.stringify([topic, key]);

/** Hands a message over until it is taken. False where the subscription stopped first. */
export async function deliver(
  { handle }: SubscriptionOptions,
  message: ReceivedMessage,
  stopped: AbortSignal,
): Promise<boolean> {
  do {
    try {
      await handle(message);
      return true;
    } catch {
      await systemClock.sleep(REDELIVERY_MS, stopped);
    }
  } while (!stopped.aborted);
  return false;
}
