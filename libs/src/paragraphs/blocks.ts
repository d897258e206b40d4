import type { Line } from '@artifusion/schemas/types.generated';
import { heightOf, overlapX, overlapY, widthOf } from '../geometry/box';
import { median } from '../lists/lists';
import { isBold, isListMarker, sizeOf } from './style';

/** Baselines up to this many font sizes apart are ordinary line spacing on any page. */
const ORDINARY_PITCH = 1.55;
/** Double spacing is the widest in use. */
const WIDEST_PITCH = 2.5;
/** A gap this much wider than the page's line spacing parts paragraphs. */
const PITCH_TOLERANCE = 1.15;
/** Sizes within this ratio count as one: OCR estimates vary from line to line. */
const SAME_SIZE = 1.15;
/** Fewer words than this are a label or a cell, and say nothing about how running text is spaced. */
const PROSE_WORDS = 6;
/** In font sizes: how far a list item's text may stand from its marker. */
const MARKER_GAP = 5;
/** Even a footer has no more columns than this, and no line with fewer words than this was wrapped. */
const MOST_COLUMNS = 4;
const WRAPPED_WORDS = 3;

/** Cuts lines, given in reading order, into the runs that form paragraphs. */
export function blocksOf(lines: readonly Line[]): Line[][] {
  const widestPitch = Math.max(ORDINARY_PITCH, PITCH_TOLERANCE * prosePitch(lines));
  const blocks: Line[][] = [];
  for (const line of lines) {
    const latest = blocks.at(-1);
    const block = latest && continues(latest, line, widestPitch) ? latest : blockBeside(blocks, line, widestPitch);
    if (block) block.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

/** Short texts side by side are read row by row, so a line may go on with an earlier block than the latest. */
function blockBeside(blocks: readonly Line[][], line: Line, widestPitch: number): Line[] | undefined {
  for (const block of blocks.slice(-MOST_COLUMNS).reverse()) {
    const last = block.at(-1)!;
    // Labels and figures side by side are a form or a list, whose rows must stay apart.
    if (last.words.length < WRAPPED_WORDS || /^\d+[.,]\d/.test(last.words[0]!.text)) return undefined;
    if (overlapX(last, line) <= 0) continue;
    const wrapped =
      !endsSentence(last) && (startsInLowerCase(line) || widthOf(last) + widthOf(line.words[0]!) > widthOf(line));
    return wrapped && continues(block, line, widestPitch) ? block : undefined;
  }
  return undefined;
}

const pitchBetween = (above: Line, below: Line): number => (below.y1 - above.y1) / sizeOf(above);

/** The median spacing of lines that break off in mid-sentence, in font sizes. */
function prosePitch(lines: readonly Line[]): number {
  const pitches: number[] = [];
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    if (!above || above.words.length < PROSE_WORDS || endsSentence(above) || !startsInLowerCase(line)) return;
    const pitch = pitchBetween(above, line);
    if (pitch > 0 && pitch <= WIDEST_PITCH) pitches.push(pitch);
  });
  return median(pitches);
}

const endsSentence = (line: Line): boolean => /[.:;!?]["”“)]?$/.test(line.words.at(-1)?.text.slice(-2) ?? '');
const startsInLowerCase = (line: Line): boolean => /^\p{Ll}/u.test(line.words[0]?.text ?? '');

function continues(block: readonly Line[], line: Line, widestPitch: number): boolean {
  const last = block.at(-1);
  const first = line.words[0];
  if (!last || !first) return false;
  if (overlapY(last, line) > Math.min(heightOf(last), heightOf(line)) / 2) return continuesBeside(block, last, line);

  const pitch = pitchBetween(last, line);
  if (pitch <= 0 || pitch > widestPitch || overlapX(last, line) <= 0) return false;
  const ratio = sizeOf(line) / sizeOf(last);
  if (ratio > SAME_SIZE || ratio < 1 / SAME_SIZE || first.raised) return false;

  // Had the next word fitted, the line was ended on purpose.
  const endedEarly = last.x1 + widthOf(first) + first.size < Math.max(line.x1, block.at(-2)?.x1 ?? 0);
  if (isListMarker(first.text) && (endedEarly || endsSentence(last) || first.text.length === 1)) return false;
  if (isBold(last) !== isBold(line) && (endedEarly || endsSentence(last) || block.length === 1))
    return startsInLowerCase(line);
  return !(endedEarly && endsSentence(last));
}

/** A list item's text belongs to its marker. */
function continuesBeside(block: readonly Line[], last: Line, line: Line): boolean {
  const [marker, more] = last.words;
  if (!marker || more || block.length > 1 || line.x0 < last.x0) return false;
  return (marker.raised || isListMarker(marker.text)) && line.x0 - last.x1 < MARKER_GAP * sizeOf(line);
}
