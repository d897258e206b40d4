import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { markChanged } from '@artifusion/topology/changes';
import { expireLater } from '@artifusion/topology/expiry';
import { collectAnswers } from '@artifusion/topology/gatherings';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import type { Consumer, Handlers } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { isAddressedTo } from '@artifusion/topology/stage/audience';
import { update } from '@artifusion/topology/store/update';
import { Coordinator, type CoordinatorOptions } from './coordinator';
import { registryConsumer, type RegistryOptions } from './registry';

/** The later of two updates. Between two of one instant the text decides, so that their order of arrival does not. */
function supersedes(update: GoldDocument, current: GoldDocument): boolean {
  return `${update.updatedAt}${JSON.stringify(update)}` > `${current.updatedAt}${JSON.stringify(current)}`;
}

/** `registry` admits components, `coordinator` keeps gold and tables, `collector` takes in what evaluation asked for. */
export function coordinatorConsumers(platform: Platform, options: CoordinatorOptions & RegistryOptions): Consumer[] {
  const { store, clock } = platform;
  const coordinator = new Coordinator(platform, options);
  const changed = async (domain: string): Promise<void> => {
    await markChanged(store, domain);
    coordinator.alarm.ring();
  };
  const collect: Handlers['artifacts.Feature'] = (answered) => collectAnswers(platform, answered);

  return [
    registryConsumer(platform, options, changed),
    {
      name: 'coordinator',
      publishes: ['artifacts.requested', 'routing.tables'],
      on: {
        'gold.updates': async (gold) => {
          await update(store, GOLD, goldKey(gold), (current) =>
            !current || supersedes(gold, current) ? gold : undefined,
          );
          if (gold.state !== 'active') await expireLater(store, gold.documentId, 'artifacts', clock.now());
          await changed(gold.domain);
        },
        'domains.updates': async () => coordinator.alarm.ring(),
        'certificates.revoked': ({ domain }) => changed(domain),
      },
      background: (signal) => coordinator.run(signal),
    },
    {
      name: 'collector',
      wants: isAddressedTo('collector'),
      publishes: [],
      on: { 'artifacts.Feature': collect, 'artifacts.Information': collect },
    },
  ];
}
