import { ArtifusionError } from '@artifusion/schemas/errors';
import { DOMAINS } from '@artifusion/topology/domains';
import { publishLeftOver, RESULT_TOPICS } from '@artifusion/topology/results';
import type { Consumer, Handlers } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { isAddressedTo } from '@artifusion/topology/stage/audience';
import { Alarm } from '@artifusion/topology/runtime/alarm';
import { poll } from '@artifusion/topology/store/poll';
import type { Store } from '@artifusion/topology/store/store';
import { enforceDeadlines } from './deadlines';
import { JOINS } from './joins';
import { reconsider } from './reconsider';
import { Router, type RouterOptions } from './router';
import { assertRunnableTable } from './upgrade';

/** Text documents on their way at once, in all processes. More would only wait between the rounds. */
const OPEN_DOCUMENTS = 256;
const DEADLINE_CHECK_MILLISECONDS = 2_000;
const CERTIFICATE_CHECK_MILLISECONDS = 30_000;

/** Back-pressure: the rest of a large batch waits on its topic, where no deadline runs. Scans do not count. */
function roomKeeper(store: Store, stopping: AbortSignal): () => Promise<void> {
  let room = 0;
  let counting: Promise<unknown> | undefined;
  const recount = (): Promise<unknown> =>
    poll(async () => {
      if (stopping.aborted) throw new ArtifusionError('unavailable', 'the router is stopping');
      room = OPEN_DOCUMENTS - (await store.count(JOINS, { index: 'quick' }));
      return room > 0;
    });
  return async () => {
    while (room <= 0) await (counting ??= recount().finally(() => (counting = undefined)));
    room--;
  };
}

/** `admission` lets documents in as there is room; `router` joins their answers and never waits for that. */
export function routerConsumers(platform: Platform, options: RouterOptions & { domains?: string[] }): Consumer[] {
  const { store, clock } = platform;
  const router = new Router(platform, options);
  const stopping = new AbortController();
  const takeRoom = roomKeeper(store, stopping.signal);
  const newTable = new Alarm(clock);
  const join: Handlers['artifacts.Feature'] = ({ run, answers }) => router.advance(run, answers);

  return [
    {
      name: 'admission',
      publishes: ['artifacts.requested'],
      on: {
        'documents.received': async ({ domain, documentId, submission }) => {
          // A command waits for its table by itself, and would take a pause for an outage.
          if (!options.domains) await assertRunnableTable(store, domain);
          await takeRoom();
          await router.open(domain, documentId, [submission]);
        },
        'routing.tables': async () => newTable.ring(),
      },
      async background(signal) {
        signal.addEventListener('abort', () => stopping.abort());
        while (!signal.aborted) {
          const domains = options.domains ?? (await store.scan(DOMAINS)).map(({ key }) => key);
          for (const domain of domains) await reconsider(platform, router, domain, signal);
          await newTable.sleep(CERTIFICATE_CHECK_MILLISECONDS, signal);
        }
      },
    },
    {
      name: 'router',
      wants: isAddressedTo('router'),
      publishes: ['artifacts.requested', ...RESULT_TOPICS],
      on: { 'artifacts.Feature': join, 'artifacts.Information': join },
      async background(signal) {
        while (!signal.aborted) {
          await clock.sleep(DEADLINE_CHECK_MILLISECONDS, signal);
          if (!signal.aborted) await Promise.all([enforceDeadlines(platform, router), publishLeftOver(platform)]);
        }
      },
    },
  ];
}
