import { rootIn } from '@artifusion/libs/lists/union-find';
import { heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { Box } from '@artifusion/schemas/types.generated';

/** Stretches of pixels in rows, three numbers each: y, the first x, and the x after the last. Sorted by y, then x. */
export type Runs = number[];

/** Connected pixels. Its box ends after its last pixel. */
export interface Blob extends Box {
  area: number;
  runs: Runs;
}

export function darkRuns({ width, height, pixels }: GreyImage, below: number): Runs {
  const runs: Runs = [];
  // Most of a page is paper, which is passed four pixels at a time: a pixel that has all these top bits is not dark.
  const light = Math.imul(256 - 2 ** Math.floor(Math.log2(256 - below)), 0x01010101);
  const fours = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    for (let x = 0; x < width; x++) {
      while (x + 4 < width && (fours.getInt32(row + x, true) & light) === light) x += 4;
      if (pixels[row + x]! >= below) continue;
      const start = x;
      while (x < width && pixels[row + x]! < below) x++;
      runs.push(y, start, x);
    }
  }
  return runs;
}

export const extentOf = (blob: Blob): number => Math.max(widthOf(blob), heightOf(blob));

export function atLeast(runs: Runs, length: number): Runs {
  const long: Runs = [];
  for (let at = 0; at < runs.length; at += 3)
    if (runs[at + 2]! - runs[at + 1]! >= length) long.push(runs[at]!, runs[at + 1]!, runs[at + 2]!);
  return long;
}

/** For each run, the first run of all that it touches, also diagonally or through others. */
function rootsOf(runs: Runs): Int32Array {
  const parents = new Int32Array(runs.length / 3);
  let above = 0;
  for (let run = 0; run < parents.length; run++) {
    parents[run] = run;
    const y = runs[3 * run]! - 1;
    while (runs[3 * above]! < y || (runs[3 * above] === y && runs[3 * above + 2]! < runs[3 * run + 1]!)) above++;
    for (let other = above; runs[3 * other] === y && runs[3 * other + 1]! <= runs[3 * run + 2]!; other++) {
      const a = rootIn(parents, run);
      const b = rootIn(parents, other);
      parents[Math.max(a, b)] = Math.min(a, b);
    }
  }
  for (let run = 0; run < parents.length; run++) parents[run] = parents[parents[run]!]!;
  return parents;
}

export function blobsOf(runs: Runs): Blob[] {
  const roots = rootsOf(runs);
  const places = new Int32Array(roots.length);
  const blobs: Blob[] = [];
  for (let run = 0; run < roots.length; run++) {
    const y = runs[3 * run]!;
    const x0 = runs[3 * run + 1]!;
    const x1 = runs[3 * run + 2]!;
    if (roots[run] === run) places[run] = blobs.push({ x0, y0: y, x1, y1: y, area: 0, runs: [] }) - 1;
    const blob = blobs[places[roots[run]!]!]!;
    blob.x0 = Math.min(blob.x0, x0);
    blob.x1 = Math.max(blob.x1, x1);
    blob.y1 = y + 1;
    blob.area += x1 - x0;
    blob.runs.push(y, x0, x1);
  }
  return blobs;
}

/** Paints runs white, with a margin for their grey fringe. */
export function erase({ width, height, pixels }: GreyImage, runs: Runs, margin: number): void {
  for (let at = 0; at < runs.length; at += 3) {
    const x0 = Math.max(0, runs[at + 1]! - margin);
    const x1 = Math.min(width, runs[at + 2]! + margin);
    for (let y = Math.max(0, runs[at]! - margin); y <= Math.min(height - 1, runs[at]! + margin) && x0 < x1; y++) {
      pixels.fill(255, y * width + x0, y * width + x1);
    }
  }
}
