import { isList, type Column, type Field } from '@artifusion/schemas/domain/domain';
import { formatScalar, parseScalar } from '@artifusion/schemas/values/parse-scalar';
import { emptyValueOf, itemsOf, type Value } from '@artifusion/schemas/values/value';

/** Any field as the reviewer types it: rows of texts. A single value is one cell, and a list is one column. */
export type Cells = string[][];

export interface Place {
  row: number;
  column: number;
}

export interface Problem extends Place {
  kind: 'missing' | 'malformed';
}

export function columnsOf(field: Field): Column[] {
  const { type } = field;
  return type === 'rows' ? field.columns : [{ ...field, type }];
}

export function cellsOf(field: Field, value: Value, locale: string): Cells {
  const cells = itemsOf(value).map((item) =>
    columnsOf(field).map((column) => {
      const text = typeof item === 'string' ? item : item[column.name];
      return text ? formatScalar(text, column, locale) : '';
    }),
  );
  return cells.length || isList(field) ? cells : [['']];
}

export function withCell(field: Field, cells: Cells, { row, column }: Place, text: string): Cells {
  const changed = [...cells];
  changed[row] = (cells[row] ?? columnsOf(field).map(() => '')).with(column, text);
  return changed;
}

/** The value that the cells spell, which counts only where there are no problems. Blank rows are left out. */
export function readCells(field: Field, cells: Cells, locale: string): { value: Value; problems: Problem[] } {
  const problems: Problem[] = [];
  const rows = cells.flatMap((texts, row) => {
    if (texts.every((text) => !text.trim())) return [];
    const entries = columnsOf(field).map((definition, column): [string, string | null] => {
      const text = texts[column]?.trim();
      const parsed = text ? parseScalar(text, definition, locale) : undefined;
      if (parsed && 'value' in parsed) return [definition.name, parsed.value];
      if (text || !definition.optional) problems.push({ row, column, kind: text ? 'malformed' : 'missing' });
      return [definition.name, null];
    });
    return [Object.fromEntries(entries)];
  });
  if (!rows.length && !field.optional) problems.push({ row: 0, column: 0, kind: 'missing' });
  if (field.type === 'rows') return { value: rows, problems };
  const texts = rows.flatMap((row) => row[field.name] ?? []);
  return { value: field.many ? texts : (texts[0] ?? emptyValueOf(field)), problems };
}
