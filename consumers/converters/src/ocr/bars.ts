import { centreX, centreY, heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import { atLeast, type Blob, blobsOf, darkRuns, erase, extentOf, type Runs } from './blobs';
import { countOf, toneAt, tonesWithin } from './tones';

// Lengths are inches. Nothing here depends on which way up the page lies, since that is not known yet.
/** Bars are searched from dark to light, each darker than this share of the paper, so that one on another is found. */
const BAR_TONES = [0.4, 0.62, 0.82];
const SHORTEST_BAR = 0.3;
/** A line of 7-point text with its margins. Thinner parts of a dark shape than `THINNEST_BAR` are rules. */
const LOWEST_BAR = 0.13;
const THINNEST_BAR = 0.1;
/** No letter is larger. A smaller bar must be `BAR_ASPECT` times as long as thick, which a poster's letter o is not. */
const LARGEST_LETTER = 0.9;
const BAR_ASPECT = 1.5;
/** A letter has at least this much of its bar on two opposite sides. A table cell has only rules around it. */
const MARGIN = 0.03;
/** Text takes up this much of a bar. The gaps in a poster's letter m take up more of the letter. */
const LETTERED = { least: 0.002, most: 0.28 };
/** This share of a bar is within so many tones of its ground. Blurred bold letters that ran together are not. */
const EVEN = { share: 0.55, tones: 14 };
/** A tone this much darker than the bar is dark text on it. */
const DARK_TEXT = 40;
const RIM = 0.01;

type IsDark = (x: number, y: number) => boolean;

const thinnessOf = (blob: Blob): number => Math.min(widthOf(blob), heightOf(blob));

/** The light letters that a dark blob encloses. */
function holesOf({ runs }: Blob, isDark: IsDark, dpi: number): Blob[] {
  const gaps: Runs = [];
  for (let at = 3; at < runs.length; at += 3)
    if (runs[at] === runs[at - 3]) gaps.push(runs[at]!, runs[at - 1]!, runs[at + 1]!);
  const margin = Math.round(MARGIN * dpi);
  const hasMargins = (hole: Blob): boolean => {
    const [x, y] = [Math.round(centreX(hole)), Math.round(centreY(hole))];
    return (
      (isDark(x, hole.y0 - margin) && isDark(x, hole.y1 + margin)) ||
      (isDark(hole.x0 - margin, y) && isDark(hole.x1 + margin, y))
    );
  };
  return blobsOf(gaps).filter(
    (hole) => thinnessOf(hole) < THINNEST_BAR * dpi || (thinnessOf(hole) < LARGEST_LETTER * dpi && hasMargins(hole)),
  );
}

/** A blob with its letters filled in, and without the rules that hang on it. */
function bodyOf(blob: Blob, isDark: IsDark, dpi: number): Runs {
  const [width, height, thinnest] = [widthOf(blob), heightOf(blob), THINNEST_BAR * dpi];
  const pixels = new Uint8Array(width * (height + 1)).fill(255);
  for (const { runs } of [blob, ...holesOf(blob, isDark, dpi)]) {
    for (let at = 0; at < runs.length; at += 3) {
      const row = (runs[at]! - blob.y0) * width - blob.x0;
      pixels.fill(0, row + runs[at + 1]!, row + runs[at + 2]!);
    }
  }
  const depths = new Int32Array(width);
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[y * width + x] === 0) depths[x]!++;
      else if (depths[x]! > 0) {
        if (depths[x]! < thinnest) for (let above = y - depths[x]!; above < y; above++) pixels[above * width + x] = 255;
        depths[x] = 0;
      }
    }
  }
  return atLeast(darkRuns({ width, height, pixels }, 1), thinnest).map(
    (value, at) => value + (at % 3 ? blob.x0 : blob.y0),
  );
}

/** Dark areas that are large enough to hold text. */
function barsOf(image: GreyImage, below: number, dpi: number): Blob[] {
  const isDark: IsDark = (x, y) => image.pixels[y * image.width + x]! < below;
  const isLarge = (blob: Blob): boolean => extentOf(blob) >= SHORTEST_BAR * dpi && thinnessOf(blob) >= LOWEST_BAR * dpi;
  return blobsOf(darkRuns(image, below))
    .filter(isLarge)
    .flatMap((blob) => blobsOf(bodyOf(blob, isDark, dpi)))
    .filter((bar) => isLarge(bar) && extentOf(bar) > Math.min(BAR_ASPECT * thinnessOf(bar), LARGEST_LETTER * dpi));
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
export function invertBars(image: GreyImage, dpi: number, paper: number): void {
  for (const share of BAR_TONES) {
    for (const { runs, area } of barsOf(image, share * paper, dpi)) {
      const tones = tonesWithin(image, runs);
      const ground = toneAt(tones, 0.5);
      if (countOf(tones.subarray(Math.max(0, ground - EVEN.tones), ground + EVEN.tones)) < EVEN.share * area) continue;
      const lighter = countOf(tones.subarray((ground + paper) >> 1));
      const darker = countOf(tones.subarray(0, Math.max(0, ground - DARK_TEXT)));
      if (
        ground >= share * paper ||
        lighter <= darker ||
        lighter < LETTERED.least * area ||
        lighter > LETTERED.most * area
      )
        continue;
      const inverted = Uint8ClampedArray.from(
        { length: 256 },
        (_, tone) => 255 * (1 - Math.max(0, tone - ground) / (paper - ground)),
      );
      repaint(image, runs, inverted, Math.ceil(RIM * dpi));
    }
  }
}
