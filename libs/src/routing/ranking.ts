import { ANY_TEXT, type Catalogue } from './catalogue';
import { chooseDetectors, detectedFeatures, type Detectors } from './detectors';
import { featureEffects } from './feature-effects';
import { branchOf, kindKey } from './groups';
import type { MarkedDocument } from './marks';
import { detectorFor } from './plan';
import type { FeatureEffect } from './report';
import { routesFor } from './routes';
import type { Branch, Features, Group, Kind, Routes } from './table';
import { shrunk, sumOf, tallyOf, type Tally } from './tally';

/**
 * How many gold documents a prior counts as. A declared quality is only a claim. The starter's has been measured, and
 * must survive the first correction. A branch that is known to differ leans on the whole less than a group on its branch.
 */
const STRENGTH = { declared: 3, starter: 8, branch: 8, group: 20 };

/** A smaller group could hardly outweigh its branch, so it takes that one's routes. */
const DOCUMENTS_FOR_OWN_ROUTES = 4;

/** Three features make eight branches. More would leave too little gold in each. */
const MAX_DECISIVE = 3;

/** FUSION's feature matching: routes for all documents, for each branch and for each group. */
export interface Ranked extends Detectors {
  /** Of each pipeline, over all documents. */
  qualities: number[];
  /** ARTIFACT's choice, blind to features: for text documents, then for scans. */
  overall: [Routes, Routes];
  effects: FeatureEffect[];
  decisive: string[];
  branches: Branch[];
  /** In the order of the branches. */
  tallies: Tally[];
  /** For each branch, the documents of each of its groups. */
  members: MarkedDocument[][][];
}

type TalliedGroup = Omit<Group, 'routes'> & { tally: Tally; members: MarkedDocument[] };

function groupsOf({ detections }: Detectors, admitted: string[], documents: MarkedDocument[]): TalliedGroup[] {
  const members = new Map<string, { kind: Kind; documents: MarkedDocument[] }>();
  for (const document of documents) {
    const kind = { features: detectedFeatures(detections, document), needsOcr: document.needsOcr };
    const key = kindKey(admitted, kind);
    members.getOrInsert(key, { kind, documents: [] }).documents.push(document);
  }
  return [...members.values()]
    .map(({ kind, documents }) => ({
      ...kind,
      members: documents,
      documents: documents.length,
      ownDocuments: documents.filter(({ gold }) => gold.origin !== 'generated').length,
      tally: tallyOf(documents, documents[0]!.marks.length),
    }))
    .sort((a, b) => b.documents - a.documents);
}

function kindsOver(names: string[]): Kind[] {
  const combinations = names.reduce<Features[]>(
    (partial, name) => partial.flatMap((features) => [false, true].map((value) => ({ ...features, [name]: value }))),
    [{}],
  );
  // Scans are too few to be split further.
  return [...combinations.map((features) => ({ features, needsOcr: false })), { features: {}, needsOcr: true }];
}

export function rank(catalogue: Catalogue, documents: MarkedDocument[]): Ranked {
  const size = catalogue.pipelines.length;
  const shipped = catalogue.shipped(ANY_TEXT);
  // Scans would count against just those pipelines that can read them, so the whole leaves them out where it can.
  const sound = documents.filter(({ needsOcr }) => !needsOcr);
  const whole = tallyOf(sound.length ? sound : documents, size);
  const strengths = catalogue.pipelines.map(({ id }) =>
    catalogue.starter?.percentages[id] ? STRENGTH.starter : STRENGTH.declared,
  );
  const qualities = shrunk(whole, shipped, strengths);
  const detectors = chooseDetectors(catalogue, whole, qualities);
  const admitted = detectors.detections.filter((each) => each.admitted).map(({ feature }) => feature);
  const groups = groupsOf(detectors, admitted, documents);
  const effects = featureEffects(catalogue, admitted, groups);
  const decisive = [...new Set([...effects.map(({ feature }) => feature), ...(catalogue.starter?.decisive ?? [])])]
    .filter((name) => admitted.includes(name))
    .slice(0, MAX_DECISIVE);

  const routesBy = (qualities: number[], needsOcr: boolean): Routes => {
    const detected = detectors.detections.flatMap(
      (each) => catalogue.artifacts[detectorFor(each, needsOcr) ?? -1] ?? [],
    );
    return routesFor({ catalogue, qualities, produced: new Set(detected) }, needsOcr);
  };
  const kinds = kindsOver(decisive);
  const byBranch = kinds.map((kind) => groups.filter((group) => branchOf(kinds, decisive, group) === kind));
  const members = byBranch.map((groups) => groups.map((group) => group.members));
  const tallies = byBranch.map((groups) =>
    sumOf(
      groups.map(({ tally }) => tally),
      size,
    ),
  );
  const branches = kinds.map((kind, index): Branch => {
    const priors = catalogue
      .shipped(kind)
      .map((quality, pipeline) => Math.min(1, Math.max(0, qualities[pipeline]! + quality - shipped[pipeline]!)));
    const isWhole = documents.length > 0 && (sound.length ? !kind.needsOcr && !decisive.length : kind.needsOcr);
    const strength = kind.needsOcr || effects.length ? STRENGTH.branch : STRENGTH.group;
    const inBranch = isWhole ? qualities : shrunk(tallies[index]!, priors, strength);
    const hasOwnRoutes = (count: number): boolean => byBranch[index]!.length > 1 && count >= DOCUMENTS_FOR_OWN_ROUTES;
    return {
      ...kind,
      routes: routesBy(inBranch, kind.needsOcr),
      groups: byBranch[index]!.map(({ tally, members, ...group }) => ({
        ...group,
        routes: hasOwnRoutes(group.documents) ? routesBy(shrunk(tally, inBranch, STRENGTH.group), kind.needsOcr) : null,
      })),
    };
  });
  const overall: Ranked['overall'] = [routesBy(qualities, false), routesBy(qualities, true)];
  return { ...detectors, qualities, overall, effects, decisive, branches, tallies, members };
}
