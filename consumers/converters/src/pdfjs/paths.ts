import type { Subpath } from '../marks/drawing';
import { mapX, mapY, type Matrix } from '../marks/matrix';

/** pdf.js packs a path into one array: a step's code, then its points. */
const STEP = { move: 0, line: 1, close: 4 };
const POINTS_OF_STEP = [1, 1, 3, 2, 0];

export function subpathsOf(steps: ArrayLike<number>, matrix: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  let subpath: Subpath | undefined;
  for (let at = 0; at < steps.length;) {
    const step = steps[at++]!;
    if (!subpath || step === STEP.move) subpaths.push((subpath = { points: [], straight: [] }));
    if (step === STEP.close && subpath.points.length > 0) {
      subpath.points.push(subpath.points[0]!, subpath.points[1]!);
      subpath.straight.push(true);
    }
    for (let left = POINTS_OF_STEP[step] ?? 0; left > 0; left--, at += 2) {
      subpath.points.push(mapX(matrix, steps[at]!, steps[at + 1]!), mapY(matrix, steps[at]!, steps[at + 1]!));
      subpath.straight.push(step === STEP.line);
    }
  }
  return subpaths.filter(({ straight }) => straight.length > 1);
}
