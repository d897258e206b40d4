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
