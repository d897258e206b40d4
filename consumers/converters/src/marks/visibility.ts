import { containsCentre, turnedBox } from '@artifusion/libs/geometry/box';
import { boxOfFragment } from '@artifusion/libs/text/fragment';
import type { Box } from '@artifusion/schemas/types.generated';
import { type Drawing, type Fill, isPaper } from './drawing';
import type { DrawnFragment } from './pen';

/** No one reads text under this many points. */
const SMALLEST_TEXT = 1;
/** Tilted text of this many points is a watermark. */
const WATERMARK_SIZE = 30;
/** The last so many fills are searched for one that covers a word, which bounds the work on maps and charts. */
const FILLS_SEARCHED = 2_000;

export const displayedBox = (fragment: DrawnFragment): Box =>
  fragment.style.direction === 0
    ? boxOfFragment(fragment)
    : turnedBox(boxOfFragment(fragment), fragment.style.direction, 0, 0);

function covers(fill: Fill, box: Box): boolean {
  const slack = 0.25 * Math.min(box.x1 - box.x0, box.y1 - box.y0);
  return (
    fill.x0 <= box.x0 + slack && fill.x1 >= box.x1 - slack && fill.y0 <= box.y0 + slack && fill.y1 >= box.y1 - slack
  );
}

/** Returns a test for whether a thing, painted as the given one in order, was later painted over. Its box is seldom needed. */
export function coverOf<Thing>(
  drawing: Drawing,
  boxOf: (thing: Thing) => Box,
): (thing: Thing, order: number) => boolean {
  const covering = drawing.fills.filter(({ solid, paint }) => solid && paint.opacity === 1).slice(-FILLS_SEARCHED);
  return (thing, order): boolean => {
    let box: Box | undefined;
    for (let index = covering.length - 1; index >= 0 && covering[index]!.order > order; index--) {
      if (covers(covering[index]!, (box ??= boxOf(thing)))) return true;
    }
    return false;
  };
}

export interface SortedText {
  visible: DrawnFragment[];
  /** Text on the page that leaves no ink, as the text layer of a scan does. */
  inkless: DrawnFragment[];
}

/** Leaves out what a reader does not see: text off the page, white on white, painted over, tiny, or a watermark. */
export function sortByVisibility(fragments: readonly DrawnFragment[], drawing: Drawing, page: Box): SortedText {
  const isCovered = coverOf(drawing, displayedBox);
  const coloured = [...drawing.pictures, ...drawing.fills.filter(({ paint }) => !isPaper(paint)), ...drawing.backdrops];
  const sorted: SortedText = { visible: [], inkless: [] };
  fragments.forEach((fragment) => {
    const { paint, size, slanted, order } = fragment.style;
    const box = displayedBox(fragment);
    if (size < SMALLEST_TEXT || (slanted && size >= WATERMARK_SIZE) || !containsCentre(page, box)) return;
    if (!paint || paint.opacity === 0) sorted.inkless.push(fragment);
    else if (isPaper(paint) && !coloured.some((area) => containsCentre(area, box))) return;
    else if (!isCovered(fragment, order)) sorted.visible.push(fragment);
  });
  return sorted;
}
