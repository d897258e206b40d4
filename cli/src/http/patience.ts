import type { FastifyReply } from 'fastify';
import { z } from 'zod';

const LONGEST_WAIT_SECONDS = 600;

export const waitQuery = z.coerce
  .number()
  .min(0)
  .max(LONGEST_WAIT_SECONDS)
  .default(0)
  .describe('Seconds to wait for the result.');

/** What the wait gives, or undefined once the time is up, the client has gone or the server closes. */
export async function within<Value>(
  seconds: number,
  reply: FastifyReply,
  closing: AbortSignal,
  wait: (signal: AbortSignal) => Promise<Value>,
): Promise<Value | undefined> {
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  const timer = setTimeout(giveUp, seconds * 1000);
  closing.addEventListener('abort', giveUp);
  reply.raw.once('close', giveUp);
  if (closing.aborted || reply.raw.destroyed) giveUp();
  try {
    return await wait(patience.signal);
  } catch (error) {
    if (patience.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    closing.removeEventListener('abort', giveUp);
  }
}
