import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type {
  ComponentDeclaration,
  ComponentRegistration,
  RegistrationAction,
} from '@artifusion/schemas/types.generated';
import { COMPONENTS } from '@artifusion/topology/components';
import { awaitReply } from '@artifusion/topology/replies';
import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';

interface RegistrationEvent {
  topic: 'components.registrations';
  key: string;
  event: ComponentRegistration;
}

export function registrationEvent(
  { clock }: Platform,
  action: RegistrationAction,
  declaration: ComponentDeclaration,
): RegistrationEvent {
  const event = { id: randomUUID(), at: timestampOf(clock), action, declaration };
  return { topic: 'components.registrations', key: declaration.name, event };
}

/** Resolves once the registry has taken them all in, and throws its objection to any. */
export async function register(
  platform: Platform,
  action: RegistrationAction,
  declarations: ComponentDeclaration[],
  signal?: AbortSignal,
): Promise<void> {
  if (!declarations.length) return;
  const events = declarations.map((declaration) => registrationEvent(platform, action, declaration));
  await platform.publish(events);
  const objections = await Promise.all(events.map(({ event }) => awaitReply(platform.store, event.id, signal)));
  const refused = events.flatMap(({ key }, at) => (objections[at] ? `${key} was refused: ${objections[at]}` : []));
  if (refused.length) throw new ArtifusionError('invalid-input', refused.join('\n'));
}

/** Brings the registry in line with the components that this release ships. One that the user removed stays out. */
export async function registerBuiltIns(
  platform: Platform,
  builtIns: ComponentDeclaration[],
  signal?: AbortSignal,
): Promise<void> {
  const records = (await platform.store.scan(COMPONENTS)).map(({ value }) => value);
  const isOutdated = (builtIn: ComponentDeclaration): boolean => {
    const record = records.find(({ declaration }) => declaration.name === builtIn.name);
    return (
      !record ||
      (record.state === 'active' && !record.declaration.source && !isDeepStrictEqual(record.declaration, builtIn))
    );
  };
  const dropped = records
    .filter(({ state, declaration }) => state === 'active' && !declaration.source)
    .map(({ declaration }) => declaration)
    .filter(({ name }) => !builtIns.some((builtIn) => builtIn.name === name));
  await register(platform, 'register', builtIns.filter(isOutdated), signal);
  await register(platform, 'remove', dropped, signal);
}
