import { count, gather, shareOf } from '../lists/lists';
import type { Band, PlacedRow } from './bands';
import { isValue } from './row-kinds';
import { startsInLowerCase } from './wording';

/** Headers of narrow columns wrap often, but no more than this. */
const MOST_HEADER_LINES = 10;

export const hasLabel = (line: PlacedRow): boolean => line.phrases[0]!.first === 0;
export const hasData = (line: PlacedRow): boolean => line.phrases.some((piece) => piece.first > 0 && isValue(piece));
const isLabelOnly = (line: PlacedRow): boolean => line.phrases.length === 1 && hasLabel(line);
const isRecord = (line: PlacedRow): boolean => hasLabel(line) && hasData(line);
const isBold = (line: PlacedRow): boolean => line.phrases.every((piece) => piece.bold);

/** How many lines of text, from the top, are the table's header. */
export function headerLinesOf(bands: readonly Band[]): number {
  const lines = gather(bands, (band) => band.lines);
  let end = toEndOfBand(bands, ruledHeader(bands, lines) ?? unruledHeader(lines));
  while (end > 0 && end < Math.min(lines.length - 1, MOST_HEADER_LINES) && isFurtherLevel(lines, end))
    end = toEndOfBand(bands, end + 1);
  // The heading of the first section may stand above the rule too.
  const [before, last] = [lines[end - 2], lines[end - 1]];
  return before && last && isLabelOnly(last) && last.y0 - before.y1 > last.size / 2 ? end - 1 : end;
}

/** Whether the line after a header names more columns than it does, or gives their units. */
function isFurtherLevel(lines: readonly PlacedRow[], index: number): boolean {
  const line = lines[index]!;
  const namesIn = ({ phrases }: PlacedRow): number => count(phrases, (piece) => piece.first > 0);
  const header = lines.slice(0, index);
  const refines = namesIn(line) > Math.max(...header.map(namesIn));
  if (hasData(line))
    return (
      !hasLabel(line) && refines && line.phrases.every(isValue) && lines.slice(index + 1, index + 3).some(isRecord)
    );
  const gapAbove = (at: number): number => (lines[at]!.y0 - lines[at - 1]!.y1) / line.size;
  const tight = gapAbove(index) < Math.min(0.35, gapAbove(index + 1) - 0.15) && !isLabelOnly(line);
  if (
    tight ||
    gapAbove(index) < -0.2 ||
    (gapAbove(index) < 0.35 && !hasLabel(line) && line.phrases.every(({ text }) => startsInLowerCase(text)))
  )
    return true;
  const overData = lines.slice(index + 1, index + 5).some(hasData);
  if (hasLabel(line))
    return (
      refines &&
      (overData ||
        !header.some(hasLabel) ||
        header.some(({ phrases }) => phrases.some(({ first, last }) => first < last)))
    );
  return refines || overData || (isBold(line) && isBold(header.at(-1)!) && !isBold(lines.at(-2)!));
}

/** A header that ends inside a short band without data takes all of it. */
function toEndOfBand(bands: readonly Band[], end: number): number {
  let before = 0;
  for (const { lines, floor } of bands) {
    if (end <= before) break;
    const rest = lines.slice(end - before);
    before += lines.length;
    if (end < before && floor.length > 0 && before <= MOST_HEADER_LINES && !rest.some(hasData) && bands.length > 2)
      return before;
  }
  return end;
}

/** The lines above the first rule that crosses all columns, unless they are data. */
function ruledHeader(bands: readonly Band[], lines: readonly PlacedRow[]): number | undefined {
  const last = bands.findIndex(({ closed }) => closed.every(Boolean));
  if (last < 0) return undefined;
  const above = gather(bands.slice(0, last + 1), (band) => band.lines);
  const below = lines.slice(above.length);
  if (above.length > MOST_HEADER_LINES || count(above, isRecord) > 1 || count(above, hasData) > 2) return undefined;
  const ruledOff = bands.length <= last + 3 && bands[last + 1]!.lines.length > 2;
  if (!above.some(hasData)) return startsWithData(lines) && !ruledOff ? 0 : above.length;
  const setOff = bands[last + 1]!.lines.length > 2 && count(bands[last + 1]!.lines, hasData) > 2;
  const stressed = above.every(isBold) && shareOf(below, isBold) < 0.3;
  return setOff || stressed || !above.some(hasLabel) ? above.length : undefined;
}

/** In a list of names and values, the first pair looks like all others. */
function startsWithData(lines: readonly PlacedRow[]): boolean {
  const [first] = lines;
  if (!first || lines.some(({ phrases }) => phrases.at(-1)!.last > 1) || first.phrases.length < 2) return false;
  return (
    !isBold(first) &&
    shareOf(lines, hasData) < 0.6 &&
    first.phrases[0]!.bold === lines.findLast(hasLabel)!.phrases[0]!.bold
  );
}

function unruledHeader(lines: readonly PlacedRow[]): number {
  const first = lines[0]!;
  if (isRecord(first) || startsWithData(lines)) return 0;
  let end = lines.findIndex((line, index) => index > 0 && hasData(line));
  const labelled = (line: PlacedRow): boolean => hasLabel(line) && line.phrases.length > 1;
  const loose = lines
    .slice(0, end)
    .some(
      (line, index) =>
        index > 0 &&
        labelled(line) &&
        lines.slice(0, index).some(labelled) &&
        line.y0 - lines[index - 1]!.y1 > 0.4 * line.size,
    );
  if (end < 0 || end > MOST_HEADER_LINES || loose) {
    end = 1;
    while (end < lines.length - 1 && isBold(first) && isBold(lines[end]!) && !isLabelOnly(lines[end]!)) end++;
  }
  while (end > 0 && (isLabelOnly(lines[end - 1]!) || (end > 1 && hasData(lines[end - 1]!)))) end--;
  return end;
}
