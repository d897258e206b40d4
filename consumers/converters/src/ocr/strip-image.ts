import { gather } from '@artifusion/libs/lists/lists';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { Language } from './tesseract';
import { toneAt, tonesWithin } from './tones';
import type { Strip } from './strips';

/** The height that each model scales a line to. Doing that here resamples it once, not twice. */
const LINE_HEIGHTS: Record<Language, number> = { eng: 36, deu: 48 };
/** The narrowest Gaussian kernel, in pixels, that resamples without steps. */
const SHARPNESS = 0.42;
/** Room above the capitals and below the baseline, in cap heights, as in the lines that the recogniser learned from. */
const ABOVE = 0.4;
const BELOW = 0.45;
/** In more room at the sides it sees quotation marks and colons that are not there. */
const BESIDE = 0.12;
/** Pixels this many cap heights around a blob are its fringe and its fainter parts. */
const FRINGE = 0.2;

/** One way of showing a strip to the recogniser. */
export interface View {
  language: Language;
  /** The factor by which letters are widened. */
  stretch: number;
  /** The radius of blur in cap heights, which joins the dots of a dot-matrix or thermal print. */
  blur: number;
  /** Above 1, grey pixels darken and strokes thicken. */
  weight: number;
}

export interface StripImage extends GreyImage {
  /** The page's x at the image's left edge, and page pixels per image pixel. */
  left: number;
  step: number;
}

/** The strip's own ink from 0 to 1, without that of the lines above and below. */
function inkWithin(
  { width, height, pixels }: GreyImage,
  strip: Strip,
  left: number,
  top: number,
  columns: number,
  rows: number,
): Float32Array {
  const darkest = toneAt(
    tonesWithin(
      { width, height, pixels },
      gather(strip.blobs, ({ runs }) => runs),
    ),
    0.1,
  );
  const ink = new Float32Array(columns * rows);
  const fringe = Math.ceil(FRINGE * strip.capHeight);
  const top0 = Math.round(strip.baseline - strip.capHeight);
  for (const blob of strip.blobs) {
    const y0 = Math.max(0, top, Math.min(blob.y0 - 1, top0));
    const y1 = Math.min(height, top + rows, Math.max(blob.y1 + 1, strip.baseline));
    const x0 = Math.max(0, left, blob.x0 - fringe);
    const x1 = Math.min(width, left + columns, blob.x1 + fringe);
    for (let y = y0; y < y1; y++) {
      for (let x = x0; x < x1; x++)
        ink[(y - top) * columns + x - left] = Math.min(1, (255 - pixels[y * width + x]!) / (255 - darkest));
    }
  }
  return ink;
}

/** Resamples the rows of `values` to a new length with a Gaussian kernel, and returns the result transposed. */
function resampledRows(values: Float32Array, from: number, to: number, blur: number): Float32Array {
  const rows = values.length / from;
  const step = from / to;
  const sigma = Math.hypot(SHARPNESS * Math.max(1, step), blur);
  const result = new Float32Array(rows * to);
  for (let target = 0; target < to; target++) {
    const centre = (target + 0.5) * step - 0.5;
    const first = Math.max(0, Math.ceil(centre - 2.5 * sigma));
    const last = Math.min(from - 1, Math.floor(centre + 2.5 * sigma));
    let total = 0;
    for (let source = first; source <= last; source++) total += Math.exp(-(((source - centre) / sigma) ** 2) / 2);
    for (let source = first; source <= last; source++) {
      const weight = Math.exp(-(((source - centre) / sigma) ** 2) / 2) / total;
      for (let row = 0; row < rows; row++) result[target * rows + row]! += weight * values[row * from + source]!;
    }
  }
  return result;
}

export function stripImage(page: GreyImage, strip: Strip, { language, stretch, blur, weight }: View): StripImage {
  const height = LINE_HEIGHTS[language];
  const { baseline, capHeight } = strip;
  const left = Math.floor(strip.x0 - BESIDE * capHeight);
  const columns = Math.ceil(strip.x1 + BESIDE * capHeight) - left;
  const top = Math.floor(
    Math.min(baseline - (1 + ABOVE) * capHeight, Math.max(strip.y0 - 1, baseline - 1.5 * capHeight)),
  );
  const rows =
    Math.ceil(Math.max(baseline + BELOW * capHeight, Math.min(strip.y1 + 1, baseline + 0.55 * capHeight))) - top;
  const width = Math.max(1, Math.round((columns * stretch * height) / rows));
  const ink = inkWithin(page, strip, left, top, columns, rows);
  const scaled = resampledRows(resampledRows(ink, columns, width, blur * capHeight), rows, height, blur * capHeight);
  const pixels = new Uint8Array(scaled.length);
  for (let at = 0; at < scaled.length; at++) pixels[at] = 255 * (1 - Math.min(1, weight * scaled[at]!));
  return { width, height, pixels, left, step: columns / width };
}
