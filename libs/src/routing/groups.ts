import type { Branch, Features, Group, Kind, Routes, Routing } from './table';

/** Equal for documents that are alike in these features. A feature that was not found is a value of its own. */
export function kindKey(names: string[], { features, needsOcr }: Kind): string {
  let key = needsOcr ? 'S' : 'T';
  for (const name of names) key += features[name] === undefined ? '?' : Number(features[name]);
  return key;
}

export function branchOf<B extends Kind>(branches: B[], decisive: string[], { features, needsOcr }: Kind): B {
  return branches.find(
    (branch) =>
      branch.needsOcr === needsOcr &&
      (needsOcr || decisive.every((name) => branch.features[name] === (features[name] ?? false))),
  )!;
}

export interface Placement {
  routes: Routes;
  /** The user's gold holds documents with exactly these features. */
  known: boolean;
}

const admittedFeatures = ({ detections }: Routing): string[] =>
  detections.filter(({ admitted }) => admitted).map(({ feature }) => feature);

/** Groups come largest first, so the larger of two equally near ones wins. */
function nearestGroup({ groups }: Branch, names: string[], features: Features): { group?: Group; distance: number } {
  let nearest: { group?: Group; distance: number } = { distance: Infinity };
  for (const group of groups) {
    let distance = 0;
    for (const name of names) if (group.features[name] !== features[name]) distance++;
    if (distance < nearest.distance) nearest = { group, distance };
    if (!distance) break;
  }
  return nearest;
}

const placements = new WeakMap<Branch[], Map<string, Placement>>();

/** The routes of a document's group, or of the nearest group that agrees in the decisive features. */
export function placementOf(routing: Routing, kind: Kind): Placement {
  const cache = placements.get(routing.branches) ?? new Map<string, Placement>();
  placements.set(routing.branches, cache);
  const names = admittedFeatures(routing);
  const key = kindKey(names, kind);
  if (!cache.has(key)) {
    const branch = branchOf(routing.branches, routing.decisive, kind);
    const { group, distance } = nearestGroup(branch, names, kind.features);
    cache.set(key, { routes: group?.routes ?? branch.routes, known: distance === 0 && group!.ownDocuments > 0 });
  }
  return cache.get(key)!;
}
