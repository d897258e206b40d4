import type { Box } from '@artifusion/schemas/types.generated';
import { boundsOf } from '../geometry/box';
import { type Band, bandsOf, type PlacedRow } from './bands';
import { columnsOf, type Piece } from './columns';
import { headerLinesOf } from './header-lines';
import { gather } from './lists';
import type { TextRow } from './phrases';
import { bodyRowsOf, headerRowsOf } from './rows';
import { type Drawing, drawingIn } from './rulings';
import { spanHeaders, spanToVerticals } from './spans';

/** The pieces in the columns from `first` to `last` and the rows from `top` to `bottom`. */
export interface GridCell {
  top: number;
  bottom: number;
  first: number;
  last: number;
  pieces: Piece[];
}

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

interface Row {
  cells: GridCell[];
  /** For each column, whether a cell may go on into the next row. */
  open: boolean[];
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
  const everywhere = (open: boolean): boolean[] => columns.extents.map(() => open);
  const rowsOf = (band: Band, rows: PlacedRow[], inHeader: boolean): Row[] =>
    rows.map((row, index) => ({
      cells: cellsOf(row),
      open: index < rows.length - 1 ? everywhere(inHeader) : band.closed.map((closed) => !closed),
    }));
  const headerRows = gather(header, (band) => rowsOf(band, headerRowsOf(band.lines), true));
  const bodyRows = bodyRowsOf(body, columns).flatMap((rows, index) => rowsOf(body[index]!, rows, false));
  const rows = [...headerRows, ...bodyRows];
  rows.forEach((row, index) => row.cells.forEach((cell) => (cell.top = cell.bottom = index)));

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

/** Lets cells grow up and down into free places that no rule parts them from, and joins the halves of wrapped ones. */
function spanRows(rows: readonly Row[], offset: number, inHeader: boolean): GridCell[] {
  const owners = rows.map(({ cells, open }) => {
    const owner = new Array<GridCell | undefined>(open.length);
    for (const cell of cells) owner.fill(cell, cell.first, cell.last + 1);
    return owner;
  });
  const slotsOf = (cell: GridCell, row: number): (GridCell | undefined)[] =>
    Array.from(owners[row]!.slice(cell.first, cell.last + 1));
  const isOpenBelow = (cell: GridCell, row: number): boolean =>
    row >= 0 && row < rows.length - 1 && !rows[row]!.open.slice(cell.first, cell.last + 1).includes(false);
  const absorbed = new Set<GridCell>();
  const cells = gather(rows, (row) => row.cells);
  for (const cell of cells) {
    if (absorbed.has(cell)) continue;
    let [top, bottom] = [cell.top - offset, cell.bottom - offset];
    while (isOpenBelow(cell, top - 1) && !slotsOf(cell, top - 1).some(Boolean))
      owners[--top]!.fill(cell, cell.first, cell.last + 1);
    while (isOpenBelow(cell, bottom)) {
      const lower = slotsOf(cell, bottom + 1).find(Boolean);
      if (lower && !(lower.first === cell.first && lower.last === cell.last && (inHeader || isOneText(cell, lower))))
        break;
      if (lower) {
        cell.pieces.push(...lower.pieces);
        absorbed.add(lower);
      }
      owners[++bottom]!.fill(cell, cell.first, cell.last + 1);
    }
    [cell.top, cell.bottom] = [top + offset, bottom + offset];
  }
  return cells.filter((cell) => !absorbed.has(cell));
}

function isOneText(upper: GridCell, lower: GridCell): boolean {
  const [end, start] = [upper.pieces.at(-1)!, lower.pieces[0]!];
  return !(end.amount && start.amount) && start.y0 - end.y1 < 0.6 * start.size;
}
