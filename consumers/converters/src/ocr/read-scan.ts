import type { StepContext } from '@artifusion/libs/component/component';
import { centreY, containsCentre, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import type { GreyImage } from '@artifusion/libs/pdf/render';
import type { Fragment } from '@artifusion/libs/text/fragment';
import { linesOf } from '@artifusion/libs/text/lines';
import { inReadingOrder } from '@artifusion/libs/text/reading-order';
import type { Box, Page } from '@artifusion/schemas/types.generated';
import pLimit from 'p-limit';
import { withoutConfusions } from './confusions';
import { quantile } from './ink';
import { type Layout, prepareScan } from './layout';
import { liftMarks } from './raised-marks';
import { readStrip } from './read-strip';
import { CAP_HEIGHT, fragmentsOf, strokeOf } from './strip-fragments';
import { isDash, type Strip, stripOf } from './strips';
import { survey, type Survey } from './survey';
import type { Language } from './tesseract';
import { confidenceOf, type Reading } from './vote';

/** Upside-down text never reads this well, so no other way up is tried. */
const UPRIGHT = 0.62;
/** Another way up must read this much better, since most pages are upright. */
const TURN_MARGIN = 0.08;
/** A page that reads worse than this any way up is a photo, handwriting or a foreign script. */
const LEGIBLE = 0.25;
/** By the number of letters and digits in a strip. The fewer, the more likely it is a speck. */
const LEAST_CONFIDENCE = [0.7, 0.35, 0.35, 0.1];
/** Within this many degrees, the text layer still lies on its glyphs. */
const SAME_TURN = 0.2;
/** So many blobs of a known line may stick out of its box: accents and commas. */
const MOST_STRAY_BLOBS = 2;
/** Strips that wait for the engine, so that it never idles while the next is cut out. */
const STRIPS_IN_FLIGHT = 4;

async function uprightLayout(scan: GreyImage, dpi: number): Promise<Layout & Survey> {
  const layOut = prepareScan(scan, dpi);
  let best: (Layout & Survey) | undefined;
  for (const further of [0, 180, 90, 270]) {
    const layout = await layOut(further);
    const found = await survey(layout);
    if (!best || found.legibility > best.legibility + TURN_MARGIN) best = { ...layout, ...found };
    if (best.legibility >= (further === 0 ? UPRIGHT : 2 * LEGIBLE)) break;
  }
  return best!;
}

/** Specks, logos and bar codes come back as a few doubtful characters. */
function isNoise(reading: Reading): boolean {
  const meaningful =
    reading
      .map(({ text }) => text)
      .join('')
      .match(/[\p{L}\d€$£%&]/gu)?.length ?? 0;
  return confidenceOf(reading) < LEAST_CONFIDENCE[Math.min(meaningful, LEAST_CONFIDENCE.length - 1)]!;
}

async function readFragments(
  image: GreyImage,
  strip: Strip,
  language: Language,
  usualStroke: number,
): Promise<Fragment[]> {
  const { body, marks } = await liftMarks(image, strip, language);
  const reading = withoutConfusions(await readStrip(image, body, language), language);
  if (isNoise(reading)) return [];
  const words = fragmentsOf(reading, body, usualStroke);
  const { size } = words[0]!;
  const raised = marks.map(({ text, strip: { x0, x1 } }) => ({
    ...words[0]!,
    text,
    x0,
    x1,
    size: 0.6 * size,
    baseline: strip.baseline - 0.35 * size,
    afterSpace: false,
  }));
  return [...words, ...raised];
}

/** A dash that stands alone in a row of text, as in an empty table cell. Dashed lines have neighbours. */
function loneDashes({ loose, strips, letterSize }: Layout): Fragment[] {
  const dashes = loose.filter((blob) => isDash(blob, letterSize) && widthOf(blob) < 1.5 * letterSize);
  return dashes.flatMap((dash, index) => {
    const row = strips.find(
      ({ baseline, capHeight }) => Math.abs(baseline - 0.4 * capHeight - centreY(dash)) < 0.15 * capHeight,
    );
    const near = dashes.slice(Math.max(0, index - 50), index + 50);
    if (
      !row ||
      near.some(
        (other) => other !== dash && overlapX(dash, other) > -letterSize && overlapY(dash, other) > -letterSize / 2,
      )
    )
      return [];
    return {
      text: '–',
      x0: dash.x0,
      x1: dash.x1,
      baseline: row.baseline,
      size: row.capHeight / CAP_HEIGHT,
      bold: false,
      afterSpace: true,
      confidence: 0.8,
    };
  });
}

/** Reads a page from its pixels, which it changes. A page that shows something illegible stays unread. */
export async function readScan(page: Page, scan: GreyImage, dpi: number, context: StepContext): Promise<Page> {
  const layout = await uprightLayout(scan, dpi);
  const { image, language, legibility } = layout;
  const scale = 72 / dpi;
  const inPoints = ({ x0, y0, x1, y1 }: Box): Box => ({
    x0: scale * x0,
    y0: scale * y0,
    x1: scale * x1,
    y1: scale * y1,
  });
  // What text layer the page has is exact, and need not be read again.
  const inPlace = Math.abs(layout.turn - page.turn) < SAME_TURN;
  const known = inPlace ? page.lines : [];
  const isKnown = (box: Box): boolean => known.some((line) => containsCentre(line, inPoints(box)));
  const strips = layout.strips.flatMap((strip) => {
    const unknown = strip.blobs.filter((blob) => !isKnown(blob));
    return unknown.length === strip.blobs.length ? strip : unknown.length > MOST_STRAY_BLOBS ? stripOf(unknown) : [];
  });
  if (legibility < LEGIBLE && strips.some(({ blobs }) => blobs.length > 5)) return page;
  const usualStroke = quantile(
    strips.map(({ blobs, capHeight }) => strokeOf(blobs, capHeight)),
    0.35,
  );
  const read = await pLimit(STRIPS_IN_FLIGHT).map(strips, async (strip) => {
    context.progress();
    return readFragments(image, strip, language, usualStroke);
  });
  const fragments = [
    ...read.flat(),
    ...loneDashes({ ...layout, loose: layout.loose.filter((blob) => !isKnown(blob)) }),
  ].map((each) => ({
    ...each,
    x0: scale * each.x0,
    x1: scale * each.x1,
    baseline: scale * each.baseline,
    size: scale * each.size,
  }));
  return {
    number: page.number,
    width: scale * image.width,
    height: scale * image.height,
    turn: layout.turn,
    source: 'ocr',
    lines: inReadingOrder([...known, ...linesOf(fragments)]),
    rules: inPlace ? page.rules : [],
    shades: inPlace ? page.shades : [],
    imageRules: layout.rules.map(inPoints),
    pictures: [],
  };
}
