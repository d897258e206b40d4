import { boundsOf, heightOf, overlapX, widthOf } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { Blob } from './blobs';
import { plainView, readView } from './read-strip';
import { type Strip, stripOf } from './strips';
import type { Language } from './tesseract';

// Lengths are cap heights.
/** Quotation marks are lower, and letters higher. */
const MARK_HEIGHT = { least: 0.36, most: 1 };
/** A mark ends this far above the baseline. */
const LIFT = 0.2;
const MARK_GAP = 0.35;
/** Where more of a strip's blobs float, they are pieces of broken letters. */
const MOST_FLOATING = 0.5;

export interface RaisedMark {
  text: string;
  strip: Strip;
}

function candidatesOf({ blobs, baseline, capHeight }: Strip): Blob[][] {
  const isSlim = (blob: Blob): boolean => heightOf(blob) > 2.4 * widthOf(blob) && heightOf(blob) > 0.65 * capHeight;
  // The bracket of "1)" hangs lower than its digit.
  const floats = (blob: Blob): boolean =>
    blob.y1 <= baseline - (isSlim(blob) ? 0.6 : 1) * LIFT * capHeight &&
    blob.y0 <= baseline - 0.88 * capHeight &&
    heightOf(blob) >= MARK_HEIGHT.least * capHeight &&
    heightOf(blob) <= MARK_HEIGHT.most * capHeight;
  const floating = blobs.filter(floats);
  if (floating.length > MOST_FLOATING * blobs.length) return [];
  // The upper ring of a per cent sign floats too, but over the sign's stroke.
  const free = floating.filter(
    (blob) =>
      !blobs.some(
        (other) => !floats(other) && overlapX(blob, other) > Math.min(1, 0.2 * widthOf(blob)) && other.y1 > blob.y1,
      ),
  );
  const groups: Blob[][] = [];
  for (const blob of free.sort((a, b) => a.x0 - b.x0)) {
    const group = groups.at(-1);
    if (group && blob.x0 - group.at(-1)!.x1 < MARK_GAP * capHeight) group.push(blob);
    else groups.push([blob]);
  }
  // A mark stands at a word's end or start, not in its middle.
  const touches = (from: number, to: number): boolean =>
    blobs.some((blob) => heightOf(blob) > 0.6 * capHeight && !floats(blob) && blob.x1 > from && blob.x0 < to);
  return groups.filter((group) => {
    const { x0, x1 } = boundsOf(group);
    return !touches(x0 - 0.25 * capHeight, x0) || !touches(x1, x1 + 0.25 * capHeight);
  });
}

async function markOf(
  page: GreyImage,
  blobs: Blob[],
  host: Strip,
  language: Language,
): Promise<RaisedMark | undefined> {
  const strip = stripOf(blobs);
  const isStar = (blob: Blob): boolean =>
    Math.abs(widthOf(blob) / heightOf(blob) - 1.05) < 0.2 && heightOf(blob) < 0.65 * host.capHeight;
  if (blobs.every(isStar)) return { text: '*'.repeat(blobs.length), strip };
  if (heightOf(strip) < 0.48 * host.capHeight) return undefined;
  const words = await readView(page, strip, plainView(language));
  const text = words
    .map((word) => word.text)
    .join('')
    .replace(/[|!lIi\]]/g, '1');
  return /^\d[\d,)]{0,4}$/.test(text) ? { text, strip } : undefined;
}

/** Takes footnote marks out of a strip. The recogniser would read them as digits of the amount before them. */
export async function liftMarks(
  page: GreyImage,
  strip: Strip,
  language: Language,
): Promise<{ body: Strip; marks: RaisedMark[] }> {
  const found = await Promise.all(candidatesOf(strip).map((blobs) => markOf(page, blobs, strip, language)));
  const marks = found.filter((mark) => mark !== undefined);
  const blobs = strip.blobs.filter((blob) => !marks.some((mark) => mark.strip.blobs.includes(blob)));
  return { body: { ...strip, ...boundsOf(blobs), blobs }, marks };
}
