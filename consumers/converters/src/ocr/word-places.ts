import type { Strip } from './strips';
import type { Reading } from './vote';

/** The stretches of a strip without ink, from left to right. */
function gapsOf({ blobs, x0 }: Strip): { x0: number; x1: number }[] {
  const gaps: { x0: number; x1: number }[] = [];
  let end = x0;
  for (const blob of blobs.toSorted((a, b) => a.x0 - b.x0)) {
    if (blob.x0 > end) gaps.push({ x0: end, x1: blob.x0 });
    end = Math.max(end, blob.x1);
  }
  return gaps;
}

/** The recogniser places words roughly. Each boundary moves to the widest gap near it. */
export function snapped(reading: Reading, strip: Strip): Reading {
  const gaps = gapsOf(strip);
  const words = reading.map((word) => ({ ...word }));
  words.forEach((word, index) => {
    const next = words[index + 1];
    if (index === 0) word.x0 = strip.x0;
    if (!next) {
      word.x1 = Math.max(word.x0, strip.x1);
      return;
    }
    const start = Math.min(strip.x1, Math.max(word.x0 + 1, next.x0));
    const worth = (gap: { x0: number; x1: number }): number => gap.x1 - gap.x0 - 0.25 * Math.abs(gap.x1 - start);
    const near = gaps.filter(
      (gap) => gap.x0 > word.x0 && gap.x0 < start + strip.capHeight && gap.x1 > start - 1.5 * strip.capHeight,
    );
    const gap = near.sort((a, b) => worth(b) - worth(a))[0] ?? { x0: start, x1: start };
    // Words that the recogniser kept apart must not touch, or they would be joined again.
    word.x1 = Math.min(gap.x0, gap.x1 - 0.1 * strip.capHeight);
    next.x0 = gap.x1;
  });
  return words;
}
