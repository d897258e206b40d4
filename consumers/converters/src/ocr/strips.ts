import { boundsOf, centreY, heightOf, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';
import { type Blob, blobsOf, type Runs } from './blobs';
import { type Ink, quantile } from './ink';

/** Blobs under this share of the usual letter are dots, dashes and crumbs. They join a strip but start none. */
const SMALL = 0.42;
/** Blobs over this many usual letters high are pictures and frames. */
const LARGE = 9;
/** Blobs over this many usual letters high may be letters of two lines. */
const TALL = 1.7;
/** A letter inks more than this share of its box. A frame or a circle drawn with a pen does not. */
const SPARSEST = 0.1;
/** A gap of this many line heights ends a strip. */
const WIDEST_GAP = 1.5;
/** Letters of one line differ in height by less than this factor. */
const HEIGHT_RATIO = 2.4;

/** More blobs in a row beside a strip are no mark or broken letter, but text in another size. */
const MOST_PIECES = 3;

/** A piece of one line of text, which is recognised on its own. */
export interface Strip extends Box {
  blobs: Blob[];
  baseline: number;
  /** The height of its capitals, digits and ascenders. */
  capHeight: number;
}

interface Chain extends Box {
  blobs: Blob[];
  /** The rows that its last few letters take up, which follow a line that curls. */
  band: Box;
}

function fit(chain: Chain, blob: Blob): number {
  const [band, height] = [heightOf(chain.band), heightOf(blob)];
  const gap = blob.x0 - chain.x1;
  if (gap > WIDEST_GAP * Math.max(band, height)) return 0;
  // Small print beside a headline is a strip of its own.
  if (gap > height && HEIGHT_RATIO * height < band) return 0;
  if (height > HEIGHT_RATIO * band || (chain.blobs.length > 2 && height > 1.6 * band && height > 1.3 * heightOf(chain)))
    return 0;
  const shared = overlapY(chain.band, blob);
  return shared >= 0.45 * Math.min(band, height) ? shared / Math.max(band, height) : 0;
}

function chainsOf(letters: readonly Blob[]): Chain[] {
  const chains: Chain[] = [];
  let open: Chain[] = [];
  for (const blob of letters.toSorted((a, b) => a.x0 - b.x0)) {
    let best: Chain | undefined;
    let bestFit = 0;
    for (const chain of open) {
      // A long chain outweighs a stray piece that fits as well.
      const score = fit(chain, blob) * Math.min(1, 0.4 + 0.2 * chain.blobs.length);
      if (score > bestFit) [best, bestFit] = [chain, score];
    }
    if (best) {
      best.blobs.push(blob);
      Object.assign(best, boundsOf([best, blob]));
      const recent = best.blobs.slice(-7);
      const share = recent.length > 4 ? 0.15 : 0;
      best.band = {
        ...best.band,
        y0: quantile(
          recent.map(({ y0 }) => y0),
          share,
        ),
        y1: quantile(
          recent.map(({ y1 }) => y1),
          1 - share,
        ),
      };
    } else {
      const chain = { ...boundsOf([blob]), blobs: [blob], band: boundsOf([blob]) };
      open = open.filter((other) => blob.x0 - other.x1 <= WIDEST_GAP * HEIGHT_RATIO * heightOf(other.band));
      open.push(chain);
      chains.push(chain);
    }
  }
  return chains;
}

export function stripOf(blobs: Blob[]): Strip {
  const tall = 0.55 * quantile(blobs.map(heightOf), 0.8);
  const letters = blobs.filter((blob) => heightOf(blob) >= tall);
  const baseline = quantile(
    letters.map(({ y1 }) => y1),
    0.4,
  );
  const capHeight = Math.max(
    tall,
    baseline -
      quantile(
        letters.map(({ y0 }) => y0),
        0.08,
      ),
  );
  return { ...boundsOf(blobs), blobs, baseline, capHeight };
}

/** Finds strips by the rows that they cross. */
class StripIndex {
  readonly strips: Strip[] = [];
  private readonly byRow = new Map<number, Strip[]>();

  constructor(private readonly rowHeight: number) {}

  add(strip: Strip): void {
    this.strips.push(strip);
    const last = Math.floor(strip.y1 / this.rowHeight) + 1;
    for (let row = Math.floor(strip.y0 / this.rowHeight) - 1; row <= last; row++) {
      const strips = this.byRow.get(row);
      if (strips) strips.push(strip);
      else this.byRow.set(row, [strip]);
    }
  }

  /** The strips of several letters that run through or up to a box. */
  crossedBy(box: Box): Strip[] {
    const near = new Set<Strip>();
    for (let y = box.y0; y < box.y1; y += this.rowHeight)
      this.byRow.get(Math.floor(y / this.rowHeight))?.forEach((strip) => near.add(strip));
    return [...near].filter(
      (strip) =>
        strip.blobs.length > 2 &&
        overlapX(strip, box) > -strip.capHeight &&
        box.y0 < strip.baseline - 0.5 * strip.capHeight &&
        box.y1 > strip.baseline - 0.5 * strip.capHeight,
    );
  }

  /** The strip in whose line a piece stands, if one is within `reach` cap heights to the side. */
  around(piece: Box, reach: number): Strip | undefined {
    let best: Strip | undefined;
    let least = Infinity;
    for (const strip of this.byRow.get(Math.floor(centreY(piece) / this.rowHeight)) ?? []) {
      const { capHeight, baseline } = strip;
      const off = Math.abs(centreY(piece) - (baseline - 0.5 * capHeight)) / capHeight;
      const apart = Math.max(0, -overlapX(strip, piece)) / capHeight;
      if (off > 0.8 || apart > reach || heightOf(piece) > 1.6 * capHeight) continue;
      if (off + apart / 4 < least) [best, least] = [strip, off + apart / 4];
    }
    return best;
  }
}

function absorb(strip: Strip, blobs: readonly Blob[]): void {
  strip.blobs.push(...blobs);
  Object.assign(strip, boundsOf([strip, ...blobs]));
}

export const isDash = (box: Box, letterSize: number): boolean =>
  widthOf(box) >= Math.max(2 * heightOf(box), 0.3 * letterSize) && heightOf(box) < 0.3 * letterSize;

function stripsFrom(letters: readonly Blob[], letterSize: number): StripIndex {
  const index = new StripIndex(letterSize);
  // Longest first, so that the halves of broken letters and raised marks find the line that they belong to.
  for (const chain of chainsOf(letters).sort((a, b) => widthOf(b) - widthOf(a))) {
    const host = index.around(chain, 0.8);
    if (host && (chain.blobs.length <= MOST_PIECES || overlapX(host, chain) > widthOf(chain) / 2))
      absorb(host, chain.blobs);
    else index.add(stripOf(chain.blobs));
  }
  return index;
}

/** Cuts a blob between the lines that it spans: letters of two lines that touch, or a pen stroke across them. */
function cutBetweenLines(blob: Blob, lines: StripIndex): Blob[] {
  const crossed = lines.crossedBy(blob).sort((a, b) => a.baseline - b.baseline);
  const cuts = crossed.slice(1).flatMap(({ baseline, capHeight }, above) => {
    const gap = baseline - capHeight - crossed[above]!.baseline;
    return gap > -0.3 * capHeight ? [baseline - capHeight - 0.3 * gap] : [];
  });
  const parts: Runs[] = [[], ...cuts.map(() => [])];
  for (let at = 0; at < blob.runs.length; at += 3)
    parts[cuts.filter((y) => y <= blob.runs[at]!).length]!.push(...blob.runs.slice(at, at + 3));
  return cuts.length > 0 ? parts.flatMap(blobsOf) : [blob];
}

/** Joins neighbours on one baseline that dashes or dots have brought close. */
function joined(strips: readonly Strip[]): Strip[] {
  const kept: Strip[] = [];
  for (const strip of strips.toSorted((a, b) => a.x0 - b.x0)) {
    const { capHeight, baseline } = strip;
    const before = kept.findLast(
      (other) =>
        strip.x0 - other.x1 < capHeight &&
        Math.abs(other.baseline - baseline) < 0.25 * capHeight &&
        Math.abs(other.capHeight - capHeight) < 0.35 * capHeight,
    );
    if (before) absorb(before, strip.blobs);
    else kept.push(strip);
  }
  return kept;
}

/** Cuts the ink of a level page into strips, and returns the small blobs that belong to none. */
export function stripsOf({ blobs, letterSize }: Ink): { strips: Strip[]; loose: Blob[] } {
  const isSmall = (blob: Blob): boolean => heightOf(blob) < SMALL * letterSize;
  const isTall = (blob: Blob): boolean => heightOf(blob) > TALL * letterSize;
  const lines = stripsFrom(
    blobs.filter((blob) => !isSmall(blob) && !isTall(blob)),
    letterSize,
  );
  const pieces = blobs
    .flatMap((blob) => (isTall(blob) ? cutBetweenLines(blob, lines) : blob))
    .filter(
      (blob) =>
        heightOf(blob) <= LARGE * letterSize &&
        (isSmall(blob) || blob.area > SPARSEST * widthOf(blob) * heightOf(blob)),
    );
  const index = stripsFrom(
    pieces.filter((blob) => !isSmall(blob)),
    letterSize,
  );
  const loose: Blob[] = [];
  // All hosts are found before any grows, or a strip would creep along a dotted line.
  const small = pieces
    .filter(isSmall)
    .map((blob) => ({ blob, host: index.around(blob, isDash(blob, letterSize) ? 1 : 0.7) }));
  for (const { blob, host } of small) {
    if (host && widthOf(blob) < 3 * host.capHeight) absorb(host, [blob]);
    else loose.push(blob);
  }
  return { strips: joined(index.strips), loose };
}
