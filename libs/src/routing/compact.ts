import type { Pipeline } from '@artifusion/schemas/pipeline';
import type { Routes, Routing } from './table';

/** The same table with only the pipelines that it refers to. */
export function compacted(routing: Routing): Routing {
  const pipelines: Pipeline[] = [];
  const positions = new Map<number, number>();
  const moved = (position: number): number => {
    return positions.getOrInsertComputed(position, () => pipelines.push(routing.pipelines[position]!) - 1);
  };
  const movedRoutes = (routes: Routes): Routes =>
    Object.fromEntries(
      Object.entries(routes).map(([field, route]) => [
        field,
        route.map(({ pipeline, quality }) => ({ pipeline: moved(pipeline), quality })),
      ]),
    );
  const detections = routing.detections.map(({ onText, onScans, ...detection }) => ({
    ...detection,
    onText: onText === null ? null : moved(onText),
    onScans: onScans === null ? null : moved(onScans),
  }));
  const branches = routing.branches.map((branch) => ({
    ...branch,
    routes: movedRoutes(branch.routes),
    groups: branch.groups.map((group) => ({ ...group, routes: group.routes && movedRoutes(group.routes) })),
  }));
  return { ...routing, pipelines, detections, branches };
}
