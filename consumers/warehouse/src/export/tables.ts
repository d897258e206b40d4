import type { Domain, Field, ScalarType } from '@artifusion/schemas/domain/domain';
import type { Result } from '@artifusion/schemas/types.generated';
import { itemsOf } from '@artifusion/schemas/values/value';

export type Cell = string | null;
export type Results = AsyncIterable<Result> | Iterable<Result>;

export interface TableColumn {
  name: string;
  type: ScalarType;
}

/** Results laid out flat. */
export interface ExportTable {
  name: string;
  columns: TableColumn[];
  rowsOf(result: Result): Cell[][];
}

interface ResultColumn extends TableColumn {
  cellOf(result: Result): Cell;
}

const LIST_SEPARATOR = ' | ';

const text = (name: string, cellOf: ResultColumn['cellOf']): ResultColumn => ({ name, type: 'text', cellOf });

const KEY_COLUMNS: ResultColumn[] = [
  text('file', ({ file }) => file),
  text('documentId', ({ documentId }) => documentId),
  { name: 'revision', type: 'decimal', cellOf: ({ revision }) => String(revision) },
  text('status', ({ status }) => status),
];

const DECISION_COLUMNS: ResultColumn[] = [
  text('decidedAt', ({ decidedAt }) => decidedAt),
  text('correlationId', ({ correlationId }) => correlationId),
  text('reviewer', ({ review }) => review?.reviewer ?? null),
  text('humanFields', ({ fields }) =>
    Object.keys(fields)
      .filter((name) => fields[name]?.by === 'human')
      .join(LIST_SEPARATOR),
  ),
  text('reasons', ({ reasons }) => reasons.join(LIST_SEPARATOR)),
];

/** A domain may well have a field called `status`. */
function headerOf(name: string): string {
  return [...KEY_COLUMNS, ...DECISION_COLUMNS].some((column) => column.name === name) ? `fields.${name}` : name;
}

function columnsOf({ name, type, many, lookup }: Field): ResultColumn[] {
  const itemsIn = (result: Result): unknown[] => itemsOf(result.fields[name]?.value ?? null);
  if (type === 'rows') return [text(headerOf(name), (result) => JSON.stringify(itemsIn(result)))];
  const value: ResultColumn = {
    name: headerOf(name),
    type: many ? 'text' : type,
    cellOf: (result) => itemsIn(result).join(LIST_SEPARATOR),
  };
  return lookup ? [value, text(`${name}.id`, ({ fields }) => fields[name]?.id ?? null)] : [value];
}

/** One row per document. A `rows` field among `fields` becomes JSON text in one cell. */
export function documentsTable(fields: Field[]): ExportTable {
  const columns = [...KEY_COLUMNS, ...fields.flatMap(columnsOf), ...DECISION_COLUMNS];
  return { name: 'documents', columns, rowsOf: (result) => [columns.map((column) => column.cellOf(result))] };
}

function rowsTable({ name, columns }: Field): ExportTable {
  return {
    name: name.toLowerCase() === 'documents' ? `fields.${name}` : name,
    columns: [...KEY_COLUMNS, ...columns.map((column) => ({ name: headerOf(column.name), type: column.type }))],
    rowsOf: (result) =>
      itemsOf(result.fields[name]?.value ?? null)
        .filter((row) => typeof row !== 'string')
        .map((row) => [
          ...KEY_COLUMNS.map((column) => column.cellOf(result)),
          ...columns.map((column) => row[column.name] ?? null),
        ]),
  };
}

/** The documents, then one table for each `rows` field. */
export const tablesOf = ({ fields }: Pick<Domain, 'fields'>): ExportTable[] => [
  documentsTable(fields.filter(({ type }) => type !== 'rows')),
  ...fields.filter(({ type }) => type === 'rows').map(rowsTable),
];

export const isNumber = (column: TableColumn | undefined, cell: string): boolean =>
  column?.type === 'decimal' && /^-?\d+(\.\d+)?$/.test(cell);
