import type { Box } from '@artifusion/schemas/types.generated';

export const widthOf = (box: Box): number => box.x1 - box.x0;
export const heightOf = (box: Box): number => box.y1 - box.y0;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const centreX = (box: Box): number => (box.x0 + box.x1) / 2;
export const centreY = (box: Box): number => (box.y0 + box.y1) / 2;

/** Negative where the boxes are apart: minus the gap. */
export const overlapX = (a: Box, b: Box): number => Math.min(a.x1, b.x1) - Math.max(a.x0, b.x0);
export const overlapY = (a: Box, b: Box): number => Math.min(a.y1, b.y1) - Math.max(a.y0, b.y0);

export function containsCentre(outer: Box, inner: Box): boolean {
  const x = centreX(inner);
  const y = centreY(inner);
  return outer.x0 <= x && x <= outer.x1 && outer.y0 <= y && y <= outer.y1;
}

export function boundsOf(boxes: readonly Box[]): Box {
  const bounds = { x0: Infinity, y0: Infinity, x1: -Infinity, y1: -Infinity };
  for (const box of boxes) {
    if (box.x0 < bounds.x0) bounds.x0 = box.x0;
    if (box.y0 < bounds.y0) bounds.y0 = box.y0;
    if (box.x1 > bounds.x1) bounds.x1 = box.x1;
    if (box.y1 > bounds.y1) bounds.y1 = box.y1;
  }
  return bounds;
}

/** Where a box lands when its page, of the given size, is turned clockwise. */
export function turnedBox({ x0, y0, x1, y1 }: Box, quarters: number, width: number, height: number): Box {
  switch (quarters & 3) {
    case 1:
      return { x0: height - y1, y0: x0, x1: height - y0, y1: x1 };
    case 2:
      return { x0: width - x1, y0: height - y1, x1: width - x0, y1: height - y0 };
    case 3:
      return { x0: y0, y0: width - x1, x1: y1, y1: width - x0 };
    default:
      return { x0, y0, x1, y1 };
  }
}
