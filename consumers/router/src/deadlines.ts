import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';
import { liveConsumers } from '@artifusion/topology/runtime/run-consumers';
import { ANSWER_TOPICS, ARTIFACT_TOPICS } from '@artifusion/topology/stage/advance';
import { STAGES } from '@artifusion/topology/stage/audience';
import { JOINS } from './joins';
import type { Router } from './router';

const PAGE = 100;
/** With the default deadline, a day: room for a backlog of some ten thousand scanned pages. */
const MAX_EXTENSIONS = 96;

const ON_THE_WAY: [string, readonly string[]][] = [
  ['archive', ['artifacts.requested']],
  ...STAGES.map((stage): [string, readonly string[]] => [stage, ARTIFACT_TOPICS]),
  ['router', ANSWER_TOPICS],
];

/** Work is waiting, and only for consumers that are alive. */
async function isMerelyBehind({ bus, store }: Platform): Promise<boolean> {
  const live = await liveConsumers(store);
  const lags = await Promise.all(ON_THE_WAY.map(([name, topics]) => bus.lag(name, [...topics])));
  return ON_THE_WAY.some(([name], at) => lags[at]! > 0 && live.includes(name));
}

/** Deadlines are for components that died. A document that stands in a moving queue gets more time. */
export async function enforceDeadlines(platform: Platform, router: Router): Promise<void> {
  const { store, clock } = platform;
  for (;;) {
    const due = await store.scan(JOINS, { index: 'deadline', before: timestampOf(clock), limit: PAGE });
    if (!due.length) return;
    const isBehind = await isMerelyBehind(platform);
    for (const { key, value, version } of due) {
      const join = value.open!;
      if (isBehind && join.extensions < MAX_EXTENSIONS) {
        const open = { ...join, deadline: router.nextDeadline(), extensions: join.extensions + 1 };
        await store.compareAndSet(JOINS, key, version, { open });
      } else {
        platform.log.warn({ documentId: join.run.documentId }, 'A document missed its deadline');
        await router.advance(join.run, [], true);
      }
    }
  }
}
