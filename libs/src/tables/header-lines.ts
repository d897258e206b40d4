import type { Band, PlacedRow } from './bands';
import { count, gather, shareOf } from './lists';
import { isValue } from './row-kinds';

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
  let end = ruledHeader(bands, lines) ?? unruledHeader(lines);
  // Further levels stand under a header that has more columns beneath it than names.
  for (
    let line = lines[end];
    end > 0 && line && end < Math.min(lines.length - 1, MOST_HEADER_LINES);
    line = lines[++end]
  ) {
    const named = Math.max(...lines.slice(0, end).map(({ phrases }) => count(phrases, (piece) => piece.first > 0)));
    const refines = count(line.phrases, (piece) => piece.first > 0) > named;
    const stressed = isBold(line) && isBold(lines[end - 1]!) && !isBold(lines.at(-2)!);
    const overData = !hasLabel(line) && (stressed || lines.slice(end + 1, end + 5).some(hasData));
    if (hasData(line) ? hasLabel(line) || !refines || !isRecord(lines[end + 1]!) : !refines && !overData) break;
    if (
      isLabelOnly(line) ||
      (hasLabel(line) && end > 1 && lines.slice(0, end).some(hasLabel) && !lines.slice(end + 1, end + 5).some(hasData))
    )
      break;
  }
  return toEndOfBand(bands, end);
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
  if (above.length > MOST_HEADER_LINES || count(above, isRecord) > 1) return undefined;
  if (!above.some(isRecord)) return startsWithData(lines) ? 0 : above.length;
  const setOff = bands[last + 1]!.lines.length > 2 && count(bands[last + 1]!.lines, hasData) > 2;
  const stressed = above.every(isBold) && shareOf(below, isBold) < 0.3;
  return setOff || stressed ? above.length : undefined;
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
  let end = lines.findIndex((line, index) => index > 0 && (isRecord(line) || (hasData(line) && !lines.some(isRecord))));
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
