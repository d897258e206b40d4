import { backlogOf } from '@artifusion/review/queue';
import { DOMAINS } from '@artifusion/topology/domains';
import { topicsOf, type Consumer } from '@artifusion/topology/runtime/consumer';
import { DEAD_LETTERS } from '@artifusion/topology/runtime/dead-letters';
import type { Platform } from '@artifusion/topology/runtime/platform';
import type { Probes } from '../http/routes/probes';
import type { Prometheus } from './prometheus';

/** Gauges are read at each scrape, so an idle process asks the servers nothing for them. */
function readGauges({ bus, store, metrics }: Platform, consumers: Consumer[]): Promise<unknown> {
  const lags = async (): Promise<void> => {
    for (const consumer of consumers) {
      metrics.set('consumer_lag', await bus.lag(consumer.name, topicsOf(consumer)), { consumer: consumer.name });
    }
  };
  const backlogs = async (): Promise<void> => {
    metrics.set('dead_letters', await store.count(DEAD_LETTERS));
    for (const { key: domain } of await store.scan(DOMAINS)) {
      metrics.set('review_backlog', (await backlogOf(store, domain)).waiting, { domain });
    }
  };
  // The other metrics matter most while a server is away.
  return Promise.allSettled([lags(), backlogs()]);
}

export function probesOf(
  platform: Platform,
  consumers: Consumer[],
  prometheus: Prometheus,
  state: { working(): boolean; paused(): boolean },
): Probes {
  return {
    async ready() {
      if (!state.working() || state.paused()) return false;
      const checks = await Promise.allSettled([platform.bus.check?.(), platform.store.get(DOMAINS, '')]);
      return checks.every(({ status }) => status === 'fulfilled');
    },
    async metrics() {
      await readGauges(platform, consumers);
      prometheus.set('paused', state.paused() ? 1 : 0);
      return prometheus.text();
    },
  };
}
