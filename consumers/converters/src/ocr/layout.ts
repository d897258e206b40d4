import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { Box } from '@artifusion/schemas/types.generated';
import { greyOf, openGrey } from '../images/sharp';
import { clearBackground } from './background';
import type { Blob } from './blobs';
import { liftRules } from './image-rules';
import { inkOf, inkThreshold } from './ink';
import { levellingTurn } from './pose';
import { type Strip, stripsOf } from './strips';

/** Less skew than this many degrees is not worth the blur of resampling. */
const LEAST_SKEW = 0.08;

/** A page that is ready to be recognised. All boxes are pixels of `image`. */
export interface Layout {
  image: GreyImage;
  turn: number;
  letterSize: number;
  rules: Box[];
  strips: Strip[];
  loose: Blob[];
}

/** Turns about the centre onto a sheet of the same size, which is what `Page.turn` describes. */
async function turned(image: GreyImage, turn: number): Promise<GreyImage> {
  const quarters = Math.round(turn / 90);
  const skew = turn - 90 * quarters;
  const upright = quarters % 4 ? await greyOf((await openGrey(image)).rotate(90 * quarters)) : image;
  if (skew === 0) return { ...upright, pixels: upright.pixels.slice() };
  const { width, height, pixels } = upright;
  const [cosine, sine] = [Math.cos((skew * Math.PI) / 180), Math.sin((skew * Math.PI) / 180)];
  const level = new Uint8Array(pixels.length).fill(255);
  for (let y = 0; y < height; y++) {
    let fromX = (width - 1) / 2 - (cosine * (width - 1)) / 2 + sine * (y - (height - 1) / 2);
    let fromY = (height - 1) / 2 + (sine * (width - 1)) / 2 + cosine * (y - (height - 1) / 2);
    for (let x = 0; x < width; x++, fromX += cosine, fromY -= sine) {
      if (fromX < 0 || fromY < 0 || fromX >= width - 1 || fromY >= height - 1) continue;
      const at = (fromY | 0) * width + (fromX | 0);
      const a = pixels[at]!;
      const b = pixels[at + 1]!;
      const c = pixels[at + width]!;
      const d = pixels[at + width + 1]!;
      if ((a & b & c & d) === 255) continue;
      const right = fromX - (fromX | 0);
      const upper = a + (b - a) * right;
      level[y * width + x] = upper + (c + (d - c) * right - upper) * (fromY - (fromY | 0)) + 0.5;
    }
  }
  return { width, height, pixels: level };
}

/** Cleans a scan in place. Returns a function that lays it out level, after a further turn by 0, 90, 180 or 270 degrees. */
export function prepareScan(scan: GreyImage, dpi: number): (further: number) => Promise<Layout> {
  clearBackground(scan, dpi);
  const threshold = inkThreshold(scan);
  const ink = inkOf(scan, threshold);
  const exact = levellingTurn(ink);
  const nearest = 90 * Math.round(exact / 90);
  const levelling = Math.abs(exact - nearest) < LEAST_SKEW ? nearest : exact;
  return async (further) => {
    const turn = levelling + further;
    const image = await turned(scan, turn);
    const rules = ink.letterSize ? liftRules(image, ink) : [];
    const level = inkOf(image, threshold);
    return { image, turn, letterSize: level.letterSize, rules, ...stripsOf(level) };
  };
}
