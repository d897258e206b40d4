import { expireLater } from '@artifusion/topology/expiry';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { advance, ANSWER_TOPICS, ARTIFACT_TOPICS } from '@artifusion/topology/stage/advance';
import { cachedOutcomes } from '@artifusion/topology/stage/artifact-cache';
import { sweep } from './sweep';

const SWEEP_MILLISECONDS = 10 * 60_000;

/** Starts each requested chain from the furthest artifact that is stored, and lets unused artifacts expire. */
export function archiveConsumer(platform: Platform): Consumer {
  const { store, clock } = platform;
  return {
    name: 'archive',
    publishes: [...ARTIFACT_TOPICS, ...ANSWER_TOPICS],
    on: {
      'artifacts.requested': async ({ run, chains }) => {
        const { documentId } = run;
        const [known] = await Promise.all([
          cachedOutcomes(store, documentId),
          expireLater(store, documentId, 'artifacts', clock.now()),
        ]);
        const starts = chains.map((chain) => ({ chain, depth: 0, hash: documentId, unreadPages: [] }));
        await platform.publish(advance(run, starts, known));
      },
    },
    async background(signal) {
      while (!signal.aborted) {
        await sweep(store, clock.now(), signal);
        await clock.sleep(SWEEP_MILLISECONDS, signal);
      }
    },
  };
}
