import { readersOf, stepsOf } from '@artifusion/libs/pipelines/chains';
import { buildRouting } from '@artifusion/libs/routing/build-routing';
import { FOLDS } from '@artifusion/libs/routing/measured';
import type { Starter } from '@artifusion/libs/routing/starter';
import type { Inputs } from '@artifusion/producers/routing/inputs';
import { TABLE_HEADS, tableAt, type RoutingTable, type TableHead } from '@artifusion/producers/routing/tables';
import { digestOf } from '@artifusion/schemas/hash';
import { modelKey } from '@artifusion/schemas/jobs';
import { EXPIRIES, expireLater } from '@artifusion/topology/expiry';
import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';
import { saveJsonBlob } from '@artifusion/topology/store/json-blobs';
import type { Stored } from '@artifusion/topology/store/store';
import { update } from '@artifusion/topology/store/update';
import type { Evaluation } from './evaluate';
import { inSlices } from './in-slices';
import { retrainingTime, trainingSetOf } from './retraining';
import { modelsWithout } from './train';

/** Says on `routing.tables` that this is the current table. */
export async function announceTable(
  platform: Platform,
  domain: string,
  { version, at, certificate }: TableHead,
): Promise<void> {
  await platform.publish([{ topic: 'routing.tables', key: domain, event: { domain, version, at, certificate } }]);
  await update(platform.store, TABLE_HEADS, domain, (head) =>
    head?.version === version ? { ...head, announced: true } : undefined,
  );
}

/** Builds the next table and makes it current, unless another coordinator has moved the head meanwhile. */
export async function publishTable(
  platform: Platform,
  previous: Stored<TableHead> | undefined,
  { domain, components, gold, erased, revokedAt, setup, inputs }: Inputs,
  { pipelines, documents, models }: Evaluation,
  starter: Starter | null,
  signal: AbortSignal,
): Promise<void> {
  const { store, clock } = platform;
  const at = timestampOf(clock);
  const production = modelsWithout(FOLDS, models);
  const building = buildRouting({
    ...{ domain, pipelines, documents, starter, erased, revokedAt, now: at },
    versions: {
      components: Object.fromEntries(components.map(({ name, version }) => [name, version])),
      models: production,
    },
    previous: previous ? (await tableAt(store, previous.value.table)).routing : null,
  });
  const { routing, report } = await inSlices(building, signal);
  const version = (previous?.value.version ?? 0) + 1;
  const profiles = readersOf('Profile', domain, components);
  const table: RoutingTable = { version, routing, profiles, steps: stepsOf(components), models: production };
  const head: TableHead = {
    ...{ version, at, setup, inputs, announced: false },
    table: `tables/${domain.name}/${digestOf(table)}`,
    report: `reports/${domain.name}/${digestOf(report)}`,
    models: Object.values(models.slots).flatMap(({ ids }) => ids.map(modelKey)),
    certificate: routing.certificate?.id ?? null,
    retrainAt: retrainingTime(models, gold, trainingSetOf(documents)),
  };
  await Promise.all([saveJsonBlob(store, head.table, table), saveJsonBlob(store, head.report, report)]);

  const blobsOf = ({ table, report, models }: TableHead): string[] => [table, report, ...models];
  const needed = new Set(blobsOf(head));
  await store.remove(EXPIRIES, [...needed]);
  if (!(await store.compareAndSet(TABLE_HEADS, domain.name, previous?.version ?? 0, head))) return;
  platform.log.info({ domain: domain.name, version, certificate: head.certificate }, 'Published a routing table');
  await announceTable(platform, domain.name, head);
  const outdated = previous ? blobsOf(previous.value).filter((key) => !needed.has(key)) : [];
  await Promise.all(outdated.map((key) => expireLater(store, key, 'blob', clock.now())));
}
