import { centreX, heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { Blob } from './blobs';
import type { Strip } from './strips';

// Lengths are cap heights.
/** Digits are higher than this, points and commas lower. */
const DIGIT_HEIGHT = 0.7;
/** A point or comma starts at most this far above the baseline, and is at least `SMALLEST_POINT` across. */
const POINT_TOP = 0.35;
const SMALLEST_POINT = 0.1;
/** A comma hangs at least this far below the digit before it. */
const COMMA_DEPTH = 0.1;

/**
 * Puts back a decimal point or comma that the ink shows and the recogniser skipped, since "1211" for "12,11" is the
 * costliest of its errors. Only where each digit is one blob, so that the place is certain.
 */
export function withSeenSeparators(text: string, blobs: readonly Blob[], { baseline, capHeight }: Strip): string {
  if (!/^\d{3,7}$/.test(text)) return text;
  const digits = blobs.filter((blob) => heightOf(blob) > DIGIT_HEIGHT * capHeight).sort((a, b) => a.x0 - b.x0);
  const points = blobs.filter(
    (blob) =>
      blob.y0 > baseline - POINT_TOP * capHeight &&
      Math.min(widthOf(blob), heightOf(blob)) >= SMALLEST_POINT * capHeight,
  );
  const [point] = points;
  if (!point || digits.length !== text.length || blobs.length !== digits.length + 1) return text;
  const place = digits.filter((digit) => centreX(digit) < centreX(point)).length;
  const [before, after] = [digits[place - 1], digits[place]];
  if (!before || !after || centreX(point) < before.x1 - 1 || centreX(point) > after.x0 + 1 || text.length - place < 2)
    return text;
  return `${text.slice(0, place)}${point.y1 - before.y1 > COMMA_DEPTH * capHeight ? ',' : '.'}${text.slice(place)}`;
}
