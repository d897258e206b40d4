import type { Box, Page } from '@artifusion/schemas/types.generated';

const STEPS_PER_POINT = 8;

/** Adding 0 turns -0, which is encoded differently, into 0. */
const snapped = (length: number): number => Math.round(length * STEPS_PER_POINT) / STEPS_PER_POINT + 0;

function snapBox(box: Box): void {
  box.x0 = snapped(box.x0);
  box.y0 = snapped(box.y0);
  box.x1 = snapped(box.x1);
  box.y1 = snapped(box.y1);
}

/**
 * Rounds a new page's measures in place. The engines' differ in the fourth decimal, and where their pages come out
 * equal, all that follows is computed and stored once.
 */
export function snapToGrid(page: Page): Page {
  page.width = snapped(page.width);
  page.height = snapped(page.height);
  for (const line of page.lines) {
    snapBox(line);
    for (const word of line.words) {
      snapBox(word);
      word.size = snapped(word.size);
    }
  }
  for (const boxes of [page.rules, page.shades, page.pictures]) boxes.forEach(snapBox);
  return page;
}
