import type { Cell, Paragraph, Table } from '@artifusion/schemas/types.generated';
import { overlapX } from '../geometry/box';
import { shareOf } from '../lists/lists';

/** A running head may have this many words. More text before a table starts something new. */
const RUNNING_HEAD_WORDS = 12;
/** In points: a few lines of text may stand between the parts of a table on one page. */
const WIDEST_INTERRUPTION = 80;

const columnCount = ({ cells }: Table): number =>
  cells.reduce((most, { col, colSpan }) => Math.max(most, col + colSpan), 0);
const headerText = ({ cells, headerRows }: Table): string =>
  cells.flatMap(({ row, text }) => (row < headerRows ? [text] : [])).join('|');

/** For each column, the lowest cell that stands in it alone. */
const lastCells = ({ cells }: Table): Cell[] => [
  ...new Map(cells.filter(({ colSpan }) => colSpan === 1).map((cell) => [cell.col, cell])).values(),
];

/** For each column of a table, the cell of an earlier table that it stands under. */
function cellsOver(table: Table, before: Table): Map<number, Cell | undefined> {
  const ends = lastCells(before);
  // Margins and column widths may change from page to page.
  if (table.page !== before.page && columnCount(table) === columnCount(before))
    return new Map(ends.map((end) => [end.col, end]));
  return new Map(
    lastCells(table).map((cell) => [
      cell.col,
      ends.find((end) => overlapX(cell, end) > 0 && (end.col === 0) === (cell.col === 0)),
    ]),
  );
}

const keepsColumns = (table: Table, before: Table): boolean =>
  table.headerRows === 0 &&
  shareOf(
    [...cellsOver(table, before)].filter(([col]) => col > 0),
    ([, cell]) => cell !== undefined,
  ) > 0.7;

function withHeadersOf(before: Table, table: Table): Cell[] {
  if (table.headerRows > 0) return table.cells;
  const over = cellsOver(table, before);
  return table.cells.map((cell) =>
    cell.columnHeaders.length > 0 ? cell : { ...cell, columnHeaders: over.get(cell.col)?.columnHeaders ?? [] },
  );
}

function goesOn(before: Table, table: Table, between: readonly Paragraph[]): boolean {
  if (table.page !== before.page + 1) return false;
  const repeats = table.headerRows > 0 && headerText(before) === headerText(table);
  if (columnCount(before) === columnCount(table) && /\b(?:continued|cont'd|fortsetzung)\b/i.test(table.caption ?? ''))
    return true;
  const interrupts = ({ role, text }: Paragraph): boolean =>
    (role === 'heading' && text !== before.caption) || (role === 'body' && text.split(' ').length > RUNNING_HEAD_WORDS);
  return !between.some(interrupts) && (repeats || keepsColumns(table, before));
}

/** The first table of a page, with the caption, headers and section of the table that it goes on from, if it does. */
export function continuing(before: Table, table: Table, between: readonly Paragraph[]): Table {
  if (!goesOn(before, table, between)) return table;
  const section = before.cells.findLast((cell) => cell.section !== null)?.section ?? null;
  const ownSection = table.cells.find((cell) => cell.section !== null)?.row ?? Infinity;
  const cells = withHeadersOf(before, table).map((cell) =>
    cell.row >= table.headerRows && cell.row < ownSection - 1 ? { ...cell, section } : cell,
  );
  return { ...table, continued: true, caption: before.caption ?? table.caption, cells };
}

/** A table without a header shares that of the table close above it, if it keeps to the same columns. */
export function resuming(earlier: readonly Table[], table: Table): Table {
  const before = earlier.findLast((other) => other.y1 <= table.y0 && overlapX(other, table) > 0);
  if (!before || table.y0 - before.y1 > WIDEST_INTERRUPTION || !keepsColumns(table, before)) return table;
  return { ...table, cells: withHeadersOf(before, table) };
}
