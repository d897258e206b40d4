import { heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import { type Blob, blobsOf, darkRuns, extentOf } from './blobs';
import { splitTone, tonesOf } from './tones';

/** The threshold lies this share of the way from Otsu's to white, since faint print beside black print is ink too. */
const TOWARDS_WHITE = 0.25;
/** Anything lighter is paper grain or print that shows through. */
const LIGHTEST_INK = 215;
/** Fewer pixels are dust. */
const SMALLEST_BLOB = 3;
/** Letters under this many pixels cannot be read. */
const SMALLEST_LETTER = 6;

export interface Ink {
  /** Pixels darker than this are ink. */
  threshold: number;
  blobs: Blob[];
  /** The size of the usual letter in pixels, or 0 where there is none. */
  letterSize: number;
}

export const quantile = (values: readonly number[], share: number): number =>
  Float64Array.from(values).sort()[Math.floor(share * (values.length - 1) + 0.5)] ?? 0;

export function inkThreshold(image: GreyImage): number {
  const split = splitTone(tonesOf(image));
  return Math.min(LIGHTEST_INK, split + TOWARDS_WHITE * (255 - split));
}

export function inkOf(image: GreyImage, threshold: number): Ink {
  const blobs = blobsOf(darkRuns(image, threshold)).filter(({ area }) => area >= SMALLEST_BLOB);
  const letters = blobs.filter(
    (blob) => extentOf(blob) >= SMALLEST_LETTER && extentOf(blob) < 3 * Math.min(widthOf(blob), heightOf(blob)),
  );
  // Above the median, since letters that fell apart outnumber those that ran together.
  return { threshold, blobs, letterSize: quantile(letters.map(extentOf), 0.65) };
}
