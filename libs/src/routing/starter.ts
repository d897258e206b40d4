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

/** For each pipeline, on how many sheets of these branches it was measured, and how many it got right. */
function measuredIn(
  { branches }: Starter,
  rows: ((number | null)[] | undefined)[],
  included: (branch: Kind) => boolean,
): { right: Float64Array; documents: Float64Array } {
  const [right, documents] = [new Float64Array(rows.length), new Float64Array(rows.length)];
  branches.forEach((branch, at) => {
    if (!included(branch)) return;
    for (let index = 0; index < rows.length; index++) {
      const percentage = rows[index]?.[at];
      if (percentage == null) continue;
      right[index]! += (percentage / 100) * branch.documents;
      documents[index]! += branch.documents;
    }
  });
  return { right, documents };
}

/** The pipelines' qualities before any gold, by kind of document. A pipeline that is new keeps its declared one. */
export function shippedQualities(pipelines: Pipeline[], starter: Starter | null): (kind: Kind) => number[] {
  if (!starter) return () => pipelines.map(({ quality }) => quality);
  const rows = pipelines.map(({ id }) => starter.percentages[id]);
  const whole = measuredIn(starter, rows, ({ needsOcr }) => !needsOcr);
  return (kind) => {
    const isAlike = ({ features, needsOcr }: Kind): boolean =>
      needsOcr === kind.needsOcr &&
      Object.keys(features).every((name) => (kind.features[name] ?? features[name]) === features[name]);
    const { right, documents } = measuredIn(starter, rows, isAlike);
    return pipelines.map(({ quality }, index) => {
      if (!whole.documents[index]) return quality;
      const prior = whole.right[index]! / whole.documents[index];
      const share = (right[index]! + STARTER_BRANCH_STRENGTH * prior) / (documents[index]! + STARTER_BRANCH_STRENGTH);
      return STARTER_WEIGHT * share + (1 - STARTER_WEIGHT) * quality;
    });
  };
}
