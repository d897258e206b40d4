import type { Pipeline } from '@artifusion/schemas/pipeline';
import { placementOf } from './groups';
import type { Detection, Features, Routing } from './table';

export const detectorFor = ({ onText, onScans }: Detection, needsOcr: boolean): number | null =>
  needsOcr ? onScans : onText;

/** The first round. Each pipeline's goal is the feature that it finds. */
export function detectionPipelines(routing: Routing, needsOcr: boolean): Pipeline[] {
  return routing.detections.flatMap((detection) => routing.pipelines[detectorFor(detection, needsOcr) ?? -1] ?? []);
}

/** The second round. `features` leaves out those whose detector failed. */
export function extractionPipelines(routing: Routing, features: Features, needsOcr: boolean): Pipeline[] {
  const { routes } = placementOf(routing, { features, needsOcr });
  return Object.values(routes).flatMap((route) => route.map(({ pipeline }) => routing.pipelines[pipeline]!));
}

const certainByRouting = new WeakMap<Routing, Map<boolean, Pipeline[]>>();

/** The pipelines that every route shares. They are needed whatever the features are, and so need not wait for them. */
export function certainPipelines(routing: Routing, needsOcr: boolean): Pipeline[] {
  const known = certainByRouting.get(routing) ?? new Map<boolean, Pipeline[]>();
  if (!known.has(needsOcr)) {
    const choices = routing.branches
      .filter((branch) => branch.needsOcr === needsOcr)
      .flatMap(({ routes, groups }) => [routes, ...groups.map((group) => group.routes ?? routes)])
      .map((routes) => Object.values(routes).flatMap((route) => route.map(({ pipeline }) => pipeline)));
    const shared = (choices[0] ?? []).filter((pipeline) => choices.every((choice) => choice.includes(pipeline)));
    certainByRouting.set(
      routing,
      known.set(
        needsOcr,
        shared.map((pipeline) => routing.pipelines[pipeline]!),
      ),
    );
  }
  return known.get(needsOcr)!;
}
