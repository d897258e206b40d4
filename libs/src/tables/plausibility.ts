import { isListMarker } from '../paragraphs/style';
import type { Grid, GridCell } from './grid';
import { count, gather, shareOf } from './lists';

/** A cell with more words than this holds a paragraph. */
const PARAGRAPH_WORDS = 12;
/** The labels of a chart or drawing fill less of their grid than this. */
const SPARSEST = { ruled: 0.25, unruled: 0.35 };

const wordCount = (cell: GridCell): number => cell.pieces.reduce((sum, piece) => sum + piece.words.length, 0);
const isAmount = (cell: GridCell): boolean => cell.pieces[0]!.amount;
const numberIn = (cell: GridCell): number => Number(cell.pieces[0]!.text.replace(/[,%$€ ]/g, '').replace(/[−–]/, '-'));

/** Figures that fall in equal steps are the scale of a chart. */
function isScale(column: readonly GridCell[]): boolean {
  const values = column.map(numberIn).filter(Number.isFinite);
  const step = values[0]! - values[1]!;
  const even = shareOf(values.slice(1), (value, index) => Math.abs(values[index]! - value - step) < 1e-6);
  return values.length >= 4 && step > 0 && even > 0.7 && values.length > 0.6 * column.length;
}

/** Titles with page numbers that never fall. */
function isContents(columns: readonly GridCell[][], { headerRows }: Grid): boolean {
  const pages = columns.at(-1)!.map(numberIn);
  const rising = shareOf(
    pages,
    (page, index) => Number.isInteger(page) && page < 1000 && page >= (pages[index - 1] || 0),
  );
  return (
    columns.length <= 3 &&
    headerRows <= 1 &&
    pages.length >= 5 &&
    rising > 0.85 &&
    shareOf(columns.at(-2)!, (cell) => wordCount(cell) > 1 && !/^\d/.test(cell.pieces.at(-1)!.words.at(-1)!.text)) > 0.6
  );
}

/** Tells tables from the lists, columns of prose, charts and chance alignments that also have a grid. */
export function isTable(grid: Grid): boolean {
  const { cells, rowCount, columnCount, ruledColumns, ruledRows } = grid;
  const rows = Array.from({ length: rowCount }, (): GridCell[] => []);
  const columns = Array.from({ length: columnCount }, (): GridCell[] => []);
  let filled = 0;
  for (const cell of cells) {
    for (let row = cell.top; row <= cell.bottom; row++) rows[row]!.push(cell);
    if (cell.top >= grid.headerRows) columns[cell.first]!.push(cell);
    filled += (cell.bottom - cell.top + 1) * (cell.last - cell.first + 1);
  }
  const records = rows.filter((row) => row.length > 1);
  if (records.length < 2 || cells.length < 4) return false;
  const used = columns.filter((column) => column.length > 0);
  const density = filled / (rowCount * columnCount);
  if (used.length < 2 || (density < 0.75 && (isScale(used[0]!) || isScale(used.at(-1)!)))) return false;
  if (ruledColumns && ruledRows) return density >= SPARSEST.ruled;

  if (
    count(
      gather(records, (row) => row.slice(0, 1)),
      (cell) => wordCount(cell) > PARAGRAPH_WORDS,
    ) >
      records.length / 2 &&
    !used.slice(1).some((column) => shareOf(column, isAmount) > 0.5)
  )
    return false;
  if (isContents(used, grid) && !ruledRows) return false;
  const figures = used.slice(1).some((column) => shareOf(column, isAmount) >= 0.5);
  if (figures) return density >= SPARSEST.unruled || records.length > 8;
  if (
    columnCount === 2 &&
    shareOf(used[0]!, (cell) => isListMarker(cell.pieces[0]!.text) || isAmount(cell)) > 0.5 &&
    !ruledRows
  )
    return false;
  return records.length >= 3 && records.length > rowCount / 2 && density > 0.6;
}
