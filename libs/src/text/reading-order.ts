import type { Line } from '@artifusion/schemas/types.generated';
import { centreY, heightOf } from '../geometry/box';
import { gather } from '../lists/lists';

/** A line of running text has this many words. Table cells and form labels have fewer. */
const PROSE_WORDS = 5;
/** Fewer lines of running text side by side are more likely a wrapped table row than two columns. */
const COLUMN_LINES = 4;
/** The share of a column's words that stand in running text. */
const COLUMN_PROSE = 0.6;
/** Lines of one column start within this many points of each other. */
const EDGE_SLACK = 3;
/** Lines whose centres are closer than this share of their height stand in one row. */
const SAME_ROW = 0.45;
/** More column edges than this are not tried, which bounds the work on a crowded page. */
const EDGES_TRIED = 6;

const isProse = (line: Line): boolean => line.words.length >= PROSE_WORDS;

const isTableRow = (row: Line[]): boolean =>
  row.filter((line) => !isProse(line) && /\d/.test(line.words[0]!.text)).length > 1;

/** Lines that stand side by side, from top to bottom and from left to right. */
export function rowsOf(lines: readonly Line[]): Line[][] {
  const rows: Line[][] = [];
  let row: Line[] = [];
  for (const line of lines.toSorted((a, b) => centreY(a) - centreY(b))) {
    const first = row[0];
    if (first && centreY(line) - centreY(first) < SAME_ROW * Math.min(heightOf(line), heightOf(first))) row.push(line);
    else rows.push((row = [line]));
  }
  for (const each of rows) each.sort((a, b) => a.x0 - b.x0);
  return rows;
}

/** Where several lines of running text start, right of where others end. The most common come first. */
function columnEdges(lines: readonly Line[]): number[] {
  const prose = lines.filter(isProse);
  const firstEnd = prose.reduce((least, line) => Math.min(least, line.x1), Infinity);
  const starts = prose.map((line) => line.x0).filter((x) => x > firstEnd);
  const edges: { x: number; count: number }[] = [];
  for (const x of starts.sort((a, b) => a - b)) {
    const edge = edges.at(-1);
    if (edge && x - edge.x <= EDGE_SLACK) edge.count++;
    else edges.push({ x, count: 1 });
  }
  const common = edges.filter(({ count }) => count >= COLUMN_LINES).sort((a, b) => b.count - a.count);
  return common.slice(0, EDGES_TRIED).map(({ x }) => x - 1);
}

function isColumn(lines: readonly Line[]): boolean {
  const prose = lines.filter(isProse);
  const wordsIn = (some: readonly Line[]): number => some.reduce((sum, line) => sum + line.words.length, 0);
  return prose.length >= COLUMN_LINES && wordsIn(prose) >= COLUMN_PROSE * wordsIn(lines);
}

/** The first stretch of rows that has running text on both sides of an edge, as the four parts to read in turn. */
function splitAt(rows: readonly Line[][], edge: number, endsStretch: (row: Line[]) => boolean): Line[][] | undefined {
  let start = 0;
  for (let end = 0; end <= rows.length; end++) {
    const row = rows[end];
    if (row?.every((line) => line.x0 >= edge || line.x1 <= edge) && !endsStretch(row)) continue;
    const stretch = rows.slice(start, end).flat();
    // Bullets and clause numbers hang left of their column's edge.
    const isRight = (line: Line): boolean => line.x0 >= edge - (line.words.length === 1 ? 3 * heightOf(line) : 0);
    const left = stretch.filter((line) => !isRight(line));
    const right = stretch.filter(isRight);
    if (isColumn(left) && isColumn(right)) return [rows.slice(0, start).flat(), left, right, rows.slice(end).flat()];
    start = end + 1;
  }
  return undefined;
}

/** Row by row, except that columns of running text are read one after the other. */
export function inReadingOrder(lines: readonly Line[]): Line[] {
  const rows = rowsOf(lines);
  for (const edge of columnEdges(lines)) {
    // A table above or below the columns may leave their gutter open by chance.
    const parts = splitAt(rows, edge, () => false) ?? splitAt(rows, edge, isTableRow);
    if (parts) return parts.flatMap(inReadingOrder);
  }
  return gather(rows, (row) => row);
}
