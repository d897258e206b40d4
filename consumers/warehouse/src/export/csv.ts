import { stringify } from 'csv-stringify/sync';
import { isNumber, type Cell, type ExportTable, type Results } from './tables';

/**
 * Where a spreadsheet could see a formula begin. That is not only the start of a cell: one that expects another
 * separator, as German Excel does, ignores the quotes and splits inside the text.
 */
const FORMULA_START = /(^|[,;\t\r\n])(?=[ "]{0,64}[-=+@－＝＋＠]|[ "]{65})/g;

const lines = (rows: Cell[][]): string => stringify(rows, { quoted_match: /[\r\n]/ });

/** The table as CSV text, a piece per result. */
export async function* csvOf(table: ExportTable, results: Results): AsyncGenerator<string> {
  const inert = (cell: Cell, index: number): Cell =>
    cell === null || isNumber(table.columns[index], cell) ? cell : cell.replace(FORMULA_START, "$1'");
  yield lines([table.columns.map(({ name }) => name)]);
  for await (const result of results) {
    const rows = table.rowsOf(result);
    if (rows.length) yield lines(rows.map((row) => row.map(inert)));
  }
}
