import { boundsOf, centreX, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';
import { firstValueIn, joinedCell, type Cell, type Row } from './rows';
import { spansOf } from './spans';

/** A header and the stretch of the page's width that it governs. */
export interface Header {
  cell: Cell;
  x0: number;
  x1: number;
  /** Counted from the prices upwards. */
  tier: number;
}

/** No price table is wider, and sharing out columns takes cubic time. */
const MOST_COLUMNS = 24;
/** In font sizes: the white space between two lines of one header. */
const LINE_GAP = 0.7;

/** The part of a cell that lines up with its column: without the label that may share the cell. */
export function anchorOf(cell: Cell): Box {
  const before = cell.amounts[0]?.before ?? '';
  return before ? boundsOf(cell.words.slice(Math.min(before.split(' ').length, cell.words.length - 1))) : cell;
}

/** The fullest rows set the columns. An amount that straddles two of them adds none. */
export function columnsOf(rows: readonly Row[]): Box[] {
  const columns: Box[] = [];
  const values = rows.map((row) => row.cells.slice(firstValueIn(row)).map(anchorOf));
  for (const boxes of values.sort((a, b) => b.length - a.length)) {
    for (const box of boxes) {
      const touched = columns.filter((column) => overlapX(column, box) > 0);
      if (touched.length === 0 && columns.length < MOST_COLUMNS && !straddles(box, columns))
        columns.push(boundsOf([box]));
      else if (
        touched.length === 1 &&
        touched[0] &&
        overlapX(touched[0], box) > Math.min(widthOf(box), widthOf(touched[0])) / 2
      )
        Object.assign(touched[0], boundsOf([touched[0], box]));
    }
  }
  return columns.sort((a, b) => a.x0 - b.x0);
}

/** Centred between two neighbours that are no further apart than others are. */
function straddles(box: Box, columns: readonly Box[]): boolean {
  const centres = columns.map(centreX).sort((a, b) => a - b);
  const pitches = centres.slice(1).map((centre, index) => centre - (centres[index] ?? 0));
  const at = centres.findIndex((centre) => centre > centreX(box));
  const pitch = pitches[at - 1];
  return pitch !== undefined && pitches.length > 1 && pitch < 1.4 * Math.min(...pitches) && pitch < 4 * widthOf(box);
}

/** `tiers`: the header cells over the prices, line by line from the top. */
export function headersOf(tiers: readonly Cell[][], columns: readonly Box[], uprights: readonly Box[]): Header[] {
  const headers: Header[] = [];
  const below = columns.map(() => '');
  const extents = [...columns];
  let finest = 0;
  tiers.toReversed().forEach((all, tier) => {
    const cells = all.slice(0, MOST_COLUMNS);
    const spans = spansOf({ headers: cells, columns: extents, below, groups: cells.length < finest, uprights });
    finest = Math.max(finest, cells.length);
    cells.forEach((cell, index) => {
      const span = spans[index];
      if (!span) return;
      for (let column = span[0]; column <= span[1]; column++) below[column] += `${cell.text} `;
      if (span[0] === span[1]) extents[span[0]] = boundsOf([cell, extents[span[0]] ?? cell]);
      const x0 = borderBefore(span[0], columns);
      const x1 = borderBefore(span[1] + 1, columns);
      const rest = headers.findLast((other) => other.x0 === x0 && other.x1 === x1);
      if (rest && wrapsInto(cell, rest.cell)) rest.cell = joinedCell(cell, rest.cell);
      else headers.push({ cell, x0, x1, tier });
    });
  });
  return headers;
}

function wrapsInto(upper: Cell, lower: Cell): boolean {
  if (/^ab \d/.test(upper.text) && /^bis \d/.test(lower.text)) return true;
  return (
    -overlapY(upper, lower) < LINE_GAP * lower.size &&
    ((upper.bold === lower.bold && Math.abs(upper.size - lower.size) < lower.size / 8) ||
      /^[^(]*\)/.test(lower.text) ||
      /(?:-|\b\p{Ll}+)$/u.test(upper.text))
  );
}

function borderBefore(index: number, columns: readonly Box[]): number {
  const left = columns[index - 1];
  const right = columns[index];
  if (left && right) return (left.x1 + right.x0) / 2;
  return left ? left.x1 + widthOf(left) : right ? right.x0 - widthOf(right) : 0;
}

export const headersOver = (box: Box, headers: readonly Header[]): Cell[] =>
  headers.filter(({ x0, x1 }) => x0 <= centreX(box) && centreX(box) < x1).map(({ cell }) => cell);
