import type { FastifyReply } from 'fastify';

/** Aborts once the time is up, the client has gone or the server closes. */
export function patienceOf(reply: FastifyReply, closing: AbortSignal, seconds: number): AbortSignal {
  const patience = new AbortController();
  const giveUp = (): void => {
    clearTimeout(timer);
    closing.removeEventListener('abort', giveUp);
    patience.abort();
  };
  const timer = setTimeout(giveUp, seconds * 1000);
  closing.addEventListener('abort', giveUp);
  reply.raw.once('close', giveUp);
  if (closing.aborted || reply.raw.destroyed) giveUp();
  return patience.signal;
}
