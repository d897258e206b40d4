import { failureOf } from '@artifusion/schemas/errors';
import type { ComponentRegistration } from '@artifusion/schemas/types.generated';
import { ALL_DOMAINS } from '@artifusion/topology/changes';
import { COMPONENTS, type ComponentRecord } from '@artifusion/topology/components';
import { sendReply } from '@artifusion/topology/replies';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { update } from '@artifusion/topology/store/update';
import pLimit from 'p-limit';
import { watchServices, type ServiceWatchOptions } from './service-watch';
import { checkRemovable, tryComponent } from './trial';

export type RegistryOptions = ServiceWatchOptions;

export function registryConsumer(
  platform: Platform,
  options: RegistryOptions,
  changed: (domain: string) => Promise<void>,
): Consumer {
  const { store, log } = platform;

  /** Why a registration is refused, or nothing. Built-in components passed their trial in the package's tests. */
  async function objectionTo({ action, declaration }: ComponentRegistration): Promise<string> {
    try {
      if (action === 'remove') await checkRemovable(platform, declaration.name);
      else if (declaration.source) await tryComponent(platform, declaration);
      return '';
    } catch (error) {
      const { code, message } = failureOf(error);
      log.warn({ component: declaration.name, code }, `A registration was refused: ${message}`);
      return message;
    }
  }

  async function settle(registration: ComponentRegistration): Promise<void> {
    const { id, at, action, declaration } = registration;
    const objection = await objectionTo(registration);
    if (!objection) {
      const record: ComponentRecord = { declaration, at, state: action === 'remove' ? 'removed' : 'active' };
      await update(store, COMPONENTS, declaration.name, (current) =>
        current && current.at >= at ? undefined : record,
      );
      await changed(ALL_DOMAINS);
    }
    await sendReply(platform, id, objection);
  }

  // Each trial must see the components admitted before it, or several could pass the limit on pipelines together.
  const inTurn = pLimit(1);

  return {
    name: 'registry',
    publishes: ['artifacts.requested', 'components.registrations'],
    on: {
      'components.registrations': (registration) =>
        registration.declaration.source ? inTurn(() => settle(registration)) : settle(registration),
    },
    background: (signal) => watchServices(platform, options, () => changed(ALL_DOMAINS), signal),
  };
}
