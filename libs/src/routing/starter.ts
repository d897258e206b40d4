import type { Pipeline } from '@artifusion/schemas/pipeline';
import type { Report } from './report';
import type { Kind } from './table';

/** What generated sheets say about the pipelines. It ranks them until there is gold, and never approves. */
export interface Starter {
  decisive: string[];
  branches: (Kind & { documents: number })[];
  /** By pipeline id: the percentage of documents that it got right in each branch, or null. */
  percentages: Record<string, (number | null)[]>;
}

export function starterOf({ branches, pipelines }: Report): Starter {
  const measured = branches.filter(({ documents }) => documents);
  const percentagesOf = (index: number): (number | null)[] =>
    measured.map(({ shares }) => (shares[index] == null ? null : Math.round(shares[index] * 1000) / 10));
  return {
    decisive: Object.keys(branches[0]!.features),
    branches: measured.map(({ features, needsOcr, documents }) => ({ features, needsOcr, documents })),
    // A model belongs to the gold that it was trained on, so its quality says nothing about another user's.
    percentages: Object.fromEntries(
      pipelines.flatMap(({ id, learns }, index) => (learns ? [] : [[id, percentagesOf(index)]])),
    ),
  };
}

/** The rest is the declared quality: generated sheets are a weak guide to real ones, and near-ties on them mean nothing. */
const STARTER_WEIGHT = 0.7;

/** A branch's difference from the whole counts half at this many generated sheets. */
const STARTER_BRANCH_STRENGTH = 100;

function measuredOn(starter: Starter, id: string, included: boolean[]): { right: number; documents: number } {
  const sum = { right: 0, documents: 0 };
  starter.percentages[id]?.forEach((percentage, index) => {
    if (percentage === null || !included[index]) return;
    const { documents } = starter.branches[index]!;
    sum.right += (percentage / 100) * documents;
    sum.documents += documents;
  });
  return sum;
}

/** The pipelines' qualities before any gold, on documents of a kind. A pipeline that is new keeps its declared one. */
export function shippedQualities(pipelines: Pipeline[], starter: Starter | null, kind: Kind): number[] {
  if (!starter) return pipelines.map(({ quality }) => quality);
  const sound = starter.branches.map(({ needsOcr }) => !needsOcr);
  const alike = starter.branches.map(
    ({ features, needsOcr }) =>
      needsOcr === kind.needsOcr &&
      starter.decisive.every((name) => kind.features[name] === undefined || kind.features[name] === features[name]),
  );
  return pipelines.map(({ id, quality }) => {
    const whole = measuredOn(starter, id, sound);
    if (!whole.documents) return quality;
    const { right, documents } = measuredOn(starter, id, alike);
    const share =
      (right + (STARTER_BRANCH_STRENGTH * whole.right) / whole.documents) / (documents + STARTER_BRANCH_STRENGTH);
    return STARTER_WEIGHT * share + (1 - STARTER_WEIGHT) * quality;
  });
}
