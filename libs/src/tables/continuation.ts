import type { Cell, Paragraph, Table } from '@artifusion/schemas/types.generated';
import { overlapX } from '../geometry/box';
import { shareOf } from './lists';

/** A running head may have this many words. More text before a table starts something new. */
const RUNNING_HEAD_WORDS = 12;

const columnCount = ({ cells }: Table): number =>
  cells.reduce((most, { col, colSpan }) => Math.max(most, col + colSpan), 0);
const headerText = ({ cells, headerRows }: Table): string =>
  cells.flatMap(({ row, text }) => (row < headerRows ? [text] : [])).join('|');

/** For each column, the lowest body cell that stands in it alone. */
function lastCells({ cells, headerRows }: Table): Map<number, Cell> {
  return new Map(
    cells.filter(({ row, colSpan }) => row >= headerRows && colSpan === 1).map((cell) => [cell.col, cell]),
  );
}

function goesOn(before: Table, table: Table, between: readonly Paragraph[]): boolean {
  if (table.page !== before.page + 1 || columnCount(before) !== columnCount(table)) return false;
  const repeats = table.headerRows > 0 && headerText(before) === headerText(table);
  if (repeats && /\b(?:continued|cont'd|fortsetzung)\b/i.test(table.caption ?? '')) return true;
  const text = between.filter(({ role }) => role === 'heading' || role === 'body');
  if (
    text.some(
      ({ role, text }) =>
        (role === 'heading' && text !== before.caption) || text.split(' ').length > RUNNING_HEAD_WORDS,
    )
  )
    return false;
  const ends = lastCells(before);
  const inPlace =
    shareOf([...lastCells(table).values()], (cell) => overlapX(cell, ends.get(cell.col) ?? cell) > 0) > 0.7;
  return repeats || (table.headerRows === 0 && inPlace);
}

/** The first table of a page, with the caption, headers and section of the table that it goes on from, if it does. */
export function continuing(before: Table, table: Table, between: readonly Paragraph[]): Table {
  if (!goesOn(before, table, between)) return table;
  const ends = lastCells(before);
  const section = before.cells.at(-1)?.section ?? null;
  const cells = table.cells.map((cell) => {
    if (cell.row < table.headerRows) return cell;
    const columnHeaders =
      cell.columnHeaders.length > 0 ? cell.columnHeaders : (ends.get(cell.col)?.columnHeaders ?? []);
    return { ...cell, columnHeaders, section: cell.section ?? section };
  });
  return { ...table, continued: true, caption: before.caption ?? table.caption, cells };
}
