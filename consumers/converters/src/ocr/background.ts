import { heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import { atLeast, type Blob, blobsOf, bridged, darkRuns, erase, type Runs } from './blobs';
import { countOf, toneAt, tonesOf, tonesWithin } from './tones';

/** The paper's tone is one that this share of the pixels does not exceed. */
const PAPER_SHARE = 0.9;

// Lengths are inches.
/** Bars are searched from dark to light, each darker than this share of the paper, so that one on another is found. */
const BAR_TONES = [0.4, 0.62, 0.82];
const SHORTEST_BAR = 0.3;
const THINNEST_BAR = 0.1;
/** The widest light stretch that a letter cuts into a bar. */
const WIDEST_LETTER = 0.25;
/** Above and below its text a bar is unbroken. Bold black text, which also is dark and long, is not. */
const UNBROKEN_SHARE = 0.2;
const RIM = 0.01;
/** No stroke of a letter is wider, so whatever is wider is background. */
const WIDEST_STROKE = 0.09;
/** Dark text stands on nothing darker than this share of the paper. What is darker is ink, such as a poster's letters. */
const DARKEST_BACKGROUND = 0.6;

/** Dark areas that are large enough to hold text, with the holes of their letters filled. */
function barsOf(image: GreyImage, below: number, dpi: number): Blob[] {
  const shortest = SHORTEST_BAR * dpi;
  const unbrokenArea = ({ runs }: Blob): number =>
    blobsOf(atLeast(runs, shortest)).reduce((sum, { area }) => sum + area, 0);
  return blobsOf(darkRuns(image, below))
    .filter(
      (blob) =>
        widthOf(blob) >= shortest &&
        heightOf(blob) >= THINNEST_BAR * dpi &&
        unbrokenArea(blob) > UNBROKEN_SHARE * blob.area,
    )
    .flatMap(({ runs }) => blobsOf(atLeast(bridged(runs, WIDEST_LETTER * dpi), shortest)))
    .filter((bar) => bar.area / widthOf(bar) >= THINNEST_BAR * dpi);
}

/** Maps the tones inside a bar, and whitens its blurred rim. */
function repaint(image: GreyImage, runs: Runs, tones: Uint8ClampedArray, rim: number): void {
  const { width, pixels } = image;
  const start = runs[0]! * width;
  const before = pixels.slice(start, (runs.at(-3)! + 1) * width);
  const inside = new Uint8Array(before.length);
  for (let at = 0; at < runs.length; at += 3) {
    const row = runs[at]! * width - start;
    inside.fill(1, row + runs[at + 1]! + rim, row + runs[at + 2]! - rim);
  }
  erase(image, runs, rim);
  for (let at = rim * width; at < inside.length - rim * width; at++) {
    if (inside[at]! & inside[at - rim * width]! & inside[at + rim * width]!) pixels[start + at] = tones[before[at]!]!;
  }
}

/** Turns light text on dark bars into dark text on white, in place. */
function invertBars(image: GreyImage, dpi: number, paper: number): void {
  for (const share of BAR_TONES) {
    for (const { runs, area } of barsOf(image, share * paper, dpi)) {
      const tones = tonesWithin(image, runs);
      const ground = toneAt(tones, 0.4);
      const lighter = countOf(tones.subarray((ground + paper) >> 1));
      const darker = countOf(tones.subarray(0, Math.max(0, ground - 40)));
      if (ground >= share * paper || lighter <= darker || lighter < 0.002 * area) continue;
      const inverted = Uint8ClampedArray.from(
        { length: 256 },
        (_, tone) => 255 * (1 - Math.max(0, tone - ground) / (paper - ground)),
      );
      repaint(image, runs, inverted, Math.ceil(RIM * dpi));
    }
  }
}

/** Each value becomes the greatest (or least) within `reach` steps of it, along rows and along columns. */
function spread(values: Uint8Array, width: number, reach: number, greatest: boolean): Uint8Array {
  let from = values;
  for (let round = 0; round < 2 * reach; round++) {
    const step = round < reach ? 1 : width;
    const to = from.slice();
    for (let at = step; at < from.length - step; at++) {
      to[at] = greatest
        ? Math.max(from[at - step]!, from[at]!, from[at + step]!)
        : Math.min(from[at - step]!, from[at]!, from[at + step]!);
    }
    from = to;
  }
  return from;
}

/** Divides each pixel by the background around it, in place. Shaded cells, shadows and grey paper become white. */
function flatten({ width, height, pixels }: GreyImage, dpi: number, paper: number): void {
  const cell = Math.max(1, Math.round((WIDEST_STROKE * dpi) / 5));
  const columns = Math.ceil(width / cell);
  const columnOf = Int32Array.from({ length: width }, (_, x) => Math.floor(x / cell));
  const lightest = new Uint8Array(columns * Math.ceil(height / cell));
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / cell) * columns;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (pixels[at]! > lightest[row + columnOf[x]!]!) lightest[row + columnOf[x]!] = pixels[at]!;
    }
  }
  // Shrinking one step further than growing gives the edge of a shade the shade's tone, so that it leaves no line.
  const ground = spread(spread(lightest, columns, 2, true), columns, 3, false);
  const gains = Int32Array.from({ length: 256 }, (_, tone) =>
    Math.ceil((255 * 256) / Math.max(1, tone, DARKEST_BACKGROUND * paper)),
  );
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / cell) * columns;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      pixels[at] = Math.min(255, (pixels[at]! * gains[ground[row + columnOf[x]!]!]!) >> 8);
    }
  }
}

/** Leaves dark ink on white, in place, whatever the text stood on. */
export function clearBackground(image: GreyImage, dpi: number): void {
  const paper = toneAt(tonesOf(image), PAPER_SHARE);
  invertBars(image, dpi, paper);
  flatten(image, dpi, paper);
}
