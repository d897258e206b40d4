import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { Runs } from './blobs';

/** How many pixels have each grey value. */
export type Tones = Uint32Array;

/** Every so manieth pixel is counted. A prime, so that no column is favoured. */
const SAMPLE_STEP = 7;

export function tonesOf({ pixels }: GreyImage): Tones {
  const tones = new Uint32Array(256);
  for (let at = 0; at < pixels.length; at += SAMPLE_STEP) tones[pixels[at]!]!++;
  return tones;
}

export function tonesWithin({ width, pixels }: GreyImage, runs: Runs): Tones {
  const tones = new Uint32Array(256);
  for (let at = 0; at < runs.length; at += 3) {
    for (let x = runs[at + 1]!; x < runs[at + 2]!; x++) tones[pixels[runs[at]! * width + x]!]!++;
  }
  return tones;
}

export const countOf = (tones: Tones): number => tones.reduce((sum, count) => sum + count, 0);

/** The grey value that the given share of pixels does not exceed. */
export function toneAt(tones: Tones, share: number): number {
  let left = share * countOf(tones);
  return tones.findIndex((count) => (left -= count) <= 0);
}

/** Otsu's threshold: the first grey value of the lighter of the two classes that differ most. */
export function splitTone(tones: Tones): number {
  const total = countOf(tones);
  const totalSum = tones.reduce((sum, count, tone) => sum + count * tone, 0);
  let [dark, darkSum, best, split] = [0, 0, 0, 128];
  for (let tone = 0; tone < 255; tone++) {
    dark += tones[tone]!;
    darkSum += tone * tones[tone]!;
    const spread = dark * (total - dark) * (darkSum / dark - (totalSum - darkSum) / (total - dark)) ** 2;
    if (spread > best) [best, split] = [spread, tone + 1];
  }
  return split;
}
