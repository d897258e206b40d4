import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';
import { shippedQualities, type Starter } from './starter';
import type { Kind } from './table';

/** What there is to choose from. It holds no gold, so every fit shares it. */
export interface Catalogue {
  domain: Domain;
  pipelines: Pipeline[];
  starter: Starter | null;
  /** The positions of the pipelines for a field or feature that qualify for such a document. */
  candidates(produces: Pipeline['produces'], goal: string, needsOcr: boolean): number[];
  /** For each pipeline, a number for each artifact on its way. Pipelines that share an artifact share its number. */
  artifacts: number[][];
  shipped(kind: Kind): number[];
}

/** A text document of which nothing more is known. */
export const ANY_TEXT: Kind = { features: {}, needsOcr: false };

export function catalogueOf(domain: Domain, pipelines: Pipeline[], starter: Starter | null): Catalogue {
  const byGoal = new Map<string, number[]>();
  pipelines.forEach(({ produces, goal, readsScans }, index) => {
    for (const needsOcr of readsScans ? [false, true] : [false]) {
      byGoal.getOrInsert(`${produces}/${goal}/${needsOcr}`, []).push(index);
    }
  });
  const numbers = new Map<string, number>();
  const artifacts = pipelines.map(({ components }) => {
    let number = -1;
    return components.slice(0, -1).map((name) => (number = numbers.getOrInsert(`${number}/${name}`, numbers.size)));
  });
  const shippedFor = shippedQualities(pipelines, starter);
  const qualities = new Map<string, number[]>();
  return {
    domain,
    pipelines,
    starter,
    artifacts,
    candidates: (produces, goal, needsOcr) => byGoal.get(`${produces}/${goal}/${needsOcr}`) ?? [],
    shipped: (kind) => qualities.getOrInsertComputed(JSON.stringify(kind), () => shippedFor(kind)),
  };
}
