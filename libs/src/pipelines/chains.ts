import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';
import type { ArtifactType, Chain, ComponentDeclaration, Profile, Step } from '@artifusion/schemas/types.generated';
import { stepOf } from '../component/declaration';
import { bestChainsTo, type Readers } from './generate';

/** What turns a pipeline's names into a chain that can run: each component's step, and the models by `modelSlot`. */
export interface Versions {
  steps: Record<string, Step>;
  models: Record<string, string>;
}

export const modelSlot = (component: string, field: string | null): string => `${component}/${field}`;

export const stepsOf = (components: ComponentDeclaration[]): Versions['steps'] =>
  Object.fromEntries(components.map((component) => [component.name, stepOf(component)]));

export function chainOf({ components, goal }: Pipeline, { steps, models }: Versions): Chain {
  return { goal, steps: components.map((name) => ({ ...steps[name]!, model: models[modelSlot(name, goal)] ?? null })) };
}

export function readersOf(type: ArtifactType, domain: Domain, components: ComponentDeclaration[]): Readers<Chain> {
  const { text, scan } = bestChainsTo(type, domain, components);
  return {
    text: text && { steps: text.map(stepOf), goal: null },
    scan: scan && { steps: scan.map(stepOf), goal: null },
  };
}

export const hasUnreadPages = (profile: Profile | null | undefined): boolean =>
  profile?.pages.some(({ source }) => source === 'unread') ?? false;
