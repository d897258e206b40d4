import type { Cell, Table, Tables } from '@artifusion/schemas/types.generated';
import { tablesOf } from '../tables';
import type { SetCell, Sheet } from './typeset';

export const PROSE =
  'The garden society met in the old mill and spoke at length about the harvest, which had come in late after a wet ' +
  'summer. Most members were content with the apples and pears, while the growers of plums and cherries asked for ' +
  'better nets and a second ladder. The treasurer promised to look into both before the next meeting in spring.';

export const read = (...sheets: Sheet[]): Tables =>
  tablesOf(
    sheets.map(({ page }) => page),
    ({ rules, shades }) => ({ rules, shades, alignment: true }),
  );

export const layoutOf = (cells: SetCell[]): SetCell[] =>
  cells.map(({ row, col, rowSpan, colSpan, text }) => ({
    row,
    col,
    rowSpan,
    colSpan,
    text: text.replaceAll('\n', ' '),
  }));

/** The texts of the filled cells, row by row. */
export function textsOf({ cells }: Table): string[][] {
  const rows: string[][] = [];
  for (const { row, text } of layoutOf(cells)) (rows[row] ??= []).push(text);
  return rows;
}

export const cellWith = ({ tables }: Tables, text: string): Cell | undefined =>
  tables.flatMap(({ cells }) => cells).find((cell) => cell.text === text);
