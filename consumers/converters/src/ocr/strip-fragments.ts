import { centreX, heightOf } from '@artifusion/libs/geometry/box';
import type { Fragment } from '@artifusion/libs/text/fragment';
import type { Blob } from './blobs';
import { quantile } from './ink';
import { withSeenSeparators } from './separators';
import type { Strip } from './strips';
import type { Reading } from './vote';
import { snapped } from './word-places';

/** In common typefaces capitals are this share of the font size, and small letters the second. */
export const CAP_HEIGHT = 0.72;
const X_HEIGHT = 0.52;
/** Bold strokes are this many times as wide as the page's usual ones. */
const BOLD = 1.28;

/** The width of upright strokes as a share of the cap height. */
export function strokeOf(blobs: readonly Blob[], capHeight: number): number {
  const lengths: number[] = [];
  for (const { runs } of blobs) for (let at = 0; at < runs.length; at += 3) lengths.push(runs[at + 2]! - runs[at + 1]!);
  const longest = 1.5 * quantile(lengths, 0.4);
  const stems = lengths.filter((length) => length <= longest);
  return stems.reduce((sum, length) => sum + length, 0) / stems.length / capHeight;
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
