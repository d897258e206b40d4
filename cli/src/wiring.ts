import { coordinatorConsumers } from '@artifusion/coordinator/coordinator-consumers';
import { archiveConsumer } from '@artifusion/intake/archive-consumer';
import { intakeConsumer } from '@artifusion/intake/intake-consumer';
import { auditsConsumer } from '@artifusion/producers/audits/audits-consumer';
import { documentManager } from '@artifusion/producers/document-manager/document-manager';
import { reviewConsumer } from '@artifusion/review/review-consumer';
import { routerConsumers } from '@artifusion/router/router-consumers';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { STAGES } from '@artifusion/topology/stage/audience';
import { stageConsumer } from '@artifusion/topology/stage/stage-consumer';
import { warehouseConsumer } from '@artifusion/warehouse/warehouse-consumer';
import type { Settings } from './settings';
import { shipped } from './shipped';
import type { Workers } from './workers';

export interface Wiring {
  settings: Settings;
  workers: Workers;
  /** The domain of documents that name none. */
  defaultDomain: string;
  /** A short command computes tables for its own domain only. */
  domains?: string[];
}

/** Every consumer, by the part of the product that `serve --only` calls it. Nothing starts here. */
export function wireConsumers(
  platform: Platform,
  { settings, workers, defaultDomain, domains }: Wiring,
): Record<string, Consumer[]> {
  const trainers = { threads: settings.workers, open: () => workers.openPool(settings.workers) };
  return {
    intake: [intakeConsumer(platform, { ...settings, domain: defaultDomain }), archiveConsumer(platform)],
    ...Object.fromEntries(STAGES.map((stage) => [stage, [stageConsumer(platform, stage, workers.poolOf(stage))]])),
    coordinator: coordinatorConsumers(platform, {
      ...settings,
      domains,
      trainers,
      starterFor: (domain) => shipped().domains[domain]?.starter ?? null,
    }),
    router: routerConsumers(platform, { ...settings, domains }),
    review: [reviewConsumer(platform)],
    warehouse: [warehouseConsumer(platform)],
    audits: [auditsConsumer(platform)],
    'document-manager': [documentManager(platform, settings)],
  };
}
