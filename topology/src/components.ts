import type { ComponentDeclaration } from '@artifusion/schemas/types.generated';
import { defineCollection, type Store } from './store/store';

export interface ComponentRecord {
  declaration: ComponentDeclaration;
  /** `away`: a service whose lease ran out. It returns when it answers again. */
  state: 'active' | 'away' | 'removed';
  /** The time of the registration that this reflects. An earlier one that arrives late changes nothing. */
  at: string;
}

/** The components that passed their trial, by name. Only the registry writes here. */
export const COMPONENTS = defineCollection<ComponentRecord>('components');

export async function activeComponents(store: Store): Promise<ComponentDeclaration[]> {
  const records = await store.scan(COMPONENTS);
  return records.filter(({ value }) => value.state === 'active').map(({ value }) => value.declaration);
}
