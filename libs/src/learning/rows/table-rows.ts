import type { Column, Field } from '@artifusion/schemas/domain/domain';
import type { Cell, Evidence, Tables } from '@artifusion/schemas/types.generated';
import { perInput } from '../../component/per-input';
import { boundsOf } from '../../geometry/box';
import { evidenceAt, textOf } from '../../geometry/words';
import { grouped } from '../../lists/lists';
import { FINDERS } from '../candidates/typed';
import { labelsOf } from '../field-words';
import { keysOf } from '../tokens';

export interface RowCell {
  text: string;
  col: number;
  /** How many columns of the table stand right of it. */
  fromRight: number;
  /** The keys of its column headers. */
  header: number[];
}

/** A row of a table's body. */
export interface TableRow {
  cells: RowCell[];
  /** The keys of its own words, and of its section and caption. */
  words: number[];
  above: number[];
  isLast: boolean;
  evidence: Evidence;
}

/** A cell that holds a paragraph is known by its start. */
const MOST_KEYS = 40;

const keysIn = (texts: (string | null)[]): number[] => keysOf(texts.join(' ')).slice(0, MOST_KEYS);
const plainText = (cell: Cell): string =>
  cell.words.length > 0 ? textOf(cell.words) : cell.text.replace(/\s+/g, ' ').trim();

export const tableRowsOf = perInput(({ tables }: Tables): TableRow[] =>
  tables.flatMap(({ cells, headerRows, caption, page }) => {
    const width = cells.reduce((most, { col }) => Math.max(most, col), 0);
    // A cell that spans rows belongs to each of them.
    const placed = cells.flatMap((cell) =>
      Array.from({ length: cell.rowSpan }, (_, down) => ({ cell, row: cell.row + down })),
    );
    const rows = grouped(
      placed.sort((a, b) => a.row - b.row || a.cell.col - b.cell.col),
      ({ row }) => row,
    );
    const topRow = new Map(cells.filter(({ row }) => row === 0).map((cell) => [cell.col, cell.text]));
    const headerOf = (cell: Cell): string[] =>
      cell.columnHeaders.length > 0 || cell.row === 0 ? cell.columnHeaders : [topRow.get(cell.col) ?? ''];
    return rows
      .filter(([first]) => first!.row >= headerRows)
      .map((members): TableRow => {
        const own = members.map(({ cell }) => cell);
        const texts = own.map(plainText);
        return {
          cells: own.map((cell, at) => ({
            text: texts[at]!,
            col: cell.col,
            fromRight: width - cell.col,
            header: keysIn(headerOf(cell)),
          })),
          words: keysIn(texts),
          above: keysIn([own[0]!.section, caption]),
          isLast: members === rows.at(-1),
          evidence: evidenceAt(page, boundsOf(own), texts.join(' | ')),
        };
      });
  }),
);

export const includesRun = (keys: number[], run: number[]): boolean =>
  run.length > 0 && keys.some((_, from) => run.every((key, at) => keys[from + at] === key));

const labelKeysOf = perInput((column: Column | Field) => labelsOf(column).map(keysOf));

export const isLabelled = (column: Column, { header }: RowCell): boolean =>
  labelKeysOf(column).some((label) => includesRun(header, label));

/** What a cell could mean for a column. A cell such as "0 to 500" has two readings. */
export function readingsOf({ text }: RowCell, { type }: Column, locale: string): string[] {
  if (type === 'enum' || text === '') return [];
  if (type === 'text' || type === 'id') return [text];
  return FINDERS[type](text, locale)
    .slice(0, 3)
    .map(({ value }) => value);
}
