import { areaOf, containsCentre } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { Box } from '@artifusion/schemas/types.generated';
import type { Drawing } from './drawing';
import type { DrawnFragment } from './pen';
import { displayedBox } from './visibility';

export type Render = (dpi: number) => GreyImage | undefined;

/** Pictures over this share of the page can hold a table. */
const LARGE_PICTURE = 0.06;
/** A page with fewer words has only a letterhead, a stamp or a caption as text. */
const FEW_WORDS = 25;
/** The pictures of a page with more words illustrate it, and are not looked at. */
const MANY_WORDS = 200;
/** More small shapes than this, and than three for each word, are a text and not a logo. */
const OUTLINED_LETTERS = 100;
/** Pages are looked at with about this many pixels, which is A4 at 72 dpi. */
const GLANCE_PIXELS = 500_000;
/** A pixel this far from the usual tone is ink. */
const CONTRAST = 32;
/** Print leaves more than this share of its ground bare. A photo has no such ground. */
const BARE_GROUND = 0.55;
/** How often rows of pixels run into ink: for a short word, and for a few lines of print. */
const STROKES = { word: 12, lines: 400 };

const totalArea = (boxes: readonly Box[]): number => boxes.reduce((sum, box) => sum + areaOf(box), 0);

function glanceAt({ width, height, pixels }: GreyImage, box: Box, scale: number): { strokes: number; bare: number } {
  const rows: Uint8Array[] = [];
  for (let y = Math.ceil(box.y0 * scale); y < Math.min(height, Math.floor(box.y1 * scale)); y++) {
    rows.push(
      pixels.subarray(y * width + Math.ceil(box.x0 * scale), y * width + Math.min(width, Math.floor(box.x1 * scale))),
    );
  }
  const ground = Buffer.concat(rows.filter((_, y) => y % 4 === 0)).sort();
  const usual = ground[ground.length >> 1] ?? 0;
  let [strokes, bare, all] = [0, 0, 0];
  for (const row of rows) {
    for (let x = 1; x < row.length; x++, all++) {
      if (Math.abs(row[x]! - usual) < CONTRAST) bare++;
      else if (Math.abs(row[x - 1]! - usual) < CONTRAST) strokes++;
    }
  }
  return { strokes, bare: all ? bare / all : 1 };
}

/** Whether the page shows more than its text layer says, so that only OCR can read it. */
export function showsMoreThan(
  text: readonly DrawnFragment[],
  wordCount: number,
  drawing: Drawing,
  page: Box,
  render?: Render,
): boolean {
  if (drawing.outlines.length > (wordCount && Math.max(OUTLINED_LETTERS, 3 * wordCount))) return true;
  const least = wordCount && LARGE_PICTURE * areaOf(page);
  if (wordCount >= MANY_WORDS || totalArea(drawing.pictures) <= least) return false;
  // A picture with text all over it is stationery, or a scan that has its text layer.
  const boxes = text.map(displayedBox);
  const pictures = drawing.pictures.filter(
    (picture) => wordCount < FEW_WORDS || boxes.filter((box) => containsCentre(picture, box)).length < FEW_WORDS,
  );
  if (totalArea(pictures) <= least) return false;

  const scale = Math.sqrt(GLANCE_PIXELS / areaOf(page));
  const image = render?.(72 * scale);
  if (!image) return wordCount < FEW_WORDS;
  if (wordCount === 0) {
    const { strokes, bare } = glanceAt(image, page, scale);
    return strokes > STROKES.word || bare < 0.98;
  }
  for (const { x0, y0, x1, y1 } of boxes)
    blankOut(image, { x0: x0 * scale - 1, y0: y0 * scale - 1, x1: x1 * scale + 1, y1: y1 * scale + 1 });
  const printed = pictures.map((picture) => glanceAt(image, picture, scale)).filter(({ bare }) => bare > BARE_GROUND);
  return printed.reduce((sum, { strokes }) => sum + strokes, 0) > STROKES.lines + STROKES.word * wordCount;
}

/** Smears the pixel left of a box over it, so that known text does not count as unread print. */
function blankOut({ width, height, pixels }: GreyImage, { x0, y0, x1, y1 }: Box): void {
  const left = Math.max(0, Math.floor(x0));
  for (let y = Math.max(0, Math.floor(y0)); y < Math.min(height, y1); y++)
    pixels.fill(pixels[y * width + left]!, y * width + left, y * width + Math.min(width, Math.ceil(x1)));
}
