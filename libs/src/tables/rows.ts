import { centreX, centreY, widthOf } from '../geometry/box';
import { count, gather, median, runsOf } from '../lists/lists';
import { isListMarker } from '../paragraphs/style';
import type { Band, PlacedRow } from './bands';
import type { Columns, Piece } from './columns';
import { hasData, hasLabel } from './header-lines';
import { areAligned, textRowOf } from './phrases';
import { endsOpen, startsInLowerCase } from './wording';

/** In font sizes: the lines of one cell are no further apart. */
const WIDEST_LEADING = 0.6;
/** In font sizes: lines this much closer than the table's rows belong together. */
const TIGHTER = 0.15;

const isSetAlike = (a: Piece, b: Piece): boolean => a.bold === b.bold && Math.abs(a.size - b.size) < 0.1 * a.size;
const shareColumns = (a: Piece, b: Piece): boolean => a.first <= b.last && b.first <= a.last;
const above = (row: PlacedRow, piece: Piece): Piece | undefined =>
  row.phrases.findLast((other) => shareColumns(other, piece));
const merged = (lines: readonly PlacedRow[]): PlacedRow =>
  lines.length === 1 ? lines[0]! : textRowOf(gather(lines, (line) => line.phrases));
const columnCount = (row: PlacedRow): number => new Set(row.phrases.map(({ first }) => first)).size;
const labelled = (row: PlacedRow): boolean => row.phrases.some(({ first }) => first === 0);
const isFull = (row: PlacedRow): boolean => labelled(row) && row.phrases.some(({ first }) => first > 0);

/** Two amounts above one another are never one cell's text, unless lines box them in. */
const stacksAmounts = (row: PlacedRow, line: PlacedRow): boolean =>
  line.phrases.some((piece) => piece.amount && piece.first > 0 && above(row, piece)?.amount);

/** Two lines that each have a label and data are two rows. */
const areRecords = (row: PlacedRow, line: PlacedRow): boolean =>
  hasData(row) && hasData(line) && labelled(row) && labelled(line);

/** One text stands over or under several. */
function changesColumns(row: PlacedRow, line: PlacedRow): boolean {
  const covers = (a: PlacedRow, b: PlacedRow): boolean =>
    a.phrases.some(
      (wide) =>
        wide.first < wide.last &&
        b.phrases.some(
          (piece) =>
            shareColumns(wide, piece) &&
            b.phrases.some((other) => other.first > piece.last && shareColumns(wide, other)),
        ),
    );
  return covers(row, line) || covers(line, row);
}

/** Whether the next word would not have fitted on the line. */
function isFilled(upper: Piece, lower: Piece, { extents }: Columns): boolean {
  const width = extents[upper.last]!.x1 - Math.min(upper.x0, lower.x0);
  const centred = Math.abs(centreX(upper) - centreX(lower)) < 1;
  return (
    widthOf(upper) + widthOf(lower.words[0]!) + 0.25 * upper.size >
    (centred ? extents[upper.last]!.x1 - extents[upper.first]!.x0 : width)
  );
}

function readsOn(upper: Piece, lower: Piece, columns: Columns): boolean {
  if (upper.amount || upper.text.endsWith(':')) return false;
  if (endsOpen(upper.text) || lower.text.startsWith('(')) return true;
  return (
    startsInLowerCase(lower.text) &&
    upper.bold === lower.bold &&
    (!startsInLowerCase(upper.text) || isFilled(upper, lower, columns))
  );
}

/** Inside a ruled row, only a line that is a whole record again starts another row. */
function startsRecord(row: PlacedRow, line: PlacedRow, columns: Columns): boolean {
  const lead = line.phrases[0]!;
  const stacked = count(line.phrases, (piece) => piece.first > 0 && piece.amount && above(row, piece)?.amount === true);
  // A second figure under the first, often in brackets, is the same cell unless it has a label of its own.
  if (lead.amount && lead.first > 0) return stacked > 2 && !lead.text.startsWith('(');
  if (stacked > 0 || areRecords(row, line))
    return !endsOpen(above(row, lead)?.text ?? '') && !line.phrases.at(-1)!.text.startsWith('(');
  const wraps = (piece: Piece): boolean => {
    const upper = above(row, piece);
    return (
      !upper ||
      isListMarker(piece.words[0]!.text) ||
      readsOn(upper, piece, columns) ||
      (upper.words.length > 1 && isFilled(upper, piece, columns))
    );
  };
  return hasLabel(line) && line.phrases.length > 2 && !line.phrases.some(wraps);
}

/** Without rules, spacing and wording tell whether a line goes on with the row above. */
function goesOn(
  row: PlacedRow,
  line: PlacedRow,
  next: PlacedRow | undefined,
  columns: Columns,
  rowGap: number,
): boolean {
  if (stacksAmounts(row, line) || areRecords(row, line) || changesColumns(row, line)) return false;
  const gap = line.y0 - row.y1;
  if (gap > WIDEST_LEADING * line.size) return false;
  const pairs = line.phrases.flatMap((lower) => {
    const upper = above(row, lower);
    return upper ? [{ upper, lower }] : [];
  });
  const [label] = pairs;
  if (!label) return gap < rowGap - TIGHTER * line.size || !labelled(line);
  const { upper, lower } = label;
  if ((!isSetAlike(upper, lower) && !isFull(row)) || (isListMarker(lower.words[0]!.text) && lower.first === 0))
    return false;
  const outdented = lower.first === 0 && lower.x0 < upper.x0 - 1 && !areAligned(upper, lower, 1);
  const terse = isFull(row) && isFull(line) && pairs.every((pair) => pair.upper.words.length === 1);
  if (gap < rowGap - TIGHTER * line.size && !outdented && !terse) return true;
  const wrapped = (pair: typeof label): boolean => readsOn(pair.upper, pair.lower, columns);
  if (isFull(row) && isFull(line)) return !hasData(line) && pairs.every(wrapped);
  if (!labelled(line))
    return pairs.some(wrapped) || columnCount(line) < columnCount(row) - 1 || columnCount(line) === 1;

  const filled =
    upper.words.length > 1 && isSetAlike(upper, lower) && !upper.text.endsWith(':') && isFilled(upper, lower, columns);
  if (!isFull(row)) {
    const long = widthOf(upper) > 0.5 * (columns.extents[0]!.x1 - columns.extents[0]!.x0);
    const siblingFollows = next && labelled(next) && lower.x0 > upper.x0 + 1 && Math.abs(next.x0 - lower.x0) < 1;
    return endsOpen(upper.text) || (long && wrapped(label)) || (filled && !siblingFollows);
  }
  // A label of its own ends the row above, starts the one below, or heads a section.
  if (outdented) return false;
  if (wrapped(label)) return true;
  const following = next?.phrases.find(({ first }) => first === 0);
  return (
    filled &&
    !lower.text.endsWith(':') &&
    !(following && (following.x0 > lower.x0 + 1 || readsOn(lower, following, columns)))
  );
}

/** Lines that overlap, or stand half a row apart in different columns, are one row whose cells are centred. */
function clumpsOf(lines: readonly PlacedRow[], pitch: number): PlacedRow[] {
  const joins = (run: PlacedRow[], line: PlacedRow): boolean => {
    const last = run[run.length - 1]!;
    const offset = centreY(line) - centreY(last) < 0.6 * pitch && hasData(last) !== hasData(line);
    const beside = !line.phrases.some((piece) => above(last, piece));
    return (
      beside &&
      (offset || last.y1 - line.y0 > 0.2 * line.size) &&
      !run.slice(-3).some((other) => stacksAmounts(other, line))
    );
  };
  return runsOf(lines, joins).map(merged);
}

function joinLines(
  lines: readonly PlacedRow[],
  joins: (row: PlacedRow, line: PlacedRow, index: number) => boolean,
): PlacedRow[] {
  // The first and the latest lines say all about a row, and keep the work on a long one linear.
  return runsOf(lines, (run, line, index) =>
    joins(merged(run.length > 4 ? [run[0]!, ...run.slice(-3)] : run), line, index),
  ).map(merged);
}

/** A header's lines are one row until the columns that they name change. */
export const headerRowsOf = (lines: readonly PlacedRow[]): PlacedRow[] =>
  joinLines(
    lines,
    (row, line) =>
      !changesColumns(row, line) &&
      line.phrases.every((lower) => {
        const upper = above(row, lower);
        const sameColumns = !upper || (upper.first === lower.first && upper.last === lower.last);
        return (
          sameColumns || (lower.y0 - upper.y1 < WIDEST_LEADING * lower.size && areAligned(upper, lower, lower.size / 2))
        );
      }),
  );

/** For each band of the body, its rows. */
export function bodyRowsOf(bands: readonly Band[], columns: Columns): PlacedRow[][] {
  const heights = gather(bands, ({ lines }) => lines.filter(hasData).map(centreY));
  const pitch = median(heights.slice(1).map((y, index) => y - heights[index]!));
  const clumps = bands.map(({ lines }) => clumpsOf(lines, pitch));
  const recordsOf = (lines: readonly PlacedRow[]): PlacedRow[] =>
    joinLines(lines, (row, line) => !startsRecord(row, line, columns) && !changesColumns(row, line));
  const records = clumps.map(recordsOf);
  const single = count(records, (rows) => rows.length === 1 && isFull(rows[0]!));
  const crowded = clumps.some((lines) => count(lines, isFull) > 2);
  const ruledByRow = single >= (crowded ? 3 : 2) && single >= count(records, (rows) => rows.length > 1);
  const gaps = gather(clumps, (lines) =>
    lines.flatMap((line, index) =>
      index > 0 && isFull(line) && !startsInLowerCase(line.phrases[0]!.text) ? [line.y0 - lines[index - 1]!.y1] : [],
    ),
  );
  const rowGap = gaps.length > 0 ? median(gaps) : Infinity;
  return clumps.map((lines, band) =>
    ruledByRow && records[band]!.length === 1
      ? records[band]!
      : joinLines(lines, (row, line, index) => goesOn(row, line, lines[index + 1], columns, rowGap)),
  );
}
