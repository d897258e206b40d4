import type { Box } from '@artifusion/schemas/types.generated';
import { areaOf, boundsOf, heightOf, widthOf } from '../geometry/box';
import { firstWhere, runsOf } from '../lists/lists';
import { rootIn } from '../lists/union-find';
import { byPosition, type Drawing, joined, lengthOf, reachesOut, type Ruling, rulingsBetween, SNAP } from './rulings';

/** In points: nothing smaller holds two rows and two columns of text. */
const SMALLEST = { width: 40, height: 12 };

/** In points: a row of three lines with generous padding. */
const TALLEST_ROW = 50;
/** Boxes that cover a page more often than this are a drawing, and searching all would take quadratic time. */
const DEEPEST_NESTING = 12;

export const boxOfAcross = ({ at, from, to }: Ruling): Box => ({ x0: from, x1: to, y0: at, y1: at });
const boxOfDown = ({ at, from, to }: Ruling): Box => ({ x0: at, x1: at, y0: from, y1: to });
const isRoomy = (box: Box): boolean => widthOf(box) >= SMALLEST.width && heightOf(box) >= SMALLEST.height;

function smallestFirst(boxes: Box[]): Box[] {
  let left = DEEPEST_NESTING * areaOf(boundsOf(boxes));
  return boxes.sort((a, b) => areaOf(a) - areaOf(b)).filter((box) => (left -= areaOf(box)) >= 0);
}

/** The bounds of each mesh of touching lines that has a vertical line inside it, the smallest first. */
export function framesOf({ across, down, edges }: Drawing): Box[] {
  const level = [...across, ...edges].sort(byPosition);
  const parents = Int32Array.from({ length: level.length + down.length }, (_, index) => index);
  down.forEach((vertical, position) => {
    for (let index = firstWhere(level, ({ at }) => at >= vertical.from - SNAP); index < level.length; index++) {
      const { at, from, to } = level[index]!;
      if (at > vertical.to + SNAP) break;
      if (from - SNAP <= vertical.at && vertical.at <= to + SNAP)
        parents[rootIn(parents, index)] = rootIn(parents, level.length + position);
    }
  });

  const meshes = new Map<number, { boxes: Box[]; verticals: Ruling[] }>();
  down.forEach((vertical, position) => {
    const root = rootIn(parents, level.length + position);
    const mesh = meshes.get(root) ?? { boxes: [], verticals: [] };
    mesh.boxes.push(boxOfDown(vertical));
    mesh.verticals.push(vertical);
    meshes.set(root, mesh);
  });
  level.forEach((ruling, index) => meshes.get(rootIn(parents, index))?.boxes.push(boxOfAcross(ruling)));

  const frames: Box[] = [];
  for (const { boxes, verticals } of meshes.values()) {
    const frame = boundsOf(boxes);
    if (isRoomy(frame) && verticals.some(({ at }) => at > frame.x0 + 2 * SNAP && at < frame.x1 - 2 * SNAP))
      frames.push(frame);
  }
  return smallestFirst(frames);
}

/** The bounds of each set of three or more equally long lines or shade edges above one another, the smallest first. */
export function stacksOf({ across, edges }: Drawing): Box[] {
  const long = joined([...across, ...edges]).filter((ruling) => lengthOf(ruling) >= SMALLEST.width);
  const alike = (rulings: Ruling[], end: 'from' | 'to'): Ruling[][] =>
    runsOf(
      rulings.toSorted((a, b) => a[end] - b[end]),
      (run, ruling) => ruling[end] - run[0]![end] <= 2 * SNAP,
    );
  const stacks = alike(long, 'from')
    .flatMap((rulings) => alike(rulings, 'to'))
    .filter((stack) => stack.length >= 3)
    .flatMap((stack) => runsOf(stack.sort(byPosition), (run, ruling) => !isCrossed(run.at(-1)!, ruling, long)))
    .filter((stack) => stack.length >= 3)
    .map((stack) => boundsOf(stack.map(boxOfAcross)))
    .filter((stack) => isRoomy(stack) && !isInner(stack, long));
  return smallestFirst(stacks);
}

/** The lines between the rows of a group spare the group's label, and longer ones enclose them. */
function isInner({ x0, y0, x1, y1 }: Box, rulings: readonly Ruling[]): boolean {
  const hasLonger = (top: number, bottom: number): boolean =>
    rulingsBetween(rulings, top, bottom).some(({ from, to }) => from < x0 - 2 * SNAP && Math.abs(to - x1) <= SNAP);
  return hasLonger(y0 - TALLEST_ROW, y0) && hasLonger(y0, y1 + TALLEST_ROW);
}

/** A line between two others that reaches out past them belongs to another table. */
function isCrossed(upper: Ruling, lower: Ruling, rulings: readonly Ruling[]): boolean {
  return rulingsBetween(rulings, upper.at, lower.at).some((ruling) => reachesOut(ruling, boxOfAcross(upper)));
}
