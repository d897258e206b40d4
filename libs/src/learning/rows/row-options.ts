import type { Column } from '@artifusion/schemas/domain/domain';
import { hashOf } from '../../text/fnv-hash';
import { featuresOf, kindsOf, pair, slotOf } from '../feature';
import type { Option } from '../linear-model';
import { keysOf } from '../tokens';
import { includesRun, isLabelled, readingsOf, type TableRow } from './table-rows';

// prettier-ignore
const KIND = kindsOf(
  'cell', 'labelled', 'header', 'headerPhrase', 'position', 'fromRight', 'reading', 'cellWord', 'constant', 'named',
  'constantWord', 'constantAbove', 'constantHeader', 'row', 'filled', 'rowWord', 'rowAbove', 'rowHeader', 'rowShape',
);

/** Before any gold: a cell fills the column that its header names, and a row counts if it fills the required columns. */
export const PRIOR = new Map([
  [slotOf(KIND.cell, 0), -2],
  [slotOf(KIND.labelled, 0), 4],
  [slotOf(KIND.named, 0), 4],
  [slotOf(KIND.row, 0), -2],
  [slotOf(KIND.filled, 0), 4],
]);

/** A value that a row could have in a column. */
export interface CellOption {
  value: string | null;
  isPrinted: boolean;
  features: Option;
}

/** The readings of the row's cells, then null and the values that gold gave without their being printed. */
export function cellOptionsOf(row: TableRow, column: Column, constants: string[], locale: string): CellOption[] {
  const own = (kind: number, value: number): number => slotOf(kind, pair(hashOf(column.name), value));
  const readings = row.cells.flatMap((cell) =>
    readingsOf(cell, column, locale).map((value, at, all): CellOption => {
      const slots = [
        slotOf(KIND.cell, 0),
        own(
          KIND.headerPhrase,
          cell.header.reduce((hash, key) => pair(hash, key), 0),
        ),
        own(KIND.position, cell.col),
        own(KIND.fromRight, cell.fromRight),
        own(KIND.reading, pair(at, all.length)),
        ...cell.header.map((key) => own(KIND.header, key)),
        ...keysOf(cell.text)
          .slice(0, 8)
          .map((key) => own(KIND.cellWord, key)),
      ];
      if (isLabelled(column, cell)) slots.push(slotOf(KIND.labelled, 0));
      return { value, isPrinted: true, features: [featuresOf(slots)] };
    }),
  );
  const unprinted = [null, ...column.values, ...constants].map((value): CellOption => {
    const id = hashOf(value ?? '');
    const slots = [
      own(KIND.constant, id),
      ...row.words.map((key) => own(KIND.constantWord, pair(id, key))),
      ...row.above.map((key) => own(KIND.constantAbove, pair(id, key))),
      ...row.cells.flatMap(({ header }) => header.map((key) => own(KIND.constantHeader, pair(id, key)))),
    ];
    if (value !== null && column.type === 'enum' && includesRun(row.words, keysOf(value)))
      slots.push(slotOf(KIND.named, 0));
    return { value, isPrinted: false, features: [featuresOf(slots)] };
  });
  return [...readings, ...unprinted];
}

/** What speaks for a table's row being one of the field's rows. */
export function rowOptionOf(row: TableRow, columns: Column[], locale: string): Option {
  const printable = columns.filter(({ type }) => type !== 'enum');
  const filled = printable.filter((column) =>
    row.cells.some((cell) => isLabelled(column, cell) && readingsOf(cell, column, locale).length > 0),
  );
  const slots = [
    slotOf(KIND.row, 0),
    slotOf(KIND.rowShape, pair(row.cells.length, +row.isLast)),
    slotOf(KIND.filled, 1 + filled.length),
    ...row.words.map((key) => slotOf(KIND.rowWord, key)),
    ...row.above.map((key) => slotOf(KIND.rowAbove, key)),
    ...row.cells.flatMap(({ header, text }) =>
      header.map((key) => slotOf(KIND.rowHeader, pair(key, +/\d/.test(text)))),
    ),
  ];
  if (filled.length > 0 && printable.every((column) => column.optional || filled.includes(column)))
    slots.push(slotOf(KIND.filled, 0));
  return [featuresOf(slots)];
}
