import type { Box } from '@artifusion/schemas/types.generated';
import { boundsOf, centreY } from '../geometry/box';
import { gather, shareOf } from '../lists/lists';
import { type Band, bandsOf, type PlacedRow } from './bands';
import { columnsOf } from './columns';
import { headerLinesOf } from './header-lines';
import type { TextRow } from './phrases';
import { type GridCell, type Row, spanGroupLabels, spanRows } from './row-spans';
import { bodyRowsOf, headerRowsOf } from './rows';
import { type Drawing, drawingIn } from './rulings';
import { isDrawnAt } from './separators';
import { spanHeaders, spanToVerticals } from './spans';

export interface Grid extends Box {
  cells: GridCell[];
  rowCount: number;
  columnCount: number;
  headerRows: number;
  /** Vertical lines part its columns. */
  ruledColumns: boolean;
  /** Horizontal lines or shading part some of its rows. */
  ruledRows: boolean;
}

/** Works out the rows, columns and spanning cells of a region. Undefined if it has no columns. */
export function gridOf(region: readonly TextRow[], page: Drawing): Grid | undefined {
  const bounds = boundsOf(region);
  const drawing = drawingIn(page, bounds, 3 * region[0]!.size);
  const placed = columnsOf(region, drawing.down);
  if (!placed) return undefined;
  const { columns } = placed;
  const bands = bandsOf(placed.pieces, columns, drawing);
  const lines = gather(bands, (band) => band.lines);
  const boxed = spanToVerticals(lines, columns);
  const headerLines = headerLinesOf(bands);
  spanHeaders(lines.slice(0, headerLines + 1), columns, drawing, boxed);

  const [header, body] = partAt(bands, headerLines);
  const edges = new Set(drawing.edges);
  const nowhere = columns.extents.map(() => true);
  const rowsOf = (band: Band, rows: PlacedRow[]): Row[] =>
    rows.map((row, index) => ({
      cells: cellsOf(row),
      unruled: index < rows.length - 1 ? nowhere : band.closed.map((closed) => !closed),
      striped: band.floor.every((ruling) => edges.has(ruling)),
      boxed:
        index === rows.length - 1 &&
        shareOf(columns.separators, (separator) => isDrawnAt(separator, centreY(row))) >= 0.5,
    }));
  const headerRows = gather(header, (band) => rowsOf(band, headerRowsOf(band.lines)));
  const bodyRows = bodyRowsOf(body, columns).flatMap((rows, index) => rowsOf(body[index]!, rows));
  const rows = [...headerRows, ...bodyRows];
  rows.forEach((row, index) => row.cells.forEach((cell) => (cell.top = cell.bottom = index)));
  spanGroupLabels(bodyRows);

  return {
    ...bounds,
    cells: [...spanRows(headerRows, 0, true), ...spanRows(bodyRows, headerRows.length, false)].sort(
      (a, b) => a.top - b.top || a.first - b.first,
    ),
    rowCount: rows.length,
    columnCount: columns.extents.length,
    headerRows: headerRows.length,
    ruledColumns: columns.separators.some(({ drawn }) => drawn.length > 0),
    ruledRows: bands.length > 1,
  };
}

/** The bands before and after a number of lines. */
function partAt(bands: readonly Band[], lineCount: number): [Band[], Band[]] {
  const [before, after]: [Band[], Band[]] = [[], []];
  let left = lineCount;
  for (const band of bands) {
    if (left > 0) before.push({ ...band, lines: band.lines.slice(0, left) });
    if (left < band.lines.length) after.push({ ...band, lines: band.lines.slice(Math.max(left, 0)) });
    left -= band.lines.length;
  }
  return [before, after];
}

function cellsOf({ phrases }: PlacedRow): GridCell[] {
  const cells: GridCell[] = [];
  for (const piece of phrases.toSorted((a, b) => a.first - b.first)) {
    const cell = cells[cells.length - 1];
    if (cell && piece.first <= cell.last) {
      cell.pieces.push(piece);
      cell.last = Math.max(cell.last, piece.last);
    } else cells.push({ top: 0, bottom: 0, first: piece.first, last: piece.last, pieces: [piece] });
  }
  return cells;
}

/** The cells under the header, by the column that they start in. */
export function bodyColumnsOf({ cells, columnCount, headerRows }: Grid): GridCell[][] {
  const columns = Array.from({ length: columnCount }, (): GridCell[] => []);
  for (const cell of cells) if (cell.top >= headerRows) columns[cell.first]!.push(cell);
  return columns;
}
