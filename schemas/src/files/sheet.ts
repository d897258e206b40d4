import { parse } from 'csv-parse/sync';
import { messageOf } from '../errors';
import { fileError } from './text-file';

export interface SheetRow {
  line: number;
  cells: string[];
}

/** A CSV file's header and the filled rows below it, with cells trimmed. */
export interface Sheet {
  header: SheetRow;
  /** The header's cells as `plainName` gives them. */
  names: string[];
  rows: SheetRow[];
}

const SEPARATORS = [',', ';', '\t', '|'];
/** A title and a few notes may stand above the header. */
const LINES_BEFORE_HEADER = 30;

/** What is left of a name when case, spaces and punctuation do not count. */
export const plainName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function rowsOf(text: string, delimiter: string, head: boolean): SheetRow[] {
  const records = parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    info: true,
    trim: true,
    relax_column_count: true,
    relax_quotes: true,
    ...(head && { to_line: LINES_BEFORE_HEADER, skip_records_with_error: true }),
  }) as unknown as { record: string[]; info: { lines: number } }[];
  return records
    .map(({ record, info }) => ({ line: info.lines, cells: record.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Reads CSV as spreadsheets save it. The header is the first row with a column `required`, which also tells the separator. */
export function parseSheet(text: string, file: string, required: string): Sheet {
  const isHeader = ({ cells }: SheetRow): boolean => cells.length > 1 && cells.map(plainName).includes(required);
  const separator = SEPARATORS.find((candidate) => rowsOf(text, candidate, true).some(isHeader));
  if (!separator) throw fileError(file, 1, `there is no header row with a column "${required}" and at least one more`);

  let rows: SheetRow[];
  try {
    rows = rowsOf(text, separator, false);
  } catch (error) {
    throw fileError(file, (error as { lines?: number }).lines, messageOf(error));
  }
  const at = rows.findIndex(isHeader);
  const header = rows[at]!;
  const names = header.cells.map(plainName);
  const repeated = header.cells.find((cell, index) => cell && names.indexOf(names[index]!) < index);
  if (repeated) throw fileError(file, header.line, `the column "${repeated}" appears twice`);

  // Files that were joined or printed repeat their header.
  const headerText = header.cells.join();
  const body = rows.slice(at + 1).filter(({ cells }) => cells.join() !== headerText);
  for (const { line, cells } of body) {
    const stray = cells.find((cell, index) => cell && !header.cells[index]);
    if (stray)
      throw fileError(
        file,
        line,
        `"${stray}" stands in a column without a header; put values that contain "${separator}" in quotes`,
      );
  }
  return { header, names, rows: body };
}
