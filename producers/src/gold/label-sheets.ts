import type { Column, Domain, Field } from '@artifusion/schemas/domain/domain';
import { parseSheet, plainName, type Sheet } from '@artifusion/schemas/files/sheet';
import { fileError } from '@artifusion/schemas/files/text-file';
import type { Row } from '@artifusion/schemas/values/value';
import { atLine, parseJson, type LabelLine } from './label-lines';
import { parseLabels, valueOf, type Spelling } from './labels';
import { spellingOf } from './spelling';

export interface SheetFile {
  path: string;
  text: string;
}

export interface SheetLabels {
  lines: LabelLine[];
  warnings: string[];
}

const TRUTHS: [RegExp, boolean][] = [
  [/^(true|wahr|yes|ja|y|j|x|1)$/i, true],
  [/^(false|falsch|no|nein|n|0)$/i, false],
];

const isNull = (cell: string): boolean => cell.toLowerCase() === 'null';

/** Where each of the named things has its column, and the headers that name none. */
function columnsOf<Named extends { name: string }>(
  { header, names }: Sheet,
  known: Named[],
): { found: [Named, number][]; unknown: string[] } {
  const found = known
    .map((each): [Named, number] => [each, names.indexOf(plainName(each.name))])
    .filter(([, at]) => at >= 0);
  const unknown = header.cells.filter(
    (cell, at) => cell && names[at] !== 'file' && !found.some(([, index]) => index === at),
  );
  return { found, unknown };
}

function spellingIn({ rows }: Sheet, columns: [Pick<Field | Column, 'type'>, number][], locale: string): Spelling {
  const cellsOf = (type: string): string[] =>
    columns.filter(([column]) => column.type === type).flatMap(([, at]) => rows.map(({ cells }) => cells[at] ?? ''));
  return spellingOf({ decimal: cellsOf('decimal'), date: cellsOf('date') }, locale);
}

function documentIn({ names }: Sheet, path: string, line: number, cells: string[]): string {
  const document = cells[names.indexOf('file')];
  if (!document) throw fileError(path, line, 'the column "file" is empty');
  return document;
}

function cellValue(field: Field, cell: string): unknown {
  if (isNull(cell)) return null;
  if (field.type === 'rows')
    return parseJson(cell, `${field.name}: rows go into a second table, or into the cell as JSON`);
  return field.many ? cell.split(field.type === 'enum' ? /[|\n;,]/ : /[|\n]/).filter((item) => item.trim()) : cell;
}

/** Adds a second table to the lines: a row for each of the field's rows, in which a blank optional cell is null. */
function addRows(domain: Domain, field: Field, { path, text }: SheetFile, { lines, warnings }: SheetLabels): void {
  const sheet = parseSheet(text, path, 'file');
  const { found, unknown } = columnsOf(sheet, field.columns);
  if (!found.length) throw fileError(path, sheet.header.line, `no header names a column of ${field.name}`);
  if (unknown.length) warnings.push(`${path}: left out, since ${field.name} has no such column: ${unknown.join(', ')}`);
  const spelling = spellingIn(sheet, found, domain.locale);
  const byDocument = new Map(lines.map((each) => [each.file, each]));
  for (const { line, cells } of sheet.rows) {
    const document = documentIn(sheet, path, line, cells);
    const labels = byDocument.get(document);
    if (!labels) throw fileError(path, line, `"${document}" is not in the main table`);
    const given = found.map(([{ name, optional }, at]) => {
      const cell = cells[at] ?? '';
      return [name, isNull(cell) || (!cell && optional) ? null : cell];
    });
    const rows = atLine(path, line, () => valueOf(field, Object.fromEntries(given), spelling)) as Row[];
    ((labels.fields[field.name] ??= { value: [], alternatives: [] }).value as Row[]).push(...rows);
  }
}

/** Gold as CSV: a row for each document, and optionally a second table for each `rows` field. */
export function parseLabelSheets(domain: Domain, main: SheetFile, rowTables: Map<Field, SheetFile>): SheetLabels {
  const sheet = parseSheet(main.text, main.path, 'file');
  const fields = columnsOf(sheet, domain.fields).found;
  const features = columnsOf(sheet, domain.features).found;
  const { unknown } = columnsOf(sheet, [...domain.fields, ...domain.features]);
  if (!fields.length && !features.length && !rowTables.size) {
    const known = domain.fields.map(({ name }) => name).join(', ');
    throw fileError(main.path, sheet.header.line, `no header names a field of the domain ${domain.name}: ${known}`);
  }
  const spelling = spellingIn(sheet, fields, domain.locale);

  const lines = sheet.rows.map(({ line, cells }) => {
    const filled = <Named>(columns: [Named, number][]): [Named, string][] =>
      columns.flatMap(([named, at]): [Named, string][] => (cells[at] ? [[named, cells[at]]] : []));
    const file = documentIn(sheet, main.path, line, cells);
    const given = (): Parameters<typeof parseLabels>[1] => ({
      fields: Object.fromEntries(filled(fields).map(([field, cell]) => [field.name, cellValue(field, cell)])),
      features: Object.fromEntries(
        filled(features).map(([{ name }, cell]) => [name, TRUTHS.find(([words]) => words.test(cell))?.[1] ?? cell]),
      ),
    });
    return { line, file, ...atLine(main.path, line, () => parseLabels(domain, given(), spelling)) };
  });
  const warnings = unknown.length
    ? [`${main.path}: left out, since the domain has no such field: ${unknown.join(', ')}`]
    : [];
  for (const [field, table] of rowTables) addRows(domain, field, table, { lines, warnings });
  return { lines, warnings };
}
