import { isFairSample } from '@artifusion/libs/routing/certify';
import { kindKey } from '@artifusion/libs/routing/groups';
import { isComplete } from '@artifusion/libs/routing/marks';
import type { Features } from '@artifusion/libs/routing/table';
import { domainOf } from '@artifusion/topology/domains';
import { GOLD, goldOf } from '@artifusion/topology/gold';
import { RESULTS } from '@artifusion/topology/results';
import type { Platform } from '@artifusion/topology/runtime/platform';
import type { Store } from '@artifusion/topology/store/store';
import { publishGold } from '../gold/publish-gold';
import { reportOf } from '../routing/tables';
import { retirements } from './retirement';

/** Enough to tell a group's share to about a point, and recent enough to follow a change. */
const PRODUCTION_SAMPLE = 2_000;

async function recentFeatures(store: Store, domain: string): Promise<Features[]> {
  const byStatus = await Promise.all(
    ['approved', 'review', 'reviewed'].map((status) =>
      store.scan(RESULTS, {
        index: 'status',
        prefix: `${domain}/${status}/`,
        descending: true,
        limit: PRODUCTION_SAMPLE,
      }),
    ),
  );
  const results = byStatus.flat().map(({ value }) => value.result);
  results.sort((a, b) => Date.parse(b.decidedAt) - Date.parse(a.decidedAt));
  return results.slice(0, PRODUCTION_SAMPLE).map(({ features }) => features);
}

/** Retires the gold documents beyond `size`. Their labels are kept. */
export async function keepSize(platform: Platform, name: string, size: number): Promise<void> {
  const { store } = platform;
  if ((await store.count(GOLD, { prefix: `${name}/` })) <= size) return;
  const [domain, report, gold] = await Promise.all([domainOf(store, name), reportOf(store, name), goldOf(store, name)]);
  const active = gold.filter(({ state }) => state === 'active');
  // Gold that has changed since the report brings another table, and its groups are known only then.
  if (!domain || active.length <= size || report?.gold.active !== active.length) return;

  const admitted = report.detectors.filter((detector) => detector.admitted).map(({ feature }) => feature);
  const groupOf = (features: Features): string => kindKey(admitted, { features, needsOcr: false });
  const groups = new Map(report.groups.flatMap((each) => each.documentIds.map((id) => [id, groupOf(each.features)])));
  const produced = (await recentFeatures(store, name)).map(groupOf);
  const shares = new Map<string, number>();
  for (const group of produced) shares.set(group, (shares.get(group) ?? 0) + 1 / produced.length);

  const members = gold.map((document) => ({
    ...document,
    certifying: isFairSample(document) && isComplete(domain, document),
    group: groups.get(document.documentId) ?? 'duplicates',
  }));
  const retired = retirements(members, size, shares);
  if (!retired.length) return;
  await publishGold(
    platform,
    retired.map((documentId) => ({ domain: name, documentId, state: 'retired' })),
  );
  platform.log.info({ domain: name, documents: retired.length }, 'Retired gold documents');
}
