import { isDeepStrictEqual } from 'node:util';
import { registrationEvent } from '@artifusion/producers/components/register';
import { COMPONENTS, type ComponentRecord } from '@artifusion/topology/components';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { isService } from '@artifusion/topology/stage/audience';
import type { Stored } from '@artifusion/topology/store/store';

export interface ServiceWatchOptions {
  /** A service that has not answered for this long leaves the routes. */
  serviceLeaseSeconds: number;
}

const CHECKS_PER_LEASE = 4;

/** Asks each service who it is. One that stays silent is set aside until it answers, and a new version is registered. */
export async function watchServices(
  platform: Platform,
  { serviceLeaseSeconds }: ServiceWatchOptions,
  changed: () => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const { store, clock, log } = platform;
  const silentSince = new Map<string, number>();
  const offered = new Map<string, string>();

  async function check({ key, value, version }: Stored<ComponentRecord>): Promise<void> {
    const { describeService } = await import('@artifusion/libs/component/service');
    const described = (await describeService(value.declaration.source!).catch(() => undefined))?.declaration;
    const isSame = isDeepStrictEqual(described, { ...value.declaration });
    if (described?.name === key && !isSame && offered.get(key) !== JSON.stringify(described)) {
      offered.set(key, JSON.stringify(described));
      await platform.publish([registrationEvent(platform, 'register', described)]);
    }
    if (isSame) silentSince.delete(key);
    else if (!silentSince.has(key)) silentSince.set(key, clock.now());
    const isOverdue = clock.now() - (silentSince.get(key) ?? Infinity) >= serviceLeaseSeconds * 1000;
    const state = isSame ? 'active' : isOverdue ? 'away' : value.state;
    if (state === value.state || !(await store.compareAndSet(COMPONENTS, key, version, { ...value, state }))) return;
    log.warn({ component: key }, state === 'away' ? 'A service is silent and leaves the routes' : 'A service is back');
    await changed();
  }

  while (!signal.aborted) {
    const records = await store.scan(COMPONENTS);
    await Promise.all(
      records.filter(({ value }) => value.state !== 'removed' && isService(value.declaration.source)).map(check),
    );
    await clock.sleep((serviceLeaseSeconds * 1000) / CHECKS_PER_LEASE, signal);
  }
}
