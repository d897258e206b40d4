import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';

/** Aborts on the first SIGTERM or SIGINT. A second ends the process, and what was in hand is delivered again. */
export function shutdownSignal(log: Logger): AbortSignal {
  const shutdown = new AbortController();
  setMaxListeners(0, shutdown.signal);
  for (const name of ['SIGTERM', 'SIGINT']) {
    process.on(name, () => {
      if (shutdown.signal.aborted) process.exit(1);
      log.info('Finishing the work in hand. Signal again to stop at once');
      shutdown.abort();
    });
  }
  return shutdown.signal;
}
