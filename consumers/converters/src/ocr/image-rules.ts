import { centreY, heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { Box } from '@artifusion/schemas/types.generated';
import { atLeast, type Blob, blobsOf, darkRuns, erase, type Runs } from './blobs';
import type { Ink } from './ink';

// Lengths are multiples of the usual letter's size.
const SHORTEST_HORIZONTAL = 4;
const SHORTEST_VERTICAL = 2.2;
/** A shorter vertical stroke is a rule only where it meets a horizontal one. */
const TALLEST_LETTER = 5;
/** No word runs together for this long, so such a stroke is a rule even if it is thick or close to text. */
const LONG = 16;
/** Thicker strokes belong to headlines and logos. */
const THICKEST = 0.45;
/** A rule is at least this many times as long as it is thick, which the stem of a large letter is not. */
const SLENDERNESS = 18;
/** Descenders and crossing rules touch less than this share of a rule's length. */
const INK_BESIDE = 0.25;
/** Hairlines are lighter than text, so they get a threshold of their own. */
const LIGHTEST_RULE = 228;

/** The runs of the image's columns, with x and y swapped. */
function longColumnRuns({ width, height, pixels }: GreyImage, length: number): Runs {
  const starts = new Int32Array(width).fill(-1);
  const found: [number, number, number][] = [];
  for (let y = 0; y <= height; y++) {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (y < height && pixels[at]! < LIGHTEST_RULE) {
        if (starts[x]! < 0) starts[x] = y;
      } else if (starts[x]! >= 0) {
        if (y - starts[x]! >= length) found.push([x, starts[x]!, y]);
        starts[x] = -1;
      }
    }
  }
  return found.sort((a, b) => a[0] - b[0] || a[1] - b[1]).flat();
}

const thicknessOf = (blob: Blob): number => blob.area / widthOf(blob);

function isRule(blob: Blob, letterSize: number): boolean {
  const thickest = widthOf(blob) > LONG * letterSize ? 2 * THICKEST : THICKEST;
  return (
    thicknessOf(blob) <= thickest * letterSize &&
    widthOf(blob) >= SLENDERNESS * Math.max(1, thicknessOf(blob) - 2) &&
    heightOf(blob) < widthOf(blob) / 8
  );
}

/** Small print runs together at the light threshold, but unlike a rule it has ink all along one of its sides. */
function standsFree({ width, pixels }: GreyImage, blob: Blob, threshold: number): boolean {
  const inkAlong = (y: number): number =>
    pixels.subarray(y * width + blob.x0, y * width + blob.x1).filter((tone) => tone < threshold).length;
  return [blob.y0 - 1, blob.y1].every((y) => y < 0 || inkAlong(y) < INK_BESIDE * widthOf(blob));
}

/** Finds the horizontal and vertical lines of a level page and erases them, so that they are not read as letters. */
export function liftRules(image: GreyImage, ink: Ink): Box[] {
  const { letterSize } = ink;
  const horizontal = blobsOf(atLeast(darkRuns(image, LIGHTEST_RULE), SHORTEST_HORIZONTAL * letterSize)).filter(
    (blob) => isRule(blob, letterSize) && (widthOf(blob) > LONG * letterSize || standsFree(image, blob, ink.threshold)),
  );
  const meetsHorizontal = ({ x0: top, x1: bottom, y0: x }: Blob): boolean =>
    horizontal.some((rule) => rule.x0 - 2 <= x && x <= rule.x1 + 2 && rule.y0 - 2 <= bottom && top <= rule.y1 + 2);
  const vertical = blobsOf(longColumnRuns(image, SHORTEST_VERTICAL * letterSize)).filter(
    (blob) => isRule(blob, letterSize) && (widthOf(blob) > TALLEST_LETTER * letterSize || meetsHorizontal(blob)),
  );
  for (const { runs } of horizontal) erase(image, runs, 1);
  for (const { runs } of vertical) {
    const upright: Runs = [];
    for (let at = 0; at < runs.length; at += 3)
      for (let y = runs[at + 1]!; y < runs[at + 2]!; y++) upright.push(y, runs[at]!, runs[at]! + 1);
    erase(image, upright, 1);
  }
  const thin = (blob: Blob): Box => ({
    x0: blob.x0,
    y0: centreY(blob) - thicknessOf(blob) / 2,
    x1: blob.x1,
    y1: centreY(blob) + thicknessOf(blob) / 2,
  });
  return [
    ...horizontal.map(thin),
    ...vertical.map(thin).map(({ x0, y0, x1, y1 }) => ({ x0: y0, y0: x0, x1: y1, y1: x1 })),
  ];
}
