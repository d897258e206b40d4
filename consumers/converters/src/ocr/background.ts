import type { GreyImage } from '@artifusion/libs/pdf/render';
import { invertBars } from './bars';
import { toneAt, tonesOf } from './tones';

/** The paper's tone is one that this share of the pixels does not exceed. */
const PAPER_SHARE = 0.9;

/** No stroke of a letter is wider than this many inches, so whatever is wider is background. */
const WIDEST_STROKE = 0.09;
/** Dark text stands on nothing darker than this share of the paper. What is darker is ink, such as a poster's letters. */
const DARKEST_BACKGROUND = 0.6;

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
  const lightest = new Uint8Array(columns * Math.ceil(height / cell));
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / cell) * columns;
    for (let column = 0, at = y * width, rowEnd = at + width; column < columns; column++) {
      let tone = lightest[row + column]!;
      const end = Math.min(at + cell, rowEnd);
      for (; at < end && tone < 255; at++) if (pixels[at]! > tone) tone = pixels[at]!;
      lightest[row + column] = tone;
      at = end;
    }
  }
  // Shrinking one step further than growing gives the edge of a shade the shade's tone, so that it leaves no line.
  const ground = spread(spread(lightest, columns, 2, true), columns, 3, false);
  const gains = Int32Array.from({ length: 256 }, (_, tone) =>
    Math.ceil((255 * 256) / Math.max(1, tone, DARKEST_BACKGROUND * paper)),
  );
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / cell) * columns;
    for (let column = 0, at = y * width, rowEnd = at + width; column < columns; column++) {
      const gain = gains[ground[row + column]!]!;
      const end = Math.min(at + cell, rowEnd);
      if (gain !== 256) for (; at < end; at++) pixels[at] = Math.min(255, (pixels[at]! * gain) >> 8);
      at = end;
    }
  }
}

/** Leaves dark ink on white, in place, whatever the text stood on. */
export function clearBackground(image: GreyImage, dpi: number): void {
  const paper = toneAt(tonesOf(image), PAPER_SHARE);
  invertBars(image, dpi, paper);
  flatten(image, dpi, paper);
}
