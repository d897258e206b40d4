import { isList, type Column, type Domain, type Field } from '@artifusion/schemas/domain/domain';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { parseScalar } from '@artifusion/schemas/values/parse-scalar';
import { emptyValueOf, isEmpty, type Row, type Value } from '@artifusion/schemas/values/value';

const invalid = (where: string, cause: string): ArtifusionError =>
  new ArtifusionError('invalid-input', `${where}: ${cause}`);

/** A program has no locale, so "01/02/2025" and "1,250" could mean two things. */
const CANONICAL: Partial<Record<Column['type'], { form: RegExp; example: string }>> = {
  decimal: { form: /^-?\d+(\.\d+)?$/, example: '1234.50' },
  date: { form: /^\d{4}-\d\d-\d\d$/, example: '2025-01-31' },
};

function checkedScalar(where: string, column: Pick<Column, 'type' | 'values'>, text: string | Row): string {
  if (typeof text !== 'string') throw invalid(where, 'expected a text, not a row');
  const canonical = CANONICAL[column.type];
  if (canonical && !canonical.form.test(text)) throw invalid(where, `write a ${column.type} like ${canonical.example}`);
  const parsed = parseScalar(text, column, 'en');
  if ('cause' in parsed) throw invalid(where, parsed.cause);
  return parsed.value;
}

function checkedRow(where: string, columns: Column[], row: string | Row): Row {
  if (typeof row === 'string') throw invalid(where, 'expected a row, not a text');
  const unknown = Object.keys(row).find((key) => !columns.some(({ name }) => name === key));
  if (unknown !== undefined) throw invalid(where, `there is no column ${JSON.stringify(unknown)}`);
  const cells = columns.map((column) => {
    const cell = row[column.name] ?? null;
    if (cell === null && !column.optional) throw invalid(where, `${column.name} needs a value`);
    return [column.name, cell === null ? null : checkedScalar(`${where}, ${column.name}`, column, cell)] as const;
  });
  return Object.fromEntries(cells);
}

function checkedValue(field: Field, value: Value): Value {
  const { name, type, values, columns } = field;
  if (value === null || isEmpty(value)) {
    if (!field.optional) throw invalid(name, 'this field needs a value');
    return emptyValueOf(field);
  }
  if (isList(field) !== Array.isArray(value)) throw invalid(name, `expected ${isList(field) ? 'a list' : 'one value'}`);
  const items = typeof value === 'string' ? [value] : value;
  if (type === 'rows') return items.map((row, index) => checkedRow(`${name}, row ${index + 1}`, columns, row));
  const texts = items.map((item) => checkedScalar(name, { type, values }, item));
  return field.many ? texts : (texts[0] ?? null);
}

/** The values as results hold them. Throws where one does not fit the domain. */
export function checkedValues(domain: Domain, values: Record<string, Value>): Map<Field, Value> {
  return new Map(
    Object.entries(values).map(([name, value]) => {
      const field = domain.fields.find((each) => each.name === name);
      if (!field) throw invalid(domain.name, `there is no field ${JSON.stringify(name)}`);
      return [field, checkedValue(field, value)];
    }),
  );
}

export function checkFeatures(domain: Domain, features: Record<string, boolean>): void {
  const unknown = Object.keys(features).find((key) => !domain.features.some(({ name }) => name === key));
  if (unknown !== undefined) throw invalid(domain.name, `there is no feature ${JSON.stringify(unknown)}`);
}
