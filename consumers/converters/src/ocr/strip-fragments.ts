import { centreX, heightOf } from '@artifusion/libs/geometry/box';
import type { Fragment } from '@artifusion/libs/text/fragment';
import type { Blob } from './blobs';
import { quantile } from './ink';
import { withSeenSeparators } from './separators';
import type { Strip } from './strips';
import type { Reading } from './vote';

/** In common typefaces capitals are this share of the font size, and small letters the second. */
export const CAP_HEIGHT = 0.72;
const X_HEIGHT = 0.52;
/** Bold strokes are this many times as wide as the page's usual ones. */
const BOLD = 1.28;

/** The width of upright strokes as a share of the cap height. */
export function strokeOf(blobs: readonly Blob[], capHeight: number): number {
  const lengths = blobs.flatMap(({ runs }) => runs.flatMap((x1, at) => (at % 3 === 2 ? [x1 - runs[at - 1]!] : [])));
  const longest = 1.5 * quantile(lengths, 0.4);
  const stems = lengths.filter((length) => length <= longest);
  return stems.reduce((sum, length) => sum + length, 0) / stems.length / capHeight;
}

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
function snapped(reading: Reading, strip: Strip): Reading {
  const gaps = gapsOf(strip);
  const words = reading.map((word) => ({ ...word }));
  words.forEach((word, index) => {
    const next = words[index + 1];
    if (index === 0) word.x0 = strip.x0;
    if (!next) return void (word.x1 = Math.max(word.x0, strip.x1));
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

/** The words of a strip, in pixels. `usualStroke` is the page's `strokeOf`. */
export function fragmentsOf(reading: Reading, strip: Strip, usualStroke: number): Fragment[] {
  const tall = reading.some(({ text }) => /[^acegm-su-z\s.,:=+-]/.test(text));
  const size = strip.capHeight / (tall ? CAP_HEIGHT : X_HEIGHT);
  const stripIsBold = strokeOf(strip.blobs, CAP_HEIGHT * size) > BOLD * usualStroke;
  return snapped(reading, strip).map(({ text, x0, x1, confidence }) => {
    const blobs = strip.blobs.filter((blob) => centreX(blob) >= x0 && centreX(blob) <= x1);
    const own = blobs.filter((blob) => heightOf(blob) > 0.5 * strip.capHeight);
    const bold = own.length > 3 ? strokeOf(own, CAP_HEIGHT * size) > BOLD * usualStroke : stripIsBold;
    return {
      text: withSeenSeparators(text, blobs, strip),
      x0,
      x1,
      baseline: strip.baseline,
      size,
      bold,
      afterSpace: true,
      confidence,
    };
  });
}
